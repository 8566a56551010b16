"""Which matches a typed search means. Whole words win where any match has them, and quotes make a phrase."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from replayer.text.spelling import fold, straight

# Digits hold a word together, so that `v1.2` holds no `v1`, and `2026-03-20` no `20`.
_WORD = re.compile(r"[^\W_]+(?:(?<=\d)[-./]\d[^\W_]*)*")
_TERM = re.compile(r'"([^"]*)"?|(\S+)')


class Searched(NamedTuple):
    """`words` has a space on each side of every word. `pieces` is the text as it stands, less the date."""

    words: str
    pieces: str


@lru_cache(maxsize=20_000)
def searched(date: str, *fields: str) -> Searched:
    """A date is found by its year, its month or whole."""
    folded = [fold(field) for field in fields]
    return Searched("\n".join(map(_spaced, (date[:4], date[:7], date, *folded))), "\n".join(folded))


def fitting(typed: str, matches: Sequence[Searched]) -> set[int]:
    """The places of those that fit every term."""
    found = set(range(len(matches)))
    for phrase, word in set(_TERM.findall(fold(straight(typed)))):
        words = _spaced(phrase or word)
        whole = {place for place, match in enumerate(matches) if words.strip() and words in match.words}
        if whole or (phrase and words.strip()):
            found &= whole
        else:
            found = {place for place in found if (phrase or word) in matches[place].pieces}
    return found


def is_exact(typed: str, name: str) -> bool:
    return fold(name) in (fold(typed), fold(straight(typed).strip().strip('"')))


def _spaced(text: str) -> str:
    return f" {' '.join(_WORD.findall(text))} "
