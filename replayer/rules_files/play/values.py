"""The values of formulas that are particular to a partial record: cards, unseen cards, and maybe."""

from collections.abc import Iterator
from typing import Any, NoReturn

from replayer.kit.instances import Copy
from replayer.kit.places import Place
from schemas.frozen import Frozen


class Held(Copy):
    """A card and where it lies. One without a `serial` is only named: it has yet to be found there."""

    place: Place | None = None
    serial: int = 0


class Hidden(Exception):
    """The answer rests on what the record doesn't say. Showing the cards of `place` would help."""

    def __init__(self, place: Place | None = None) -> None:
        self.place = place


class MayHaveLeft(Exception):
    """The record doesn't say whether a `go to` was reached, and so whether the lines after it are."""


class Fault(Exception):
    """A mistake in the rules that shows only in play."""

    line = 0


class Variables(dict[int, Any]):
    """One whose formula rested on unseen cards has no value."""

    def __missing__(self, variable: int) -> NoReturn:
        raise Hidden


class Unnamed(Frozen):
    """The unseen cards of a zone: all of them, or those that have one of these names."""

    place: Place
    names: frozenset[str] | None = None


class Partly:
    """A list of cards of which some are unseen. Whatever needs to go through them all raises Hidden."""

    __slots__ = ("seen", "unseen")

    def __init__(self, seen: tuple[Held, ...], unseen: tuple[Unnamed, ...]) -> None:
        self.seen, self.unseen = seen, unseen

    def __iter__(self) -> Iterator[Held]:
        self.refuse()

    def __len__(self) -> int:
        self.refuse()

    def refuse(self) -> NoReturn:
        raise Hidden(self.unseen[0].place)


def joined(lists: list[Any]) -> Any:
    seen = tuple(item for each in lists for item in (each.seen if type(each) is Partly else each))
    unseen = tuple(part for each in lists if type(each) is Partly for part in each.unseen)
    return Partly(seen, unseen) if unseen else seen


class Claim(Frozen):
    """That there are none of these unseen cards, or with `some` at least one."""

    cards: Unnamed
    some: bool = False


class Maybe(Frozen):
    """Neither true nor false for certain. Each answer would mean that its claims hold."""

    if_true: tuple[Claim, ...] = ()
    if_false: tuple[Claim, ...] = ()
    place: Place | None = None


Truth = bool | Maybe


def negated(truth: Truth) -> Truth:
    return Maybe(truth.if_false, truth.if_true, truth.place) if isinstance(truth, Maybe) else not truth


def any_in(items: Any) -> Truth:
    if type(items) is not Partly:
        return bool(items)
    if items.seen:
        return True
    first, *others = items.unseen
    some = () if others else (Claim(first, some=True),)
    return Maybe(some, tuple(map(Claim, items.unseen)), first.place)
