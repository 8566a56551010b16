"""One correction that might mend a record."""

from enum import Enum
from typing import NamedTuple


class Slip(Enum):
    """What the logger may have done. The value says so, around the logged move that the edit aims at."""

    MISSED = "a missed move before {}"
    MISSED_END = "a missed `end` before {}"
    DOUBLED = "{} was logged twice"
    STRAY = "{} was logged by mistake"
    WRONG_CARD = "a wrong card in {}"
    MISSING_CARD = "a card is missing from {}"
    EXTRA_CARD = "a card too many in {}"
    WRONG_COUNT = "a wrong count in {}"
    WRONG_PLAYER = "the wrong player in {}"
    WRONG_CALL = "{} was miscalled or mistyped"

    @property
    def inserts(self) -> bool:
        return self in (Slip.MISSED, Slip.MISSED_END)


class Edit(NamedTuple):
    """`text` is put before the violation's `frames[at]`, or in its place. With no text, that move is struck.

    `odds` is how likely the slip is, beside others. It decides what is tried first, and breaks ties.
    """

    slip: Slip
    at: int
    text: str
    odds: float
