"""Replaying the record with one edit in it, a few moves at a time, to see how well it fits."""

from collections.abc import Iterable
from typing import NamedTuple

from replayer.analysis.slips.edits import Edit, Slip
from replayer.analysis.slips.violation import Violation, differences, violations
from replayer.engine.findings import NO_LONGER_READABLE, REFUSED_AT_ENTRY, Finding
from replayer.engine.moves import Move
from replayer.engine.reducer import Frame, Slot, reduce
from replayer.record.timeline import refilled
from schemas.fields import Points


class Misfit(NamedTuple):
    violations: int = 0
    warnings: int = 0

    def plus(self, frames: Iterable[Frame]) -> "Misfit":
        found = [finding.severity for frame in frames for finding in frame.findings]
        return Misfit(self.violations + found.count("violation"), self.warnings + found.count("warning"))


class FirstFailure(NamedTuple):
    """The first move that an edit doesn't mend. The greater `progress`, the nearer the edit is to right."""

    progress: tuple[int, Points]
    frame: Frame


def _progress(at: int, finding: Finding) -> tuple[int, Points]:
    """Later is better, and then a smaller gap between the numbers that prove it, such as cost and value."""
    numbers = finding.numbers.values()
    return at, min(numbers, default=0) - max(numbers, default=0)


class Trial:
    """It fails if the violation stays, or if a move up to there breaks a rule that it kept before."""

    def __init__(self, violation: Violation, edit: Edit, move: Move | None, misfit: Misfit) -> None:
        """`misfit` is that of the moves before the edit."""
        self.violation, self.edit, self.move, self.misfit = violation, edit, move, misfit
        self.state = violation.before(edit.at)
        self.next = edit.at if edit.slip.inserts else edit.at + 1
        self.failed = False
        self.made: Frame | None = None
        """The move that the edit puts in."""
        self.later_violations: list[tuple[int, Frame]] = []
        """The moves after the violation that don't fit with the edit in, by index."""
        self.first_failure: FirstFailure | None = None
        if move:
            n, logged = violation.match.head + 1, violation.frames[edit.at].slot
            self.made = reduce(
                self.state, Slot(n, move, n) if edit.slip.inserts else refilled(logged, move, n)
            )
            self.state, self.misfit = self.made.state, misfit.plus((self.made,))
            self.failed = any(
                f.severity == "violation" or f.code in REFUSED_AT_ENTRY for f in self.made.findings
            )

    @property
    def cleared(self) -> bool:
        return not self.failed and self.next > self.violation.at

    @property
    def finished(self) -> bool:
        return self.next == len(self.violation.frames)

    @property
    def last_resort(self) -> bool:
        """It rewrites the call or strikes the move at fault, which always works and explains little."""
        return self.edit.at == self.violation.at and self.edit.slip in (Slip.WRONG_CALL, Slip.STRAY)

    @property
    def shift(self) -> tuple[Points, ...]:
        """What the edit has added to each score so far."""
        logged = self.violation.before(self.next).standing.scores
        return differences(self.state.standing.scores, logged)

    def clears(self, finding: Finding) -> bool:
        """Whether a finished trial is rid of the violation that it was for, or of a later one."""
        later = self.violation.frames[self.violation.at + 1 :]
        return finding == self.violation.finding or (
            any(frame.slot.n == finding.event for frame in later)
            and not any(frame.slot.n == finding.event for _, frame in self.later_violations)
        )

    def advance(self, moves: int) -> int:
        """Replay up to that many moves, stopping at one that doesn't fit. Gives how many were replayed."""
        frames, start = self.violation.frames, self.next
        for at in range(start, min(start + moves, len(frames))):
            frame = reduce(self.state, frames[at].slot)
            self.state, self.next = frame.state, at + 1
            if frame.findings or at == self.violation.at:
                self.misfit = self.misfit.plus((frame,))
                self._judge(at, frame)
                if violations(frame):
                    break
        replayed = self.next - start
        if not self.failed and self.state == self.violation.before(self.next):
            self._rejoin()
        return replayed

    def _judge(self, at: int, frame: Frame) -> None:
        violation, broken = self.violation, violations(frame)
        if broken and not self.first_failure:
            progress = _progress(at, broken[0])
            if progress > _progress(violation.at, violation.finding):
                self.first_failure = FirstFailure(progress, frame)
        if at > violation.at:
            if broken:
                self.later_violations.append((at, frame))
            return
        tolerated = {f.code for f in violation.frames[at].findings if f != violation.finding}
        # A move that has lost its meaning breaks no rule, but it doesn't fit either.
        self.failed |= any(
            f.code not in tolerated and (f.severity == "violation" or f.code == NO_LONGER_READABLE.code)
            for f in frame.findings
        )

    def _rejoin(self) -> None:
        """The edit has left no trace on the table, so the rest goes as it did."""
        frames = self.violation.frames
        self.failed = not self.cleared
        if self.cleared:
            self.later_violations += [
                (at, frames[at]) for at in range(self.next, len(frames)) if violations(frames[at])
            ]
            self.misfit = self.misfit.plus(frames[self.next :])
            self.state, self.next = frames[-1].state, len(frames)
