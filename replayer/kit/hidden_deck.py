"""A deck-builder's own hand, deck and discard pile, as far as the table can know them.

Every card was gained in public, so only the shuffles and the unseen moves are hidden. This keeps each
arrangement of lots that fits the record, mostly a single one. That makes "could this card be here?" exact.
"""

from functools import lru_cache, reduce
from math import inf

from replayer.kit.lots import DECK, DISCARD, HAND, ZONES, Arrangement, Lot, Spare, blurred
from replayer.kit.paged_map import PagedMap
from replayer.kit.piles import EMPTY, Pile, common, covering, merged, size
from replayer.kit.zones import Contents
from schemas.frozen import Frozen

_MOST_ARRANGEMENTS = 100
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
        seen, count = self.arrangements[0].seen[zone], self.arrangements[0].count(zone)
        for each in self.arrangements[1:]:
            seen, count = common(seen, each.seen[zone]), max(count, each.count(zone))
        return _contents(tuple(seen.items()), count)

    def count(self, zone: int) -> float:
        return max(each.count(zone) for each in self.arrangements)

    def fewest(self, zone: int) -> float:
        return 0 if self.count(zone) == inf else min(each.count(zone) for each in self.arrangements)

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
        wild = False
        for each in self.arrangements:
            for lot in each.lots:
                wild |= lot.wild
        return wild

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
        ways = []
        for each in self.arrangements:
            ways.append(each.plus(zone, name, copies))
        return _fitting(ways)

    def gaining(self, zone: int, unseen: Lot, surely: float = inf) -> "Holdings":
        """Where they come from a pile that may have run out, only so many come `surely`."""
        most = int(sum(unseen.slots))
        counts = range(most, int(min(most, surely)) - 1, -1)
        lots = [Lot.within(zone, unseen.cards, count, wild=unseen.wild) for count in counts]
        return _fitting([it.gaining(lot) for lot in lots for it in self.arrangements])

    def joined_by(self, zone: int, cards: Contents[str]) -> "Holdings":
        """All of an open zone."""
        holdings = self if cards.unseen is not None else self.uncounted(zone)
        for name, copies in cards.seen.items():
            holdings = holdings.plus(zone, name, copies)
        return holdings.gaining(zone, Lot.unknown(cards.unseen)) if cards.unseen else holdings

    def taking(
        self, zone: int, name: str, copies: int, spare: Spare, discard: bool = False
    ) -> "Holdings | None":
        """None where the cards can't be there. With `discard`, they go to the discard pile."""
        ways: list[Arrangement] = []
        for each in self.arrangements:
            ways += each.taking(zone, name, copies, spare, discard)
        return _fitting(ways) if ways else None

    def forcing(self, zone: int, name: str, copies: int) -> "Holdings":
        return _fitting([it.forcing(zone, name, copies) for it in self.arrangements])

    def moving(self, source: int, target: int | None, count: int) -> "Holdings":
        return _fitting([way for it in self.arrangements for way in it.moving(source, target, count)])

    def drawing(self, cards: int, eager: bool) -> "Holdings":
        return _fitting([way for it in self.arrangements for way in it.drawing(cards, eager)])

    def refilled(self, hand_size: int, eager: bool) -> "Holdings":
        ways: list[Arrangement] = []
        for each in self.arrangements:
            ways += each.refilling(hand_size, eager)
        return _fitting(ways)

    def perhaps_refilled(self, hand_size: int, eager: bool) -> "Holdings":
        """To this size, to any smaller one, or not at all."""
        sizes = range(max(0, hand_size), -1, -1)
        return _fitting([way for wanted in sizes for way in self.refilled(wanted, eager).arrangements])

    def shuffled_in(self) -> "Holdings":
        return _fitting([it.emptying(DISCARD, DECK) for it in self.arrangements])

    def reaching(self, cards: int) -> "Holdings":
        """Before so many cards leave the deck. If it may be too short, the discard pile is shuffled in."""
        if self.count(DECK) == inf:
            return self.uncounted(DECK, DISCARD)
        return _fitting(
            [it if cards <= it.count(DECK) else it.emptying(DISCARD, DECK) for it in self.arrangements]
        )

    def showing(self, zone: int, cards: Pile, unseen: int, spare: Spare) -> "Holdings | None":
        """The zone holds just these cards, and so many more. None where it can't."""
        rest: Holdings | None = self
        for name, copies in cards.items():
            rest = rest and rest.taking(zone, name, copies, spare)
        ways = [way for it in rest.arrangements for way in it.counting(zone, unseen)] if rest else []
        return _fitting(ways)._holding(zone, cards) if ways else None

    def showing_impossible(self, hand: Pile) -> "Holdings":
        """It was dealt wrongly, from the deck, or else typed wrongly. A later move will tell which."""
        dealt = _fitting([it.emptying(HAND, DECK) for it in self.arrangements])
        for name, copies in hand.items():
            dealt = dealt.forcing(DECK, name, copies)
        return _fitting([*dealt._holding(HAND, hand).arrangements, *self.arrangements])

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
        return _fitting([it.uncounted(*zones) for it in self.arrangements])

    def _holding(self, zone: int, cards: Pile) -> "Holdings":
        return self.gaining(zone, Lot.within(zone, cards, size(cards)))


def _fitting(arrangements: list[Arrangement]) -> Holdings:
    """Past the limit they are blurred into one, which accuses nobody."""
    if len(arrangements) <= 1:
        return Holdings((*arrangements,))
    distinct: list[Arrangement] = []
    for each in arrangements:
        if each not in distinct:
            distinct.append(each)
        if len(distinct) > _MOST_ARRANGEMENTS:
            return Holdings((blurred(arrangements),))
    return Holdings((*distinct,))


# The same value for the same cards, so that its view is drawn once.
@lru_cache(maxsize=256)
def _contents(seen: tuple[tuple[str, int], ...], count: float) -> Contents[str]:
    cards = dict(seen)
    return Contents(PagedMap.of(cards), None if count == inf else int(count) - size(cards))


def _endless(name: str) -> float:
    return inf


UNKNOWN = Holdings((_NOTHING.uncounted(*ZONES),))
"""The player may own any spare cards."""
