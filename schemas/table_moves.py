"""The data of the events about the table itself: who plays, who won, the round, and how it was liked."""

from typing import NamedTuple

from schemas import limits
from schemas.fields import Many, Shape, Text, whole

BEST_RATING = 5


class Winners(NamedTuple):
    """Each name is a player's, a team's, `all` or `none`."""

    player: str
    others: tuple[str, ...] = ()

    @property
    def names(self) -> tuple[str, ...]:
        return (self.player, *self.others)


class Joining(NamedTuple):
    player: str
    team: str = ""


class Round(NamedTuple):
    number: int = 0
    """0 for the next, whichever that is."""


class Rating(NamedTuple):
    rating: int
    text: str = ""


WINNERS = Shape(Winners, player=Text(), others=Many(Text()))
JOINING = Shape(Joining, player=Text(), team=Text())
ROUND = Shape(Round, number=whole(0, limits.COUNT))
RATING = Shape(Rating, rating=whole(1, BEST_RATING), text=Text())
