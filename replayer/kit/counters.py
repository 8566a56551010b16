"""Numbers that the table, a player or a card keeps: pools, tokens, damage and once-a-turn limits."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from typing import Literal, NamedTuple

from replayer.engine.view import Counter
from replayer.text.tokens import show_points
from schemas.fields import Points
from schemas.frozen import Frozen

Holder = Hashable
"""None for the table, a seat, or whatever tells one card in play from the others."""


class CounterType(NamedTuple):
    """One counter of a game, as the rulebook has it."""

    name: str
    owner: Literal["table", "player", "card"] = "player"
    start: Points = 0
    least: Points | None = None
    most: Points | None = None
    each_turn: bool = False
    """It starts afresh in every turn. With `most=1`, that makes a once-a-turn limit."""

    def bounded(self, value: Points) -> Points:
        if self.least is not None and value < self.least:
            return self.least
        return self.most if self.most is not None and value > self.most else value


_Key = tuple[CounterType, Holder]


class Counters(Frozen):
    values: Mapping[_Key, Points] = {}
    passing: tuple[tuple[_Key, Points], ...] = ()
    """The changes that are undone as the turn ends."""
    certain: frozenset[_Key] | None = None
    """From a gap on, only these are known: they were set since."""
    turn_is_whole: bool = True
    """False while a gap hides the start of this turn."""

    def value(self, counter: CounterType, holder: Holder = None) -> Points:
        """Where it is not known, this leaves out what the gap hides."""
        return self.values.get((counter, holder), counter.start)

    def is_known(self, counter: CounterType, holder: Holder = None) -> bool:
        if self.certain is None or (counter.each_turn and self.turn_is_whole):
            return True
        return (counter, holder) in self.certain

    def changed(
        self, counter: CounterType, holder: Holder, change: Points, *, until_end_of_turn: bool = False
    ) -> "Counters":
        """It stays within its bounds."""
        key = counter, holder
        before = self.values.get(key, counter.start)
        after = counter.bounded(before + change)
        passing = (*self.passing, (key, after - before)) if until_end_of_turn else self.passing
        return Counters({**self.values, key: after}, passing, self.certain, self.turn_is_whole)

    def set(self, counter: CounterType, holder: Holder, value: Points) -> "Counters":
        """It is known from here on."""
        key = counter, holder
        certain = None if self.certain is None else self.certain | {key}
        return self._replace(values={**self.values, key: counter.bounded(value)}, certain=certain)

    def after_turn(self, *, next_is_whole: bool = True) -> "Counters":
        counters = self
        for (counter, holder), change in reversed(self.passing):
            counters = counters.changed(counter, holder, -change)
        values = {key: value for key, value in counters.values.items() if not key[0].each_turn}
        certain = self.certain and frozenset(key for key in self.certain if not key[0].each_turn)
        return Counters(values, (), certain, next_is_whole)

    def forgotten(self) -> "Counters":
        """After a gap, which may have ended the turn."""
        return self.after_turn(next_is_whole=False)._replace(certain=frozenset())

    def shown(self, types: Iterable[CounterType], seats: int) -> Iterator[Counter]:
        """Those of the table and the players. A card's go on its face."""
        holders = {"table": (None,), "player": range(seats), "card": ()}
        for counter in types:
            for seat in holders[counter.owner]:
                doubt = "" if self.is_known(counter, seat) else "?"
                yield Counter(counter.name, show_points(self.value(counter, seat)) + doubt, seat)
