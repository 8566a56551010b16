"""One correction that might mend a record, and how it is put to the players."""

from enum import Enum
from typing import NamedTuple

from replayer.moves import Move
from replayer.reducer import Frame, Slot
from replayer.timeline import refilled


class Slip(Enum):
    """What the logger may have done."""

    MISSED = "a missed move"
    MISSED_END = "a missed end of turn"
    DOUBLED = "logged twice"
    STRAY = "never made"
    WRONG_CARD = "a wrong card"
    WRONG_COUNT = "a wrong count"
    WRONG_PLAYER = "a wrong player"
    WRONG_CALL = "a mistyped call"

    @property
    def inserts(self) -> bool:
        return self in (Slip.MISSED, Slip.MISSED_END)


class Suggestion(NamedTuple):
    line: str
    why: str


class Edit(NamedTuple):
    """`at` is an index into the frames. With no `text`, that move is struck.

    `odds` is how likely the slip is, beside others. It decides what is tried first, and breaks ties.
    """

    slip: Slip
    at: int
    text: str
    odds: float

    def slot(self, move: Move, logged: Frame, n: int) -> Slot:
        """The move as it would be in force, were this correction event n."""
        return Slot(n, move, n) if self.slip.inserts else refilled(logged.slot, move, n)

    def suggestion(self, logged: Frame) -> Suggestion:
        n, words = logged.slot.n, logged.slot.move.text
        if self.slip.inserts:
            return Suggestion(f"insert {n} {self.text}", f"{self.slip.value}, before `{words}`")
        if not self.text:
            return Suggestion(f"void {n}", f"`{words}` was {self.slip.value}")
        return Suggestion(f"fix {n} {self.text}", f"{self.slip.value} in `{words}`")
