"""Trying the likeliest edits first, until one fits the whole record or the work is spent."""

from collections.abc import Iterable
from functools import partial
from heapq import heappop, heappush
from itertools import accumulate, count

from replayer.analysis.slips.candidates import Candidate, Candidates
from replayer.analysis.slips.edits import Edit, Slip
from replayer.analysis.slips.priors import Priors
from replayer.analysis.slips.trial import FirstFailure, Misfit, Trial
from replayer.analysis.slips.violation import Violation, violations
from replayer.engine.moves import Move
from schemas.fields import Points

# Work is counted in moves replayed, so that a record gets the same suggestions on any machine.
MOST_WORK = 12_000
# What is still spent on other explanations, once one fits all that follows.
_WORK_FOR_RIVALS = 3_000
# A trial is weighed against the others again after this many moves.
_STRIDE = 12


class Search:
    def __init__(self, violation: Violation, work: float) -> None:
        self._violation, self._work_left = violation, work
        self._priors = Priors(violation)
        self._candidates = Candidates(self._priors)
        self._queue: list[tuple[float, int, Candidate | Edit | Trial]] = []
        self._arrivals = count()
        self._tried: set[tuple[int, bool, str]] = set()
        self._misfits = list(
            accumulate(([frame] for frame in violation.frames), Misfit.plus, initial=Misfit())
        )
        self._tolerated = self._misfits[-1].violations - 1
        """An edit that leaves more violations than this is not worth suggesting."""
        self._furthest: dict[str, tuple[tuple[int, Points], float]] = {}
        """By verb, the best progress of any missed move, and the odds for its variants."""
        self._fitting: list[Trial] = []

    def run(self) -> list[Trial]:
        places = range(self._violation.at + 1)
        self._add(
            Candidate(at, 5 * self._priors.nearness(at), 3, partial(self._candidates.at, at)) for at in places
        )
        while self._queue and self._work_left > 0:
            task = heappop(self._queue)[2]
            if isinstance(task, Candidate):
                self._work_left -= task.work
                self._add(task.list_edits())
            elif isinstance(task, Edit):
                self._begin(task)
            else:
                self._continue(task)
        return [trial for trial in self._fitting if trial.misfit.violations <= self._tolerated]

    def _add(self, tasks: Iterable[Candidate | Edit]) -> None:
        # Distance costs less where the score is at fault: an edit that shifts it wrongly shows that at once.
        power = 0.7 if self._priors.miscount is None else 0.3
        for task in tasks:
            self._work_left -= 0.15
            self._wait(task, task.odds / (self._violation.at - task.at + 5) ** power)

    def _wait(self, task: Candidate | Edit | Trial, promise: float) -> None:
        if promise:
            heappush(self._queue, (-promise, next(self._arrivals), task))

    def _begin(self, edit: Edit) -> None:
        key = (edit.at, edit.slip.inserts, edit.text)
        if key in self._tried:
            return
        self._tried.add(key)
        self._work_left -= 3
        move = self._candidates.read(edit.text, self._violation.before(edit.at).setup) if edit.text else None
        if edit.text and not move:
            return
        trial = Trial(self._violation, edit, move, self._misfits[edit.at])
        if not trial.failed:
            self._weigh(trial)
            if move and edit.slip is Slip.MISSED:
                self._add(self._candidates.made_to_measure(edit, move, trial.shift))

    def _continue(self, trial: Trial) -> None:
        earlier = trial.first_failure
        self._work_left -= 1 + trial.advance(_STRIDE)
        if not trial.failed:
            self._weigh(trial)
        if trial.first_failure and not earlier and trial.move and trial.edit.slip is Slip.MISSED:
            self._refine(trial.edit, trial.move, trial.first_failure)

    def _weigh(self, trial: Trial) -> None:
        violation, odds = self._violation, trial.edit.odds
        if trial.misfit.violations > self._tolerated:
            return
        if trial.finished:
            self._keep(trial)
        elif trial.cleared:
            # A move that didn't fit before either may be a slip of its own, so it counts for less.
            new = sum(not violations(violation.frames[at]) for at, _ in trial.later_violations)
            self._wait(trial, odds * (3 if trial.later_violations else 30) / 30**new)
        else:
            self._wait(
                trial, odds * self._priors.explains(trial.shift) / (violation.at - trial.next + 5) ** 0.7
            )

    def _keep(self, trial: Trial) -> None:
        self._fitting.append(trial)
        if not trial.last_resort:
            self._tolerated = min(self._tolerated, trial.misfit.violations)
            if not trial.later_violations:
                self._work_left = min(self._work_left, _WORK_FOR_RIVALS)

    def _refine(self, edit: Edit, move: Move, first_failure: FirstFailure) -> None:
        """A missed move that helps, but not enough, may be nearly right: one card short, say."""
        furthest, odds = self._furthest.get(move.verb.name, (first_failure.progress, 0))
        if first_failure.progress >= furthest:
            # Getting further than any other is evidence, however unlikely the edit looked at first.
            odds = max(odds, 10 * edit.odds) if first_failure.progress > furthest or not odds else 0.8 * odds
            self._furthest[move.verb.name] = (first_failure.progress, odds)
            suspects = {
                word: 1 + 10 * share for word, share in self._priors.named_by(first_failure.frame).items()
            }
            self._add([self._candidates.varied(move, edit.at, odds, suspects, edit.slip)])
