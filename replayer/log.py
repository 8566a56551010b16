"""Reading a `.jsonl` log, sealed or hand-written."""

import json
import re
from collections.abc import Sequence
from itertools import accumulate, islice
from typing import Any, NoReturn

from marshmallow import ValidationError

from replayer.chain import first_break
from replayer.entry import enter
from replayer.errors import Problem, Unreadable
from replayer.findings import BROKEN_CHAIN, found
from replayer.header import decode_header, read_mend, setup_of, with_all_options
from replayer.match import Match, play
from replayer.record import Record, check_version, decode_entry, header_event, in_their_places
from replayer.spelling import tidy
from replayer.text_lines import check_event_count, filled_lines, too_many_events
from replayer.timeline import Correction, Entry
from schemas import limits
from schemas.event import ENVELOPE, FORMAT_VERSION, HEADER_TYPE, Event, canonical
from schemas.header import Header
from schemas.shapes import explain

_SEALED_KEYS = frozenset(("v", "n", "at", "type", "data", "text", "prev", "hash"))
_STRINGS = re.compile(r'"(?:[^"\\]++|\\.)*+"?')
_MOST_PROBLEMS = 1_000
_MOST_VALUES = 1_000_000


def _not_an_integer(text: str) -> NoReturn:
    raise Unreadable(
        f'Numbers in events are integers, and halves are strings such as "6.5"; {text[:20]} is neither.'
    )


_parse = json.JSONDecoder(parse_float=_not_an_integer, parse_constant=_not_an_integer).decode


def read_events(text: str) -> tuple[list[Event], list[int]]:
    """The envelopes and their lines, before any rule or game looks at them."""
    if "\n" not in text:
        text = text.replace("\r", "\n")
    numbered = list(islice(filled_lines(text), limits.EVENTS + 1))
    if not numbered:
        raise Unreadable("The log is empty. Its first line should be the header.")
    if numbered[0][1] in ("[", "{") or numbered[0][1].startswith("[{"):
        raise Unreadable(
            "This is JSON as one document, but a log has one event on each line. "
            "Make it so with `jq -c '.[]'` for a list of events, or `jq -c .` for indented ones.",
            numbered[0][0],
        )
    if len(numbered) > limits.EVENTS:
        raise too_many_events(numbered[-1][0])
    events: list[Event] = []
    problems: list[Problem] = []
    for number, line in numbered:
        try:
            events.append(_read_event(line, first=number == numbered[0][0]))
        except json.JSONDecodeError as error:
            torn = number == numbered[-1][0] and _stops_short(line, error)
            whole = len(events) if not problems else None
            problems.append(Problem(number, _torn(whole) if torn else _not_json(error)))
        except Unreadable as error:
            problems += error.at(number)
        if len(problems) >= _MOST_PROBLEMS:
            break
    if problems:
        raise Unreadable.of(problems)
    return events, [number for number, _ in numbered]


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


def _read_event(line: str, first: bool) -> Event:
    if len(line) > _MOST_VALUES or line.count("[") + line.count("{") > limits.JSON_DEPTH:
        _check_bulk(line)
    try:
        written = _parse(line)
        if not isinstance(written, dict):
            raise Unreadable('Each line is one JSON object, such as {"text": "end"}.')
        if written.get("v") == str(FORMAT_VERSION):
            raise Unreadable(f'The format version is a number: write "v": {FORMAT_VERSION}, without quotes.')
        check_version(written.get("v", FORMAT_VERSION))
        _, n, at, kind, parsed, player, text, prev, sealed_as = ENVELOPE.load(written)
        data = "" if parsed is None else canonical(parsed)
        data.encode()
    except ValidationError as error:
        raise Unreadable(f"The event can't be read. {explain(error)}") from None
    except UnicodeEncodeError:
        raise Unreadable("The event holds a character that is not text.") from None
    except json.JSONDecodeError:
        raise
    except ValueError:
        raise Unreadable("A number is past the limit of six digits.") from None
    if sealed_as and not written.keys() >= _SEALED_KEYS:
        raise Unreadable(f"An event with a hash needs `{min(_SEALED_KEYS - written.keys())}` too.")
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


def read_log(text: str) -> Record:
    events, lines = read_events(text)
    try:
        header, events[0] = _read_header(events[0])
    except Unreadable as error:
        raise Unreadable.of(error.at(lines[0])) from None
    check_event_count((line, event.text) for event, line in zip(events, lines, strict=True) if not event.data)
    reader = _EntryReader(header, events[0], lines[0])
    for event, line in zip(events[1:], lines[1:], strict=True):
        reader.read(event, line)
    if reader.problems:
        raise Unreadable.of(reader.problems)
    broken = first_break(reader.events)
    damage = (found(BROKEN_CHAIN, broken.n, broken.cause),) if broken else ()
    return Record(tuple(reader.events), reader.match(), "", reader.lines, {}, damage)


def _read_header(event: Event) -> tuple[Header, Event]:
    if event.type != HEADER_TYPE or not event.data:
        example = '{"type": "header", "data": {"game": "collectors", "players": ["Ana", "Ben"]}}'
        raise Unreadable(f"A log starts with its header, such as {example}.")
    if event.hash:
        header = decode_header(event.data)
        setup_of(header)
        return header, event
    header = with_all_options(
        decode_header(canonical(_options_as_text(_players_tidied(json.loads(event.data)))))
    )
    return header, header_event(header)._replace(at=event.at)


def _players_tidied(data: Any) -> Any:
    """As a sheet's are: some keyboards type an accent as a character of its own."""
    if isinstance(data, dict) and isinstance(players := data.get("players"), list):
        return {**data, "players": [tidy(name) if isinstance(name, str) else name for name in players]}
    return data


def _options_as_text(data: Any) -> Any:
    """By hand, people write `"target": 10` and `"art_discard": true`."""
    if isinstance(data, dict) and isinstance(options := data.get("options"), dict):
        as_text = {k: ", ".join(map(str, v)) if isinstance(v, list) else str(v) for k, v in options.items()}
        return {**data, "options": as_text}
    return data


class _EntryReader:
    """Events with data are only decoded. One with nothing but text needs the match so far to be read."""

    def __init__(self, header: Header, first: Event, line: int) -> None:
        self.header = header
        self.events = [first]
        self.lines = {1: line}
        self.problems: list[Problem] = []
        self.entries: dict[int, Entry] = {}
        self.head = 1
        self.played: Match | None = None

    def match(self) -> Match:
        if not self.played or self.played.head != self.head:
            self.played = play(self.header, in_their_places(self.entries), self.played)
        return self.played

    def read(self, event: Event, line: int) -> None:
        try:
            if not event.hash and event.n not in (0, self.head + 1) and not self.problems:
                raise Unreadable(f"This is event {self.head + 1}, but its `n` says {event.n}.")
            if event.type and event.data:
                self.add_stored(event if event.hash else event._replace(n=self.head + 1), line)
            else:
                self.add_typed(event, line)
        except Unreadable as error:
            self.problems += error.at(line)

    def add_stored(self, event: Event, line: int) -> None:
        if not 2 <= event.n <= limits.EVENTS:
            raise Unreadable(
                f"An event after the header is numbered from 2 to the limit of {limits.EVENTS:,}."
            )
        entry = decode_entry(self.header, event)
        if isinstance(entry, Correction) and entry.setting:
            read_mend(*entry.setting, setup_of(self.header))
        self.add([event], [entry], line)

    def add_typed(self, event: Event, line: int) -> None:
        if not event.text.strip():
            raise Unreadable('An event needs its `text`, as in {"text": "end"}.')
        entered = enter(self.match(), event.text)
        if event.player and entered.events and entered.events[0].player is None:
            entered = enter(self.match(), f"{event.player}: {event.text}")
        self.played = entered.match
        typed = [each._replace(at=event.at) for each in entered.events]
        self.add(typed, [entered.match.entry(each.n) for each in typed], line)

    def add(self, events: Sequence[Event], entries: Sequence[Entry], line: int) -> None:
        for event, entry in zip(events, entries, strict=True):
            self.events.append(event)
            self.entries.setdefault(event.n, entry)
            self.lines[event.n] = line
            self.head = max(self.head, event.n)
