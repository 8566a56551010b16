"""Where the cards that nobody has seen could be.

Each unseen card in a zone is a slot, and each physical card fits the slots that its history allows. The
record is possible exactly while every slot can be filled, so one such deal is kept and repaired. A card
that was seen stays in the matching for as long as it is unclear which slot it came from.
"""

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from functools import reduce
from operator import or_
from typing import Any

from replayer.kit.matching import each_card, lowest_cards, repair
from schemas.frozen import Frozen


class Lack(Frozen):
    """These cards were not in these slots. `cause` is the caller's note of the move that showed it."""

    cards: int
    cause: Any


class Slots(Frozen):
    """Alike slots of one zone, with the cards that they hold in the deal that is kept."""

    zone: Hashable
    held: int
    dealt: int
    """The cards that could have been dealt here."""
    lacks: tuple[Lack, ...] = ()
    barred: int = 0
    """All the cards of `lacks`."""


class Unseen(Frozen):
    slots: tuple[Slots, ...] = ()
    copies: Mapping[str, int] = {}
    """The physical cards of each name."""
    cards: int = 0
    """Those that are unseen now."""

    def count(self, zone: Hashable) -> int:
        return sum([(group.held & self.cards).bit_count() for group in self.slots if group.zone == zone])

    def names(self, zone: Hashable) -> list[str]:
        """What could have been dealt to the zone. Unlike `could_hold`, it takes no inference into account."""
        dealt = self.cards & _union(group.dealt for group in self.slots if group.zone == zone)
        return [name for name, copies in self.copies.items() if copies & dealt] if dealt else []

    def shared_by(self, zones: Collection[Hashable], names: Iterable[str]) -> list[str] | None:
        """The unseen cards of these names that lie in these zones together, where every deal agrees."""
        inside = _union(group.dealt for group in self.slots if group.zone in zones)
        outside = _union(group.dealt for group in self.slots if group.zone not in zones)
        copies = {name: self.copies[name] & self.cards & inside for name in names}
        if outside & _union(copies.values()):
            return None
        return [name for name, cards in copies.items() for _ in range(cards.bit_count())]

    def could_hold(self, zone: Hashable, name: str) -> bool:
        revealed, causes = self.revealing(zone, name)
        return revealed is not None and not causes

    def could_lack(self, zone: Hashable, names: Iterable[str]) -> bool:
        return self.lacking(zone, names, None)[1] is None

    def hiding(self, zone: Hashable, names: Iterable[str]) -> "Unseen":
        """These cards, one for each name given, now lie unseen in the zone."""
        copies, added = self.copies, 0
        in_use = _union(group.held for group in self.slots)
        for name in names:
            if not (spare := copies.get(name, 0) & ~in_use & ~added):
                spare = _union(copies.values()) + 1
                copies = {**copies, name: copies.get(name, 0) | spare}
            added |= spare & -spare
        return Unseen((*self.slots, Slots(zone, added, added)), copies, self.cards | added) if added else self

    def passing(self, zones: Mapping[Any, Hashable]) -> "Unseen":
        """Whole zones change hands, and all that is known of them goes along."""
        slots = [g._replace(zone=zones[g.zone]) if g.zone in zones else g for g in self.slots]
        return self._with(slots, self.cards)

    def moving(self, source: Hashable, target: Hashable, count: int) -> "Unseen":
        """Any `count` of the source's unseen cards. Unless that is all of them, its slots are mixed."""
        if count >= self.count(source):
            return self.passing({source: target})
        mixed = _mixed(source, [group for group in self.slots if group.zone == source], self.cards)
        moved = lowest_cards(mixed.held, count)
        others = (group for group in self.slots if group.zone != source)
        halves = (mixed._replace(held=mixed.held ^ moved), mixed._replace(zone=target, held=moved))
        return self._with([*others, *halves], self.cards)

    def forgetting(self, zones: Iterable[Hashable], pool: Hashable) -> "Unseen":
        """The zones' cards go to a pool, and nothing says any longer which of them was where."""
        pooled = {*zones, pool}
        groups = [group for group in self.slots if group.zone in pooled]
        held, dealt = _union(g.held for g in groups), _union(g.dealt for g in groups)
        others = (group for group in self.slots if group.zone not in pooled)
        return self._with([*others, Slots(pool, held & self.cards, dealt & self.cards)], self.cards)

    def revealing(self, zone: Hashable, name: str) -> tuple["Unseen | None", Sequence[Any]]:
        """A card of this name is seen in the zone; None if no deal puts it there.

        Where only what was inferred is in the way, that is forgotten, and its causes are given.
        """
        slots = list(self.slots)
        dealt = _union(group.dealt for group in slots if group.zone == zone)
        card = self.copies.get(name, 0) & self.cards & dealt
        if not card:
            return None, ()
        if card & (card - 1):
            card, slots = _best_copy(card, zone, slots)
        slots = [
            g
            if g.zone == zone or not g.dealt & card
            else Slots(g.zone, g.held, g.dealt ^ card, g.lacks, g.barred)
            for g in slots
        ]
        repaired, causes = _repaired(slots)
        return (None, ()) if repaired is None else (self._with(repaired, self.cards ^ card), causes)

    def lacking(
        self, zone: Hashable, names: Iterable[str], cause: Any
    ) -> tuple["Unseen", Sequence[Any] | None]:
        """None of the zone's unseen cards has one of these names.

        Where no deal allows that, it is not learnt, and the causes of what else took part are given.
        """
        lack = Lack(self.cards & _union(self.copies.get(name, 0) for name in names), cause)
        slots = [
            Slots(zone, g.held, g.dealt, (*g.lacks, lack), g.barred | lack.cards)
            if g.zone == zone and g.dealt & lack.cards
            else g
            for g in self.slots
        ]
        repaired, causes = _repaired(slots)
        assert repaired is not None, "without the new lack, the deal that is kept fits"
        earlier = [each for each in causes if each is not cause] if causes else None
        return self._with(repaired, self.cards), earlier

    def deal(self, shuffle: Callable[[list[Any]], None]) -> dict[Hashable, list[str]]:
        """A random deal that fits the record."""
        fits, held = [g.dealt & ~g.barred for g in self.slots], [g.held for g in self.slots]
        places = [group for group, cards in enumerate(held) for _ in range(cards.bit_count())]
        cards = list(each_card(_union(held)))
        shuffle(cards)
        held = [0] * len(held)
        for group, card in zip(places, cards, strict=True):
            held[group] |= card
        repair(fits, held)
        named = {card: name for name, copies in self.copies.items() for card in each_card(copies)}
        zones: dict[Hashable, list[str]] = {}
        for slots, dealt in zip(self.slots, held, strict=True):
            zones.setdefault(slots.zone, []).extend(named[card] for card in each_card(dealt & self.cards))
        return zones

    def _with(self, slots: Iterable[Slots], unseen: int) -> "Unseen":
        """Without the seen cards whose slot is clear, and with alike slots as one group."""
        slots = list(slots)
        once = twice = 0
        for group in slots:
            twice |= once & group.dealt
            once |= group.dealt
        gone = once & ~twice & ~unseen
        alike: dict[tuple[Hashable, int, int], Slots] = {}
        for group in slots:
            if group.dealt & gone:
                group = Slots(group.zone, group.held & ~gone, group.dealt & ~gone, group.lacks, group.barred)
            if group.held:
                key = (group.zone, group.dealt, group.barred & group.dealt)
                twin = alike.get(key)
                alike[key] = group if twin is None else _joined(twin, group)
        return Unseen(tuple(alike.values()), self.copies, unseen)


def _union(sets: Iterable[int]) -> int:
    return reduce(or_, sets, 0)


def _joined(one: Slots, other: Slots) -> Slots:
    lacks = (*one.lacks, *(lack for lack in other.lacks if lack not in one.lacks))
    return Slots(one.zone, one.held | other.held, one.dealt, lacks, one.barred | other.barred)


def _mixed(zone: Hashable, groups: Sequence[Slots], unseen: int) -> Slots:
    """One group that any card fits which fitted one of these."""
    dealt = unseen & _union(group.dealt for group in groups)
    barred = dealt & ~_union(group.dealt & ~group.barred for group in groups)
    lacks = {Lack(lack.cards & barred, lack.cause): None for group in groups for lack in group.lacks}
    held = unseen & _union(group.held for group in groups)
    return Slots(zone, held, dealt, tuple(lack for lack in lacks if lack.cards), barred)


def _repaired(slots: list[Slots]) -> tuple[list[Slots] | None, list[Any]]:
    """Forgets each lack that takes part in a contradiction, so that one slip gives one finding."""
    causes: list[Any] = []
    while True:
        fits, held = [g.dealt & ~g.barred for g in slots], [g.held for g in slots]
        proof = repair(fits, held)
        if proof is None:
            return [
                g if g.held == h else g._replace(held=h) for g, h in zip(slots, held, strict=True)
            ], causes
        cards, full = proof
        outside = (group for index, group in enumerate(slots) if index not in full)
        blamed = [lack.cause for g in outside for lack in g.lacks if lack.cards & g.dealt & cards]
        if not blamed:
            return None, causes
        causes += dict.fromkeys(blamed)
        slots = [_without(group, blamed) for group in slots]


def _without(group: Slots, causes: Sequence[Any]) -> Slots:
    lacks = tuple(lack for lack in group.lacks if lack.cause not in causes)
    return group._replace(lacks=lacks, barred=_union(lack.cards for lack in lacks))


def _best_copy(copies: int, zone: Hashable, slots: list[Slots]) -> tuple[int, list[Slots]]:
    """The copy to take as the one that was seen: one that could change places with any of the others.

    Where their histories differ so that none could, they are treated as alike, which accuses nobody.
    """
    fits = [group.dealt & ~group.barred & copies for group in slots]
    here = sum(1 << index for index, group in enumerate(slots) if group.zone == zone)
    places = {card: sum(1 << i for i, fit in enumerate(fits) if fit & card) for card in each_card(copies)}
    rivals = {place for place in places.values() if place & here}
    for card, place in places.items():
        if (place in rivals or not rivals) and all(_stands_for(place, rival, here) for rival in rivals):
            return card, slots
    alike = sum(card for card, place in places.items() if place in rivals)
    return alike & -alike, [
        _admitting(group, alike) if fit & alike else group for group, fit in zip(slots, fits, strict=True)
    ]


def _stands_for(place: int, rival: int, here: int) -> bool:
    elsewhere = place & ~here
    return not elsewhere or not (elsewhere & ~rival or rival & here & ~place)


def _admitting(group: Slots, cards: int) -> Slots:
    lacks = tuple(lack._replace(cards=lack.cards & ~cards) for lack in group.lacks)
    return Slots(group.zone, group.held, group.dealt | cards, lacks, group.barred & ~cards)
