"""A challenge: opening it, calling its count, scoring it, and the winner's discard."""

from typing import Any

from replayer.engine.findings import UNCHECKED_CALL
from replayer.engine.step import Step
from replayer.games.art_tcg import findings
from replayer.games.art_tcg.artworks import UNSEEN
from replayer.games.art_tcg.categories import COLOR, CRITERION_NAMES, MULTI, lists_of
from replayer.games.art_tcg.facts import Counted, points
from replayer.games.art_tcg.ladder import criterion_in_use, require_ladder
from replayer.games.art_tcg.placing import gap_may_hide_challenge, outside_challenge, with_challenge
from replayer.games.art_tcg.popularity import best_first, count_of, credited_artworks
from replayer.games.art_tcg.syntax import Call, Categories, Entrant, Paid, Pairing
from replayer.games.art_tcg.table import BASEMENTS, HAND, Challenge, Contender, Table, ThisTurn
from replayer.games.art_tcg.zones import find_in_gallery, flag_absent, pay, take_down
from replayer.kit.facts import DISCARDED, Moved
from replayer.text.spelling import fold
from replayer.text.tokens import show_points
from schemas.moves import Nothing


def challenge(table: Table, pairing: Pairing, step: Step) -> Table:
    """A card of the attacker's gallery meets one of the defender's, in the current criterion."""
    if table.challenge:
        message = f"{step.name}'s first challenge is still open. Both are counted."
        step.flag(findings.SECOND_CHALLENGE, message)
        table = count_challenge(table, step)
        table = table._replace(turn=table.turn._replace(counted=None))
    if table.sides[step.seat].turns == 1:
        step.flag(findings.EARLY_CHALLENGE, f"This is {step.name}'s first turn.")
    ladder = require_ladder(table.ladder, step)
    for entrant in pairing:
        if entrant.category:
            ladder, _ = criterion_in_use(ladder, entrant.category, step)
    table = table._replace(ladder=ladder, challenge=None, unpaid=None, absent=())
    table, attacker = _contender(table, step.seat, pairing.attacker, step)
    table, defender = _contender(table, 1 - step.seat, pairing.defender, step)
    return with_challenge(table, Challenge(attacker, defender), step)


def _contender(table: Table, seat: int, entrant: Entrant, step: Step) -> tuple[Table, Contender]:
    category, gallery, ladder = entrant.category, table.gallery(seat), table.ladder
    criterion = criterion_in_use(ladder, category, step)[1] if category else ladder.criterion or COLOR
    if entrant.card == UNSEEN:
        if gallery.known and not any(card.worth(criterion, category) for card in gallery.seen):
            message = f"{step.name_of(seat)}'s gallery has no card that is worth anything in {category}."
            step.flag(findings.NOT_IN_GALLERY, message)
        return table, Contender(seat, None, criterion, category)
    table, card, there = find_in_gallery(table, seat, entrant.card, step)
    if not there:
        flag_absent(table, seat, card, step)
        table = table._replace(absent=(*table.absent, (seat, card)))
    own = "" if card[criterion] == MULTI else card[criterion]
    contender = Contender(seat, card, criterion, category or own)
    _must_be_own_category(table, contender, step)
    return table, _best_category(table, contender, step, f"Write `{card} in CATEGORY`.")


def _must_be_own_category(table: Table, contender: Contender, step: Step) -> None:
    card, criterion, category = contender.card, contender.criterion, contender.category
    if card and card[criterion] not in (category, MULTI, "") and table.gallery(contender.seat).known:
        step.flag(findings.WRONG_CATEGORY, f"{card} counts in {card[criterion]}, not in {category}.")


def count(table: Table, meeting: Categories, step: Step) -> Table:
    """After a defensive switch, the categories that now meet."""
    if not table.challenge:
        return outside_challenge(table, step, "count")
    before = table.challenge.contenders
    changed = meeting.categories != tuple(contender.category for contender in before)
    if changed and not table.challenge.switched and table.ladder.sure and table.ladder.criterion is not None:
        step.flag(findings.COUNT_NOT_DUE, "Nobody has switched in this challenge. The new categories stand.")
        step.mute()
    ladder, after = table.ladder, []
    for contender, category in zip(before, meeting.categories, strict=True):
        ladder, criterion = criterion_in_use(ladder, category, step)
        after.append(contender._replace(criterion=criterion, category=category))
        _must_be_own_category(table, after[-1], step)
    return with_challenge(table._replace(ladder=ladder), table.challenge.between(after), step)


def _best_category(table: Table, contender: Contender, step: Step, advice: str) -> Contender:
    """Where a correction or a gap leaves the category unsaid, it is its owner's most popular."""
    if contender.category:
        return contender
    known = table.ladder.sure and table.ladder.criterion is not None and not step.turn.mover_unsure
    if known and (not contender.card or contender.card.color):
        criterion = CRITERION_NAMES[contender.criterion]
        whose = contender.card or f"{step.name_of(contender.seat)}'s side"
        step.ambiguous(f"In which {criterion} does {whose} count? {advice}")
    categories = lists_of(step.setup.options)[contender.criterion]
    return contender._replace(category=best_first(table, contender, categories)[0])


def _ready(table: Table, challenge: Challenge, step: Step) -> tuple[Table, Challenge]:
    """A count needs the ladder, and a category for each side."""
    table = table._replace(ladder=require_ladder(table.ladder, step))
    if challenge.attacker.category and challenge.defender.category:
        return table, challenge
    advice = "Say `count CATEGORY vs CATEGORY` first."
    contenders = (_best_category(table, each, step, advice) for each in challenge.contenders)
    return table, challenge.between(contenders)


def popularity(table: Table, call: Call, step: Step) -> Table:
    """The computed count stays, unless a gap hides a part of it."""
    step.mute(step.standing.played_on)
    if table.challenge:
        table, challenge = _ready(table, table.challenge, step)
        count = count_of(table, challenge)
        _must_match(call, count, step)
        if not table.sure:
            challenge = challenge.between(
                contender._replace(unlogged=contender.unlogged + int(2 * called) - side.halves)
                for contender, called, side in zip(
                    challenge.contenders, call, (count.attack, count.defense), strict=True
                )
            )
        return table._replace(challenge=challenge)
    if not table.turn.counted:
        return outside_challenge(table, step, "popularity")
    _must_match(call, table.turn.counted, step)
    return table


def _must_match(call: Call, count: Counted, step: Step) -> None:
    attacker, defender = points(count.attack.halves), points(count.defense.halves)
    if call == (attacker, defender):
        return
    message = f"The call is {' vs '.join(map(show_points, call))}, and the count is {count.arithmetic}."
    if count.sure:
        numbers: dict[str, Any] = {"called_attacker": call.attacker, "called_defender": call.defender}
        step.flag(findings.WRONG_POPULARITY, message, attacker=attacker, defender=defender, **numbers)
    else:
        step.flag(UNCHECKED_CALL, f"{message} The log doesn't show all that counts.")


def resolve(table: Table, _: Nothing, step: Step) -> Table:
    if table.challenge or table.turn.counted:
        return count_challenge(table, step)
    return outside_challenge(table, step, "resolve")


def count_challenge(table: Table, step: Step) -> Table:
    """Count the open challenge, if there is one: the higher side scores the difference."""
    if not table.challenge:
        return table
    step.mute(step.muted or step.over)
    table, challenge = _ready(table, table.challenge, step)
    counted = count_of(table, challenge)
    if not counted.sure:
        step.doubt_scores()
    if not table.sure:
        message = "A gap hides part of this count. `sync gallery`, `sync ladder` and `sync score` catch up."
        step.flag(findings.UNSURE_COUNT, message)
    step.record(counted)
    step.award(counted.winner.seat, counted.scored, credited_artworks(table, challenge, counted.winner))
    return table._replace(turn=table.turn._replace(counted=counted), challenge=None, unpaid=counted)


def discard(table: Table, paid: Paid, step: Step) -> Table:
    """The winner of the challenge puts one artwork of their own gallery into the basement."""
    step.mute(step.standing.played_on)
    table = count_challenge(table, step)
    won = table.unpaid
    if not won and (gap_may_hide_challenge(table, step) or (table.turn.cancelled and not table.turn.counted)):
        table = outside_challenge(table, step, "discard")
    elif not won:
        message = "No challenge has been won since the last discard."
        findings.flag_bookkeeping(step, findings.DISCARD_NOT_DUE, message)
    could_be = _discarders(table, paid, step)
    if guessed := len(could_be) > 1 and not table.sure:
        table = table.forgetting(0, 1)
    step.moved_by(seat := could_be[0])
    if won and won.sure and seat != won.winner.seat:
        message = f"{step.name} discards, but {step.name_of(won.winner.seat)} won the challenge."
        step.flag(findings.DISCARD_NOT_DUE, message)
    if paid.zone == HAND.name or paid.card == UNSEEN:
        if step.option("winner_discard") == "gallery":
            message = f"{step.name} discards from the hand."
            step.flag(findings.DISCARD_FROM_HAND, message, option="winner_discard=gallery_or_hand")
        table, (card,) = pay(table, seat, [Paid(paid.card, HAND.name)], step)
    else:
        reported = dict(table.absent).get(seat) if won else None
        table, card = take_down(table, seat, paid.card, BASEMENTS[seat], step, reported)
    step.record(Moved(seat, (card.name,) * any(card), None, BASEMENTS[seat], DISCARDED, not any(card)))
    return (table.forgetting(0, 1) if guessed else table)._replace(challenge=None, unpaid=None)


def _discarders(table: Table, paid: Paid, step: Step) -> list[int]:
    """Who it could be, the likeliest first. Where the count doesn't show who won, the card may."""
    if step.stated is not None:
        return [step.stated]
    if table.unpaid and table.unpaid.sure:
        return [table.unpaid.winner.seat]

    def has_it(seat: int) -> bool:
        gallery, mention = table.gallery(seat).seen, paid.card
        if mention.title:
            return any(fold(card.title) == fold(mention.title) for card in gallery)
        return any(card[:2] == mention[:2] for card in gallery)

    last = table.unpaid or table.turn.counted
    likeliest = last.winner.seat if last else step.turn.seat
    seats = [likeliest, 1 - likeliest]
    if paid.zone == HAND.name or paid.card == UNSEEN:
        return seats
    seats.sort(key=has_it, reverse=True)
    return [seat for seat in seats if has_it(seat) or not table.gallery(seat).known] or seats[:1]


def close_turn(table: Table, step: Step) -> Table:
    """The discard is due unless the gallery is empty or the game is won."""
    if table.challenge:
        table = count_challenge(table, step)
        step.judge()
    won = table.turn.counted and table.unpaid
    game_may_be_won = step.over or step.standing.score_unknown
    if won and won.sure and not game_may_be_won:
        if not table.gallery(won.winner.seat).seen:
            return table._replace(turn=ThisTurn(), unpaid=None)
        message = f"{step.name_of(won.winner.seat)} won the challenge, and the turn ends with no discard."
        step.flag(findings.MISSED_DISCARD, message)
    return table._replace(turn=ThisTurn())
