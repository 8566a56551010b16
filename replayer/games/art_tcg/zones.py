"""How cards move between deck, hand, gallery and basement."""

from collections.abc import Iterable, Sequence
from itertools import islice

from replayer.engine.facts import Said
from replayer.engine.step import Step
from replayer.games.art_tcg import findings
from replayer.games.art_tcg.artworks import UNSEEN, Mention
from replayer.games.art_tcg.declarations import check_relatives, identify, with_title
from replayer.games.art_tcg.syntax import Paid
from replayer.games.art_tcg.table import (
    BASEMENT,
    BASEMENTS,
    DECK,
    DECKS,
    GALLERIES,
    GALLERY,
    HAND,
    HANDS,
    LARGEST_DECK,
    PLACES_OF,
    Artwork,
    Table,
)
from replayer.kit.paged_map import PagedMap
from replayer.kit.places import OUT, Place
from replayer.kit.zone_verbs import NOT_IN_ZONE, Transfer, record_move
from replayer.kit.zones import UNKNOWN, Contents
from replayer.text.spelling import cited, fold, plural


def draw(table: Table, seat: int, step: Step) -> Table:
    """One card, as a turn begins. An empty deck is first made anew from the basement."""
    zones, side = table.zones, table.sides[seat]
    deck, hand, basement = DECKS[seat], HANDS[seat], BASEMENTS[seat]
    if (size := zones[deck].size) == 0:
        zones = zones.emptied_into(basement, deck, shuffled=True)
        if size := zones[deck].size:
            step.record(Said(f"{step.name_of(seat)} shuffles the basement into a new deck of {size}."))
        side = side._replace(location_unknown=frozenset(), sure_draws=0)
    elif size is None and side.sure_draws <= 0:
        zones, side = zones.put(basement, UNKNOWN), side._replace(location_unknown=frozenset())
    if size or (size is None and _may_have_more(table, seat, step)):
        zones = zones.moved((), deck, hand, unseen=1)
    side = side._replace(
        turns=side.turns + 1, sure_draws=side.sure_draws - 1, most_in_hand=side.most_in_hand + 1
    )
    return table._replace(zones=zones).with_side(seat, side)


def _may_have_more(table: Table, seat: int, step: Step) -> bool:
    gallery, decks = table.gallery(seat), step.option("decks")
    owned = decks[seat] if decks else LARGEST_DECK
    hanging = sum(islice(gallery.seen.values(), owned)) if gallery.known else 0
    return bool((table.zones[HANDS[seat]].size or 0) + hanging < owned)


def put_in(table: Table, place: Place, cards: Sequence[Artwork]) -> Table:
    held = table.zones[place]
    if place.seat is not None and held.unseen is None:
        side = table.sides[place.seat]
        for card in cards if place.zone == GALLERY.name else ():
            side = side._replace(placed_since_gap=side.placed_since_gap.put(card, True))
        more = len(cards) if place.zone == HAND.name else 0
        table = table.with_side(place.seat, side._replace(most_in_hand=side.most_in_hand + more))
    for card in cards:
        held = held.plus(card) if any(card) else held.plus_unseen(1)
    return table.put(place, held)


def _without(table: Table, place: Place, card: Artwork) -> Table:
    return table.put(place, table.zones[place].minus(card)) if table.zones[place].count(card) else table


def take(table: Table, place: Place, mentions: Iterable[Mention], step: Step) -> tuple[Table, list[Artwork]]:
    """From a hand, deck or basement. A card that can't be there is used all the same, from nowhere."""
    assert place.seat is not None
    seat, size, used = place.seat, table.zones[place].size, 0
    cards: list[Artwork] = []
    for mention in mentions:
        table, card = identify(table, seat, mention, step)
        if not card.title and any(mention.unlisted):
            check_relatives(mention, step)
        twice = card.title and card in cards
        if why := "this move has used it already" if twice else why_not_in(table, place, card):
            rule = findings.NOT_IN_HAND if place.zone == HAND.name else NOT_IN_ZONE
            step.flag(rule, f"{cited(card.name)} can't be in {place.tell(step.setup.players)}: {why}.")
            table = _without(table, BASEMENTS[seat], card) if card.title else table
        else:
            table, used = table.put(place, _once_it_has_left(table.zones[place], card)), used + 1
        if card.title and not table.gallery(seat).known:
            table = _without(table, GALLERIES[seat], card)
        cards.append(card)
    return _counted_out(table, place.zone, seat, used, size, step), cards


def _once_it_has_left(held: Contents[Artwork], card: Artwork) -> Contents[Artwork]:
    """A card that is named without a title may be any that is like it, so those lose theirs."""
    if not (held.seen and any(card)):
        return held.minus_unseen(1)
    if card.title:
        return held.minus(card if held.count(card) else card.untitled)
    for alike in _alike(held, card):
        held = held.swapped(alike, card)
    return held.minus(card)


def _counted_out(table: Table, zone: str, seat: int, used: int, size: int | None, step: Step) -> Table:
    """No more cards leave than the zone held."""
    bound, side = "", table.sides[seat]
    if size is None and zone == HAND.name:
        size, bound = side.most_in_hand, "at most "
        table = table.with_side(seat, side._replace(most_in_hand=max(size - used, 0)))
    if size is not None and used > size:
        message = f"{step.name_of(seat)} uses {plural(used, 'card')} from a {zone} that holds {bound}{size}."
        rule = findings.HAND_TOO_SMALL if zone == HAND.name else NOT_IN_ZONE
        step.flag(rule, message, used=used, held=size)
    return table


def why_not_in(table: Table, place: Place, card: Artwork) -> str:
    """Nothing where it can be in that hand, deck or basement."""
    assert place.seat is not None
    here, side = table.zones[place], table.sides[place.seat]
    if not (card.title or here.seen) or here.count(card) or not any(card):
        return ""
    for other in PLACES_OF[place.seat] if card.title else ():
        held = table.zones[other]
        if held.count(card) and (held.known or card in side.placed_since_gap):
            return f"it is in the {other.zone}" + (", with no reshuffle since" if other in BASEMENTS else "")
    if place.zone != BASEMENT.name and fold(card.title) in side.location_unknown:
        return "it is in the gallery or the basement"
    could_be = any(not (alike.title and card.title) for alike in _alike(here, card))
    return "all its cards have been seen" if here.seen and here.unseen == 0 and not could_be else ""


def find_in_gallery(table: Table, seat: int, mention: Mention, step: Step) -> tuple[Table, Artwork, bool]:
    """The card, and whether it is there. A title may go to a card that was hung without one."""
    side, theirs = table.sides[seat], table.sides[1 - seat].declared(mention.title)
    own = side.gaps or mention.color or side.declared(mention.title)
    if theirs and not own:
        return table, theirs, theirs in table.gallery(seat).seen
    table, card = identify(table, seat, mention, step)
    if not card.title:
        return table, card, card in (gallery := table.gallery(seat)).seen or bool(_alike(gallery, card))
    table = with_title(table, seat, card)
    return table, card, card in table.gallery(seat).seen


def flag_absent(table: Table, seat: int, card: Artwork, step: Step) -> None:
    if table.gallery(seat).known:
        where = ": it is in the basement" if card.title and table.zones[BASEMENTS[seat]].count(card) else ""
        step.flag(findings.NOT_IN_GALLERY, f"{step.name_of(seat)}'s gallery has no {card}{where}.")


def take_down(
    table: Table, seat: int, mention: Mention, to: Place, step: Step, reported: Artwork | None = None
) -> tuple[Table, Artwork]:
    """From the gallery. A card that isn't there is taken from nowhere, and goes nowhere."""
    table, card, there = find_in_gallery(table, seat, mention, step)
    gallery = table.gallery(seat)
    if unclear := not (card.title or gallery.known):  # It may be any card like it, seen or not.
        table = table.with_side(seat, table.sides[seat]._replace(placed_since_gap=PagedMap()))
    if not there:
        if card != reported:
            flag_absent(table, seat, card, step)
        return table, card
    if card not in gallery.seen or card in table.sides[seat].mixed_up:
        alike = _alike(gallery, card)
        table, card = (table, alike[0]) if len(alike) == 1 else (_mixed_up(table, seat, alike), card)
    table = table.put(GALLERIES[seat], table.gallery(seat).minus(card))
    return put_in(table, to, [card.untitled if unclear else card]), card


def _alike(held: Contents[Artwork], card: Artwork) -> list[Artwork]:
    return [each for each in held.seen if each[:2] == card[:2]]


def _mixed_up(table: Table, seat: int, alike: Sequence[Artwork]) -> Table:
    """Any of them may be the one that goes, so they lose their titles until a move names one."""
    gallery, side, titled = table.gallery(seat), table.sides[seat], [card for card in alike if card.title]
    for card in titled:
        gallery = gallery.minus(card, gallery.count(card)).plus(card.untitled, gallery.count(card))
    location_unknown = side.location_unknown | {fold(card.title) for card in titled if gallery.known}
    side = side._replace(location_unknown=location_unknown, mixed_up=side.mixed_up | {alike[0].untitled})
    return table.put(GALLERIES[seat], gallery).with_side(seat, side)


def pay(table: Table, seat: int, payment: Sequence[Paid], step: Step) -> tuple[Table, list[Artwork]]:
    """To the basement. With no zone, a card is the hand's unless the gallery has one like it."""
    before, cards, held = table, [], []
    for mention, zone in sorted(payment, key=lambda paid: (not paid.zone, not paid.card.title)):
        if not zone and before.gallery(seat).known and (twin := _hanging_as(before, seat, mention)):
            step.ambiguous(f"The gallery has {twin}. Add `from hand` or `from gallery` after it.")
        if zone == GALLERY.name or (not zone and _hanging_as(table, seat, mention)):
            table, card = take_down(table, seat, mention, BASEMENTS[seat], step)
            cards.append(card)
        else:
            held.append(mention)
    table, taken = take(table, HANDS[seat], held, step)
    return put_in(table, BASEMENTS[seat], taken), [*cards, *taken]


def _hanging_as(table: Table, seat: int, mention: Mention) -> Artwork | None:
    if mention.title:
        card = table.sides[seat].declared(mention.title) or table.sides[1 - seat].declared(mention.title)
        return card if card in table.gallery(seat).seen else None
    card = Artwork(mention.color, mention.medium)
    return card if mention != UNSEEN and _alike(table.gallery(seat), card) else None


def effect_move(table: Table, move: Transfer, step: Step) -> Table:
    source, target = move.source, move.target
    for place in (source, target) if UNSEEN in move.cards else ():
        if place.zone == GALLERY.name:  # It can't be counted until it is synced.
            table = table.put(place, table.zones[place].forgotten())
    seat = next(seat for seat in (source.seat, target.seat, step.seat) if seat is not None)
    cards: list[Artwork] = []
    for mention in move.cards:
        if source.zone == GALLERY.name:
            table, card = take_down(table, seat, mention, OUT, step)
        elif source == OUT:
            table, card = identify(table, seat, mention, step)
        else:
            table, (card,) = take(table, source, [mention], step)
        cards.append(card)
    side, drawn = table.sides[seat], len(cards) if source.zone == DECK.name else 0
    table = table.with_side(
        seat, side._replace(location_unknown=frozenset(), sure_draws=side.sure_draws - drawn)
    )
    seen = tuple(card for card in cards if any(card))
    record_move(Transfer(seen, len(cards) - len(seen), source, target), step)
    return put_in(table, target, cards)
