"""What a game can add to the review of a dispute. All of it is optional."""

from collections.abc import Mapping, Sequence
from typing import Any, Generic, TypeVar

from replayer.engine.facts import Fact
from replayer.engine.moves import Move
from replayer.engine.state import State

T = TypeVar("T")


class Disputes(Generic[T]):
    contest_name = "scoring move"
    """What a review calls the moves whose points depend on the reading."""

    def readings(self, state: State[T], move: Move) -> Sequence[Move]:
        """The other ways in which a disputed move could have been declared, on the table before it."""
        return ()

    def rule_behind(self, state: State[T], move: Move) -> str:
        """The rule by which a disputed move is judged, where its verb's help doesn't say enough."""
        return ""

    def settlement(self, move: Move, reading: Move) -> Move | None:
        """The move that puts another reading in force from now on, and leaves the past alone."""
        return None

    def count_in(self, fact: Fact) -> str:
        """Where the fact is a counted contest, its count in a few words: `red 6 vs blue 5`."""
        return ""

    def colors(self, options: Mapping[str, Any]) -> Sequence[str]:
        """The colours that a card may be declared as, to be looked for in a photo of it."""
        return ()
