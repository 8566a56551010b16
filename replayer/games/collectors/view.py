"""The table of collectors, as it is shown."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from replayer.engine.catalog import Catalog
from replayer.engine.state import State
from replayer.engine.view import Counter, Face, View, Zone, card_text
from replayer.games.collectors.auction import in_supply
from replayer.games.collectors.columns import category_key
from replayer.games.collectors.table import Table
from replayer.kit.piles import Pile, pile_of
from schemas.header import Card

ROW = "row"


def describe(state: State[Table]) -> View:
    table, cards = state.table, state.setup.cards
    missed = 0 if all(holdings.tracked for holdings in table.holdings) else None
    zones = (
        Zone(ROW, "Auction row", None, faces(pile_of(table.row.cards), cards), unlogged_slots(table, cards)),
        *(zone for seat in (0, 1) for zone in _own_zones(state, seat)),
        Zone("old-news", "Old news", None, faces(table.old_news, cards), missed, "pile"),
    )
    value = f"{table.turn.value}+" if state.turn.partial else str(table.turn.value)
    counters = (
        Counter("value", value, state.turn.seat),
        *(Counter("hindered", str(fewer), seat) for seat, fewer in enumerate(table.hinder) if fewer),
    )
    row = ", ".join(f"{name} {cards.or_blank(name).number('cost')}" for name in table.row.cards)
    return View(zones, counters, f"value {value} · row: {row or 'not logged'}")


def _own_zones(state: State[Table], seat: int) -> Iterator[Zone]:
    table, cards = state.table, state.setup.cards
    holdings = table.holdings[seat]
    if seat == state.turn.seat and table.turn.in_play:
        yield Zone(f"in-play-{seat}", "In play", seat, faces(table.turn.in_play, cards))
    unknown = not holdings.tracked
    yield Zone(
        f"hand-{seat}", "Hand", seat, faces(holdings.known, cards), None if unknown else holdings.drawn
    )
    yield Zone(f"deck-{seat}", "Deck", seat, (), None if unknown else holdings.deck_size, "pile")
    yield Zone(
        f"discard-{seat}",
        "Discard pile",
        seat,
        faces(holdings.discard, cards),
        None if unknown else 0,
        "pile",
    )


def unlogged_slots(table: Table, cards: Catalog) -> int:
    """The row shrinks once the supply is gone. Without a full card list, nobody knows when that is."""
    free = table.row.slots - len(table.row.cards)
    if not free:
        return 0
    supply = [card for card in cards if card.type != "funding"]
    if not supply or any(card.copies is None for card in supply):
        return free
    taken = table.row.turned_up
    return min(
        free,
        sum((c.copies or 0) - taken.get(c.name, 0) for c in supply if in_supply(c, taken.get(c.name, 0))),
    )


def faces(pile: Pile, cards: Catalog) -> tuple[Face, ...]:
    return tuple(_face(cards.or_blank, name, copies) for name, copies in pile.items())


# A viewer draws the table after every move, and few cards change. `find` is a catalog's `or_blank`.
@lru_cache(maxsize=2048)
def _face(find: Callable[[str], Card], name: str, copies: int) -> Face:
    card = find(name)
    numbers = ("cost", "value", "prestige", "draw", "hinder")
    return Face(
        card.name,
        card.name,
        card.word("category") or card.type,
        tint(card),
        tuple((column, str(card.printed[column])) for column in numbers if column in card.printed),
        text=card_text(card),
        copies=copies,
    )


def tint(card: Card) -> str:
    return category_key(card.word("category")) or card.type
