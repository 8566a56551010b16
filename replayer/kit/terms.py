"""The terms of a pattern: the kinds of thing that a verb can name. A game adds its own with `Term`."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any, Generic, NamedTuple, Self, TypeVar

from replayer.engine.moves import AGAIN, Blank, Form
from replayer.engine.state import Setup
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, fold, listed
from replayer.text.tokens import (
    check_move_size,
    find_player,
    items,
    read_count,
    read_player,
    read_points,
    read_whole,
    read_yes_no,
    unquote,
    write_name,
    write_points,
    write_printed,
)
from schemas import limits
from schemas.fields import Field, Halves, Many, Part, Points, Shape, Text, flag, one_of, whole

V = TypeVar("V")

UNSEEN = ""
"""What `?` reads as and is stored as. No card has this name."""

_POSSESSIVE = re.compile(r"'s? ", re.IGNORECASE)
_ARTICLE = re.compile(r"^(?:the|my) ")


@dataclass(frozen=True, eq=False)
class Term(Generic[V]):
    """`read` refuses with the cause, `read(write(x))` is x, and `field` stores x."""

    shown: str
    """As usage shows it: `CARD`."""
    read: Callable[[str, Setup], V]
    write: Callable[[V], str]
    field: Field
    choices: Callable[[Setup], Iterable[str]] = lambda _: ()
    """All that could be typed here, for completion."""
    likely: bool = True
    """False where the choices are so many that one which is not on offer is dimmed."""

    def called(self, shown: str) -> Self:
        return replace(self, shown=shown)

    def checked(self, check: Callable[[V, Setup], object]) -> Self:
        """`check` refuses a value that reads well, and still makes no sense here."""

        def read(text: str, setup: Setup) -> V:
            value = self.read(text, setup)
            check(value, setup)
            return value

        return replace(self, read=read)

    def forms(self, key: str) -> Sequence[Form]:
        return ((Blank(key, self.choices, self.likely),),)

    def read_copies(self, item: str, setup: Setup) -> tuple[int, str]:
        """How many an item of a list stands for, and the item without that number."""
        return setup.cards.copies(item)

    def write_copies(self, value: V, copies: int) -> str:
        return self.write(value) if copies == 1 else f"{self.write(value)} x{copies}"


def _card(*, unseen: bool) -> Term[str]:
    def read(text: str, setup: Setup) -> str:
        if text == "?" and not setup.cards.whole(text):
            if not unseen:
                raise Unreadable("This card is face up, so `?` won't do. Give its name.")
            return UNSEEN
        return setup.cards.find(text).name

    def write(name: str) -> str:
        return "?" if name == UNSEEN else write_name(name)

    def choices(setup: Setup) -> list[str]:
        return ["?"] * unseen + [write_name(each.name) for each in setup.cards]

    return Term("CARD", read, write, Text(blank=unseen), choices, likely=False)


@dataclass(frozen=True, eq=False)
class _Several(Term[tuple[Any, ...]]):
    item: Term[Any] | None = None

    def forms(self, key: str) -> Sequence[Form]:
        assert self.item
        return [(AGAIN, *form) for form in self.item.forms(key)]


def several(
    item: Term[V], *, none: bool = False, copies: bool = True, most: int = limits.CARDS_IN_A_MOVE
) -> Term[tuple[V, ...]]:
    """A list with commas. With `none`, that word is the empty list; with `copies`, `Imp x2` is two."""

    def read(text: str, setup: Setup) -> tuple[V, ...]:
        if none and fold(text) == "none":
            return ()
        if none and not items(text):
            raise Unreadable(f"Give {item.shown}, ..., or write `none`.")
        values: list[V] = []
        for typed in items(text) or [""]:
            times, rest = item.read_copies(typed, setup) if copies else (1, typed)
            check_move_size(len(values) + times)
            values += [item.read(rest, setup)] * times
        if len(values) > most:
            raise Unreadable(f"These are {len(values)}, and the most here is {most}.")
        return tuple(values)

    def write(values: tuple[V, ...]) -> str:
        if not copies or len(values) == 1:
            return ", ".join(map(item.write, values)) or "none"
        return ", ".join(item.write_copies(value, len(list(run))) for value, run in groupby(values)) or "none"

    field = Many(item.field, least=0 if none else 1, most=most)
    return _Several(f"{item.shown}, ...", read, write, field, item=item)


def number(least: int = -limits.NUMBER, most: int = limits.NUMBER, *, signed: bool = False) -> Term[int]:
    """A whole number. A `signed` one is written with its plus."""

    def read(text: str, _: Setup) -> int:
        value = read_whole(text, least)
        if value > most:
            raise Unreadable(f"{value:,} is too large: it must be {most:,} or less.")
        return value

    return Term("+N" if signed else "N", read, "{:+}".format if signed else str, whole(least, most))


def word(*words: str, shown: str = "", spellings: Mapping[str, str] | None = None) -> Term[str]:
    """One of these words or phrases. `spellings` leads from other words to them."""
    known = {
        fold(typed): meant for typed, meant in (*(spellings or {}).items(), *zip(words, words, strict=True))
    }

    def read(text: str, _: Setup) -> str:
        if meant := known.get(fold(unquote(text))):
            return meant
        cause = f"{cited(text)} doesn't fit here" if text else "A word is missing"
        raise Unreadable(f"{cause}. Use {listed(words, 'or')}.")

    return Term(shown or "|".join(words), read, str, one_of(words), lambda _: words)


class ZoneName(NamedTuple):
    """A zone, with its owner where one was stated."""

    zone: str
    player: str = ""
    mine: bool = False
    """`my hand` is the mover's, whoever owns the card."""


def split_owner(text: str, setup: Setup) -> tuple[str, str]:
    """`Ben's Imp` is Ben, and `Imp`. The owner is empty where the text opens with none."""
    for mark in _POSSESSIVE.finditer(text):
        if owner := find_player(text[: mark.start()], setup.players):
            return owner, text[mark.end() :]
    return "", text


def zone(
    *names: str, of_table: Iterable[str] = (), spellings: Mapping[str, str] | None = None
) -> Term[ZoneName]:
    """`hand` or `Ben's hand`. Of the `names`, those `of_table` have no owner."""
    name, ownerless = word(*names, spellings=spellings), frozenset(of_table)

    def read(text: str, setup: Setup) -> ZoneName:
        owner, rest = split_owner(text, setup)
        if not owner and (mark := _POSSESSIVE.search(text)) and text not in names:
            read_player(text[: mark.start()], setup.players)
        try:
            found = name.read(rest if rest in names else _ARTICLE.sub("", fold(rest)), setup)
        except Unreadable:
            cause = f"{cited(rest)} is no zone" if rest else "A zone is missing"
            raise Unreadable(f"{cause}. Use {listed(names, 'or')}.") from None
        if owner and found in ownerless:
            raise Unreadable(f"`{found}` is nobody's own. Write it without {owner}.")
        return ZoneName(found, owner, mine=found not in ownerless and fold(text).startswith("my "))

    def write(place: ZoneName) -> str:
        return f"{place.player}'s {place.zone}" if place.player else "my " * place.mine + place.zone

    def choices(setup: Setup) -> list[str]:
        owned = (
            ZoneName(each, player) for player in setup.players for each in names if each not in ownerless
        )
        return [*names, *map(write, owned)]

    return Term(
        "ZONE", read, write, Part(Shape(ZoneName, zone=one_of(names), player=Text(), mine=flag())), choices
    )


CARD = _card(unseen=False)
CARDS = several(CARD)
CARDS_OR_NONE = several(CARD, none=True)
CARD_OR_UNSEEN = _card(unseen=True)
CARDS_OR_UNSEEN = several(CARD_OR_UNSEEN)
PLAYER: Term[str] = Term(
    "NAME",
    lambda text, setup: read_player(text.rstrip(":,"), setup.players),
    str,
    Text(),
    lambda it: it.players,
)
NUMBER = number()
COUNT: Term[int] = Term("N", lambda text, _: read_count(text), str, whole(0, limits.COUNT))
POINTS: Term[Points] = Term("N", lambda text, _: read_points(text), write_points, Halves())
YES_OR_NO: Term[bool] = Term("no", lambda text, _: read_yes_no(text), write_printed, flag())
