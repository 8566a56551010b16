"""The lines of a `.jsonl` log as events, before any game looks at what they say."""

import json
import re
from collections.abc import Mapping
from itertools import accumulate, islice
from typing import Any, NamedTuple, NoReturn

from marshmallow import ValidationError

from replayer.record.record import check_version
from replayer.text.errors import MOST_PROBLEMS, Problem, Unreadable
from replayer.text.file_lines import filled_lines, too_many_events
from replayer.text.spelling import listed
from schemas import limits
from schemas.event import ENVELOPE, FORMAT_VERSION, HEADER_TYPE, Envelope, Event, canonical
from schemas.fields import explain

_SEALED_KEYS = frozenset(("v", "n", "at", "type", "data", "text", "prev", "hash"))
_STRINGS = re.compile(r'"(?:[^"\\]++|\\.)*+"?')
_PLAIN = frozenset((str, int, bool, type(None)))
_MOST_VALUES = 1_000_000


def _not_an_integer(text: str) -> NoReturn:
    raise Unreadable(
        f'Numbers in events are integers, and halves are strings such as "6.5"; {text[:20]} is neither.'
    )


_parse = json.JSONDecoder(parse_float=_not_an_integer, parse_constant=_not_an_integer).decode


class Lines(NamedTuple):
    events: list[Event]
    numbers: list[int]
    """The line of each event."""
    label: str
    """The name of a match that was renamed."""


def read_events(text: str) -> Lines:
    if "\n" not in text:
        text = text.replace("\r", "\n")
    numbered = list(islice(filled_lines(text), limits.LAST_EVENT + 1))
    if not numbered:
        raise Unreadable("The log is empty. Its first line should be the header.")
    if numbered[0][1] in ("[", "{") or numbered[0][1].startswith("[{"):
        raise Unreadable(
            "This is JSON as one document, but a log has one event on each line. "
            "Make it so with `jq -c '.[]'` for a list of events, or `jq -c .` for indented ones.",
            numbered[0][0],
        )
    if len(numbered) > limits.LAST_EVENT:
        raise too_many_events(numbered[-1][0])
    rows: dict[int, dict[str, Any]] = {}
    problems: list[Problem] = []
    torn = False
    for number, line in numbered:
        try:
            rows[number] = _parsed(line)
        except json.JSONDecodeError as error:
            if not (torn := number == numbered[-1][0] and _stops_short(line, error)):
                problems.append(Problem(number, _not_json(error)))
        except Unreadable as error:
            problems += error.at(number)
        if len(problems) >= MOST_PROBLEMS:
            break
    events: list[Event] = []
    for (number, row), envelope in zip(rows.items(), ENVELOPE.check_rows(list(rows.values())), strict=True):
        try:
            events.append(_event(row, envelope, first=number == numbered[0][0]))
        except Unreadable as error:
            problems += error.at(number)
    if torn:
        problems.append(Problem(numbered[-1][0], _torn(None if problems else len(events))))
    if problems:
        raise Unreadable.of(problems[:MOST_PROBLEMS])
    return Lines(events, list(rows), rows[numbered[0][0]].get("name", ""))


def _stops_short(line: str, error: json.JSONDecodeError) -> bool:
    """A line that is wrong at its closing brace, as after a stray comma, was written to its end."""
    closed = line[error.pos :].strip() in ("}", ",}", ", }") or error.msg == "Extra data"
    return line.startswith("{") and not closed


def _torn(whole: int | None) -> str:
    how_far = f" The log is whole up to event {whole}: delete this line to use that much." if whole else ""
    return f"The last line is torn: it stops in mid-event, as after an interrupted copy.{how_far}"


def _not_json(error: json.JSONDecodeError) -> str:
    return (
        f"This is not one JSON event ({error.msg}, column {error.colno}). A log has one event on each line."
    )


def _parsed(line: str) -> dict[str, Any]:
    """With its `data` as canonical text."""
    if len(line) > _MOST_VALUES or line.count("[") + line.count("{") > limits.JSON_DEPTH:
        _check_bulk(line)
    try:
        written = _parse(line)
        if not isinstance(written, dict):
            raise Unreadable('Each line is one JSON object, such as {"text": "end"}.')
        if written.get("data") is not None:
            written["data"] = canonical(written["data"])
            written["data"].encode()
    except UnicodeEncodeError:
        raise Unreadable("The event holds a character that is not text.") from None
    except json.JSONDecodeError:
        raise
    except ValueError:
        raise Unreadable("A number is past the limit of six digits.") from None
    if written.get("v") == str(FORMAT_VERSION):
        raise Unreadable(f'The format version is a number: write "v": {FORMAT_VERSION}, without quotes.')
    check_version(written.get("v", FORMAT_VERSION))
    if len(written) > len(Envelope._fields) or not _PLAIN.issuperset(map(type, written.values())):
        # Refused here, since rows are kept until all are parsed, and such a one can be very large.
        raise Unreadable(
            f"An event holds only {listed(Envelope._fields, most=10)}, and only `data` is nested."
        )
    return written


def _event(written: Mapping[str, Any], envelope: Envelope | ValidationError, first: bool) -> Event:
    if isinstance(envelope, ValidationError):
        raise Unreadable(f"The event can't be read. {explain(envelope)}")
    _, n, at, kind, data, player, text, prev, sealed_as, name = envelope
    if sealed_as and not written.keys() >= _SEALED_KEYS:
        raise Unreadable(f"An event with a hash needs `{min(_SEALED_KEYS - written.keys())}` too.")
    if name and not first:
        raise Unreadable("Only the header has a `name`. Who moves is the event's `player`.")
    return Event(n, kind or (HEADER_TYPE if first and data else ""), data, player, text, at, prev, sealed_as)


def _check_bulk(line: str) -> None:
    """Parsed JSON takes some thirty times the room of its text, so its outline is checked first."""
    outline = _STRINGS.sub("", line, count=2 * _MOST_VALUES)
    if sum(map(outline.count, ",:")) > _MOST_VALUES:
        raise Unreadable(
            f"The event holds more than the limits of {limits.CARDS_IN_A_MOVE} cards in a move "
            f"and {limits.CARD_DEFINITIONS:,} card definitions allow."
        )
    brackets = islice(re.finditer(r"[][{}]", outline), 2 * _MOST_VALUES)
    if any(depth > limits.JSON_DEPTH for depth in accumulate(1 if b[0] in "[{" else -1 for b in brackets)):
        raise Unreadable(f"The JSON is past the limit of {limits.JSON_DEPTH} levels deep.")
