"""The winner's discard, which is due before the turn ends."""

from replayer.engine.step import Step
from replayer.games.art_tcg import findings
from replayer.games.art_tcg.arguments import HAND, Paid
from replayer.games.art_tcg.artwork_syntax import UNSEEN
from replayer.games.art_tcg.counting import settle_up
from replayer.games.art_tcg.facts import Discarded
from replayer.games.art_tcg.responses import gap_may_hide_challenge, outside_challenge
from replayer.games.art_tcg.table import Table
from replayer.games.art_tcg.zones import from_gallery, pay
from replayer.text.spelling import fold


def discard(table: Table, paid: Paid, step: Step) -> Table:
    """The winner of the challenge puts one artwork of their own gallery into the basement."""
    step.muted = step.standing.played_on
    table = settle_up(table, step)
    won = table.unpaid
    if not won and (gap_may_hide_challenge(table, step) or (table.turn.cancelled and not table.turn.counted)):
        table = outside_challenge(table, step, "discard")
    elif not won:
        message = "No challenge has been won since the last discard."
        findings.flag_bookkeeping(step, findings.DISCARD_NOT_DUE, message)
    could_be = _discarders(table, paid, step)
    if guessed := len(could_be) > 1 and not table.sure:
        table = table.with_sides_forgotten()
    # Though it is no move of play, a discard is someone's.
    seat = step.seat = step.stated = could_be[0]
    if won and won.sure and seat != won.winner:
        message = f"{step.name} discards, but {step.name_of(won.winner)} won the challenge."
        step.flag(findings.DISCARD_NOT_DUE, message)
    if paid.zone == HAND or paid.card == UNSEEN:
        if step.option("winner_discard") == "gallery":
            message = f"{step.name} discards from the hand."
            step.flag(findings.DISCARD_FROM_HAND, message, option="winner_discard=gallery_or_hand")
        table, (card,) = pay(table, seat, [Paid(paid.card, HAND)], step)
    else:
        named = won.challenge.contenders if won else ()
        reported = next((each.card for each in named if each.seat == seat and each.absent), None)
        table, card = from_gallery(table, seat, paid.card, step, reported)
    step.record(Discarded(seat, card))
    if guessed:
        table = table.with_sides_forgotten()
    return Table(table.sides, table.ladder, table.turn)


def _discarders(table: Table, paid: Paid, step: Step) -> list[int]:
    """Who it could be, the likeliest first. Where the count doesn't show who won, the card may."""
    if step.stated is not None:
        return [step.stated]
    if table.unpaid and table.unpaid.sure:
        return [table.unpaid.winner]

    def has_it(seat: int) -> bool:
        gallery, mention = table.sides[seat].gallery, paid.card
        if mention.title:
            return any(fold(card.title) == fold(mention.title) for card in gallery)
        return any(card[:2] == mention[:2] for card in gallery)

    last = table.unpaid or table.turn.counted
    likeliest = last.winner if last else step.turn.seat
    seats = [likeliest, 1 - likeliest]
    if paid.zone == HAND or paid.card == UNSEEN:
        return seats
    seats.sort(key=has_it, reverse=True)
    return [seat for seat in seats if has_it(seat) or not table.sides[seat].sure] or seats[:1]


def close_turn(table: Table, step: Step) -> Table:
    """The discard is due unless the gallery is empty or the game is won."""
    if table.challenge:
        table = settle_up(table, step)
        step.judge()
    won = table.turn.counted and table.unpaid
    game_may_be_won = step.over or step.standing.adrift
    if won and won.sure and not game_may_be_won:
        if not table.sides[won.winner].gallery:
            return Table(table.sides, table.ladder)
        message = f"{step.name_of(won.winner)} won the challenge, and the turn ends with no discard."
        step.flag(findings.MISSED_DISCARD, message)
    return Table(table.sides, table.ladder, unpaid=table.unpaid)
