"""Replaying the record with one edit in it, a few moves at a time, to see how well it fits."""

from collections.abc import Iterable
from typing import NamedTuple

from replayer.findings import AMBIGUOUS, NO_LONGER_READABLE, Finding
from replayer.match import Match
from replayer.moves import Move
from replayer.reducer import Frame, reduce
from replayer.slips.edits import Edit
from replayer.state import State
from schemas.shapes import Points

# How many moves on either side of a violation are looked at. Few games are longer.
REACH = 400


class Trouble(NamedTuple):
    """A violation, and the moves around it. `at` is the index of its own in `frames`."""

    match: Match
    finding: Finding
    frames: tuple[Frame, ...]
    at: int
    opening: State[object]

    @classmethod
    def of(cls, match: Match, finding: Finding) -> "Trouble | None":
        """None for what no move's correction can mend: a warning, or a fault of the header or the file."""
        frames = match.frames
        at = next((i for i, frame in enumerate(frames) if frame.slot.n == finding.event), None)
        if at is None or finding not in violations(frames[at]):
            return None
        first = max(0, at - REACH)
        opening = frames[first - 1].state if first else match.opening
        return cls(match, finding, frames[first : at + REACH], at - first, opening)

    def before(self, at: int) -> State[object]:
        return self.frames[at - 1].state if at else self.opening


class Misfit(NamedTuple):
    violations: int = 0
    warnings: int = 0

    def plus(self, frames: Iterable[Frame]) -> "Misfit":
        found = [finding.severity for frame in frames for finding in frame.findings]
        return Misfit(self.violations + found.count("violation"), self.warnings + found.count("warning"))


def violations(frame: Frame) -> list[Finding]:
    return [finding for finding in frame.findings if finding.severity == "violation"]


class Trial:
    """It fails if the violation stays, or if a move up to there breaks a rule that it kept before."""

    def __init__(self, trouble: Trouble, edit: Edit, move: Move | None, misfit: Misfit) -> None:
        """`misfit` is that of the moves before the edit."""
        self.trouble, self.edit, self.misfit = trouble, edit, misfit
        self.state = trouble.before(edit.at)
        self.next = edit.at + (not edit.slip.inserts)
        self.failed = False
        self.made: Frame | None = None
        """The move that the edit puts in."""
        self.snags: list[tuple[int, Frame]] = []
        """The moves after the violation that still don't fit, by index."""
        if move:
            slot = edit.slot(move, trouble.frames[edit.at], trouble.match.head + 1)
            self.made = reduce(self.state, slot)
            self.state = self.made.state
            self.misfit = misfit.plus((self.made,))
            self.failed = any(
                f.severity == "violation" or f.code in (AMBIGUOUS.code, NO_LONGER_READABLE.code)
                for f in self.made.findings
            )

    @property
    def cleared(self) -> bool:
        return not self.failed and self.next > self.trouble.at

    @property
    def finished(self) -> bool:
        return self.next == len(self.trouble.frames)

    @property
    def shift(self) -> tuple[Points, ...]:
        """What the edit has added to each score so far."""
        logged = self.trouble.before(self.next).standing.scores
        return tuple(new - old for new, old in zip(self.state.standing.scores, logged, strict=True))

    def advance(self, moves: int) -> int:
        """Replay up to that many moves, stopping at a snag. Gives how many were replayed."""
        frames, start = self.trouble.frames, self.next
        for at in range(start, min(start + moves, len(frames))):
            logged = frames[at]
            frame = reduce(self.state, logged.slot)
            self.state, self.next = frame.state, at + 1
            if frame.findings:
                self.misfit = self.misfit.plus((frame,))
                if broken := violations(frame):
                    self._judge(at, frame, broken)
                    break
        replayed = self.next - start
        if not self.failed and self.state == self.trouble.before(self.next):
            self._rejoin()
        return replayed

    def _judge(self, at: int, frame: Frame, broken: list[Finding]) -> None:
        trouble = self.trouble
        if at > trouble.at:
            self.snags.append((at, frame))
            return
        tolerated = {f.code for f in trouble.frames[at].findings if f != trouble.finding}
        self.failed = any(finding.code not in tolerated for finding in broken)

    def _rejoin(self) -> None:
        """The edit has left no trace on the table, so the rest goes as it did."""
        frames = self.trouble.frames
        self.failed = not self.cleared
        self.misfit = self.misfit.plus(frames[self.next :])
        self.state, self.next = frames[-1].state, len(frames)
