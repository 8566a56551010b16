"""What formulas ask for all the time, worked out once for each setup: places by seat, and cards' cells."""

from typing import Any, NoReturn

from replayer.engine.state import Setup
from replayer.kit.places import OUT, Place
from replayer.language.play.rulebook import Rulebook
from replayer.language.play.values import Hidden
from replayer.text.spelling import as_key


def blank_of(kind: str) -> Any:
    """What a blank cell is, in a column of this kind."""
    return {"number": 0, "flag": False}.get(kind)


class _Row(dict[str, Any]):
    """A cell that is not settled yet, such as an X, has no value."""

    def __missing__(self, column: str) -> NoReturn:
        raise Hidden


class Lookups(dict[str, _Row]):
    """Each card's cells as formulas have them, by its name."""

    def __init__(self, book: Rulebook, setup: Setup) -> None:
        self._book, self.setup, self.seated = book, setup, setup.seated
        teams, seats = [team.seats for team in setup.teams], range(len(setup.players))
        self.places: dict[str, tuple[Place, ...]] = {
            name: tuple(zone.type.of(seat, teams) for seat in seats) for name, zone in book.zones.items()
        }
        self.places[OUT.zone] = (OUT,) * len(seats)

    def __eq__(self, other: object) -> bool:
        """Which cards were asked for makes no difference to a position."""
        return isinstance(other, Lookups)

    def __missing__(self, name: str) -> _Row:
        card = self.setup.cards.or_blank(name)
        written = {**card.printed, "type": card.type}
        row = self[name] = _Row(name=as_key(name))
        for key, column in self._book.columns.items():
            if key not in card.unsettled:
                value = written.get(key) or blank_of(column.kind)
                row[key] = as_key(value) if isinstance(value, str) else value
        return row
