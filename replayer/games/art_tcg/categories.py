"""The two criteria, the categories that the players list for each, and the words that name them."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from replayer.engine.options import Option
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, fold, listed, tidy
from replayer.text.tokens import split, unquote
from schemas import limits

COLOR, MEDIUM = CRITERIA = (0, 1)
"""A criterion is an index into an artwork, and into `Lists`."""
CRITERION_NAMES = ("colour", "medium")
MULTI = "multi"
DEFAULT_RELATIVES = "purple = red/blue"

Lists = tuple[tuple[str, ...], ...]
Relatives = Mapping[str, tuple[str, ...]]

_SYNONYMS = {"white": "black", "photograph": "photo", "photography": "photo"}
_MULTI_WORDS = (
    (MULTI, "multicolor", "multicolored", "multi-color", "multi color"),
    (MULTI, "multimedium", "multi-medium", "multi medium"),
)
_NOT_A_CATEGORY = re.compile(
    r'[",;:/=?#×]|^[0-9]+x?(?: |$)|^(?:none|multicolor|multimedium)$'
    r"|(?:^| )(?:multi|as|in|vs\.?|v|versus|against|from|with|because|x ?[0-9]+)(?: |$)"
)


def lists_of(options: Mapping[str, Any]) -> Lists:
    return _lists(options["colors"], options["mediums"])


def read_lists(colors: str, mediums: str) -> Lists:
    return _lists(_read_list(colors), _read_list(mediums))


@lru_cache(maxsize=64)
def _lists(*written: tuple[str, ...]) -> Lists:
    return tuple(tuple(dict.fromkeys(map(standard, names))) for names in written)


def standard(name: str) -> str:
    return _SYNONYMS.get(name, name)


def criterion_of(category: str, lists: Lists, likeliest: int | None) -> int:
    """A word such as charcoal can be on both lists."""
    first = likeliest or COLOR
    if category in lists[first]:
        return first
    if category in lists[1 - first]:
        return 1 - first
    raise Unreadable(f"{cited(category)} is not a listed category.")


@lru_cache(maxsize=4096)
def meanings(words: str, lists: Lists) -> Mapping[int, str]:
    """The category, or multi, that the words name in each criterion. A whole name wins over a short one."""
    typed = fold(words)
    spellings = [
        (criterion, spelling, name)
        for criterion in CRITERIA
        for spelling, name in _spellings(lists[criterion], _MULTI_WORDS[criterion]).items()
    ]
    for whole in (typed, typed.removesuffix("s"), typed.removesuffix("es")):
        if found := {criterion: name for criterion, spelling, name in spellings if spelling == whole}:
            return found
    begun = {(criterion, name) for criterion, spelling, name in spellings if spelling.startswith(typed)}
    return dict(begun) if typed and len({name for _, name in begun}) == 1 else {}


def _spellings(names: Iterable[str], multi_words: Iterable[str]) -> dict[str, str]:
    spelled = {fold(name): name for name in names}
    synonyms = {word: name for word, name in _SYNONYMS.items() if name in spelled}
    return {**dict.fromkeys(multi_words, MULTI), **synonyms, **spelled}


def read_category(words: str, lists: Lists) -> str:
    names = set(meanings(unquote(words), lists).values()) - {MULTI}
    if not names:
        cause = f"{cited(words)} is not one listed category" if words else "A category is missing"
        raise Unreadable(f"{cause}. {what_is_listed(lists)}")
    return min(names)


def what_is_listed(lists: Lists) -> str:
    colors, mediums = (listed(names, most=limits.CATEGORIES) for names in lists)
    return f"The colours are {colors}; the mediums are {mediums}."


def relatives_of(unlisted: str, names: tuple[str, ...], relatives: Relatives) -> list[str]:
    """The categories among `names` that it may be declared as; none where nobody has said."""
    closest = {fold(unlisted), standard(fold(unlisted))}
    itself = [name for name in names if fold(name) in closest]
    return itself or [name for name in names if fold(name) in relatives.get(fold(unlisted), ())]


def category_list(key: str, default: str, about: str) -> Option:
    return Option(key, default, about, lambda text, _: _read_list(text), ", ".join)


@lru_cache(maxsize=64)
def _read_list(text: str) -> tuple[str, ...]:
    names = tuple(unquote(name).lower() for name in split(tidy(text), "[,;/]") if name)
    if not 1 <= len(names) <= limits.CATEGORIES:
        raise Unreadable(f"List 1 to {limits.CATEGORIES} categories (the limit), not {len(names):,}.")
    for place, name in enumerate(names):
        if not fold(name) or _NOT_A_CATEGORY.search(fold(name)):
            raise Unreadable(f"{cited(name)} can't be a category, as it reads like a part of a move.")
        if fold(name) in map(fold, names[:place]):
            raise Unreadable(f"{cited(name)} is listed twice.")
    return names


@lru_cache(maxsize=64)
def _read_relatives(text: str) -> Relatives:
    relatives: dict[str, tuple[str, ...]] = {}
    unlisted = ""
    for place, entry in enumerate(filter(None, split(f"{DEFAULT_RELATIVES}, {fold(text)}", "[,;]"))):
        *named, closest = split(entry, "[=:]", most=1)
        names = [standard(name) for name in split(closest, "/| or ") if name]
        unlisted = named[0] if named else unlisted
        if not unlisted or not names or (place == 1 and not named) or re.search('[=:"]', closest):
            raise Unreadable(f"{cited(entry)} is not written like `teal = green/blue`.")
        relatives[unlisted] = tuple(dict.fromkeys((*relatives.get(unlisted, ()), *names)))
    return relatives


def write_relatives(relatives: Relatives) -> str:
    return ", ".join(f"{unlisted} = {'/'.join(names)}" for unlisted, names in relatives.items())


RELATIVES = Option(
    "relatives",
    DEFAULT_RELATIVES,
    "the closest listed categories of unlisted ones; entries add to the default",
    lambda text, _: _read_relatives(text),
    write_relatives,
)
