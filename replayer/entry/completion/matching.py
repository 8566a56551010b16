"""Laying half-typed words over the form of a move, to see which part of it is being typed."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from replayer.engine.offers import Choice, Pick
from replayer.text.spelling import fold, start_any, start_the_first

_WORD = re.compile(r'(?:"[^"]*"?|[^\s,"])+|,')
_COPIES_FIRST = re.compile(r"[0-9]+ ?[x×]? +", re.IGNORECASE)
_COUNTED = re.compile(r" x[0-9]+(?: |$)|^[-+0-9]")
_WHOLE, _LEADING, _ANYWHERE = range(3)


class Completion(NamedTuple):
    """`text` replaces all that was typed from `start` on. One that doesn't fit can still be chosen."""

    text: str
    start: int
    label: str
    fits: bool = True


class Form(NamedTuple):
    """A move as its fixed words and its picks. After a comma it goes on at the part `again`."""

    parts: tuple[str | Pick, ...]
    fits: bool = True
    again: int | None = None
    goes_on: bool = False
    """Something that can't be offered, such as a number, follows the last part."""


class Candidate(NamedTuple):
    """`closeness` is lower the more of the choice was typed from its start."""

    completion: Completion
    closeness: int = _LEADING
    listed_already: bool = False


class Word(NamedTuple):
    text: str
    start: int


def words_of(typed: str, start: int = 0) -> list[Word]:
    """Commas are words too. The last word is the one being typed, and may be empty."""
    words = [Word(found[0], found.start()) for found in _WORD.finditer(typed, start)]
    if not words or words[-1].text == "," or words[-1].start + len(words[-1].text) < len(typed):
        words.append(Word("", len(typed)))
    return words


def likeliest_first(candidates: Iterable[Candidate]) -> list[Completion]:
    """Among equals, the order given is kept."""
    ranked = sorted(
        candidates,
        key=lambda c: (c.closeness != _WHOLE, not c.completion.fits, c.listed_already, c.closeness),
    )
    unique: dict[tuple[int, str], Completion] = {}
    for completion, _, _ in ranked:
        unique.setdefault((completion.start, fold(completion.text)), completion)
    return list(unique.values())


def choose(choices: Iterable[Choice], typed: str, start: int, suffix: str = "") -> Iterator[Candidate]:
    """The choices that the text from `start` on could be the beginning of."""
    for choice in choices:
        if (near := closeness(typed[start:], choice)) is not None:
            yield Candidate(Completion(choice.text + suffix, start, choice.label, choice.fits), near)


def closeness(fragment: str, choice: Choice) -> int | None:
    """As with a shortened card name: the whole, the starts of its leading words, or of any of them."""
    starts, names = _spelled(fragment), (_spelled(choice.text), _spelled(choice.label))
    if starts and fragment.endswith(" "):
        if starts == names[0]:
            return None
        starts += ("",)
    if starts and starts == names[0]:
        return _WHOLE
    if fragment.startswith('"') and not starts:
        return _LEADING if choice.text.startswith('"') else _ANYWHERE
    if any(start_the_first(starts, name) for name in names):
        return _LEADING
    return _ANYWHERE if any(start_any(starts, name) for name in names) else None


@lru_cache(maxsize=8192)
def _spelled(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r'-?[^\s,:()"-]+|^-$', re.sub(r"(?<=\w)-", " ", fold(text))))


def follow(form: Form, typed: str, words: Sequence[Word]) -> Iterator[Candidate]:
    """What this form has to offer for the last of the words."""
    commas = [index for index, word in enumerate(words) if word.text == ","]
    if not commas:
        yield from _walk(form, 0, typed, words)
        return
    verb = form.parts[: next((i for i, part in enumerate(form.parts) if isinstance(part, Pick)), 0)]
    if form.again is None or [fold(word.text) for word in words[: len(verb)]] != [*map(_folded, verb)]:
        return
    earlier = fold(typed[words[len(verb)].start : words[commas[-1]].start])
    listed = {item.strip() for item in earlier.split(",")}
    for candidate in _walk(form, form.again, typed, words[commas[-1] + 1 :]):
        yield candidate._replace(listed_already=fold(candidate.completion.text) in listed)


def _folded(part: str | Pick) -> str:
    return fold(part) if isinstance(part, str) else ""


def _walk(form: Form, at: int, typed: str, words: Sequence[Word]) -> Iterator[Candidate]:
    if at == len(form.parts):
        return
    part, following = form.parts[at], form.parts[at + 1 : at + 2]
    suffix = " " if following or form.goes_on else ""
    if isinstance(part, str):
        if len(words) > 1 and fold(words[0].text) == fold(part):
            yield from _walk(form, at + 1, typed, words[1:])
        elif len(words) == 1 and fold(part).startswith(fold(words[0].text)):
            yield from choose([Choice(part, part, form.fits)], typed, words[0].start, suffix)
        return
    yield from _picked(part, typed, words[0].start, suffix)
    if following and isinstance(following[0], str):
        for used in range(1, len(words)):
            if words[used].text or _names_one(part, typed, words[0], words[used]):
                yield from _walk(form, at + 1, typed, words[used:])
    elif following:
        # With no fixed word between two picks, only a choice marks the end of the first.
        filled = (i for i in range(1, len(words)) if _names_one(part, typed, words[i - 1], words[i]))
        if used := next(filled, 0):
            yield from _walk(form, at + 1, typed, words[used:])
        elif len(words) > 1 and part.choices:
            yield from _picked(part, typed, words[-1].start, suffix)


def _picked(pick: Pick, typed: str, start: int, suffix: str) -> list[Candidate]:
    found = list(choose(pick.choices, typed, start, suffix))
    if not found and (copies := _COPIES_FIRST.match(typed, start)):
        singles = (choice for choice in pick.choices if not _COUNTED.search(choice.text))
        return list(choose(singles, typed, copies.end(), suffix))
    return found


def _names_one(pick: Pick, typed: str, first: Word, after: Word) -> bool:
    text = typed[first.start : after.start].strip()
    return not pick.choices or any(closeness(text, choice) is not None for choice in pick.choices)
