"""How cards move between deck, hand, gallery and basement."""

from collections.abc import Sequence

from replayer.engine.step import Step
from replayer.games.art_tcg import findings
from replayer.games.art_tcg.arguments import GALLERY, Paid
from replayer.games.art_tcg.artwork_syntax import UNSEEN, Mention
from replayer.games.art_tcg.declarations import check_relatives, identify, with_title
from replayer.games.art_tcg.facts import Reshuffled
from replayer.games.art_tcg.table import EARLIEST_RESHUFFLE, LARGEST_DECK, Artwork, Side, Table
from replayer.kit.piles import minus, plus, size
from replayer.text.spelling import cited, fold, plural


def draw(side: Side, seat: int, step: Step) -> Side:
    """One card, as a turn begins. A deck of unknown size may run out at any draw from the 36th on."""
    hand, deck, turns = side.hand, side.deck, side.turns + 1
    if deck == 0 or (deck is None and turns >= EARLIEST_RESHUFFLE):
        if deck == 0 and side.basement:
            deck = size(side.basement)
            step.record(Reshuffled(seat, deck))
        side = side._replace(basement={}, titles=side.titles._replace(astray=frozenset()))
    if deck:
        deck, hand = deck - 1, None if hand is None else hand + 1
    elif deck is None and hand is not None:
        decks = step.option("decks")
        owned = decks[seat] if decks else LARGEST_DECK
        if hand + (size(side.gallery) if side.sure else 0) < owned:
            hand += 1
    return side._replace(hand=hand, deck=deck, turns=turns)


def from_hand(
    side: Side, seat: int, mentions: Sequence[Mention], step: Step
) -> tuple[Side, tuple[Artwork, ...]]:
    """A card that can't be in the hand is used all the same, and leaves the hand's size alone."""
    cards: list[Artwork] = []
    used = 0
    for mention in mentions:
        side, card = identify(side, seat, mention, step)
        if not card.title:
            check_relatives(mention, step)
        if card.title and (where := _out_of_hand(side, card, cards)):
            step.flag(
                findings.NOT_IN_HAND, f"{cited(card.title)} can't be in {step.name_of(seat)}'s hand: {where}."
            )
            side = side._replace(basement=minus(side.basement, card))
        else:
            used += 1
            if card.title and card in side.gallery:
                side = side._replace(gallery=minus(side.gallery, card))
        cards.append(card)
    hand = side.hand
    if hand is not None and used > hand:
        message = f"{step.name_of(seat)} uses {plural(used, 'card')} from a hand that holds {hand}."
        step.flag(findings.HAND_TOO_SMALL, message, used=used, held=hand)
    return side._replace(hand=hand and max(hand - used, 0)), tuple(cards)


def _out_of_hand(side: Side, card: Artwork, just_taken: Sequence[Artwork]) -> str:
    if card in just_taken:
        return "this move has used it already"
    if card in side.gallery and side.sure:
        return "it is in the gallery"
    if card in side.basement:
        return "it is in the basement, with no reshuffle since"
    if fold(card.title) in side.titles.astray:
        return "it is in the gallery or the basement"
    return ""


def hung(side: Side, cards: Sequence[Artwork]) -> Side:
    gallery = side.gallery
    for card in cards:
        gallery = plus(gallery, card)
    return side._replace(gallery=gallery)


def buried(side: Side, cards: Sequence[Artwork]) -> Side:
    basement = side.basement
    for card in cards:
        basement = plus(basement, card)
    return side._replace(basement=basement)


def find_in_gallery(table: Table, seat: int, mention: Mention, step: Step) -> tuple[Table, Artwork, bool]:
    """The card, and whether it is there. A title may go to a card that was hung without one."""
    side = table.sides[seat]
    if not mention.title:
        card = Artwork(mention.color, mention.medium)
        return table, card, card in side.gallery or bool(_alike(side, card))
    key = fold(mention.title)
    theirs = table.sides[1 - seat].titles.declared.get(key)
    if theirs and side.titles.complete and not mention.color and key not in side.titles.declared:
        return table, theirs, False
    side, card = identify(side, seat, mention, step)
    side = with_title(side, card)
    return table.with_side(seat, side), card, card in side.gallery


def flag_absent(table: Table, seat: int, card: Artwork, step: Step) -> None:
    side = table.sides[seat]
    if side.sure:
        where = ": it is in the basement" if card.title and card in side.basement else ""
        step.flag(findings.NOT_IN_GALLERY, f"{step.name_of(seat)}'s gallery has no {card}{where}.")


def from_gallery(
    table: Table, seat: int, mention: Mention, step: Step, reported: Artwork | None = None
) -> tuple[Table, Artwork]:
    """To the basement. A card that isn't there is taken from nowhere."""
    table, card, there = find_in_gallery(table, seat, mention, step)
    if not there:
        if card != reported:
            flag_absent(table, seat, card, step)
        return table, card
    side = table.sides[seat]
    if card not in side.gallery or card in side.titles.mixed_up:
        alike = _alike(side, card)
        side, card = (side, alike[0]) if len(alike) == 1 else (_mixed_up(side, alike), card)
    side = side._replace(gallery=minus(side.gallery, card), basement=plus(side.basement, card))
    return table.with_side(seat, side), card


def _alike(side: Side, card: Artwork) -> list[Artwork]:
    return [hung for hung in side.gallery if hung.color == card.color and hung.medium == card.medium]


def _mixed_up(side: Side, alike: Sequence[Artwork]) -> Side:
    """Any of them may be the one that goes, so they lose their titles until a move names one."""
    gallery = side.gallery
    titled = [card for card in alike if card.title]
    for card in titled:
        gallery = plus(minus(gallery, card, gallery[card]), card.untitled, gallery[card])
    titles = side.titles._replace(
        astray=side.titles.astray | {fold(card.title) for card in titled},
        mixed_up=side.titles.mixed_up | {alike[0].untitled},
    )
    return side._replace(gallery=gallery, titles=titles)


def pay(table: Table, seat: int, payment: Sequence[Paid], step: Step) -> tuple[Table, list[Artwork]]:
    """To the basement. With no zone, a card is the hand's unless the gallery has one like it."""
    cards: list[Artwork] = []
    held: list[Mention] = []
    before = table.sides[seat]
    for mention, zone in sorted(payment, key=lambda paid: (not paid.zone, not paid.card.title)):
        if not zone:
            _must_not_be_in_gallery(before, mention, step)
        if zone == GALLERY or (not zone and _hung_as(table.sides[seat], mention)):
            table, card = from_gallery(table, seat, mention, step)
            cards.append(card)
        else:
            held.append(mention)
    side, taken = from_hand(table.sides[seat], seat, held, step)
    return table.with_side(seat, buried(side, taken)), [*cards, *taken]


def _hung_as(side: Side, mention: Mention) -> Artwork | None:
    if mention.title:
        card = side.titles.declared.get(fold(mention.title))
        return card if card in side.gallery else None
    card = Artwork(mention.color, mention.medium)
    return card if mention != UNSEEN and _alike(side, card) else None


def _must_not_be_in_gallery(side: Side, mention: Mention, step: Step) -> None:
    if side.sure and (card := _hung_as(side, mention)):
        step.ambiguous(f"The gallery has {card}. Add `from hand` or `from gallery` after it.")
