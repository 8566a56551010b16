"""What each side may add to an open challenge."""

from replayer.engine.shared_rules import lose_track
from replayer.engine.step import Step
from replayer.games.art_tcg import findings
from replayer.games.art_tcg.arguments import OneArtwork
from replayer.games.art_tcg.facts import Placed, Weighed
from replayer.games.art_tcg.table import Challenge, Table
from replayer.games.art_tcg.zones import buried, from_hand, hung


def defend(table: Table, placing: OneArtwork, step: Step) -> Table:
    """The defender places a card, which stays."""
    if step.stated is None:
        step.seat = 1 - step.turn.seat
    table = table if table.challenge else outside_challenge(table, step, "defend")
    challenge = table.challenge and answer(table.challenge, step)
    side, cards = from_hand(table.sides[step.seat], step.seat, [placing.card], step)
    step.record(Placed(step.seat, cards, "defend", side.hand))
    return weighed(table.with_side(step.seat, hung(side, cards)), challenge, step)


def answer(challenge: Challenge, step: Step) -> Challenge:
    """A card, a raise or a switch: the defender has one of the three, before any offense."""
    if step.stated is None:
        step.seat = challenge.defender.seat
    if step.seat != challenge.defender.seat and not step.turn.mover_unsure:
        step.flag(
            findings.WRONG_SIDE, f"{step.name} is the attacker, who may only add a card with `offense`."
        )
        return challenge
    if challenge.defended:
        step.flag(findings.EXTRA_DEFENSE, f"{step.name} has already answered this challenge.")
    elif challenge.offense:
        step.flag(findings.EXTRA_DEFENSE, f"{step.name} answers after the attacker's offense.")
    return challenge._replace(defended=True)


def offense(table: Table, placing: OneArtwork, step: Step) -> Table:
    """The attacker adds one card, which counts and then goes to the basement."""
    table = table if table.challenge else outside_challenge(table, step, "offense")
    side, cards = from_hand(table.sides[step.seat], step.seat, [placing.card], step)
    if challenge := table.challenge:
        if step.seat != challenge.attacker.seat and not step.turn.mover_unsure:
            step.flag(findings.WRONG_SIDE, f"{step.name} is the defender, whose card is a `defend`.")
        elif any(seat == step.seat for seat, _ in challenge.offense):
            step.flag(findings.SECOND_OFFENSE, f"{step.name} has already added a card to this challenge.")
        challenge = challenge._replace(offense=(*challenge.offense, (step.seat, cards[0])))
    step.record(Placed(step.seat, cards, "offense", side.hand))
    return weighed(table.with_side(step.seat, buried(side, cards)), challenge, step)


def weighed(table: Table, challenge: Challenge | None, step: Step) -> Table:
    if challenge:
        step.record(Weighed(table, challenge))
    return table.with_challenge(challenge)


def gap_may_hide_challenge(table: Table, step: Step) -> bool:
    return step.turn.partial and not (table.turn.placed or table.turn.counted)


def outside_challenge(table: Table, step: Step, verb: str) -> Table:
    """A challenge that began in a gap has an unknown winner, and ends the turn at an unknown move."""
    if gap_may_hide_challenge(table, step):
        step.flag(findings.UNSURE_COUNT, "This is taken to belong to a challenge that began in the gap.")
        ladder, table = table.ladder, lose_track(table, step)
        step.turn = step.turn._replace(mover_unsure=True)
        return table._replace(ladder=ladder)
    why, option = "none is open", None
    if table.turn.counted:
        why = "this turn's has been counted"
    elif table.turn.cancelled:
        why, option = "the switch dropped it", "defensive_switch=recount"
    findings.flag_bookkeeping(step, findings.NO_CHALLENGE, f"`{verb}` needs a challenge, and {why}.", option)
    return table
