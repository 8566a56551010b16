"""Who makes a move, and whether it is theirs to make, where the rules say who is next."""

from replayer.engine.findings import OUT_OF_TURN, UNSURE_MOVER
from replayer.rules_files.play import actions, findings
from replayer.rules_files.play.picks import Said
from replayer.rules_files.play.position import MOVED, PHASE, SEATING
from replayer.rules_files.play.rulebook import MoveRule
from replayer.rules_files.play.values import Fault, Hidden
from replayer.rules_files.play.work import Work
from replayer.text.spelling import listed


def in_this_phase(work: Work, alike: list[MoveRule]) -> MoveRule:
    """One move of another phase is a slip, and stands. A second in a row shows that the table is there."""
    strayed, work.strayed = work.strayed, None
    for move in alike:
        if move.phase in (work.phase, None):
            if move.phase is not None and len(alike) == 1:
                work.unknown -= {PHASE}
            return move
    move = next((each for each in alike if each.phase == strayed), alike[0])
    assert move.phase is not None
    if PHASE in work.unknown or move.phase == strayed:
        actions.enter(work, move.phase)
        work.unknown |= {MOVED} if len(alike) == 1 else {MOVED, PHASE}
        work.order = work.order._replace(open=True)
    else:
        phases = work.book.phases
        here, there = phases[work.phase].name, listed((phases[each.phase or 0].name for each in alike), "or")
        work.flag(findings.WRONG_PHASE, f"`{move.verb}` belongs to the phase {there}, and this is {here}.")
        work.strayed = move.phase
    return move


def take_turn(work: Work, move: MoveRule, said: Said) -> int:
    step, order = work.step, work.order
    due = step.turn.seat
    if order.open or step.turn.mover_unsure:
        return _take_open_turn(work, move, said)
    seat = due if step.stated is None else step.stated
    if seat == due or work.strayed is not None:
        work.order = order._replace(skipped=None) if order.skipped == seat else order
        return seat
    name, manner = work.setup.players[seat], work.book.phases[work.phase].order
    if seat in order.out and SEATING not in work.unknown:
        work.flag(OUT_OF_TURN, f"{name} is out.")
    elif manner == "all at once" and seat in order.moved and MOVED not in work.unknown:
        work.flag(OUT_OF_TURN, f"{name} has moved already, and {work.setup.players[due]} has not.")
    elif manner == "in turn" and seat == order.skipped:
        work.order = order._replace(skipped=None, next=due)
    elif manner == "in turn":
        work.flag(OUT_OF_TURN, f"{name} moves, but it is {work.setup.players[due]}'s turn.")
        work.order = order._replace(skipped=due)
    return seat


def _take_open_turn(work: Work, move: MoveRule, said: Said) -> int:
    """The line's name says whose it is, or else a card that only one player can hold."""
    step = work.step
    if step.turn.mover_unsure:
        starts = (work.book.blocks[block].changes for block in work.book.turn_starts)
        actions.give_up(work, frozenset[str]().union(*starts))
    seats = [step.stated] if step.stated is not None else _holders(work, move, said)
    if seats is not None and len(seats) == 1:
        work.order = work.order._replace(open=False)
        step.doubt_mover(False)
        return seats[0]
    seat = step.turn.seat
    if seats:
        step.ambiguous(
            f"The record doesn't say who is next. Name the player, as in `{step.name}: {move.verb} ...`."
        )
    else:
        step.flag(
            UNSURE_MOVER, f"This is taken as {step.name}'s move, though the record hides whose turn it is."
        )
        step.doubt_mover()
    return seat


def _holders(work: Work, move: MoveRule, said: Said) -> list[int] | None:
    """Those who could have the move's card. None where that says nothing."""
    if not (move.source and move.taken and move.taken.kind == "card"):
        return None
    name, seats = said[move.taken.key], []
    for seat in work.setup.seated:
        work.mover = seat
        try:
            place = move.source(work)
        except (Hidden, Fault):
            return None
        if place.seat is None or work.is_blurred(place):
            return None
        if work.zones[place].named(name) or work.unseen.could_hold(place, name):
            seats.append(seat)
    return seats or list(work.setup.seated)
