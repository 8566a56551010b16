"""The moves of collectors that are on offer now."""

from collections import Counter
from collections.abc import Iterable, Iterator

from replayer.engine.state import State
from replayer.engine.view import Choice, Offer, Pick, with_choices
from replayer.games.collectors.auction import in_supply
from replayer.games.collectors.columns import category_key
from replayer.games.collectors.rules import hand_name
from replayer.games.collectors.table import Table
from replayer.games.collectors.view import ROW, tint, unlogged_slots
from replayer.text.tokens import write_copies
from schemas.header import Card

_TURN_UP = "Turn up"


def on_offer(state: State[Table]) -> list[Offer]:
    offers = with_choices((*_from_hand(state), *_at_auction(state), *_effects(state)))
    if _is_setting_up(state):
        offers.sort(key=lambda offer: offer.label != _TURN_UP)
    return offers


def _is_setting_up(state: State[Table]) -> bool:
    """The row is laid before the first card is played."""
    played = state.table.holdings[state.turn.seat].discard or state.table.turn.in_play
    return state.turn.number == 1 and not played


def _choice(card: Card, fits: bool, at: tuple[str, str] | None = None, copies: int = 1) -> Choice:
    label = card.name if copies == 1 else f"{card.name} ×{copies}"
    return Choice(write_copies([card.name] * copies), label, fits, tint(card), at)


def _defined(names: Iterable[str], state: State[Table]) -> list[Card]:
    """A correction can strike a card's definition, and then no line can name it."""
    return [card for name in dict.fromkeys(names) if (card := state.setup.cards.get(name))]


def _in_hand(state: State[Table]) -> list[tuple[Card, int]]:
    """The mover's cards, each with the most copies that can be in hand."""
    table = state.table
    holdings = table.holdings[state.turn.seat]
    if not holdings.tracked:
        return [(card, 5 if card.type == "funding" else 1) for card in state.setup.cards]
    owned = {*holdings.known, *holdings.unseen, *holdings.discard, *table.turn.in_play}
    named = ((card, hand_name(card, table)) for card in state.setup.cards)
    return [(card, holdings.could_hold(name)) for card, name in named if name in owned]


def _from_hand(state: State[Table]) -> Iterator[Offer]:
    held = _in_hand(state)
    single = (
        _choice(card, copies <= most, copies=copies)
        for card, most in held
        if card.type != "art"
        for copies in range(1, min(max(most, 1), 5) + 1)
    )
    yield Offer("Play", "play {}", (Pick("Play", tuple(single)),))
    art = [(card, most) for card, most in held if card.type == "art"]
    art.sort(key=lambda pair: category_key(pair[0].word("category")))
    partners: Counter[str] = Counter()
    for card, most in art:
        partners[tint(card)] += most
    grouped = tuple(
        _choice(card, most > 0 and partners[tint(card)] > 1, copies=copies)
        for card, most in art
        for copies in range(1, max(most, 1) + 1)
    )
    yield Offer("Play art", "play {}", (Pick("Play a group of art", grouped, many=True),))
    if state.setup.options["art_discard"]:
        yield Offer(
            "Discard", "discard {}", (Pick("Discard", tuple(_choice(c, most > 0) for c, most in art)),)
        )


def _at_auction(state: State[Table]) -> Iterator[Offer]:
    table, cards = state.table, state.setup.cards

    def affordable(card: Card) -> bool:
        return state.turn.partial or card.number("cost") <= table.turn.value

    in_row = _defined(table.row.cards, state)
    yield Offer(
        "Buy", "buy {}", (Pick("Buy", tuple(_choice(c, affordable(c), (ROW, c.name)) for c in in_row)),)
    )
    if unlogged_slots(table, cards):
        supply = [card for card in cards if in_supply(card, table.row.turned_up.get(card.name, 0))]
        supply.sort(key=lambda card: card.name.casefold())
        yield Offer(
            _TURN_UP, "row {}", (Pick("Turn up into the row", tuple(_choice(c, True) for c in supply)),)
        )
        unlisted = tuple(
            _choice(card, affordable(card)) for card in supply if card.name not in table.row.cards
        )
        yield Offer("Buy unlisted", "buy {}", (Pick("Buy a card that was not logged in the row", unlisted),))


def _effects(state: State[Table]) -> Iterator[Offer]:
    table = state.table
    if table.turn.action is None:
        return
    amounts = tuple(Choice(str(n), str(n)) for n in (1, 2, 3))
    kinds = tuple(Choice(kind, kind) for kind in ("draw", "value", "prestige", "hinder"))
    yield Offer(
        "Effect", "effect {} {}", (Pick(f"What {table.turn.action} did", kinds), Pick("How much", amounts))
    )
    holdings = table.holdings[state.turn.seat]
    for verb, names in (
        ("remove", table.row.cards),
        ("fetch", holdings.discard),
        ("discard", [card.name for card, most in _in_hand(state) if most]),
    ):
        choices = tuple(_choice(card, True) for card in _defined(names, state))
        yield Offer(f"Effect: {verb}", f"effect {verb} {{}}", (Pick(verb.capitalize(), choices),))
    yield Offer("Effect: shuffle", "effect shuffle")
