"""Everything that the reducer knows after a move. All of it is frozen, and frames share what is unchanged."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar

from replayer.engine.catalog import Catalog
from schemas.fields import Points
from schemas.frozen import Frozen

if TYPE_CHECKING:
    from replayer.engine.game import Game

T = TypeVar("T")
Status = Literal["in_progress", "finished", "abandoned"]


class Setup(Frozen):
    """What is being played. A seat is an index into `players`."""

    game: "Game[Any]"
    players: tuple[str, ...]
    options: Mapping[str, Any]
    cards: Catalog


class Turn(Frozen):
    number: int = 1
    seat: int = 0
    ended_by: int | None = None
    """Who has just said `end`, until someone makes a move of play."""
    begun: bool = False
    """Whether the match has had a move of play."""
    partial: bool = False
    """A gap may hide the start of this turn."""
    mover_unsure: bool = False
    """A gap may hide whose turn it is."""


class Standing(Frozen):
    scores: tuple[Points, ...]
    miscounts: tuple[Points, ...]
    """Called minus computed, at each player's last call."""
    status: Status = "in_progress"
    winner: int | None = None
    how: str = ""
    """Why the match ended: `score`, `concession`, `result`, `called`, `abandoned`, or a game's own word."""
    final: bool = False
    """An end that rests on scores from across a gap is not final: further moves reopen it."""
    played_on: bool = False
    unsure: frozenset[int] = frozenset()
    """The seats whose next call can't be checked."""
    adrift: frozenset[int] = frozenset()
    """The seats whose computed score may not be the table's, until a `sync score`."""


class State(Frozen, Generic[T]):
    setup: Setup
    table: T
    turn: Turn
    standing: Standing
