"""Cards as people type them, `3 x Plum Tree` a line. Card lists and deck lists are both read so."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from replayer.text.spelling import fold, tidy
from replayer.text.tokens import split

_COMMENT = r"(?:^| )(?:#(?![0-9])|//)"
_BULLET = re.compile(r"^(?:[-*•]|[0-9]{1,4}[.)]) ")
_RULED = re.compile(r"sep=.?|[-–—=*~_]{2}.*|\[.*\]|.*:")
_TOTAL = re.compile(r"[\W_]*(?:total[\W0-9]*(?:cards)?|[0-9]+ cards(?: total)?)")
_SECTION = r"[\W_]*(?:{})(?: cards)?[\W0-9_]*(?:cards\W*)?"
_SIDEBOARD = re.compile(_SECTION.format("side ?(?:board|deck)|side|maybe ?board|sb"))
_MAIN = re.compile(_SECTION.format("main ?(?:deck|board)?|deck"))
_SIDEBOARD_FIRST = re.compile(r"(?:sideboard|sb): ?", re.IGNORECASE)
_COPIES_FIRST = re.compile(r"(?P<copies>[0-9]+)(?:(?P<times> ?[x×] |×)| )(?P<name>.+)", re.IGNORECASE)
_COPIES_LAST = re.compile(r'(?P<name>.+?)(?P<times> x|(?<=")x| ?×) ?(?P<copies>[0-9]+)', re.IGNORECASE)


class Line(NamedTuple):
    number: int
    text: str
    sideboard: bool
    """It stands under that heading, so it is in no deck."""


class Copies(NamedTuple):
    name: str
    number: str = ""
    """As it was typed, if it was."""
    times: bool = False
    """An `x` shows that the number is a count, and no part of the name."""


def card_lines(text: str, is_card: Callable[[str], object] = lambda _: False) -> Iterator[Line]:
    """Without blanks, comments, bullets, totals and headings. `is_card` saves a name that looks like one."""
    sideboard = False
    for number, typed in enumerate(text.splitlines(), 1):
        whole = tidy(typed)
        line = _BULLET.sub("", split(whole, _COMMENT, most=1)[0])
        if is_card(line):
            yield Line(number, line, sideboard)
        elif opens_sideboard(whole) or opens_main_deck(whole):
            sideboard = opens_sideboard(whole)
        elif marked := _SIDEBOARD_FIRST.match(line):
            yield Line(number, line[marked.end() :], True)
        elif line.strip(',;|"-: ') and not _RULED.fullmatch(line) and not is_total(line):
            yield Line(number, line, sideboard)


def opens_sideboard(line: str) -> bool:
    return _SIDEBOARD.fullmatch(fold(line[:80])) is not None


def opens_main_deck(line: str) -> bool:
    return _MAIN.fullmatch(fold(line[:80])) is not None


def is_total(line: str) -> bool:
    return _TOTAL.fullmatch(fold(line[:80])) is not None


def copies_in(item: str) -> Copies:
    found = _COPIES_LAST.fullmatch(item) or _COPIES_FIRST.fullmatch(item)
    return Copies(found["name"].strip(), found["copies"], bool(found["times"])) if found else Copies(item)


def all_counted(items: Iterable[str]) -> bool:
    return all(copies_in(item).number for item in items)
