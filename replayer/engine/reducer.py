"""(state, move) -> (state, findings). It is total: any move in any state gives a frame."""

from collections.abc import Sequence
from typing import Any

from replayer.engine import findings
from replayer.engine.facts import Fact
from replayer.engine.findings import Finding
from replayer.engine.moves import Move
from replayer.engine.shared_verbs import END, ROUND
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
        step.stated = step.seat = setup.seat_of(move.player)
    order = setup.game.turn_order(setup.options)
    own_turn = order != "rules" and is_own_turn(move, table)
    if own_turn and not (standing.final and verb is END):
        table = _take_turn(table, move, step, order == "any" or turn.anyone_next)
    implied, step.facts = step.facts, ()
    if verb.of_play and (step.turn.untouched or step.standing.final):
        _begin_play(step)
    made_in = step.turn
    table = verb.rule(table, move.args, step)
    if step.standing is not standing or step.setup is not setup:
        if step.turn.mover_unsure and verb.of_play:
            step.doubt_scores()
        step.judge()
    if order == "rules" and verb.of_play:
        if step.has_mover and made_in.seat != step.seat:
            made_in = made_in._replace(seat=step.seat)
    elif verb is not END:
        # A move that ends a round still belongs to it.
        same_round = step.turn.round == made_in.round or verb is ROUND
        made_in = step.turn if same_round else made_in
    has_mover = step.has_mover
    if has_mover is None:
        has_mover = verb.of_play or own_turn or step.stated is not None or step.seat != turn.seat
    after = State(step.setup, table, step.turn, step.standing)
    return Frame(slot, step.seat if has_mover else None, made_in, after, step.findings, step.facts, implied)


def _take_turn(table: Any, move: Move, step: Step, any_order: bool) -> Any:
    """Bring the turn to the player who makes this own-turn move."""
    before, stated = step.turn, step.stated
    ended_by = before.ended_by
    step.muted = step.standing.final
    if move.verb is not END and step.setup.game.turn_is_spent(table):
        table, ended_by = step.end_turn(table), before.seat
    if stated is not None and stated != step.turn.seat:
        if stated in step.setup.left:
            table = _let_back_in(table, stated, step)
        elif any_order:
            table = _pass_turn(table, stated, step)
        else:
            table = _go_round(table, stated, step, skips_this_turn=ended_by is not None)
    step.seat = step.turn.seat
    if before.anyone_next:
        step.turn = step.turn._replace(anyone_next=False)
    if before.mover_unsure and stated is not None:
        step.doubt_mover(False)
    elif before.mover_unsure:
        step.flag(
            findings.UNSURE_MOVER,
            f"This is taken as {step.name}'s move, though a gap hides whose turn it is.",
        )
    step.muted = False
    return table


def _pass_turn(table: Any, seat: int, step: Step) -> Any:
    """A turn in which nobody has moved becomes theirs."""
    if not step.turn.untouched:
        return step.end_turn(table, to=seat)
    step.turn = step.turn._replace(seat=seat)
    return table


def _let_back_in(table: Any, seat: int, step: Step) -> Any:
    """One who has conceded may still finish the round."""
    name = step.name_of(seat)
    if step.standing.how != "concession":
        step.flag(findings.HAS_LEFT, f"{name} has left. If they are back, write `{name} joins`.")
    return _pass_turn(table, seat, step)


def _go_round(table: Any, seat: int, step: Step, skips_this_turn: bool) -> Any:
    """End as many turns as it takes. A turn that has opened without a move yet counts as skipped."""
    before = step.first_turn
    table, ended = step.go_round(table, seat)
    skipped = [step.name_of(each) for each in ended[0 if skips_this_turn else 1 :]]
    if before.partial and not before.begun:
        # The log starts in mid-game, and so perhaps in the middle of this player's turn.
        step.doubt_turn_start()
    elif skipped and not before.mover_unsure and not step.over:
        _flag_skipped(skipped, step)
    return table


def _flag_skipped(skipped: list[str], step: Step) -> None:
    mover = step.name_of(step.turn.seat)
    if step.setup.game.refereed:
        message = (
            f"{mover}'s turn was over, and {skipped[0]} has not moved. {skipped[0]}'s turn counts as passed."
        )
        step.flag(findings.OUT_OF_TURN, message)
    elif step.standing.status == "in_progress":
        step.flag(findings.SKIPPED_PLAYER, f"{mover} moves, but {listed(skipped)} had no turn.")


def _begin_play(step: Step) -> None:
    """After the end, moves still show on the table, but only the first is remarked on."""
    if step.turn.untouched:
        step.turn = step.turn._replace(ended_by=None, begun=True)
    standing = step.standing
    if standing.final:
        why = "The match was over" if standing.winner is None else f"{step.name_of(standing.winner)} had won"
        step.play_on(f"{why} before this move. The winner and scores stay as they were.")


def _accepted(finding: Finding) -> Finding:
    if finding.severity != "violation":
        return finding
    return finding._replace(severity="unchecked", message=f"{finding.message} The table allowed it.")
