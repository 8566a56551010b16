"""Moving cards between zones, seen or not, while keeping track of where the unseen ones could be."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from replayer.engine.step import replaced
from replayer.kit.facts import Moved
from replayer.kit.places import OUT, Place
from replayer.kit.terms import UNSEEN
from replayer.rules_files.play.lying import NO_CARDS, Lying
from replayer.rules_files.play.position import Chance, Layout
from replayer.rules_files.play.rulebook import Rulebook
from replayer.rules_files.play.values import Fault, Held, Partly, Unnamed
from schemas import limits

POOL = Place("@pool")
"""Holds the unseen cards of every zone whose size is unknown."""
LOST = Place("@lost")
"""Holds whatever really left a hand when a card was logged that can't have."""
BLANK = UNSEEN
"""Stands in for the cards of a game without a list, which are defined as they turn up."""

_STEPS_A_CARD = 4


class Dealing:
    """A layout while one move changes it. Every line of the rules spends from its budget of steps."""

    def __init__(self, book: Rulebook, layout: Layout, chance: Chance | None) -> None:
        self.book, self.chance = book, chance
        self.steps = limits.STEPS_IN_A_MOVE
        self.lay_out(layout)

    def lay_out(self, layout: Layout) -> None:
        self.zones, self.unseen, self.unchecked = layout.zones, layout.unseen, layout.unchecked
        self.serial, self.made, self.written_in = layout.serial, layout.made, layout.written_in
        self._latest: dict[int, Held] = {}

    @property
    def layout(self) -> Layout:
        return Layout(self.zones, self.unseen, self.serial, self.made, self.unchecked, self.written_in)

    def spend(self, steps: int) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise Fault(f"one move takes more than the limit of {limits.STEPS_IN_A_MOVE:,} steps")

    def spend_on_matching(self) -> None:
        self.spend(10 + len(self.unseen.slots) * (1 + len(self.unseen.slots) // 10))

    # Looking

    def lying(self, place: Place) -> Any:
        contents = self.zones[place]
        return contents.seen if contents.unseen == 0 else Partly(contents.seen, (Unnamed(place),))

    def latest(self, card: Held) -> Held:
        """As it is now, if this move has moved it or changed its counters."""
        return self._latest.get(card.serial, card)

    def is_blurred(self, place: Place) -> bool:
        return self.zones[place].unseen is None

    def is_followed(self, place: Place) -> bool:
        return place not in self.unchecked and not self.is_blurred(place)

    def is_hidden(self, place: Place) -> bool:
        return place != OUT and self.book.zones[place.zone].hidden

    # Seen cards

    def set_zone(self, place: Place, lying: Lying) -> None:
        if place != OUT:
            self.zones = {**self.zones, place: lying}

    def put(self, card: Held, place: Place, seat: int | None) -> None:
        """It has left its zone, or is new."""
        lying = self.zones[place]
        self.set_zone(place, lying.plus((self._placed(card, place, seat, lying.seen),)))

    def put_all(self, cards: Iterable[Held], place: Place) -> None:
        """Each is still that of whoever put it down."""
        beside = list((lying := self.zones[place]).seen)
        for card in cards:
            beside.append(self._placed(card, place, card.by, beside))
        self.set_zone(place, lying.plus(tuple(beside[len(lying.seen) :])))

    def name_one(self, name: str, place: Place) -> Held:
        """One of the zone's unseen cards, or one that can't be there, is now a seen one."""
        lying = self.zones[place].plus_unseen(-1 if self.zones[place].unseen else 0)
        card = self._placed(Held(name), place, None, lying.seen)
        self.set_zone(place, lying.turned_up(card))
        return card

    def _placed(self, card: Held, place: Place, seat: int | None, beside: Collection[Held]) -> Held:
        """Its counters stay only where it passes to a zone of the same name."""
        self.spend(_STEPS_A_CARD)
        if not (serial := card.serial):
            self.serial = serial = self.serial + 1
        number = self._free_number(card.name, beside) if self.book.has_card_counters else 0
        if card.counters and card.place and card.place.zone == place.zone:
            placed = card._replace(number=number, by=seat, place=place)
        else:
            placed = Held(card.name, number, seat, place=place, serial=serial)
        self._latest[serial] = placed
        return placed

    def _free_number(self, name: str, beside: Collection[Held]) -> int:
        self.spend(len(beside) // 10)
        taken = {card.number for card in beside if card.name == name}
        return next(number for number in range(1, len(taken) + 2) if number not in taken)

    def lift(self, card: Held) -> bool:
        """False where it no longer lies there face up."""
        at = self.zones[card.place].index(card) if card.place else None
        if card.place and at is not None:
            self.set_zone(card.place, self.zones[card.place].without(at))
        return at is not None

    def replace(self, old: Held, new: Held) -> None:
        if old.place and (at := (lying := self.zones[old.place]).index(old)) is not None:
            self.set_zone(old.place, lying._replace(seen=replaced(lying.seen, at, new)))
        self._latest[old.serial] = new

    def create(self, names: Sequence[str], place: Place, seat: int | None = None) -> None:
        self.made += len(names)
        if self.made > limits.CARDS_IN_PLAY:
            raise Fault(f"the cards in play are past the limit of {limits.CARDS_IN_PLAY:,}")
        self.lay(names, place, seat)

    def lay(self, names: Sequence[str], place: Place, seat: int | None = None) -> None:
        """Cards from nowhere: face up in an open zone, and in no order in a hidden one."""
        if self.is_hidden(place) and not self.chance and not self.is_blurred(place):
            self.spend(len(names))
            self.unseen = self.unseen.hiding(place, names)
            self.add_unseen(place, len(names))
        else:
            self.put_all([Held(name, by=seat) for name in names], place)

    # Unseen cards

    def add_unseen(self, place: Place, count: int) -> None:
        self.set_zone(place, self.zones[place].plus_unseen(count))

    def hide(self, place: Place) -> None:
        """Its seen cards become unseen ones, as when nobody sees which of them leaves."""
        contents = self.zones[place]
        if contents.seen:
            self.spend(len(contents.seen))
            holder = POOL if contents.unseen is None else place
            self.unseen = self.unseen.hiding(holder, [card.name for card in contents.seen])
            self.set_zone(place, Lying(unseen=contents.size))

    def move_unseen(self, source: Place, target: Place, count: int) -> None:
        self.spend_on_matching()
        if source in self.unchecked:
            self.unchecked |= {target}
        holder = POOL if self.is_blurred(target) else target
        self.unseen = self.unseen.moving(source, holder, count)
        self.add_unseen(source, -count)
        self.add_unseen(target, count)

    def blur(self, places: Iterable[Place], *, keep_seen: bool = False) -> None:
        """These zones may hold anything that any blurred zone could."""
        places = [place for place in places if place != OUT]
        for place in places:
            if not keep_seen:
                self.hide(place)
            self.set_zone(place, Lying(self.zones[place].seen, None))
        self.unseen = self.unseen.forgetting(places, POOL)

    # Whole zones, and deals

    def empty_into(self, source: Place, target: Place, seat: int | None, why: str) -> Moved:
        contents = self.zones[source]
        if source == target:
            return Moved(seat, (), source, target, why)
        if contents.unseen is None:
            self.blur([target], keep_seen=True)
        elif contents.unseen:
            self.move_unseen(source, target, contents.unseen)
        self.set_zone(source, NO_CARDS)
        self.put_all(contents.seen, target)
        names = tuple(card.name for card in contents.seen)
        return Moved(seat, names, source, target, why, contents.unseen or 0)

    def pass_on(self, targets: Mapping[Place, Place]) -> None:
        """Whole zones change hands at once."""
        before = self.zones
        self.spend_on_matching()
        self.unseen = self.unseen.passing(targets)
        self.unchecked = frozenset(targets.get(place, place) for place in self.unchecked)
        for source, target in targets.items():
            self.set_zone(target, Lying(unseen=before[source].unseen))
            self.put_all(before[source].seen, target)

    def deal(self, count: int, source: Place, target: Place, seat: int | None, why: str) -> Moved:
        """As many as there are: any of a hidden zone's, or an open zone's last."""
        contents = self.zones[source]
        size = contents.size
        if size is None:
            self.blur([source])
            self.blur([target], keep_seen=True)
            return Moved(seat, (), source, target, why, count)
        if count >= size:
            return self.empty_into(source, target, seat, why)
        if contents.unseen or (self.is_hidden(source) and not self.chance):
            self.hide(source)
            self.move_unseen(source, target, count)
            return Moved(seat, (), source, target, why, count)
        cards = list(contents.seen)
        at_random = self.chance if self.is_hidden(source) else None
        dealt = [cards.pop(at_random.randrange(len(cards)) if at_random else -1) for _ in range(count)]
        self.set_zone(source, Lying(tuple(cards)))
        self.put_all([card._replace(by=seat) for card in dealt], target)
        return Moved(seat, tuple(card.name for card in dealt), source, target, why)

    def gather(self, box: Layout, places: Iterable[Place], target: Place) -> None:
        """The cards that the game began with, whatever has happened to them since."""
        self.lay_out(box._replace(serial=self.serial))
        for place in places:
            if self.zones[place].size:
                self.empty_into(place, target, None, "")
