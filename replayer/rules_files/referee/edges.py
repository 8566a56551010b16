"""What happens with no move: the deal before the first, the edges of a long turn, calls and gaps."""

from replayer.engine.step import Step
from replayer.kit.counters import Counters
from replayer.rules_files.play import actions
from replayer.rules_files.play.dealing import BLANK, POOL
from replayer.rules_files.play.lookups import Lookups
from replayer.rules_files.play.lying import NO_CARDS
from replayer.rules_files.play.position import ENDING, PASS_TURN, TURN, Chance, Layout, Order, Position, Task
from replayer.rules_files.play.rulebook import Rulebook
from replayer.rules_files.play.values import Fault, Hidden
from replayer.rules_files.play.work import Work
from replayer.rules_files.referee import agenda
from replayer.text.errors import Unreadable

_BLANKS = 200


def start(book: Rulebook, step: Step, has_list: bool, chance: Chance | None) -> Position:
    lookups = Lookups(step.setup, book)
    empty = Layout({place: NO_CARDS for places in lookups.places.values() for place in places})
    work = Work(
        book,
        Position(
            lookups,
            empty,
            empty,
            frozenset(card.name for card in step.setup.cards),
            Counters(),
            0,
            Order(next=0),
            chance=chance,
        ),
        step,
    )
    try:
        _lay_out(work, has_list)
    except (Fault, Hidden) as fault:
        raise Unreadable(
            f"The game can't be set up: {str(fault) or 'a start rests on unseen cards'}."
        ) from None
    work.box, work.mover = work.layout, 0
    agenda.tidy_up(work, book.blocks[book.phases[0].opening])
    work.queue(*(Task(block, 0) for block in (*book.setup, book.phases[0].opening)))
    if not book.long_turns:
        work.queue(Task(PASS_TURN, 0))
        return agenda.run_due(work, may_wait=True)
    agenda.run_due(work, may_wait=False)
    step.give_turn(agenda.next_mover(work))
    return work.commit()


def _lay_out(work: Work, has_list: bool) -> None:
    for name, zone in work.book.zones.items():
        for place in work.places(name) if zone.holds else ():
            work.mover = place.seat or 0
            names = zone.holds(work) if zone.holds else ()
            work.create(names or [BLANK] * _BLANKS * (zone.hidden and not has_list), place)
    for name, counter in work.book.counters.items():
        for seat in range(len(work.setup.players)) if counter.start and not counter.type.each_turn else ():
            work.mover = seat
            value = counter.start(work) if counter.start else 0
            if name == work.book.score:
                work.start_score(seat, value if seat == work.holder(counter, seat) else 0)
            else:
                holder = None if counter.type.owner == "table" else work.holder(counter, seat)
                work.counters = work.counters.set(counter.type, holder, value)


def open_turn(book: Rulebook, table: Position, step: Step) -> Position:
    work = Work(book, table, step)
    if step.turn.partial:
        actions.give_up(work, (it for block in book.turn_starts for it in book.blocks[block].changes))
    else:
        work.queue(*(Task(block, step.turn.seat) for block in book.turn_starts))
    work.order = work.order._replace(again=True, next=None)
    if work.order.open:
        work.order = work.order._replace(open=False)
        step.doubt_mover()
    return agenda.run_due(work, may_wait=False)


def close_turn(book: Rulebook, table: Position, step: Step) -> Position:
    work = Work(book, table, step)
    agenda.go_on(work)
    work.mover = work.turn_of = step.turn.seat
    work.queue(*(Task(block, step.turn.seat) for block in book.turn_ends))
    if book.turn_ends:
        agenda.after_a_move(work)
    agenda.go_on(work)
    agenda.end_of_turn(work)
    work.order = work.order._replace(next=agenda.next_mover(work))
    return work.commit()


def before_call(book: Rulebook, table: Position, step: Step) -> Position:
    """A game that may have ended unseen has its winner taken on trust."""
    if table.due:
        table = agenda.run_due(Work(book, table, step), may_wait=False)
    if ENDING in table.unknown and not step.called:
        step.doubt_scores()
    return table


def forget(book: Rulebook, table: Position, step: Step) -> Position:
    """Cards in a zone that nothing leaves stay there, and all others could be in any zone that changes."""
    work = Work(book, table._replace(due=(), awaited=None, strayed=None), step)
    opening = {*book.setup, *(phase.opening for phase in book.phases)}
    changes = {it for at, block in enumerate(book.blocks) if at not in opening for it in block.changes}
    if book.free_moves:
        changes.update(f"zone {name}" for name in book.zones)
        changes.update(f"counter {name}" for name in book.counters)
    actions.give_up(work, changes)
    if all(work.is_blurred(place) for place in work.places()) and book.gathers:
        work.unseen = table.box.unseen.forgetting(work.places(), POOL)
        for place in work.places():
            work.unseen = work.unseen.hiding(POOL, (card.name for card in table.box.zones[place].seen))
    work.counters = work.counters.after_turn(next_is_whole=False)
    work.order = work.order._replace(next=None, open=False, skipped=None)
    work.unknown = work.unknown.difference({TURN}, book.counters)
    return work.position
