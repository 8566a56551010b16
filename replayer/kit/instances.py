"""Cards that are told apart from their twins: by a number, by who put them down, or by their counters."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import islice
from operator import attrgetter

from replayer.kit.piles import EMPTY, Pile
from schemas.frozen import Frozen
from schemas.header import Card

Key = tuple[str, int]
Counters = tuple[tuple[str, int], ...]
"""Sorted and without zeros, so that copies which are alike are equal."""

_LAST = attrgetter("last")


class Copy(Frozen):
    """A card on the table. It holds how it differs from the printed card, which a pencil may still change."""

    name: str
    number: int = 0
    by: int | None = None
    """The seat that put it here, where that matters."""
    counters: Counters = ()
    passing: Counters = ()
    """The part of its counters that is undone when the turn ends."""
    spent: bool = False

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
        printed: int = card.printed.get(column, 0)
        return printed + self.counter(column) if self.counters else printed

    def plus(self, key: str, amount: int, *, passing: bool = False) -> "Copy":
        changed = self._replace(counters=_plus(self.counters, key, amount))
        return changed._replace(passing=_plus(self.passing, key, amount)) if passing else changed

    def after_the_turn(self, recharged: bool = False) -> "Copy":
        copy = self._replace(spent=False) if recharged else self
        for key, amount in self.passing:
            copy = copy.plus(key, -amount, passing=True)
        return copy


def _plus(counters: Counters, key: str, amount: int) -> Counters:
    if not counters:
        return ((key, amount),) if amount else ()
    values = dict(counters)
    values[key] = values.get(key, 0) + amount
    return tuple(sorted(pair for pair in values.items() if pair[1]))


class Run(Frozen):
    """`first`, and its twins up to the number `last`. So a crowded zone stays small."""

    first: Copy
    last: int

    def at(self, number: int) -> Copy:
        return self.first if number == self.first.number else self.first._replace(number=number)

    def copies(self) -> Iterator[Copy]:
        return map(self.at, range(self.first.number, self.last + 1))


class InPlay(Frozen):
    """One player's copies, numbered in their order of arrival. No number is used again."""

    runs: Mapping[str, tuple[Run, ...]] = {}
    """Of each name, lowest number first."""
    last_number: Pile = EMPTY
    known: bool = True
    """False from a gap until a sync: the copies are then only what was last seen."""
    numbers_known: bool = True
    """False from a gap on: the table may count copies that we never saw."""

    def every_run(self) -> Iterator[Run]:
        return (run for runs in self.runs.values() for run in runs)

    def copies(self) -> Iterator[Copy]:
        return (copy for run in self.every_run() for copy in run.copies())

    def count(self, name: str) -> int:
        return sum(run.last - run.first.number + 1 for run in self.runs.get(name, ()))

    def get(self, key: Key) -> Copy | None:
        name, number = key
        for run in self.runs.get(name, ()):
            if run.first.number <= number <= run.last:
                return run.at(number)
        return None

    def fitting(self, key: Key, able: Callable[[Copy], bool] | None = None, most: int = 1) -> list[Copy]:
        """The able copies with this name and number (0 is any), lowest first; `most` of each run of twins."""
        name, number = key
        if number:
            copy = self.get(key)
            return [copy] if copy and (able is None or able(copy)) else []
        found: list[Copy] = []
        for run in self.runs.get(name, ()):
            copies = (run.first,) if run.first.number == run.last else run.copies()
            found += islice(filter(able, copies), most)
        return found

    def next_number(self, name: str) -> int:
        return self.last_number.get(name, 0) + 1

    def with_copy(self, copy: Copy) -> "InPlay":
        """It takes the place of the one with its number, if there is one."""
        name, number, numbers = copy.name, copy.number, self.last_number
        runs: tuple[Run, ...] = (Run(copy, number),)
        if name in self.runs and (others := _without(self.runs[name], number)):
            runs = _joined(others + runs)
        if number > numbers.get(name, 0):
            numbers = {**numbers, name: number}
        return InPlay({**self.runs, name: runs}, numbers, self.known, self.numbers_known)

    def without(self, copy: Copy) -> "InPlay":
        runs = dict(self.runs)
        if others := _without(runs.pop(copy.name, ()), copy.number):
            runs[copy.name] = others
        return self._replace(runs=runs)

    def after_the_turn(self, *, recharged: bool) -> "InPlay":
        """Passing changes are undone, and with `recharged` nothing is spent any more."""
        changed = {}
        for name, runs in self.runs.items():
            for run in runs:
                if run.first.passing or (recharged and run.first.spent):
                    changed[name] = _joined([Run(it.first.after_the_turn(recharged), it.last) for it in runs])
                    break
        return self._replace(runs={**self.runs, **changed}) if changed else self

    def forgotten(self) -> "InPlay":
        return self.after_the_turn(recharged=True)._replace(known=False, numbers_known=False)


def spread(runs: Iterable[Run], most: int) -> Iterator[tuple[Copy, int]]:
    """The copies to show, each with how many it stands for: twins beyond `most` lie in one stack."""
    for run in sorted(runs, key=lambda run: run.first.key):
        *singles, top = islice(run.copies(), most + 1)
        yield from ((copy, 1) for copy in singles)
        yield top, run.last - top.number + 1


def _without(runs: tuple[Run, ...], number: int) -> tuple[Run, ...]:
    left: list[Run] = []
    for run in runs:
        first, last = run.first, run.last
        if not first.number <= number <= last:
            left.append(run)
            continue
        if first.number < number:
            left.append(Run(first, number - 1))
        if number < last:
            left.append(Run(run.at(number + 1), last))
    return tuple(left)


def _joined(runs: Iterable[Run]) -> tuple[Run, ...]:
    first, *rest = sorted(runs, key=_LAST)
    joined = [first]
    for run in rest:
        before = joined[-1]
        if run.first == before.first._replace(number=before.last + 1):
            joined[-1] = Run(before.first, run.last)
        else:
            joined.append(run)
    return tuple(joined)
