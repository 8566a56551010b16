"""Whose turn it is, and who is at the table: `end`, `round`, joining and leaving."""

from collections.abc import Set
from typing import TypeVar

from replayer.engine import findings
from replayer.engine.step import Step
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited
from replayer.text.tokens import find_player
from schemas.moves import Nothing, Player
from schemas.table_moves import Joining, Round

T = TypeVar("T")


def end(table: T, _: Nothing, step: Step) -> T:
    if step.over:
        return table
    ender = step.turn.seat
    table = step.end_turn(table)
    step.turn = step.turn._replace(
        ended_by=None if step.turn.mover_unsure else ender, begun=True, partial=False
    )
    return table


def next_round(table: T, called: Round, step: Step) -> T:
    game, turn = step.setup.game, step.turn
    if step.over:
        return table
    if game.counts_rounds and not turn.partial:
        if called.number not in (0, turn.round):
            step.flag(findings.ROUND_ORDER, f"By the rules this is round {turn.round}.")
        return table
    if turn.in_rounds and called.number == turn.round:
        return table
    if 0 < called.number < turn.round:
        step.flag(findings.ROUND_ORDER, f"It was round {turn.round}, so this is round {turn.round + 1}.")
    if not game.refereed and game.turn_order(step.setup.options) != "rules":
        table = table if turn.untouched else end(table, Nothing(), step)
        step.turn = step.turn._replace(anyone_next=True)
    step.begin_round(called.number if called.number >= turn.round else None)
    return table


def join(table: T, joining: Joining, step: Step) -> T:
    """One who had left gets their seat and score back."""
    setup, game = step.setup, step.setup.game
    known = find_player(joining.player, setup.players)
    if step.over:
        raise Unreadable("The match has ended, so nobody can join it.")
    if known and setup.seat_of(known) not in setup.left:
        raise Unreadable(f"{known} is already playing. Tell the two apart, as in `{known} B joins`.")
    if joining.team and not setup.team_named(joining.team):
        raise Unreadable(f"There is no team {cited(joining.team)}.")
    if len(setup.seated) >= game.player_counts[-1]:
        raise Unreadable(f"{game.name} is for at most {game.player_counts[-1]} players.")
    seat = setup.seat_of(known) if known else len(setup.players)
    if known and joining.team not in ("", setup.side_of(seat).name):
        raise Unreadable(f"{known} comes back to the side that they left. Write `{known} joins`.")
    scores = step.standing.scores
    if known:
        step.setup = setup._replace(left=setup.left - {seat})
    else:
        teams = (t._replace(seats=(*t.seats, seat)) if t.name == joining.team else t for t in setup.teams)
        step.setup = setup._replace(players=(*setup.players, joining.player), teams=tuple(teams))
        scores += (game.starting_score(setup.options),)
        step.standing = step.standing._replace(scores=scores, miscounts=(*step.standing.miscounts, 0))
        table = game.seat_player(table, seat, step)
    if game.one_score(setup.options):
        shared = scores[setup.seated[0]]
        step.standing = step.standing._replace(scores=(*scores[:seat], shared, *scores[seat + 1 :]))
    step.turn = step.turn._replace(anyone_next=True)
    return table


def leave(table: T, leaver: Player, step: Step) -> T:
    setup, seat = step.setup, step.seat_of(leaver.player)
    if seat in setup.left:
        raise Unreadable(f"{leaver.player} has already left.")
    if len(setup.seated) <= setup.game.player_counts[0] and not step.over:
        raise Unreadable(
            f"{setup.game.name} can't go on without {leaver.player}. "
            f"End it with `concede {leaver.player}` or `abandon`."
        )
    return table if step.over else unseat(table, {seat}, step)


def unseat(table: T, seats: Set[int], step: Step) -> T:
    step.setup = step.setup._replace(left=step.setup.left | seats)
    turn = step.turn
    if turn.seat in seats and turn.untouched:
        step.turn = turn._replace(seat=step.setup.next_seat(turn.seat))
    elif turn.seat in seats:
        table = end(table, Nothing(), step)
    return table
