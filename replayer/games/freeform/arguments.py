"""What the moves of a freeform game state, and how that is stored."""

from typing import NamedTuple

from schemas.fields import Halves, Many, Part, Points, Shape, Text, flag
from schemas.moves import Total


class Change(NamedTuple):
    """`amount` is added to the counter, or with `outright` replaces it."""

    counter: str
    amount: Points
    outright: bool = False
    player: str = ""


class Act(NamedTuple):
    """`unlisted` are those of the cards that the card list doesn't have."""

    verb: str
    cards: tuple[str, ...] = ()
    unlisted: tuple[str, ...] = ()
    zone: str = ""
    player: str = ""
    shared: bool = False


class Sync(NamedTuple):
    """A counter with its `totals`, or a zone with its cards. A zone with no player is shared."""

    name: str
    totals: tuple[Total, ...] = ()
    player: str = ""
    cards: tuple[str, ...] = ()
    unlisted: tuple[str, ...] = ()


CHANGE = Shape(Change, counter=Text(), amount=Halves(), outright=flag(), player=Text())
ACT = Shape(
    Act, verb=Text(), cards=Many(Text()), unlisted=Many(Text()), zone=Text(), player=Text(), shared=flag()
)
SYNC = Shape(
    Sync,
    name=Text(),
    totals=Many(Part(Shape(Total, player=Text(), points=Halves()))),
    player=Text(),
    cards=Many(Text()),
    unlisted=Many(Text()),
)
