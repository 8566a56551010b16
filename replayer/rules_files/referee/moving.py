"""One move under a rules file: who makes it, whether it keeps the rules, and what follows."""

from collections.abc import Callable
from functools import partial
from typing import Any

from replayer.engine.step import Step
from replayer.kit.places import OUT
from replayer.rules_files.play import actions, picks
from replayer.rules_files.play.position import CLOSE_TURN, ENDING, PHASE, TURN, Position, Task
from replayer.rules_files.play.rulebook import TAKES, MoveRule, Rulebook
from replayer.rules_files.play.values import Held, Variables
from replayer.rules_files.play.work import Work
from replayer.rules_files.referee import agenda, turns


def make_move(
    book: Rulebook,
    alike: list[MoveRule],
    words: Callable[[], str],
    table: Position,
    said: picks.Said,
    step: Step,
) -> Position:
    """`alike` are the moves that are typed in this way, one for each phase."""
    work = begin(book, table, step)
    move = turns.in_this_phase(work, alike)
    has_turn = move.by == "mover" and not book.long_turns
    seat = (
        turns.take_turn(work, move, said)
        if has_turn
        else step.turn.seat
        if step.stated is None
        else step.stated
    )
    step.moved_by(None if move.by == "nobody" else seat)
    work.mover, work.describe = seat, lambda: words() if move.by == "nobody" else f"{step.name}: {words()}"
    if has_turn:
        work.turn_of = None if step.turn.mover_unsure else seat
    moved = work.order.moved if move.by == "nobody" or move.is_effect else work.order.moved | {seat}
    passes_on = has_turn and work.strayed is None
    if PHASE in work.unknown and len(alike) > 1:
        actions.give_up(work, (change for each in alike for change in book.blocks[each.block].changes))
    else:
        work.queue(*checked(work, move, said))
    work.order = work.order._replace(moved=moved, again=not passes_on)
    return finish(work)


def begin(book: Rulebook, table: Position, step: Step) -> Work:
    """Play goes on, so the game has not ended, and nobody will show what the rules waited for."""
    work = Work(book, table, step)
    if table.due:
        agenda.go_on(work)
        if step.over:
            step.play_on("The match was over before this move. The winner and scores stay as they were.")
    if work.unknown:
        work.unknown -= {ENDING}
    return work


def finish(work: Work) -> Position:
    agenda.after_a_move(work)
    work.queue(Task(CLOSE_TURN, work.turn_of))
    return resume(work)


def resume(work: Work) -> Position:
    position, step = agenda.run_due(work, may_wait=not work.step.over), work.step
    agenda.say_what_waits(work)
    if not work.book.long_turns or position.due or step.over:
        return position
    if TURN in position.unknown and position.order.again:
        step.doubt_mover()
    return position if position.order.again else step.end_turn(position)


def checked(work: Work, move: MoveRule, said: picks.Said, *, with_rules: bool = True) -> list[Task]:
    """Finds the move's picks and checks its rules. Gives what it then does."""
    block, tasks = work.book.blocks[move.block], list[Task]()
    agenda.guarded(work, block, partial(_check, move, said, with_rules, tasks))
    work.checking = False
    return tasks


def _check(move: MoveRule, said: picks.Said, with_rules: bool, tasks: list[Task], work: Work) -> None:
    work.may_wait, work.checking = False, True
    for variables in picks.bindings(work, move, said):
        work.variables = variables
        if with_rules:
            move.checks(work)
        tasks.append(Task(move.block, work.mover, agenda.carried(work.variables), taking=_taking(work, move)))


def _taking(work: Work, move: MoveRule) -> Any:
    """The zone that the move takes its cards from, with its verb. Those cards are behind what it does."""
    if move.taken is None:
        return None
    taken = work.variables[move.taken.variable]
    cards: tuple[Held, ...] = taken if isinstance(taken, tuple) else (taken,)
    if not work.depth:
        work.cause = tuple([card.name for card in cards if card.name])
    return None if move.is_effect else (cards[0].place or OUT, move.verb)


def apply_effect(work: Work, move: MoveRule, said: picks.Said, seat: int) -> None:
    """From a card's own cell, in the middle of another block."""
    around = work.mover, work.variables, work.may_wait, work.taking
    work.mover, work.taking = seat, None
    try:
        for task in checked(work, move, said, with_rules=False):
            work.variables = Variables(task.variables)
            any(line(work) for line in work.book.blocks[move.block].lines)
    finally:
        work.mover, work.variables, work.may_wait, work.taking = around


def broken_rule(work: Work, move: MoveRule, said: picks.Said) -> str:
    """The rule or warning that the move would break, or nothing. The work is left as it was."""
    saved = work.save()
    work.breaches.clear()
    tasks, block = checked(work, move, said), work.book.blocks[move.block]
    if TAKES in block.changes and tasks:
        chance, work.chance, work.variables = work.chance, None, Variables(tasks[0].variables)
        agenda.guarded(work, block, lambda _: any(line(work) for line in block.lines))
        work.chance = chance
    work.restore(saved)
    for rule, _ in work.breaches:
        if rule.severity == "violation" or rule.code in work.book.rules:
            return rule.sentence
    return ""
