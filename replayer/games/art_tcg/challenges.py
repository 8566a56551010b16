"""Opening a challenge: who meets whom, and in which categories."""

from replayer.engine.step import Step
from replayer.games.art_tcg import findings
from replayer.games.art_tcg.arguments import Categories, Entrant, Pairing
from replayer.games.art_tcg.artwork_syntax import UNSEEN
from replayer.games.art_tcg.categories import COLOR, MULTI
from replayer.games.art_tcg.counting import settle_category, settle_up
from replayer.games.art_tcg.ladder import in_use, needed
from replayer.games.art_tcg.responses import outside_challenge, weighed
from replayer.games.art_tcg.table import Challenge, Contender, Table
from replayer.games.art_tcg.zones import find_in_gallery, flag_absent


def challenge(table: Table, pairing: Pairing, step: Step) -> Table:
    """A card of the attacker's gallery meets one of the defender's, in the current criterion."""
    if table.challenge:
        step.flag(
            findings.SECOND_CHALLENGE, f"{step.name}'s first challenge is still open. Both are counted."
        )
        table = settle_up(table, step)
        table = table.with_turn(table.turn._replace(counted=None))
    if table.sides[step.seat].turns == 1:
        step.flag(findings.EARLY_CHALLENGE, f"This is {step.name}'s first turn.")
    ladder = needed(table.ladder, step)
    for entrant in pairing:
        if entrant.category:
            ladder, _ = in_use(ladder, entrant.category, step)
    table = Table(table.sides, ladder, table.turn)
    table, attacker = _contender(table, step.seat, pairing.attacker, step)
    table, defender = _contender(table, 1 - step.seat, pairing.defender, step)
    return weighed(table, Challenge(attacker, defender), step)


def _contender(table: Table, seat: int, entrant: Entrant, step: Step) -> tuple[Table, Contender]:
    category, side = entrant.category, table.sides[seat]
    criterion = in_use(table.ladder, category, step)[1] if category else table.ladder.criterion or COLOR
    if entrant.card == UNSEEN:
        if side.sure and not any(card.worth(criterion, category) for card in side.gallery):
            message = f"{step.name_of(seat)}'s gallery has no card that is worth anything in {category}."
            step.flag(findings.NOT_IN_GALLERY, message)
        return table, Contender(seat, None, criterion, category)
    table, card, there = find_in_gallery(table, seat, entrant.card, step)
    if not there:
        flag_absent(table, seat, card, step)
    own = "" if card[criterion] == MULTI else card[criterion]
    contender = Contender(seat, card, criterion, category or own, not there)
    _must_be_own_category(table, contender, step)
    if not contender.category:
        contender = settle_category(table, contender, step, f"Write `{card} in CATEGORY`.")
    return table, contender


def _must_be_own_category(table: Table, contender: Contender, step: Step) -> None:
    card, criterion, category = contender.card, contender.criterion, contender.category
    if card and card[criterion] not in (category, MULTI, "") and table.sides[contender.seat].sure:
        step.flag(findings.WRONG_CATEGORY, f"{card} counts in {card[criterion]}, not in {category}.")


def count(table: Table, meeting: Categories, step: Step) -> Table:
    """After a defensive switch, the categories that now meet."""
    if not table.challenge:
        return outside_challenge(table, step, "count")
    before = table.challenge.contenders
    changed = meeting.categories != tuple(contender.category for contender in before)
    if changed and not table.challenge.switched and table.ladder.sure and table.ladder.criterion is not None:
        step.flag(findings.COUNT_NOT_DUE, "Nobody has switched in this challenge. The new categories stand.")
        step.muted = True
    ladder, after = table.ladder, []
    for contender, category in zip(before, meeting.categories, strict=True):
        ladder, criterion = in_use(ladder, category, step)
        after.append(contender._replace(criterion=criterion, category=category))
        _must_be_own_category(table, after[-1], step)
    recounted = table.challenge._replace(attacker=after[0], defender=after[1])
    return weighed(table._replace(ladder=ladder), recounted, step)
