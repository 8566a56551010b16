"""Laying typed words over a pattern, to find where each of its terms begins and ends."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from replayer.engine.moves import Blank, Form
from replayer.engine.state import Setup
from replayer.kit.terms import Term
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, fold, listed
from replayer.text.tokens import find_player, split

_MOST_CUTS = 6
"""A term is tried up to this many places from either end, so that a long line is refused quickly."""


class Literal(NamedTuple):
    """A fixed word. Of words that set a key to True, each has `said`, and the first has the `key`."""

    word: str
    spellings: frozenset[str]
    key: str = ""
    said: str = ""

    @classmethod
    def of(cls, spellings: str) -> "Literal":
        words = spellings.split("|")
        return cls(words[0], frozenset(map(fold, words)))

    def forms(self) -> Sequence[Form]:
        if not self.said:
            return ((self.word,),)
        return ((Blank(self.key, lambda _: (self.said,)),),) if self.key else ((),)


class Keyed(NamedTuple):
    key: str
    term: Term[Any]

    def forms(self) -> Sequence[Form]:
        return self.term.forms(self.key)


Phrase = tuple[Literal | Keyed, ...]
_Values = dict[str, Any]


class Mismatch(Unreadable):
    """The fixed words are not where the pattern has them."""

    def __init__(self, usages: tuple[str, ...]) -> None:
        super().__init__(f"Write {listed((f'`{usage}`' for usage in usages), 'or')}.")
        self.usages = usages


class Refusal(Unreadable):
    """A term refused its words, after `read` words that made sense."""

    def __init__(self, error: Unreadable, read: int) -> None:
        super().__init__(str(error))
        self.__dict__.update(error.__dict__)
        self.read = read

    @staticmethod
    def furthest(errors: Iterable[Unreadable]) -> Unreadable | None:
        """The latest refusal is likeliest to name the slip. A check comes after all terms."""
        named = [error for error in errors if not isinstance(error, Mismatch)]
        return max(named, key=lambda it: it.read if isinstance(it, Refusal) else float("inf"), default=None)


def words_of(text: str) -> list[str]:
    """What stands in quotes is one word."""
    return [word for word in split(text, " ") if word] if '"' in text else text.split()


def fill(phrases: Sequence[Phrase], text: str, setup: Setup, usages: tuple[str, ...]) -> _Values:
    """The values of the first phrase that reads. A card's whole name wins over the words that it holds."""
    words = words_of(text)
    refusals: list[Unreadable] = []
    for phrase in reversed(phrases) if len(phrases) > 1 and setup.cards.whole(text) else phrases:
        values = _Reader(phrase, words, setup, refusals).read(0, 0)
        if values is not None:
            return values
    raise Refusal.furthest(refusals) or Mismatch(usages)


class _Reader:
    def __init__(self, phrase: Phrase, words: list[str], setup: Setup, refusals: list[Unreadable]) -> None:
        self._phrase, self._words, self._setup, self._refusals = phrase, words, setup, refusals
        self._known: dict[tuple[int, int], _Values | None] = {}

    def read(self, at: int, start: int) -> _Values | None:
        """The values of the parts from `at` on, if they are the words from `start` on."""
        if at == len(self._phrase):
            return {} if start == len(self._words) else None
        if (at, start) not in self._known:
            part = self._phrase[at]
            found = (
                self._literal(part, at, start) if isinstance(part, Literal) else self._term(part, at, start)
            )
            self._known[at, start] = found
        return self._known[at, start]

    def _literal(self, part: Literal, at: int, start: int) -> _Values | None:
        if part.said and not part.key and fold(" ".join(self._words[start : start + 1])) == "the":
            start += "the" not in part.spellings  # `until the end of the turn`
        if start == len(self._words) or fold(self._words[start]) not in part.spellings:
            return None
        rest = self.read(at + 1, start + 1)
        return {part.key: True, **rest} if part.key and rest is not None else rest

    def _term(self, part: Keyed, at: int, start: int) -> _Values | None:
        following = self._phrase[at + 1] if at + 1 < len(self._phrase) else None
        readings: dict[str, _Values] = {}
        for end in self._ends(following, start):
            text = " ".join(self._words[start:end])
            try:
                value = part.term.read(text, self._setup)
            except Unreadable as error:
                self._refusals.append(Refusal(error, start + getattr(error, "read", 0)))
                continue
            if (rest := self.read(at + 1, end)) is None:
                continue
            values = {part.key: value, **rest}
            if not isinstance(following, Keyed) or self._is_a_name(start, end):
                return values
            if values not in readings.values():
                readings[text] = values
        if len(readings) > 1:
            ways = listed(map(cited, readings), "or")
            raise Unreadable(f"The {part.term.shown} could be {ways}. Give the whole name.")
        return next(iter(readings.values()), None)

    def _ends(self, following: Literal | Keyed | None, start: int) -> list[int]:
        """Where a term may end: after the longest whole name first, then from the nearest place on."""
        words = self._words
        if following is None:
            return [len(words)]
        if isinstance(following, Literal):
            ends = [end for end in range(start, len(words)) if fold(words[end]) in following.spellings]
        else:
            ends = list(range(min(start + 1, len(words)), len(words) + 1))
        if len(ends) > 2 * _MOST_CUTS:
            ends[_MOST_CUTS:-_MOST_CUTS] = []
        if len(ends) > 1:
            ends.sort(key=lambda end: -end if self._is_a_name(start, end) else 0)
        return ends

    def _is_a_name(self, start: int, end: int) -> bool:
        text = " ".join(self._words[start:end])
        return bool(self._setup.cards.whole(text) or find_player(text, self._setup.players))
