"""One way in which a player's hand, deck and discard pile may lie.

Cards that were shuffled together are a lot. Its slots are counted in each zone, and any of its cards may
fill any of them. A change that leaves it open which lot a card came from gives one arrangement for each.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from itertools import repeat
from math import inf

from replayer.engine.step import replaced
from replayer.kit.piles import EMPTY, Pile, common, covering, merged, minus, plus, size, without
from schemas.frozen import Frozen

HAND, DECK, DISCARD = ZONES = range(3)
Slots = tuple[float, ...]
"""A whole number for each zone, or `inf` where a gap hides how many."""
Spare = Callable[[str], float]
"""How many copies of a card are in the box, and not known to be anywhere."""

# Past these an arrangement is blurred.
_MOST_WAYS = 256
_MOST_LOTS = 12


class Lot(Frozen):
    """It has more cards than slots where some have left unseen."""

    cards: Pile
    slots: Slots
    wild: bool = False
    """A gap hides what it holds. Besides its `cards`, that may be any spare ones."""

    @classmethod
    def within(cls, zone: int, cards: Pile, slots: float, *, wild: bool = False) -> "Lot":
        return cls(cards, replaced((0, 0, 0), zone, slots), wild)

    @classmethod
    def unknown(cls, count: int) -> "Lot":
        return cls.within(HAND, EMPTY, count, wild=True)

    @property
    def certain(self) -> Pile:
        left = size(self.cards) - sum(self.slots)
        return _fewer(self.cards, int(left)) if left > 0 else self.cards

    def could_give(self, zone: int, name: str, spare: Spare) -> float:
        copies = self.cards.get(name, 0) + (spare(name) if self.wild else 0)
        return copies if copies < self.slots[zone] else self.slots[zone]

    def giving(self, copies: int, zone: int, name: str) -> "Lot":
        if not copies:
            return self
        slots = [*self.slots]
        slots[zone] -= copies
        return Lot(minus(self.cards, name, copies), (*slots,), self.wild)

    def moving(self, count: int, source: int, target: int | None) -> "Lot":
        slots = [*self.slots]
        slots[source] -= count
        if target is None:
            return Lot(_fewer(self.cards, count) if self.wild else self.cards, (*slots,), self.wild)
        slots[target] += count
        return Lot(self.cards, (*slots,), self.wild)

    def emptying(self, source: int, target: int) -> "Lot":
        slots = [*self.slots]
        slots[source], slots[target] = 0, slots[source] + slots[target]
        return Lot(self.cards, (*slots,), self.wild)


class Arrangement(Frozen):
    seen: tuple[Pile, ...]
    """The cards that are known to be in each zone. The deck's are always a lot."""
    lots: tuple[Lot, ...]

    def count(self, zone: int) -> float:
        count: float = sum(self.seen[zone].values())
        for lot in self.lots:
            count += lot.slots[zone]
        return count

    def could_hold(self, zone: int, name: str, spare: Spare) -> float:
        return self.seen[zone].get(name, 0) + sum(lot.could_give(zone, name, spare) for lot in self.lots)

    def owns(self, name: str) -> int:
        """The copies that are certainly in one of the zones."""
        piles = (*self.seen, *(lot.certain for lot in self.lots))
        return sum(pile.get(name, 0) for pile in piles)

    def plus(self, zone: int, name: str, copies: int) -> "Arrangement":
        if zone == DECK:
            return self.gaining(Lot.within(DECK, {name: copies}, copies))
        piles = [*self.seen]
        piles[zone] = plus(piles[zone], name, copies)
        return Arrangement((*piles,), self.lots)

    def gaining(self, lot: Lot) -> "Arrangement":
        return _settled(self.seen, (*self.lots, lot))

    def taking(
        self, zone: int, name: str, copies: int, spare: Spare, discard: bool = False
    ) -> Sequence["Arrangement"]:
        """Known copies first, since that rules out the least."""
        piles, lots = [*self.seen], self.lots
        if known := piles[zone].get(name, 0):
            piles[zone] = minus(piles[zone], name, copies)
        if discard:
            piles[DISCARD] = plus(piles[DISCARD], name, copies)
        seen = (*piles,)
        if known >= copies:
            return (Arrangement(seen, lots),)
        if len(lots) == 1:
            enough = copies - known <= lots[0].could_give(zone, name, spare)
            return (Arrangement(seen, (lots[0].giving(copies - known, zone, name),)),) if enough else ()
        ways = _shares(copies - known, [lot.could_give(zone, name, spare) for lot in lots])
        if ways is None:
            return blurred([self]).taking(zone, name, copies, spare, discard)
        return [_settled(seen, [*map(Lot.giving, lots, way, repeat(zone), repeat(name))]) for way in ways]

    def forcing(self, zone: int, name: str, copies: int) -> "Arrangement":
        """A card that can't be in the zone is from the deck, else the discard pile, else nowhere."""
        forced = self
        for source in dict.fromkeys((zone, DECK, DISCARD)):
            there = int(min(copies, forced.could_hold(source, name, _no_spare)))
            forced, copies = forced.taking(source, name, there, _no_spare)[0], copies - there
        return forced

    def moving(self, source: int, target: int | None, count: int) -> Iterable["Arrangement"]:
        """Unseen cards, as many as there are. With no target, they leave the player."""
        mixed = self.uncounted(source) if (there := self.count(source)) == inf else self._face_down(source)
        lots = mixed.lots
        ways = _shares(count if count <= there else int(there), [lot.slots[source] for lot in lots])
        if ways is None:
            return blurred([self]).moving(source, target, count)
        return [
            _settled(mixed.seen, [*map(Lot.moving, lots, way, repeat(source), repeat(target))])
            for way in ways
        ]

    def emptying(self, source: int, target: int) -> "Arrangement":
        mixed = self._face_down(source)
        return _settled(mixed.seen, [lot.emptying(source, target) for lot in mixed.lots])

    def drawing(self, cards: int, eager: bool) -> Iterable["Arrangement"]:
        """An empty deck is refilled from the discard pile: when a draw finds it so, or if `eager` at once."""
        deck = self.count(DECK)
        if deck == inf:
            return self.uncounted(DECK, DISCARD).moving(DECK, HAND, max(0, cards))
        if cards <= 0:
            return (self,)
        if cards < deck and len(self.lots) == 1:
            return (Arrangement(self.seen, (self.lots[0].moving(cards, DECK, HAND),)),)
        if cards < deck:
            return self.moving(DECK, HAND, cards)
        drawn, rest = self.emptying(DECK, HAND), cards - int(deck)
        if drawn.count(DISCARD) and (rest or eager):
            return drawn.emptying(DISCARD, DECK).drawing(rest, eager)
        return (drawn,)

    def refilling(self, hand_size: int, eager: bool) -> Iterable["Arrangement"]:
        held = self.count(HAND)
        return (self.uncounted(*ZONES),) if held == inf else self.drawing(hand_size - int(held), eager)

    def uncounted(self, *zones: int) -> "Arrangement":
        """These zones may hold any number of cards. Those that were in them are still the player's."""
        seen, lots = self.seen, []
        for zone in zones:
            lots.append(Lot.within(zone, seen[zone], inf, wild=True))
            seen = replaced(seen, zone, EMPTY)
        for lot in self.lots:
            lots.append(Lot(lot.certain, lot.slots, True) if any(lot.slots[z] for z in zones) else lot)
        return _settled(seen, lots)

    def counting(self, zone: int, count: int) -> list["Arrangement"]:
        """It holds just so many. A draw from an uncounted deck may have come up short."""
        held = self.count(zone)
        if held == count:
            return [self]
        counted = size(self.seen[zone]) + sum(lot.slots[zone] for lot in self.lots if not lot.wild)
        if not counted <= count < held or inf not in (held, self.count(DECK)):
            return []
        slots = count - counted
        lots = [
            lot._replace(slots=replaced(lot.slots, zone, slots)) if lot.wild else lot for lot in self.lots
        ]
        return [_settled(self.seen, lots)]

    def _face_down(self, zone: int) -> "Arrangement":
        if not (cards := self.seen[zone]):
            return self
        return Arrangement(
            replaced(self.seen, zone, EMPTY), (*self.lots, Lot.within(zone, cards, size(cards)))
        )


def blurred(arrangements: Sequence[Arrangement]) -> Arrangement:
    """One arrangement, of one lot, that allows whatever any of these does."""
    seen = tuple(reduce(common, (each.seen[zone] for each in arrangements)) for zone in ZONES)
    counts = {tuple(each.count(zone) - size(seen[zone]) for zone in ZONES) for each in arrangements}
    slots = counts.pop() if len(counts) == 1 else (inf, inf, inf)
    wild = inf in slots or any(lot.wild for each in arrangements for lot in each.lots)
    owned = [
        reduce(merged, (*each.seen, *(lot.certain if wild else lot.cards for lot in each.lots)))
        for each in arrangements
    ]
    cards = without(reduce(common if wild else covering, owned), reduce(merged, seen))
    return _settled(seen, [Lot(cards, slots, wild)])


def _settled(seen: tuple[Pile, ...], lots: Sequence[Lot]) -> Arrangement:
    """With the lots that hide nothing as known cards: those that lie whole in one zone, or are all alike.

    The deck's known cards are one lot, and so are the wild ones. Fewer lots make fewer arrangements.
    """
    kept: list[Lot] = []
    deck, wild = EMPTY, None
    for lot in lots:
        slots = lot.slots
        if not (total := sum(slots)):
            continue
        if lot.wild:
            wild = _joined(wild, lot) if wild else lot
        elif (total in slots and total == size(lot.cards)) or len(lot.cards) == 1 < len(lots):
            for zone in filter(slots.__getitem__, ZONES):
                cards = lot.cards if len(lot.cards) > 1 else dict.fromkeys(lot.cards, int(slots[zone]))
                if zone == DECK:
                    deck = merged(deck, cards)
                else:
                    seen = replaced(seen, zone, merged(seen[zone], cards))
        else:
            kept.append(lot)
    if deck:
        kept.append(Lot(deck, (0, size(deck), 0)))
    if wild:
        kept.append(wild)
    settled = Arrangement(seen, (*kept,))
    return settled if len(kept) <= _MOST_LOTS else blurred([settled])


def _joined(one: Lot, other: Lot) -> Lot:
    slots = tuple(a + b for a, b in zip(one.slots, other.slots, strict=True))
    return Lot(merged(one.certain, other.certain), slots, one.wild)


def _shares(count: int, limits: Sequence[float]) -> list[tuple[int, ...]] | None:
    """Each way to take so many cards from lots that can give up to these. None where there are too many."""
    ways: list[tuple[int, ...]] = [()]
    for at, limit in enumerate(limits, 1):
        later = sum(limits[at:])
        ways = [
            (*way, taken)
            for way in ways
            for taken in range(int(max(0, count - sum(way) - later)), int(min(limit, count - sum(way))) + 1)
        ]
        if len(ways) > _MOST_WAYS and len(limits) > 2:
            return None
    return ways if limits or not count else []


def _no_spare(name: str) -> int:
    return 0


def _fewer(cards: Pile, gone: int) -> Pile:
    """What is surely left once so many have gone."""
    return {name: copies - gone for name, copies in cards.items() if copies > gone}
