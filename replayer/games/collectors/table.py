"""The table of a game of collectors."""

from math import inf

from replayer.engine.catalog import Catalog
from replayer.kit import lots
from replayer.kit.counters import Counters, CounterType
from replayer.kit.hidden_deck import UNKNOWN, Holdings
from replayer.kit.paged_map import PagedMap
from replayer.kit.piles import EMPTY, Pile
from replayer.kit.places import Place, ZoneType
from replayer.kit.zones import Contents, Zones
from schemas.frozen import Frozen
from schemas.header import Card

ROW_SIZE = 5
STARTING_DECK = 7

ROW = ZoneType("row", "table", label="Auction row")
OLD_NEWS = ZoneType("old news", "table", layout="pile")
SUPPLY = ZoneType("supply", "table", "counted", ("resources", "resources deck"))
PLAY = ZoneType("play", label="In play")
HAND = ZoneType("hand", sight="hidden")
DECK = ZoneType("deck", sight="hidden", words=("draw pile",), layout="pile")
DISCARD = ZoneType("discard", sight="hidden", words=("discards",), label="Discard pile", layout="pile")
ZONES = (ROW, OLD_NEWS, SUPPLY, PLAY, HAND, DECK, DISCARD)
HELD = {HAND.name: lots.HAND, DECK.name: lots.DECK, DISCARD.name: lots.DISCARD}
"""The zones that lie in a player's `Holdings`."""

THE_ROW, THE_OLD_NEWS, THE_SUPPLY = Place(ROW.name), Place(OLD_NEWS.name), Place(SUPPLY.name)
IN_PLAY, HANDS, DISCARDS = ((zone.of(0), zone.of(1)) for zone in (PLAY, HAND, DISCARD))

HINDERED = CounterType("hindered")
PASSING_PRESTIGE = CounterType("prestige until end of turn")


class Table(Frozen):
    holdings: tuple[Holdings, ...]
    zones: Zones[str]
    """The open ones. The row's unseen cards are its slots that were not logged."""
    starter: str
    """The funding card of the starting decks. It stands for every funding card that a player holds."""
    value: int = 0
    """What the mover has left to spend."""
    counters: Counters = Counters()
    turned_up: PagedMap[str, int] = PagedMap()
    """The copies that have left the supply."""
    gone: PagedMap[str, int] = PagedMap()
    """The copies that have left the game, less the tokens that came into it."""
    bought: tuple[Pile, ...] = (EMPTY, EMPTY)
    """The turn in which each card was bought since its owner's last reshuffle, to explain a finding."""
    action: str | None = None
    """The card that this turn's effects come from."""
    end_phase: Pile = EMPTY
    """The cards played this turn that do something as it ends."""
    after_gap: bool = False
    texts_moved_cards: bool = False
    funding_in_supply: bool = False
    may_draw: frozenset[int] = frozenset()
    """The seats whose turn may have begun, with its draw, since their hand was synced."""

    @classmethod
    def dealt(cls, starter: str) -> "Table":
        deck = Holdings.of_deck({starter: STARTING_DECK})
        return cls((deck, deck), Zones[str]().put(THE_ROW, Contents(unseen=ROW_SIZE)), starter)

    def holding(self, seat: int, holdings: Holdings) -> "Table":
        return self._replace(holdings=(self.holdings[0], holdings) if seat else (holdings, self.holdings[1]))

    def put(self, place: Place, contents: Contents[str]) -> "Table":
        return self._replace(zones=self.zones.put(place, contents))

    def contents(self, place: Place) -> Contents[str]:
        if place.seat is None or place.zone not in HELD:
            return self.zones[place]
        return self.holdings[place.seat].contents(HELD[place.zone])

    def held_as(self, card: Card) -> str:
        """Nobody saw which funding cards each deck began with, so they count as one kind."""
        return self.starter if card.type == "funding" else card.name

    def with_gone_forgotten(self) -> "Table":
        return self._replace(gone=PagedMap.of({name: n for name, n in self.gone.items() if n < 0}))

    def with_holdings_forgotten(self) -> "Table":
        return self._replace(holdings=(UNKNOWN, UNKNOWN), bought=(EMPTY, EMPTY), end_phase=EMPTY)

    def located(self, name: str) -> int:
        """The copies that are known to be somewhere other than the supply."""
        owned = sum(holdings.owns(name) for holdings in self.holdings)
        return owned + self.gone.get(name, 0) + sum(zone.count(name) for zone in self.zones.used.values())

    def spare(self, cards: Catalog, name: str) -> float:
        """The copies of the box that could be anywhere. A gap may hide any number of a token."""
        if self.gone.get(name, 0) < 0:
            return inf
        in_box = 2 * STARTING_DECK if name == self.starter else cards.or_blank(name).copies or inf
        return max(0, in_box - self.located(name))
