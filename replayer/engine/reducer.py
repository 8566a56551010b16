"""(state, move) -> (state, findings). It is total: any move in any state gives a frame."""

from collections.abc import Sequence
from typing import Any

from replayer.engine import findings
from replayer.engine.facts import Fact
from replayer.engine.findings import Finding
from replayer.engine.moves import Move
from replayer.engine.shared_verbs import END
from replayer.engine.state import Setup, Standing, State, Turn
from replayer.engine.step import Step
from replayer.text.errors import Unreadable
from replayer.text.spelling import listed
from schemas.frozen import Frozen
from schemas.header import Card


class Slot(Frozen):
    """A move in force. `n` is its event number, and `source` the event that gave it its present words."""

    n: int
    move: Move
    source: int
    allowed: bool = False


class Frame(Frozen):
    """A move, who made it in which turn, and the state after it."""

    slot: Slot
    seat: int | None
    """None for a call or a note that names no speaker."""
    turn: Turn
    state: State[Any]
    findings: tuple[Finding, ...]
    facts: tuple[Fact, ...]
    implied: tuple[Fact, ...]
    """What happened first, as the move ended the turn before it."""

    @property
    def player(self) -> str | None:
        return None if self.seat is None else self.state.setup.players[self.seat]


def start(setup: Setup, listed_cards: Sequence[Card]) -> tuple[State[Any], tuple[Finding, ...]]:
    game, seats = setup.game, len(setup.players)
    step = Step(setup, Turn(), Standing((game.starting_score(setup.options),) * seats, (0,) * seats), event=1)
    table = game.open_turn(game.start(step, listed_cards), step)
    return State(setup, table, step.turn, step.standing), step.findings


def reduce(state: State[Any], slot: Slot) -> Frame:
    try:
        frame = _apply(state, slot)
    except Unreadable as error:
        skipped = findings.found(findings.NO_LONGER_READABLE, slot.n, str(error))
        return Frame(slot, None, state.turn, state, (skipped,), (), ())
    if slot.allowed:
        return frame._replace(findings=tuple(map(_accepted, frame.findings)))
    return frame


def try_out(state: State[Any], move: Move) -> Frame:
    """What a move would do that has no event, and so no number."""
    return reduce(state, Slot(0, move, 0))


def is_own_turn(move: Move, table: Any) -> bool:
    own_turn = move.verb.own_turn
    return not move.reaction and (own_turn is True or (own_turn is not False and own_turn(table)))


def _apply(state: State[Any], slot: Slot) -> Frame:
    setup, table, turn, standing = state.setup, state.table, state.turn, state.standing
    move = slot.move
    verb = move.verb
    step = Step(setup, turn, standing, slot.n)
    if move.player is not None:
        step.stated = step.seat = step.seat_of(move.player)
    own_turn = is_own_turn(move, table)
    if own_turn and not (standing.final and verb is END):
        table = _take_turn(table, move, step)
    implied, step.facts = step.facts, ()
    if verb.of_play:
        _begin_play(step)
    made_in = step.turn
    table = verb.rule(table, move.args, step)
    if step.standing is not standing or step.setup is not setup:
        if step.turn.mover_unsure and verb.of_play:
            step.doubt_scores()
        step.judge()
    if step.turn is not made_in and verb is not END:
        made_in = step.turn
    anonymous = not (verb.of_play or own_turn) and step.stated is None and step.seat == turn.seat
    after = State(step.setup, table, step.turn, step.standing)
    return Frame(slot, None if anonymous else step.seat, made_in, after, step.findings, step.facts, implied)


def _take_turn(table: Any, move: Move, step: Step) -> Any:
    """End as many turns as it takes to reach the player who makes this own-turn move."""
    before, stated, game = step.turn, step.stated, step.setup.game
    ended_by = before.ended_by
    step.muted = step.standing.final
    if move.verb is not END and game.turn_is_spent(table):
        table, ended_by = step.end_turn(table), before.seat
    if stated is not None and stated != step.turn.seat:
        # A turn that has opened without a move yet is skipped, like those of the players in between.
        skipped = [] if ended_by is None else [step.name_of(step.turn.seat)]
        table = step.end_turn(table)
        while step.turn.seat != stated:
            skipped.append(step.name_of(step.turn.seat))
            table = step.end_turn(table)
        if before.partial and not before.begun:
            # The log starts in mid-game, and so perhaps in the middle of this player's turn.
            step.turn = step.turn._replace(partial=True)
        elif skipped and not before.mover_unsure and not step.over:
            _flag_skipped(skipped, step)
    step.seat = step.turn.seat
    if before.mover_unsure and stated is not None:
        step.turn = step.turn._replace(mover_unsure=False)
    elif before.mover_unsure:
        step.flag(
            findings.UNSURE_MOVER,
            f"This is taken as {step.name}'s move, though a gap hides whose turn it is.",
        )
    step.muted = False
    return table


def _flag_skipped(skipped: list[str], step: Step) -> None:
    mover = step.name_of(step.turn.seat)
    if step.setup.game.refereed:
        message = (
            f"{mover}'s turn was over, and {skipped[0]} has not moved. {skipped[0]}'s turn counts as passed."
        )
        step.flag(findings.OUT_OF_TURN, message)
    else:
        step.flag(findings.SKIPPED_PLAYER, f"{mover} moves, but {listed(skipped)} had no turn.")


def _begin_play(step: Step) -> None:
    """After the end, moves still show on the table, but only the first is remarked on."""
    if step.turn.ended_by is not None or not step.turn.begun:
        step.turn = step.turn._replace(ended_by=None, begun=True)
    standing = step.standing
    if standing.final:
        if not standing.played_on:
            why = (
                "The match was over"
                if standing.winner is None
                else f"{step.name_of(standing.winner)} had won"
            )
            step.flag(findings.GAME_OVER, f"{why} before this move. The winner and scores stay as they were.")
            step.standing = standing._replace(played_on=True)
        step.muted = True


def _accepted(finding: Finding) -> Finding:
    if finding.severity != "violation":
        return finding
    return finding._replace(severity="unchecked", message=f"{finding.message} The table allowed it.")
