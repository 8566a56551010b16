"""The table of collectors, as it is shown."""

from functools import lru_cache

from replayer.engine.catalog import Catalog
from replayer.engine.state import State
from replayer.engine.view import Counter, Face, View
from replayer.games.collectors.columns import categories
from replayer.games.collectors.table import HINDERED, PLAY, ROW, SUPPLY, THE_ROW, ZONES, Table
from replayer.kit.places import every_place
from replayer.kit.zone_views import FindCard, printed_face, zone_view
from schemas.header import Card

_NUMBERS = ("cost", "value", "prestige", "draw", "hinder")
_SHOWN = [(zone, place) for zone, place in every_place(ZONES, 2) if zone is not SUPPLY]


def describe(state: State[Table]) -> View:
    table, cards, seat = state.table, state.setup.cards, state.turn.seat
    row = table.zones[THE_ROW]._replace(unseen=unlogged_slots(table, cards))
    find = cards.or_blank
    zones = []
    for zone, place in _SHOWN:
        contents = row if zone is ROW else table.contents(place)
        if zone is not PLAY or contents.seen or contents.unseen:
            zones.append(zone_view(_face, find, zone, place, contents))
    value = f"{table.value}{'+' if state.turn.partial else ''}"
    hindered = (
        Counter(HINDERED.name, str(n), each) for each in (0, 1) if (n := table.counters.value(HINDERED, each))
    )
    prices = ", ".join(f"{name} {cards.or_blank(name).number('cost')}" for name in row.seen)
    status = f"value {value} · row: {prices or 'not logged'}"
    return View(tuple(zones), (Counter("value", value, seat), *hindered), status)


def unlogged_slots(table: Table, cards: Catalog) -> int:
    """The row shrinks once the supply is gone. Without a full card list, nobody knows when that is."""
    free = table.zones[THE_ROW].unseen or 0
    supply = [card for card in cards if card.type != "funding"] if free else ()
    if not supply or any(card.copies is None for card in supply):
        return free
    return min(free, sum(max(0, (card.copies or 0) - table.turned_up.get(card.name, 0)) for card in supply))


# A viewer draws the table after every move, and few cards change.
@lru_cache(maxsize=2048)
def _face(find: FindCard, name: str, copies: int) -> Face:
    card = find(name)
    return printed_face(card, copies, card.word("category") or card.type, tint(card), _NUMBERS)


def tint(card: Card) -> str:
    return categories(card)[0] or card.type
