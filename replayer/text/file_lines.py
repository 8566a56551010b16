"""The lines of a file, one at a time, so that a file past a limit is refused before it is all cut up."""

import re
from collections.abc import Iterable, Iterator

from replayer.text.errors import Unreadable
from schemas import limits

_FILLED = re.compile(r"\S[^\n]*")
_FREE_TEXT = re.compile(r'["“#]|\b(?:note|because|dispute|reply)\b', re.IGNORECASE)


def filled_lines(text: str) -> Iterator[tuple[int, str]]:
    """Each line that is not blank, with its number and without its indent."""
    number, counted_to = 1, 0
    for found in _FILLED.finditer(text):
        number += text.count("\n", counted_to, found.start())
        counted_to = found.end()
        yield number, found[0]


def too_many_events(line: int) -> Unreadable:
    return Unreadable(f"The match is past the limit of {limits.EVENTS:,} events.", line)


def check_event_count(typed: Iterable[tuple[int, str]]) -> None:
    """Counts the moves that are plain to see, so that an overlong match is refused before it is replayed."""
    events = 1
    for number, text in typed:
        plain = _FREE_TEXT.split(text[: limits.LINE_LENGTH], maxsplit=1)[0]
        events += max(1, sum(bool(part.strip()) for part in plain.split(";")))
        if events > limits.LAST_EVENT:
            raise too_many_events(number)
