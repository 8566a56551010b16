"""Trying the likeliest edits first, until enough fit or the work is spent."""

from collections.abc import Iterable
from functools import partial
from heapq import heappop, heappush
from itertools import accumulate, count

from replayer.slips.clues import Clues
from replayer.slips.edits import Edit, Slip
from replayer.slips.leads import Lead, Leads
from replayer.slips.trial import Misfit, Trial, Trouble

# Work is counted in moves replayed, so that a record gets the same suggestions on any machine.
MOST_WORK = 14_000
_WORK_FOR_RIVALS = 2_500
_STRIDE = 12


class Search:
    def __init__(self, trouble: Trouble, clues: Clues) -> None:
        self.trouble, self.clues, self.leads = trouble, clues, Leads(clues)
        self.work, self.most_work = 0.0, float(MOST_WORK)
        self.queue: list[tuple[float, int, Lead | Edit | Trial]] = []
        self.arrivals = count()
        self.tried: set[tuple[int, bool, str]] = set()
        self.misfits = list(accumulate(([frame] for frame in trouble.frames), Misfit.plus, initial=Misfit()))
        self.tolerated = self.misfits[-1].violations - 1
        """The most violations that an edit may leave, to be worth suggesting."""
        self.furthest: dict[str, int] = {}
        self.fitting: list[Trial] = []

    def run(self) -> list[Trial]:
        places = range(self.trouble.at + 1)
        self._add(Lead(at, 5 * self.clues.nearness(at), 2, partial(self.leads.at, at)) for at in places)
        while self.queue and self.work < self.most_work:
            task = heappop(self.queue)[2]
            if isinstance(task, Lead):
                self.work += task.work
                self._add(task.follow())
            elif isinstance(task, Edit):
                self._begin(task)
            else:
                self._continue(task)
        return self.fitting

    def _add(self, tasks: Iterable[Lead | Edit]) -> None:
        for task in tasks:
            self.work += 0.15
            self._queue(task, task.odds / self._cost(task.at))

    def _cost(self, at: int) -> float:
        """Most edits fail within a few moves, and one that shifts the score wrongly shows it at once."""
        return (max(0, self.trouble.at - at) + 5) ** (0.7 if self.clues.astray is None else 0.3)

    def _queue(self, task: Lead | Edit | Trial, promise: float) -> None:
        if promise:
            heappush(self.queue, (-promise, next(self.arrivals), task))

    def _begin(self, edit: Edit) -> None:
        key = (edit.at, edit.slip.inserts, edit.text)
        if key in self.tried:
            return
        self.tried.add(key)
        self.work += 2
        move = self.leads.read(edit.text, self.trouble.before(edit.at).setup) if edit.text else None
        if move or not edit.text:
            trial = Trial(self.trouble, edit, move, self.misfits[edit.at])
            if not trial.failed:
                self._weigh(trial)

    def _continue(self, trial: Trial) -> None:
        snags = len(trial.snags)
        self.work += 1 + trial.advance(_STRIDE)
        if trial.failed:
            return
        if trial.snags and not snags:
            self._refine(trial)
        self._weigh(trial)

    def _weigh(self, trial: Trial) -> None:
        if trial.misfit.violations > self.tolerated:
            return
        if trial.finished:
            self._keep(trial)
        elif trial.cleared:
            self._queue(trial, trial.edit.odds * 30 / 30 ** len(trial.snags))
        else:
            promise = trial.edit.odds * self.clues.explains(trial.shift)
            self._queue(trial, promise / (self.trouble.at - trial.next + 5) ** 0.7)

    def _keep(self, trial: Trial) -> None:
        self.fitting.append(trial)
        if not _dodges(trial):
            self.tolerated = min(self.tolerated, trial.misfit.violations)
            if trial.misfit.violations == self.misfits[trial.edit.at].violations:
                self.most_work = min(self.most_work, self.work + _WORK_FOR_RIVALS)

    def _refine(self, trial: Trial) -> None:
        """A missed move that clears the violation but trips up a later one may be nearly right."""
        (at, snag), edit = trial.snags[0], trial.edit
        if trial.made is None or edit.slip is not Slip.MISSED:
            return
        move = trial.made.slot.move
        if at < self.furthest.get(move.verb.name, 0):
            return
        odds = edit.odds * (10 if at > self.furthest.get(move.verb.name, 0) else 1)
        self.furthest[move.verb.name] = at
        suspects = {word: 1 + 10 * share for word, share in self.clues.named_by(snag).items()}
        self._add(
            [Lead(edit.at, odds, 8, partial(self.leads.varied, move, edit.at, odds, suspects, edit.slip))]
        )


def _dodges(trial: Trial) -> bool:
    return trial.edit.at == trial.trouble.at and trial.edit.slip in (Slip.WRONG_CALL, Slip.STRAY)
