"""What formulas ask for all the time, worked out once for each setup: places by seat, and cards' cells."""

from dataclasses import InitVar, dataclass
from typing import Any, NoReturn

from replayer.engine.catalog import Catalog
from replayer.engine.state import Setup
from replayer.kit.places import OUT, Place
from replayer.rules_files.play.rulebook import Rulebook
from replayer.rules_files.play.values import Hidden
from replayer.text.spelling import as_key


def blank_of(kind: str) -> Any:
    """What a blank cell is, in a column of this kind."""
    return {"number": 0, "flag": False}.get(kind)


class _Row(dict[str, Any]):
    """A cell that is not settled yet, such as an X, has no value."""

    def __missing__(self, column: str) -> NoReturn:
        raise Hidden


class _Cells(dict[str, _Row]):
    """Each card's cells as formulas have them, by its name."""

    def __init__(self, book: Rulebook, cards: Catalog) -> None:
        self._book, self._cards = book, cards

    def __missing__(self, name: str) -> _Row:
        card = self._cards.or_blank(name)
        written = {**card.printed, "type": card.type}
        row = self[name] = _Row(name=as_key(name))
        for key, column in self._book.columns.items():
            if key not in card.unsettled:
                value = written.get(key) or blank_of(column.kind)
                row[key] = as_key(value) if isinstance(value, str) else value
        return row


@dataclass(repr=False)
class Lookups:
    setup: Setup
    book: InitVar[Rulebook]

    def __post_init__(self, book: Rulebook) -> None:
        teams, seats = [team.seats for team in self.setup.teams], range(len(self.setup.players))
        self.seated, self.cells = self.setup.seated, _Cells(book, self.setup.cards)
        self.places: dict[str, tuple[Place, ...]] = {
            name: tuple(zone.type.of(seat, teams) for seat in seats) for name, zone in book.zones.items()
        }
        self.places[OUT.zone] = (OUT,) * len(seats)
