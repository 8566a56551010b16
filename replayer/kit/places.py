"""The zones that a game declares, and the places that they give: `the row`, `Ben's hand`."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from replayer.engine.state import Setup


class Place(NamedTuple):
    """A zone of one seat, or with no seat of the table. A team's zone lies with its first seat."""

    zone: str
    seat: int | None = None

    @property
    def key(self) -> str:
        """Its key in the view: `old-news`, `hand-1`."""
        name = self.zone.replace(" ", "-")
        return name if self.seat is None else f"{name}-{self.seat}"

    def tell(self, players: Sequence[str]) -> str:
        return f"the {self.zone}" if self.seat is None else f"{players[self.seat]}'s {self.zone}"


OUT = Place("out")
"""Out of the game. It holds nothing, and a card that comes from there is new."""


class ZoneType(NamedTuple):
    """One zone of a game, as the rulebook has it. Its `name` is stored in events, and never changes."""

    name: str
    owner: Literal["table", "player", "team"] = "player"
    sight: Literal["open", "counted", "hidden"] = "open"
    """Face up; or face down and only counted; or face down, and the game works out what it may hold."""
    words: tuple[str, ...] = ()
    """What else a line may call it."""
    label: str = ""
    layout: Literal["spread", "pile", "ladder"] = "spread"

    @property
    def heading(self) -> str:
        return self.label or self.name.capitalize()

    def of(self, seat: int, teams: Iterable[Sequence[int]] = ()) -> Place:
        """The one that this seat means by its name. `teams` are the seats of each team."""
        if self.owner == "table":
            return Place(self.name)
        if self.owner == "team":
            seat = next((min(team) for team in teams if seat in team), seat)
        return Place(self.name, seat)


def teams_of(setup: Setup) -> list[tuple[int, ...]]:
    return [team.seats for team in setup.teams]


def every_place(
    types: Sequence[ZoneType], seats: int, teams: Sequence[Sequence[int]] = ()
) -> Iterator[tuple[ZoneType, Place]]:
    """The table's zones, then each seat's, in the order of their declarations."""
    yield from ((zone, Place(zone.name)) for zone in types if zone.owner == "table")
    for seat in range(seats):
        yield from ((zone, place) for zone in types if (place := zone.of(seat, teams)).seat == seat)
