"""The moves of collectors that are on offer now."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from replayer.engine.offers import Choice, Offer, Pick, with_choices
from replayer.engine.state import State
from replayer.games.collectors.auction import in_supply
from replayer.games.collectors.columns import categories
from replayer.games.collectors.effects import SOURCES
from replayer.games.collectors.findings import NOT_IN_HAND
from replayer.games.collectors.rules import HAND_SIZE, affordable
from replayer.games.collectors.table import HAND, HELD, THE_ROW, ZONES, Table
from replayer.games.collectors.view import tint, unlogged_slots
from replayer.kit.card_effects import effect_on_a_card, takes_target
from replayer.kit.places import Place
from replayer.kit.requirements import broken, dimmed
from replayer.kit.zone_offers import AN_UNSEEN_CARD, lying_in, move_offers, sync_offers
from replayer.kit.zone_verbs import place_for
from replayer.text.tokens import write_copies
from schemas.header import Card


def on_offer(state: State[Table]) -> list[Offer]:
    """The row is laid before the first card is played."""
    in_hand, at_auction = list(_from_hand(state)), list(_at_auction(state))
    laying_out = at_auction[1:2] if not state.turn.begun else []
    rest = (offer for offer in (*in_hand, *at_auction, *_effects(state)) if offer not in laying_out)
    return with_choices((*laying_out, *rest))


def _choice(card: Card, copies: int = 1, at: Place | None = None) -> Choice:
    label = card.name if copies == 1 else f"{card.name} ×{copies}"
    on_table = (at.key, card.name) if at else None
    return Choice(write_copies([card.name] * copies), label, True, tint(card), on_table, card=card.name)


def _could_be_in(place: Place, state: State[Table]) -> list[tuple[Card, int]]:
    """The cards that are of interest there, each with the most copies that it can hold."""
    table, cards = state.table, state.setup.cards
    if place.seat is None or place.zone not in HELD:
        seen = table.zones[place].seen
        return [(card, seen.get(card.name, 1)) for card in cards if card.name in seen or not seen]
    holdings, spare = table.holdings[place.seat], partial(table.spare, cards)
    owned = holdings.names() | {table.starter}
    return [
        (card, int(min(holdings.could_hold(HELD[place.zone], name, spare), HAND_SIZE)))
        for card in cards
        if (name := table.held_as(card)) in owned or holdings.is_wild
    ]


def _held(card: Card, most: int) -> Iterator[Choice]:
    yield dimmed(_choice(card), None if most else NOT_IN_HAND)
    yield from (_choice(card, copies) for copies in range(2, most + 1))


def _from_hand(state: State[Table]) -> Iterator[Offer]:
    held = _could_be_in(HAND.of(state.turn.seat), state)
    plain: list[Choice] = []
    aimed: list[Offer] = []
    for card, most in (each for each in held if each[0].type != "art"):
        if takes_target(card, state.setup) and (targets := _targets(card, state)):
            picks = (Pick.of("Play", _held(card, min(most, 1))), Pick("On", targets))
            aimed.append(Offer("Play", "play {} on {}", picks))
        else:
            plain += _held(card, most)
    yield from (Offer("Play", "play {}", (Pick.of("Play", plain),)), *aimed)
    art = sorted(((card, most) for card, most in held if card.type == "art"), key=lambda it: tint(it[0]))
    partners = Counter(category for card, most in art for category in categories(card) * most)
    grouped = (
        choice._replace(fits=choice.fits and any(partners[category] > 1 for category in categories(card)))
        for card, most in art
        for choice in _held(card, most)
    )
    yield Offer("Play art", "play {}", (Pick.of("Play a group of art", grouped, many=True),))
    if state.setup.options["art_discard"]:
        singly = (choice for card, most in art for choice in _held(card, min(most, 1)))
        yield Offer("Discard", "discard {}", (Pick.of("Discard", singly),))


def _targets(card: Card, state: State[Table]) -> tuple[Choice, ...]:
    """The cards in the zone that its effect takes one from, or else the players."""
    setup, seat = state.setup, state.turn.seat
    effect = effect_on_a_card(card, setup, seat)
    if effect is None:
        return tuple(Choice(player, player) for player in setup.players)
    zone = SOURCES.get(effect.verb.name)
    return _movable(zone.of(seat) if zone else place_for(effect.args.source, ZONES, setup, seat), state)


def _movable(place: Place, state: State[Table]) -> tuple[Choice, ...]:
    cards = tuple(_choice(card) for card, most in _could_be_in(place, state) if most)
    return cards if state.table.contents(place).unseen == 0 else (*cards, AN_UNSEEN_CARD)


def _at_auction(state: State[Table]) -> Iterator[Offer]:
    table, cards = state.table, state.setup.cards
    row = table.zones[THE_ROW].seen

    def priced(card: Card, at: Place | None = None) -> Choice:
        return dimmed(_choice(card, at=at), broken((affordable,), state, card))

    # A correction can strike a card's definition, and then no line can name it.
    in_row = (priced(card, THE_ROW) for name in row if (card := cards.get(name)))
    yield Offer("Buy", "buy {}", (Pick.of("Buy", in_row),))
    if unlogged_slots(table, cards):
        supply = sorted((card for card in cards if in_supply(table, card)), key=lambda it: it.name.casefold())
        yield Offer("Turn up", "row {}", (Pick.of("Turn up into the row", map(_choice, supply)),))
        unlisted = tuple(priced(card) for card in supply if card.name not in row)
        yield Offer("Buy unlisted", "buy {}", (Pick("Buy a card that was not logged in the row", unlisted),))


def _effects(state: State[Table]) -> Iterator[Offer]:
    table, seat = state.table, state.turn.seat
    if table.action is not None:
        amount = Pick.of("How much", map(str, range(1, 4)), typed="number")
        for name in ("draw", "value", "prestige", "hinder"):
            yield Offer(name, f"effect {name} {{}}", (amount,), group="Effect")
        for name, zone in SOURCES.items():
            pick = Pick(zone.heading, _movable(zone.of(seat), state))
            yield Offer(name.removeprefix("effect "), f"{name} {{}}", (pick,), "Effect")
        yield Offer("shuffle", "effect shuffle", group="Effect")
    if not state.turn.untouched:
        yield from move_offers(ZONES, state, lying_in(ZONES, state, table.contents))
    yield from sync_offers(ZONES, state, table.contents)
