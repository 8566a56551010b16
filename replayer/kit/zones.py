"""What lies in each zone, as far as the log shows it.

A card is any hashable value: its name, or something with a `name`. Equal cards lie in one stack, so a game
that needs to tell copies apart, or to keep their exact order, numbers them (`instances.Copy`).
"""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Any, Generic, TypeVar

from replayer.kit.paged_map import PagedMap
from replayer.kit.piles import pile_of
from replayer.kit.places import OUT, Place, ZoneType
from schemas.frozen import Frozen

C = TypeVar("C", bound=Hashable)


def name_of(card: Any) -> str:
    name: str = card if isinstance(card, str) else card.name
    return name


class Contents(Frozen, Generic[C]):
    seen: PagedMap[C, int] = PagedMap()
    """The copies of each card that is known to be here, in their order of arrival."""
    unseen: int | None = 0
    """How many more there are; None where nobody knows."""
    known: bool = True
    """False where a gap hides the zone, so that `seen` is only what was last seen."""

    @classmethod
    def of(cls, cards: Iterable[C] = (), unseen: int | None = 0) -> "Contents[C]":
        return cls(PagedMap.of(pile_of(cards)), unseen)

    @property
    def size(self) -> int | None:
        return None if self.unseen is None else sum(self.seen.values()) + self.unseen

    def cards(self) -> Iterator[C]:
        """The seen ones, a copy at a time."""
        return (card for card, copies in self.seen.items() for _ in range(copies))

    def count(self, card: C) -> int:
        return self.seen.get(card, 0)

    def named(self, name: str) -> list[C]:
        return [card for card in self.seen if name_of(card) == name]

    def could_give(self, cards: Iterable[C], unseen: int = 0) -> bool:
        """Whether these cards, and so many more, can all be here."""
        if self.unseen is None:
            return True
        wanted = pile_of(cards)
        missing = sum(max(0, copies - self.count(card)) for card, copies in wanted.items())
        return missing <= self.unseen and (not unseen or sum(wanted.values()) + unseen <= (self.size or 0))

    def plus(self, card: C, copies: int = 1) -> "Contents[C]":
        return Contents(self.seen.put(card, self.seen.get(card, 0) + copies), self.unseen, self.known)

    def minus(self, card: C, copies: int = 1) -> "Contents[C]":
        """Seen copies first, then unseen cards, which turn out to be it. The rest come from nowhere."""
        left = self.seen.get(card, 0) - copies
        if left == -copies:
            return Contents(self.seen, max(0, self.unseen - copies), self.known) if self.unseen else self
        if left > 0:
            return Contents(self.seen.put(card, left), self.unseen, self.known)
        return Contents(self.seen.without(card), self.unseen and max(0, self.unseen + left), self.known)

    def swapped(self, old: C, new: C) -> "Contents[C]":
        """One copy changes where it lies, as when it takes damage."""
        if self.count(old) == 1 and not self.count(new):
            return self._replace(seen=self.seen.rekeyed(old, new))
        return self.minus(old).plus(new)

    def plus_unseen(self, cards: int) -> "Contents[C]":
        return self if self.unseen is None else Contents(self.seen, self.unseen + cards, self.known)

    def minus_unseen(self, cards: int) -> "Contents[C]":
        """Any card may be among those that go, so only copies beyond their number are surely left."""
        if not self.seen:
            return Contents(self.seen, max(0, self.unseen - cards), self.known) if self.unseen else self
        sure = {card: copies - cards for card, copies in self.seen.items() if copies > cards}
        size = self.size
        unseen = None if size is None else max(0, size - cards - sum(sure.values()))
        return Contents(PagedMap.of(sure), unseen, self.known)

    def forgotten(self) -> "Contents[C]":
        """It still shows what was last seen."""
        return Contents(self.seen, None, known=False)


NO_CARDS: Contents[Any] = Contents()
UNKNOWN: Contents[Any] = Contents(unseen=None)
"""It may hold anything. The cards that are put there from now on are certain."""


class Zones(Frozen, Generic[C]):
    """`zones[place]` is its contents. A place that was never used is empty, or unknown after a gap."""

    used: PagedMap[Place, Contents[C]] = PagedMap()
    unused: Contents[C] = NO_CARDS

    def __getitem__(self, place: Place) -> Contents[C]:
        return self.used.get(place, self.unused)

    def put(self, place: Place, contents: Contents[C]) -> "Zones[C]":
        return self if place == OUT else Zones(self.used.put(place, contents), self.unused)

    def plus(self, place: Place, cards: Iterable[C], unseen: int = 0) -> "Zones[C]":
        contents = before = self.used.get(place, self.unused)
        for card in cards:
            contents = contents.plus(card)
        if unseen:
            contents = contents.plus_unseen(unseen)
        return self if contents is before else self.put(place, contents)

    def minus(self, place: Place, cards: Iterable[C], unseen: int = 0) -> "Zones[C]":
        contents = before = self.used.get(place, self.unused)
        for card in cards:
            contents = contents.minus(card)
        if unseen:
            contents = contents.minus_unseen(unseen)
        return self if contents is before else self.put(place, contents)

    def moved(self, cards: Sequence[C], source: Place, target: Place, unseen: int = 0) -> "Zones[C]":
        """It is made whether or not the cards can be in `source`: ask `could_give` first."""
        return self.minus(source, cards, unseen).plus(target, cards, unseen)

    def swapped(self, place: Place, old: C, new: C) -> "Zones[C]":
        return self.put(place, self[place].swapped(old, new))

    def emptied_into(self, source: Place, target: Place, *, shuffled: bool = False) -> "Zones[C]":
        """All of one zone joins another. `shuffled` turns all that is then there face down."""
        gone, joined = self[source], self[target]
        for card, copies in gone.seen.items() if gone.known else ():
            joined = joined.plus(card, copies)
        joined = joined._replace(unseen=None) if gone.unseen is None else joined.plus_unseen(gone.unseen)
        return self.put(source, NO_CARDS).put(target, Contents(unseen=joined.size) if shuffled else joined)

    def forgotten(self, types: Iterable[ZoneType] = ()) -> "Zones[C]":
        """After a gap. The open zones among `types` still show what was last seen, and the rest nothing."""
        shown = {zone.name for zone in types if zone.sight == "open"}
        used = {place: it.forgotten() if place.zone in shown else UNKNOWN for place, it in self.used.items()}
        return Zones(PagedMap.of(used), UNKNOWN)
