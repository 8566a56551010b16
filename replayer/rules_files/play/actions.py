"""Changing the phase, the turn and the end, and giving up what can't be followed."""

from collections.abc import Iterable, Sequence

from replayer.engine.findings import UNCHECKED_CALL
from replayer.kit.places import Place
from replayer.rules_files.play import findings
from replayer.rules_files.play.position import ENDING, MOVED, PHASE, ROUND, SEATING, TURN, Task
from replayer.rules_files.play.work import Work


def go_to(work: Work, phase: int) -> None:
    """What was still due in the old phase is dropped."""
    book = work.book
    dropped = (*book.phases[work.phase].whens, book.phases[work.phase].opening)
    kept = [task for task in work.due if task.block not in dropped]
    first = [task for task in kept if task.block in book.whens]
    work.due = (*first, Task(book.phases[phase].opening, work.mover), *kept[len(first) :])
    enter(work, phase)


def enter(work: Work, phase: int) -> None:
    work.phase, work.strayed, work.unknown = phase, None, work.unknown - {PHASE, MOVED}
    work.order = work.order._replace(moved=frozenset())


def name_next(work: Work, seat: int | None, *, again: bool = False) -> None:
    """With no seat, the next move will show who it is."""
    if work.book.long_turns:
        again = work.order.again
    work.order = work.order._replace(next=seat, again=again, skipped=None)
    work.unknown = work.unknown | {TURN} if seat is None else work.unknown - {TURN}


def next_round(work: Work) -> None:
    work.round += 1
    work.later(work.step.begin_round, work.round)


def finish(work: Work, winners: Sequence[int] | None) -> None:
    """With None, the scores say who wins. A winner's team wins too."""
    if work.book.recount:
        work.book.recount(work)
    work.ended, work.due = True, ()
    if winners is None:
        work.later(work.step.finish_by_scores)
    else:
        work.later(work.step.finish, [seat for winner in winners for seat in work.team_of(winner)])


def lose_score(work: Work, seat: int, place: Place | None = None) -> None:
    """It rests on unseen cards, so the table's call gives it: now, or when one comes."""
    step, seats = work.step, work.setup.seated if work.book.wins == "together" else (seat,)
    for name, points in step.called:
        if seat in (named := work.setup.seats_of(name)):
            counted = named if work.setup.team_named(name) else work.scorers(seat)
            work.award(seat, points - sum(work.scores[each] for each in counted), {})
            work.adopted = work.adopted.union(counted, seats)
            work.flag(UNCHECKED_CALL, "The score rests on unseen cards, so it is taken as called.")
            return
    if place and not work.is_blurred(place) and seat not in work.unknown_scores:
        where = place.tell(work.setup.players)
        message = f"A score rests on unseen cards in {where}. Name them with `show`, or call the `score`."
        work.flag(findings.UNSEEN_OUTCOME, message)
    work.unknown_scores = work.unknown_scores.union(seats)
    work.later(lambda: step.await_scores(*step.standing.score_awaited, *seats))


def give_up(work: Work, changes: Iterable[str]) -> None:
    """These zones, counters and parts of the position may or may not have changed."""
    book, changes = work.book, set(changes)
    leads_to = dict(book.leads_to)
    while reached := changes & leads_to.keys():
        changes.update(*map(leads_to.pop, reached))
    for name, zone in book.zones.items():
        if f"zone {name}" in changes or f"zone {zone.kept_from}" in changes:
            changes.update(f"zone {other}" for other in (name, zone.kept_from, zone.refill))
    for name in book.zones:
        if f"zone {name}" in changes:
            work.blur(work.places(name), keep_seen=name not in book.drained)
    for name, counter in book.counters.items():
        if f"counter {name}" in changes and name != book.score:
            work.doubt_counter(counter)
            work.unknown |= {name} if counter.type.owner == "card" else set()
    if f"counter {book.score}" in changes:
        for seat in work.setup.seated:
            lose_score(work, seat)
    work.unknown |= {PHASE, ROUND, TURN, SEATING, MOVED, ENDING} & changes
