"""Cards that are told apart from their twins: by a number, by who put them down, or by their counters."""

from schemas.frozen import Frozen
from schemas.header import Card

Key = tuple[str, int]
Counters = tuple[tuple[str, int], ...]
"""Sorted and without zeros, so that copies which are alike are equal."""


class Copy(Frozen):
    """A card on the table. It holds how it differs from the printed card, which a pencil may still change."""

    name: str
    number: int = 0
    by: int | None = None
    """The seat that put it here, where that matters."""
    counters: Counters = ()
    passing: Counters = ()
    """The part of its counters that is undone when the turn ends."""

    @property
    def key(self) -> Key:
        return self.name, self.number

    @property
    def label(self) -> str:
        return f"{self.name}#{self.number}" if self.number else self.name

    def counter(self, key: str) -> int:
        for name, value in self.counters:
            if name == key:
                return value
        return 0

    def value(self, card: Card, column: str) -> int:
        """The printed number, changed by the counter of the same name."""
        return card.number(column) + self.counter(column)

    def plus(self, key: str, amount: int, *, passing: bool = False) -> "Copy":
        changed = self._replace(counters=_plus(self.counters, key, amount))
        return changed._replace(passing=_plus(self.passing, key, amount)) if passing else changed

    def with_counter(self, key: str, value: int) -> "Copy":
        return self.plus(key, value - self.counter(key))

    def after_the_turn(self) -> "Copy":
        copy = self
        for key, amount in self.passing:
            copy = copy.plus(key, -amount, passing=True)
        return copy


def _plus(counters: Counters, key: str, amount: int) -> Counters:
    values = dict(counters)
    values[key] = values.get(key, 0) + amount
    return tuple(sorted(pair for pair in values.items() if pair[1]))
