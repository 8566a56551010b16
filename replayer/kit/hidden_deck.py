"""A deck-builder's own hand, deck and discard pile, as far as the table can know them.

Every card was gained in public, so only the shuffles and the unseen moves are hidden. This keeps each
arrangement of lots that fits the record, mostly a single one. That makes "could this card be here?" exact.
"""

from collections.abc import Callable, Iterable
from functools import reduce
from math import inf

from replayer.kit.lots import DECK, DISCARD, HAND, ZONES, Arrangement, Lot, Spare, blurred
from replayer.kit.paged_map import PagedMap
from replayer.kit.piles import EMPTY, Pile, common, covering, merged, size
from replayer.kit.zones import Contents
from schemas.frozen import Frozen

# Past these, the arrangements are blurred into one, which accuses nobody.
_MOST_ARRANGEMENTS = 128
_MOST_LOTS = 12

_NOTHING = Arrangement((EMPTY, EMPTY, EMPTY), ())


class Holdings(Frozen):
    arrangements: tuple[Arrangement, ...]
    synced: tuple[tuple[int, Pile, int], ...] = ()
    """The zones that were adopted since any card last moved, with their seen and unseen cards."""

    @classmethod
    def of_deck(cls, cards: Pile) -> "Holdings":
        return cls((_NOTHING.gaining(Lot.within(DECK, cards, size(cards))),))

    def contents(self, zone: int) -> Contents[str]:
        """What every arrangement agrees on."""
        seen = reduce(common, (each.seen[zone] for each in self.arrangements))
        count = self.count(zone)
        return Contents(PagedMap.of(seen), None if count == inf else int(count) - size(seen))

    def count(self, zone: int) -> float:
        return max(each.count(zone) for each in self.arrangements)

    def could_hold(self, zone: int, name: str, spare: Spare) -> float:
        """The most copies of this card that can be there."""
        return max(each.could_hold(zone, name, spare) for each in self.arrangements)

    def owns(self, name: str) -> int:
        """The copies that are certainly in one of the zones."""
        return min(each.owns(name) for each in self.arrangements)

    def names(self) -> set[str]:
        """All that the player may own, apart from what a gap hides."""
        piles = (pile for each in self.arrangements for pile in (*each.seen, *(it.cards for it in each.lots)))
        return set().union(*piles)

    @property
    def is_wild(self) -> bool:
        return True in [lot.wild for each in self.arrangements for lot in each.lots]

    @property
    def stacks(self) -> int:
        """How many piles of one name it keeps."""
        first = self.arrangements[0]
        stacks = len(first.seen[HAND]) + len(first.seen[DISCARD])
        for lot in first.lots:
            stacks += len(lot.cards)
        return stacks

    def any_of(self, zone: int, count: int) -> Lot:
        """So many unseen cards from this zone, as a lot in the hand of whoever gets them."""
        if self.is_wild:
            return Lot.unknown(count)
        possible = (
            reduce(merged, (lot.cards for lot in each.lots if lot.slots[zone]), each.seen[zone])
            for each in self.arrangements
        )
        return Lot.within(HAND, reduce(covering, possible), count)

    def plus(self, zone: int, name: str, copies: int = 1) -> "Holdings":
        return Holdings(tuple([each.plus(zone, name, copies) for each in self.arrangements]))

    def gaining(self, zone: int, unseen: Lot) -> "Holdings":
        lot = Lot.within(zone, unseen.cards, sum(unseen.slots), wild=unseen.wild)
        return self._each(lambda it: (it.gaining(lot),))

    def joined_by(self, zone: int, cards: Contents[str]) -> "Holdings":
        """All of an open zone."""
        holdings = self if cards.unseen is not None else self.uncounted(zone)
        for name, copies in cards.seen.items():
            holdings = holdings.plus(zone, name, copies)
        return holdings.gaining(zone, Lot.unknown(cards.unseen)) if cards.unseen else holdings

    def taking(self, zone: int, name: str, copies: int, spare: Spare) -> "Holdings | None":
        """None where the cards can't be there."""
        taken = self._each(lambda it: it.taking(zone, name, copies, spare))
        return taken if taken.arrangements else None

    def forcing(self, zone: int, name: str, copies: int) -> "Holdings":
        return self._each(lambda it: (it.forcing(zone, name, copies),))

    def moving(self, source: int, target: int | None, count: int) -> "Holdings":
        return self._each(lambda it: it.moving(source, target, count))

    def drawing(self, cards: int, eager: bool) -> "Holdings":
        return self._each(lambda it: it.drawing(cards, eager))

    def refilled(self, hand_size: int, eager: bool) -> "Holdings":
        return self._each(lambda it: it.refilling(hand_size, eager))

    def perhaps_refilled(self, hand_size: int, eager: bool) -> "Holdings":
        """To this size, to any smaller one, or not at all."""
        sizes = range(max(0, hand_size), -1, -1)
        return self._each(lambda it: (drawn for wanted in sizes for drawn in it.refilling(wanted, eager)))

    def shuffled_in(self) -> "Holdings":
        return self._each(lambda it: (it.emptying(DISCARD, DECK),))

    def reaching(self, cards: int) -> "Holdings":
        """Before so many cards leave the deck. If it may be too short, the discard pile is shuffled in."""
        if self.count(DECK) == inf:
            return self.uncounted(DECK, DISCARD)
        return self._each(lambda it: (it if cards <= it.count(DECK) else it.emptying(DISCARD, DECK),))

    def showing(self, zone: int, cards: Pile, unseen: int, spare: Spare) -> "Holdings | None":
        """The zone holds just these cards, and so many more. None where it can't."""
        rest: Holdings | None = self
        for name, copies in cards.items():
            rest = rest and rest.taking(zone, name, copies, spare)
        rest = rest and rest._each(lambda it: it.counting(zone, unseen))
        return rest._holding(zone, cards) if rest and rest.arrangements else None

    def showing_impossible(self, hand: Pile) -> "Holdings":
        """It was dealt wrongly, from the deck, or else typed wrongly. A later move will tell which."""
        dealt = self._each(lambda it: (it.emptying(HAND, DECK),))
        for name, copies in hand.items():
            dealt = dealt.forcing(DECK, name, copies)
        both = Holdings((*dealt._holding(HAND, hand).arrangements, *self.arrangements))
        return both._each(lambda it: (it,))

    def adopting(self, zone: int, cards: Pile, unseen: int) -> "Holdings":
        """Contents that the record can't explain cast doubt on each zone that was not adopted with them."""
        synced = (*(each for each in self.synced if each[0] != zone), (zone, cards, unseen))
        adopted = self.showing(zone, cards, unseen, _endless)
        if adopted is None:
            adopted = UNKNOWN
            for each in synced:
                adopted = adopted.showing(*each, _endless) or adopted
        return Holdings(adopted.arrangements, synced)

    def uncounted(self, *zones: int) -> "Holdings":
        """After a gap. The player's cards are still theirs."""
        return self._each(lambda it: (it.uncounted(*zones),))

    def _holding(self, zone: int, cards: Pile) -> "Holdings":
        known = Lot.within(zone, cards, size(cards))
        return self._each(lambda it: (it.gaining(known),))

    def _each(self, change: Callable[[Arrangement], Iterable[Arrangement]]) -> "Holdings":
        found: list[Arrangement] = []
        tried = 0
        for arrangement in self.arrangements:
            for changed in change(arrangement):
                if (tried := tried + 1) > _MOST_ARRANGEMENTS or len(changed.lots) > _MOST_LOTS:
                    return Holdings((blurred(list(change(blurred(self.arrangements)))),))
                if changed not in found:
                    found.append(changed)
        return Holdings((*found,))


def _endless(name: str) -> float:
    return inf


UNKNOWN = Holdings((_NOTHING.uncounted(*ZONES),))
"""The player may own any spare cards."""
