"""A violation, and the stretch of the record in which its slip is looked for."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

from replayer.engine.findings import Finding
from replayer.engine.reducer import Frame
from replayer.engine.state import State
from replayer.record.match import Match
from schemas.fields import Points

# Moves on either side of the violation. Few games are longer.
_REACH = 500
_MOST_LATER_VIOLATIONS = 20


def violations(frame: Frame) -> list[Finding]:
    return [finding for finding in frame.findings if finding.severity == "violation"]


def differences(after: Sequence[Points], before: Sequence[Points]) -> tuple[Points, ...]:
    """By seat. A player who joined in between had nothing before."""
    return tuple(new - old for new, old in zip_longest(after, before, fillvalue=0))


class Violation(NamedTuple):
    """`frames[at]` is the move that doesn't fit, and `opening` the state before `frames[0]`."""

    match: Match
    finding: Finding
    frames: tuple[Frame, ...]
    at: int
    opening: State[Any]

    @classmethod
    def of(cls, match: Match, finding: Finding) -> "Violation | None":
        """None for what no move's correction can mend: a warning, or a fault of the header or the file."""
        frames = match.frames
        at = next((i for i, frame in enumerate(frames) if frame.slot.n == finding.event), None)
        if at is None or finding not in violations(frames[at]):
            return None
        first, end = max(0, at - _REACH), min(at + _REACH, len(frames))
        later = [i for i in range(at + 1, end) if violations(frames[i])]
        end = min(later[_MOST_LATER_VIOLATIONS:], default=end)
        opening = frames[first - 1].state if first else match.opening
        return cls(match, finding, frames[first:end], at - first, opening)

    def before(self, at: int) -> State[Any]:
        return self.frames[at - 1].state if at else self.opening
