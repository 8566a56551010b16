"""Piles of cards as counts by name. A pile is never changed: each function gives a new one."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

K = TypeVar("K")
Pile = Mapping[str, int]
EMPTY: Pile = {}


def pile_of(names: Iterable[K]) -> Mapping[K, int]:
    pile: dict[K, int] = {}
    for name in names:
        pile[name] = pile.get(name, 0) + 1
    return pile


def plus(pile: Mapping[K, int], name: K, copies: int = 1) -> Mapping[K, int]:
    return {**pile, name: pile.get(name, 0) + copies}


def minus(pile: Mapping[K, int], name: K, copies: int = 1) -> Mapping[K, int]:
    """Takes what there is, if the pile holds fewer."""
    rest = {**pile, name: pile.get(name, 0) - copies}
    if rest[name] <= 0:
        del rest[name]
    return rest


def merged(pile: Mapping[K, int], other: Mapping[K, int]) -> Mapping[K, int]:
    if not pile or not other:
        return pile or other
    both = dict(pile)
    for name, copies in other.items():
        both[name] = both.get(name, 0) + copies
    return both


def without(pile: Mapping[K, int], other: Mapping[K, int]) -> Mapping[K, int]:
    return {name: left for name, copies in pile.items() if (left := copies - other.get(name, 0)) > 0}


def common(pile: Mapping[K, int], other: Mapping[K, int]) -> Mapping[K, int]:
    """The copies that both hold."""
    return {name: min(copies, other[name]) for name, copies in pile.items() if name in other}


def covering(pile: Mapping[K, int], other: Mapping[K, int]) -> Mapping[K, int]:
    """The smallest pile that holds each of the two."""
    return merged(pile, without(other, pile))


def stacks(pile: Pile) -> list[str]:
    """For a sentence: `Grant`, `Patron ×2`."""
    return [name if copies == 1 else f"{name} ×{copies}" for name, copies in pile.items()]


def size(pile: Mapping[K, int]) -> int:
    return sum(pile.values())
