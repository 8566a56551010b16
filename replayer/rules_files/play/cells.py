"""Applying the effects that stand in a card's own cell, in the middle of a block."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from replayer.engine.step import Step
from replayer.kit.card_effects import apply_cell
from replayer.rules_files.play.picks import written_target
from replayer.rules_files.play.values import Fault, Held
from replayer.rules_files.play.work import Work

_MOST_EFFECTS_IN_EFFECTS = 3


class _CellStep(Step):
    """The effects' verbs act on the work, and so it is the work that has to forgive."""

    def __init__(self, work: Work) -> None:
        super().__init__(work.setup, work.step.turn, work.step.standing, work.step.event)
        self._work = work

    @contextmanager
    def forgiving(self) -> Iterator[None]:
        before, self._work.accuses = self._work.accuses, False
        try:
            yield
        finally:
            self._work.accuses = before


def apply(work: Work, card: Held, column: str, targets: Sequence[Held | int]) -> None:
    printed = work.card(card.name)
    if not printed.word(column):
        return
    if work.depth >= _MOST_EFFECTS_IN_EFFECTS:
        raise Fault("effects apply one another without end")
    work.spend(len(printed.word(column)) * (1 + len(targets)))
    step, aimed_at = _CellStep(work), [written_target(work, target) for target in targets]
    around, work.depth, work.cause = work.cause, work.depth + 1, (card.name,)
    try:
        apply_cell(work, printed, column, aimed_at, step, work.mover_seat())
    finally:
        work.depth, work.cause = work.depth - 1, around
    for fact in step.facts:
        work.record(fact)
