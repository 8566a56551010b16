"""Running the blocks that are due after a move, and passing the turn on.

A line that needs unseen cards is undone and waits for them, until a call or the next move says to go on.
"""

from collections.abc import Callable, Sequence
from typing import Any

from replayer.engine.facts import Fact, Said
from replayer.kit.places import Place
from replayer.rules_files.play import actions, findings
from replayer.rules_files.play.knowledge import decided
from replayer.rules_files.play.lying import Zones
from replayer.rules_files.play.position import (
    CLOSE_TURN,
    MOVED,
    PASS_TURN,
    PHASE,
    SEATING,
    TURN,
    Position,
    Task,
)
from replayer.rules_files.play.rulebook import Block
from replayer.rules_files.play.values import Fault, Held, Hidden, Maybe, MayHaveLeft, Partly, Variables
from replayer.rules_files.play.work import Work
from schemas import limits


class Watched(Fact):
    """In a simulation: where the cards lay before each line, by its block and its place there."""

    zones: tuple[tuple[int, int, Zones], ...]


def after_a_move(work: Work) -> None:
    """The `when` blocks of the whole game, then those of the phase."""
    book = work.book
    phases = book.phases if PHASE in work.unknown else [book.phases[work.phase]] * (work.strayed is None)
    work.due += _tasks([*book.whens, *[when for phase in phases for when in phase.whens]], work.mover)


def _tasks(blocks: Sequence[int], seat: int | None) -> tuple[Task, ...]:
    return tuple([Task(block, seat) for block in blocks]) if blocks else ()


def run_due(work: Work, *, may_wait: bool) -> Position:
    work.awaited = None
    watched: list[tuple[int, int, Zones]] = []
    while work.due and not work.awaited:
        task, work.due = work.due[0], work.due[1:]
        if task.block == CLOSE_TURN:
            work.turn_of = task.seat
            _close_turn(work)
        elif task.block == PASS_TURN:
            work.turn_of = task.seat
            _pass_turn(work)
        else:
            work.may_wait = may_wait and not work.chance
            _run_block(work, task, watched)
    if work.chance:
        work.record(Watched(tuple(watched)))
    return work.commit()


def _run_block(work: Work, task: Task, watched: list[Any]) -> None:
    block = work.book.blocks[task.block]
    work.mover = task.seat
    if task.start < 0 and block.when:
        if work.chance:
            watched.append((task.block, -1, work.zones))
        if not _holds(work, block, task):
            return
    work.variables, work.taking = Variables(task.variables), task.taking
    for at in range(max(0, task.start), len(block.lines)):
        if work.chance:
            watched.append((task.block, at, work.zones))
        saved, variables = work.save() if work.may_wait else None, work.variables
        try:
            if guarded(work, block, block.lines[at]):
                break
        except Hidden as hidden:
            assert saved, "a line that may not wait goes on without what is unseen"
            latest = {key: _refreshed(work, value, saved[0]) for key, value in variables.items()}
            work.restore(saved)
            work.variables = Variables(latest)
            if _wait(work, hidden.place, task._replace(start=at, variables=latest)):
                return
            work.may_wait = False
            if guarded(work, block, block.lines[at]):
                break
    if work.book.upkeep:
        tidy_up(work, block)


def _refreshed(work: Work, value: Any, position: Position) -> Any:
    """A card as it lies in this position."""
    if type(value) is tuple:
        return tuple(_refreshed(work, each, position) for each in value)
    if type(value) is not Held or not value.serial:
        return value
    lying = (card for contents in position.layout.zones.values() for card in contents.seen)
    return next((card for card in lying if card.serial == value.serial), value)


def _holds(work: Work, block: Block, task: Task) -> bool:
    """A block that may or may not be due leaves unknown all that it could change."""
    try:
        assert block.when
        truth = block.when(work)
        return truth is not False and decided(work, truth)
    except Hidden as hidden:
        if not (hidden.place and not work.is_blurred(hidden.place) and _wait(work, hidden.place, task)):
            actions.give_up(work, block.changes)
    except Fault as fault:
        _note_fault(work, block, fault)
    return False


def _wait(work: Work, place: Place | None, task: Task) -> bool:
    if not (work.may_wait and place and work.zones[place].unseen != 0):
        return False
    work.due, work.awaited = (task, *work.due), place
    return True


def guarded(work: Work, block: Block, run: Callable[[Work], object]) -> object:
    """A mistake in the rules is the designer's to mend, so the match goes on without that block."""
    try:
        return run(work)
    except Fault as fault:
        _note_fault(work, block, fault)
    except MayHaveLeft:
        actions.give_up(work, block.changes)
    return True


def _note_fault(work: Work, block: Block, fault: Fault) -> None:
    work.flag(findings.RULES_FAULT, f"Line {fault.line or block.line} of the rules fails: {fault}.")
    if work.steps < 0:
        work.faults, work.due = work.faults + 1, tuple(task for task in work.due if task.block < 0)[:1]
    steps, work.steps = work.steps, limits.STEPS_IN_A_MOVE
    actions.give_up(work, block.changes)
    work.steps = steps


def tidy_up(work: Work, block: Block) -> None:
    """The zones that are kept at a size, and a score that is a formula."""
    may_wait, work.may_wait, mover = work.may_wait, False, work.mover
    for run in work.book.upkeep if not work.ended and work.steps >= 0 else ():
        guarded(work, block, run)
    work.may_wait, work.mover = may_wait, mover


def _close_turn(work: Work) -> None:
    order, step = work.order, work.step
    if work.book.long_turns:
        return
    if not order.again:
        work.due += (*_tasks(work.book.turn_ends, work.turn_of), Task(PASS_TURN, work.turn_of))
    elif order.next is not None:
        work.order = order._replace(next=None, open=False)
        work.tell_the_match()
        step.give_turn(order.next)
    elif TURN in work.unknown:
        work.order, work.unknown = order._replace(open=True), work.unknown - {TURN}


def _pass_turn(work: Work) -> None:
    seat = next_mover(work)
    end_of_turn(work)
    work.tell_the_match()
    work.step.give_turn(seat)
    work.turn_of = None if work.order.open else seat
    work.due += _tasks(work.book.turn_starts, work.turn_of)


def end_of_turn(work: Work) -> None:
    """What lasts only for a turn is undone."""
    if work.counters.passing or work.book.has_resets:
        work.counters = work.counters.after_turn(next_is_whole=not work.step.turn.mover_unsure)
    for contents in work.zones.values() if work.book.has_card_counters else ():
        for card in contents.seen:
            if card.passing:
                rested: Any = card.after_the_turn()
                work.replace(card, rested)


def next_mover(work: Work) -> int:
    """Where it is unknown, the turn is left open, and this is only who sits next."""
    order, last = work.order, work.step.turn.seat if work.turn_of is None else work.turn_of
    is_open = TURN in work.unknown or (
        order.next is None and (work.turn_of is None or SEATING in work.unknown)
    )
    if order.next is not None or is_open or order.open:
        work.order, work.unknown = order._replace(next=None, open=is_open), work.unknown - {TURN}
    if order.next is not None:
        return order.next
    if SEATING in work.unknown:
        return work.setup.next_seat(last)
    manner = work.book.phases[work.phase].order
    if manner != "all at once":
        return last if manner == "in any order" and last not in order.out else work.beside(last, 1)
    waiting = [seat for seat in work.players() if seat not in order.moved]
    moved = order.moved if waiting else frozenset()
    work.order = work.order._replace(moved=moved, open=MOVED in work.unknown)
    return (waiting or work.players() or (last,))[0]


def go_on(work: Work) -> None:
    """Whatever waited for unseen cards is run without them."""
    if work.due:
        run_due(work, may_wait=False)


def carried(variables: Variables) -> Variables:
    """What was only partly known to a move's rules is unknown to its other lines."""
    return Variables({key: it for key, it in variables.items() if type(it) not in (Partly, Maybe)})


def say_what_waits(work: Work) -> None:
    if work.awaited:
        work.step.record(Said(f"The rules wait for the cards in {work.awaited.tell(work.setup.players)}."))
