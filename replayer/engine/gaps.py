"""Moves that were missed, and catching up with the table."""

from typing import TypeVar

from replayer.engine import findings
from replayer.engine.calls import adopt_score, counted_up, still_open
from replayer.engine.step import Step
from replayer.text.spelling import plural
from schemas.moves import Gap, Player, Totals

T = TypeVar("T")


def gap(table: T, missed: Gap, step: Step) -> T:
    what = f"{plural(missed.turns, 'turn')} went" if missed.turns else "Some moves went"
    step.flag(findings.GAP, f"{what} unlogged. `sync` adopts what is on the table now.")
    if step.over:
        return table
    table = lose_track(table, step)
    turn, seat, seated = step.turn, step.turn.seat, len(step.setup.seated)
    for _ in range(missed.turns % seated):
        seat = step.setup.next_seat(seat)
    step.turn = turn._replace(number=turn.number + missed.turns, seat=seat, mover_unsure=seated > 1)
    return table


def lose_track(table: T, step: Step, begun: bool = True) -> T:
    step.turn = step.turn._replace(ended_by=None, begun=begun, partial=True)
    step.doubt_scores()
    forgotten: T = step.setup.game.forget(table, step)
    return forgotten


def begin_sync(table: T, step: Step, what: str) -> T:
    """Every `sync` starts here. Before any move of play, it means that the log starts in mid-game."""
    step.flag(findings.SYNCED, f"{what} taken from the table.")
    if step.turn.begun or step.turn.partial:
        return table
    return lose_track(table, step, begun=False)


def sync_score(table: T, adopted: Totals, step: Step) -> T:
    step.called = adopted.totals
    table = counted_up(begin_sync(table, step, "The scores are"), step, judge=False)
    if still_open(step):
        for name, points in adopted.totals:
            adopt_score(name, points, step)
    return table


def sync_turn(table: T, mover: Player, step: Step) -> T:
    table = begin_sync(table, step, "The turn is")
    setup, seat, partial = step.setup, step.seat_of(mover.player), step.turn.partial
    if setup.game.turn_order(setup.options) == "in order" and seat not in setup.left:
        muted, step.muted = step.muted, True
        if setup.game.turn_is_spent(table):
            table = step.end_turn(table)
        table, _ = step.go_round(table, seat)
        step.muted = muted
    step.turn = step.turn._replace(seat=seat, ended_by=None, partial=partial, mover_unsure=False)
    return table
