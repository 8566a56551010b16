"""Numbered copies in play. Neighbours that are alike lie in one run, so that a crowded zone stays small."""

from collections.abc import Iterator
from operator import attrgetter

from schemas.frozen import Frozen
from schemas.header import Card

Key = tuple[str, int]


class Copy(Frozen):
    """A card in play. It holds how it differs from the printed card, which a pencil may still change."""

    name: str
    number: int
    damage: int = 0
    attack_change: int = 0
    defense_change: int = 0
    charged: bool = True

    @property
    def key(self) -> Key:
        return self.name, self.number

    @property
    def label(self) -> str:
        return f"{self.name}#{self.number}" if self.number else self.name

    def attack(self, card: Card) -> int:
        return card.number("attack") + self.attack_change

    def defense(self, card: Card) -> int:
        return card.number("defense") + self.defense_change

    def hp(self, card: Card) -> int:
        return card.number("hp") - self.damage


class Run(Frozen):
    """`first`, and its twins up to the number `last`."""

    first: Copy
    last: int

    def at(self, number: int) -> Copy:
        return self.first._replace(number=number)

    def copies(self) -> Iterator[Copy]:
        return map(self.at, range(self.first.number, self.last + 1))


Runs = tuple[Run, ...]


def with_number(runs: Runs, number: int) -> Copy | None:
    for run in runs:
        if run.first.number <= number <= run.last:
            return run.at(number)
    return None


def without(runs: Runs, number: int) -> Runs:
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


def placed(runs: Runs, copy: Copy) -> Runs:
    """The copy takes the place of the one with its number, if there is one."""
    alone = Run(copy, copy.number)
    if not runs or not (others := without(runs, copy.number)):
        return (alone,)
    first, *rest = sorted((*others, alone), key=attrgetter("last"))
    joined = [first]
    for run in rest:
        before = joined[-1]
        if run.first == before.at(before.last + 1):
            joined[-1] = Run(before.first, run.last)
        else:
            joined.append(run)
    return tuple(joined)
