"""Piles of cards as counts by name. A pile is never changed: each function gives a new one."""

from collections.abc import Iterable, Mapping

Pile = Mapping[str, int]
EMPTY: Pile = {}


def pile_of(names: Iterable[str]) -> Pile:
    pile: dict[str, int] = {}
    for name in names:
        pile[name] = pile.get(name, 0) + 1
    return pile


def plus(pile: Pile, name: str, copies: int = 1) -> Pile:
    return {**pile, name: pile.get(name, 0) + copies}


def minus(pile: Pile, name: str, copies: int = 1) -> Pile:
    """Takes what there is, if the pile holds fewer."""
    rest = {**pile, name: pile.get(name, 0) - copies}
    if rest[name] <= 0:
        del rest[name]
    return rest


def merged(pile: Pile, other: Pile) -> Pile:
    if not pile or not other:
        return pile or other
    both = dict(pile)
    for name, copies in other.items():
        both[name] = both.get(name, 0) + copies
    return both


def without(pile: Pile, other: Pile) -> Pile:
    return {name: left for name, copies in pile.items() if (left := copies - other.get(name, 0)) > 0}


def size(pile: Pile) -> int:
    return sum(pile.values())
