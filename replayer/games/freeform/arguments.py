"""What the moves of a freeform game state, and how that is stored."""

from typing import NamedTuple

from schemas.fields import Halves, Many, Part, Points, Shape, Text, flag
from schemas.moves import Total

UNSEEN = "?"
PLAYING_VERBS = ("play", "use")
"""They apply a card's effect cell."""


class Change(NamedTuple):
    """`amount` is added to the counter, or with `outright` replaces it. `player` may be a team or `all`."""

    counter: str
    amount: Points
    outright: bool = False
    player: str = ""
    shared: bool = False


class CounterEffect(NamedTuple):
    changes: tuple[Change, ...]
    passing: bool = False


class Where(NamedTuple):
    """With no owner, the zone is the mover's."""

    zone: str = ""
    player: str = ""
    shared: bool = False


class Act(NamedTuple):
    """`unlisted` are those of the cards that the card list doesn't have. `quoted` is of the verb."""

    verb: str
    cards: tuple[str, ...] = ()
    unlisted: tuple[str, ...] = ()
    zone: str = ""
    player: str = ""
    shared: bool = False
    source: Where = Where()
    number: Points | None = None
    quoted: bool = False
    on: tuple[str, ...] = ()
    """The players or cards that stand for TARGET in the card's effect."""

    @property
    def target(self) -> Where:
        return Where(self.zone, self.player, self.shared)


class Sync(NamedTuple):
    """A counter with its `totals`, or a zone with its cards. A zone with no player is shared."""

    name: str
    totals: tuple[Total, ...] = ()
    player: str = ""
    cards: tuple[str, ...] = ()
    unlisted: tuple[str, ...] = ()


CHANGE = Shape(Change, counter=Text(), amount=Halves(), outright=flag(), player=Text(), shared=flag())
COUNTER_EFFECT = Shape(CounterEffect, changes=Many(Part(CHANGE)), passing=flag())
ACT = Shape(
    Act,
    verb=Text(),
    cards=Many(Text()),
    unlisted=Many(Text()),
    zone=Text(),
    player=Text(),
    shared=flag(),
    source=Part(Shape(Where, zone=Text(), player=Text(), shared=flag())),
    number=Halves(),
    quoted=flag(),
    on=Many(Text()),
)
_TOTALS = Many(Part(Shape(Total, player=Text(), points=Halves())))
SYNC = Shape(Sync, name=Text(), totals=_TOTALS, player=Text(), cards=Many(Text()), unlisted=Many(Text()))
