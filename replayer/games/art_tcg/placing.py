"""Placing artworks: in one's own turn, and on either side of an open challenge."""

from collections.abc import Sequence
from itertools import product

from replayer.engine.facts import Said
from replayer.engine.gaps import lose_track
from replayer.engine.step import Step
from replayer.games.art_tcg import findings
from replayer.games.art_tcg.artworks import Mention
from replayer.games.art_tcg.categories import CRITERIA, CRITERION_NAMES, MULTI
from replayer.games.art_tcg.decks import listed_card
from replayer.games.art_tcg.popularity import RunningCount
from replayer.games.art_tcg.syntax import OneArtwork
from replayer.games.art_tcg.table import BASEMENTS, GALLERIES, HANDS, Artwork, Challenge, Table
from replayer.games.art_tcg.zones import put_in, take
from replayer.kit.card_effects import WHEN_PLAYED, apply_cell
from replayer.kit.facts import PLAYED, Moved
from replayer.kit.places import Place
from replayer.text.spelling import plural
from schemas.moves import Cards


def _play(
    table: Table, mentions: Sequence[Mention], to: Sequence[Place], step: Step
) -> tuple[Table, list[Artwork]]:
    hand, target = HANDS[step.seat], to[step.seat]
    table, cards = take(table, hand, mentions, step)
    step.record(Moved(step.seat, tuple([card.name for card in cards]), hand, target, PLAYED))
    return apply_texts(put_in(table, target, cards), cards, WHEN_PLAYED, step), cards


def apply_texts(table: Table, cards: Sequence[Artwork], column: str, step: Step) -> Table:
    """What their deck says that these cards do."""
    for card in cards if step.setup.cards else ():
        if listed := listed_card(card.title, step.seat, step.setup):
            table = apply_cell(table, listed, column, (), step)
    return table


def place(table: Table, placing: Cards[Mention], step: Step) -> Table:
    """From the hand to the gallery, with no colour and no medium twice in a turn."""
    if table.challenge:
        step.ambiguous(
            "A challenge is open. Write `defend` for the defender's card or `offense` for the attacker's, "
            "or count the challenge first with `resolve`."
        )
        # Where a correction leaves this in force, it opens the defender's turn unless it names the attacker.
        table = table if step.stated == step.turn.seat else step.end_turn(table)
        step.moved_by(step.turn.seat)
    table, cards = _play(table, placing.cards, GALLERIES, step)
    placed = table.turn.placed
    for card in cards:
        if not placed or _is_new(card, placed, step):
            placed += (card,)
    if (left := table.zones[HANDS[step.seat]].size) is not None:
        step.record(Said(f"{plural(left, 'card')} left in hand." if left else "The hand is empty."))
    return table._replace(turn=table.turn._replace(placed=placed))


def clashes(category: str, earlier: str, multi_placement: str) -> bool:
    if MULTI not in (category, earlier) or multi_placement == "own":
        return category == earlier != ""
    return multi_placement == "all"


def _is_new(card: Artwork, placed: Sequence[Artwork], step: Step) -> bool:
    """Whether no card of its kind has been placed in this turn. One that shares a category is flagged."""

    def clash(rule: str) -> tuple[Artwork, int] | None:
        for other, by in product(placed, CRITERIA):
            if clashes(card[by], other[by], rule):
                return other, by
        return None

    if found := clash(step.option("multi_placement")):
        other, by = found
        why = f"{card[by]} twice" if card[by] == other[by] else f"multi uses every {CRITERION_NAMES[by]}"
        milder = (f"multi_placement={rule}" for rule in ("own", "free") if not clash(rule))
        message = f"{step.name} places {card} in the same turn as {other}: {why}."
        step.flag(findings.CATEGORY_TWICE, message, option=next(milder, None))
    return card[:2] not in [other[:2] for other in placed]


def defend(table: Table, placing: OneArtwork, step: Step) -> Table:
    """The defender places a card, which stays."""
    if step.stated is None:
        step.moved_by(1 - step.turn.seat)
    table = table if table.challenge else outside_challenge(table, step, "defend")
    challenge = table.challenge and answer(table.challenge, step)
    return with_challenge(_play(table, [placing.card], GALLERIES, step)[0], challenge, step)


def answer(challenge: Challenge, step: Step) -> Challenge:
    """A card, a raise or a switch: the defender has one of the three, before any offense."""
    if step.stated is None:
        step.moved_by(challenge.defender.seat)
    if step.seat != challenge.defender.seat and not step.turn.mover_unsure:
        message = f"{step.name} is the attacker, who may only add a card with `offense`."
        step.flag(findings.WRONG_SIDE, message)
        return challenge
    if challenge.defended:
        step.flag(findings.EXTRA_DEFENSE, f"{step.name} has already answered this challenge.")
    elif challenge.offense:
        step.flag(findings.EXTRA_DEFENSE, f"{step.name} answers after the attacker's offense.")
    return challenge._replace(defended=True)


def offense(table: Table, placing: OneArtwork, step: Step) -> Table:
    """The attacker adds one card, which counts and then goes to the basement."""
    table = table if table.challenge else outside_challenge(table, step, "offense")
    table, (card,) = _play(table, [placing.card], BASEMENTS, step)
    if challenge := table.challenge:
        if step.seat != challenge.attacker.seat and not step.turn.mover_unsure:
            step.flag(findings.WRONG_SIDE, f"{step.name} is the defender, whose card is a `defend`.")
        elif any(seat == step.seat for seat, _ in challenge.offense):
            step.flag(findings.SECOND_OFFENSE, f"{step.name} has already added a card to this challenge.")
        challenge = challenge._replace(offense=(*challenge.offense, (step.seat, card)))
    return with_challenge(table, challenge, step)


def with_challenge(table: Table, challenge: Challenge | None, step: Step) -> Table:
    if challenge:
        step.record(RunningCount(table, challenge))
    return table._replace(challenge=challenge)


def gap_may_hide_challenge(table: Table, step: Step) -> bool:
    return step.turn.partial and not (table.turn.placed or table.turn.counted)


def outside_challenge(table: Table, step: Step, verb: str) -> Table:
    """A challenge that began in a gap has an unknown winner, and ends the turn at an unknown move."""
    if gap_may_hide_challenge(table, step):
        step.flag(findings.UNSURE_COUNT, "This is taken to belong to a challenge that began in the gap.")
        ladder, table = table.ladder, lose_track(table, step)
        step.doubt_mover()
        return table._replace(ladder=ladder)
    why, option = "none is open", None
    if table.turn.counted:
        why = "this turn's has been counted"
    elif table.turn.cancelled:
        why, option = "the switch dropped it", "defensive_switch=recount"
    findings.flag_bookkeeping(step, findings.NO_CHALLENGE, f"`{verb}` needs a challenge, and {why}.", option)
    return table
