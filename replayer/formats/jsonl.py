"""From the events of a `.jsonl` log, sealed or hand-written, to its match."""

import json
from typing import Any

from replayer.entry.enter import check_room, enter
from replayer.entry.new_header import Files, choose_game
from replayer.formats.jsonl_lines import read_events
from replayer.games import EXAMPLE_GAME, game_of
from replayer.record.corrections import Entry, HeaderFix
from replayer.record.hash_chain import first_break
from replayer.record.header import decode_header, setup_of, with_all_options
from replayer.record.match import Match, play
from replayer.record.record import Record, damage, decode_entry, header_event, in_their_places
from replayer.record.respelling import name_brought_in
from replayer.text.dates import read_date
from replayer.text.errors import Problem, Unreadable
from replayer.text.file_lines import check_event_count
from replayer.text.spelling import tidy
from schemas import limits
from schemas.event import HEADER_TYPE, Event, canonical
from schemas.header import Header


def read_log(text: str, files: Files | None = None) -> Record:
    """With `files`, a hand-written header may name a starter as its game."""
    events, lines, label = read_events(text)
    try:
        header, events[0] = _read_header(events[0], files)
    except Unreadable as error:
        raise Unreadable.of(error.at(lines[0])) from None
    check_event_count((line, event.text) for event, line in zip(events, lines, strict=True) if not event.data)
    reader = _EntryReader(header, events[0], lines[0])
    for event, line in zip(events[1:], lines[1:], strict=True):
        reader.read(event, line)
    if reader.problems:
        raise Unreadable.of(reader.problems)
    findings = damage(first_break(reader.events))
    name = label or header.name
    return Record(tuple(reader.events), reader.match(), name, reader.lines, {}, findings, renamed=bool(label))


def write_log(record: Record) -> str:
    """Of sealed events."""
    first, *others = record.events
    label = record.name if record.renamed and record.name != record.match.written.name else ""
    return "".join(f"{line}\n" for line in (first.line(label), *(event.line() for event in others)))


def _read_header(event: Event, files: Files | None) -> tuple[Header, Event]:
    if event.type != HEADER_TYPE or not event.data:
        example = json.dumps({"type": HEADER_TYPE, "data": {"game": EXAMPLE_GAME, "players": ["Ana", "Ben"]}})
        raise Unreadable(f"A log starts with its header, such as {example}.")
    if event.hash:
        header = decode_header(event.data)
        setup_of(header)
        return header, event
    header = with_all_options(decode_header(canonical(_as_stored(json.loads(event.data), files))))
    return header, header_event(header)._replace(at=event.at)


def _as_stored(data: Any, files: Files | None) -> Any:
    """A header as people write it by hand: `"target": 10`, a date in any spelling, an accent typed apart."""
    if not isinstance(data, dict):
        return data
    stored = dict(data)
    if isinstance(players := data.get("players"), list):
        stored["players"] = [tidy(name) if isinstance(name, str) else name for name in players]
    if isinstance(options := data.get("options"), dict):
        stored["options"] = {
            k: ", ".join(map(str, v)) if isinstance(v, list) else str(v) for k, v in options.items()
        }
    if isinstance(date := data.get("date"), str):
        stored["date"] = read_date(date)
    if files and isinstance(name := data.get("game"), str) and "rules" not in data:
        game, rules = choose_game(name, "", files)
        stored |= {"game": game.name, "rules": rules} if rules else {"game": game.name}
    return stored


class _EntryReader:
    """Events with data are only decoded. One with nothing but text needs the match so far to be read."""

    def __init__(self, header: Header, first: Event, line: int) -> None:
        self.header = header
        self.game = game_of(header)
        self.names = set(header.players)
        self.events = [first]
        self.lines = {1: line}
        self.problems: list[Problem] = []
        self.entries: dict[int, Entry] = {}
        self.head = 1
        self.played: Match | None = None

    def match(self) -> Match:
        if self.played and self.played.head < self.head:
            later = range(self.played.head + 1, self.head + 1)
            self.played = self.played.with_entries([self.entries.get(n) for n in later])
        if not self.played:
            self.played = play(self.header, in_their_places(self.entries))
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
        if not 2 <= event.n <= limits.LAST_EVENT:
            raise Unreadable(
                f"An event after the header is numbered from 2 to the limit of {limits.EVENTS:,}."
            )
        entry = decode_entry(self.game, event)
        check_room(event.n, entry)
        if event.player is not None and event.player not in self.names:
            raise Unreadable(f"Event {event.n} names {event.player}, who is not playing.")
        if isinstance(entry, HeaderFix):
            self.played = self.match().with_entry(entry)
        self.add(event, entry, line)

    def add_typed(self, event: Event, line: int) -> None:
        if not event.text.strip():
            raise Unreadable('An event needs its `text`, as in {"text": "end"}.')
        entered = enter(self.match(), event.text)
        if event.player and entered.events and entered.events[0].player is None:
            entered = enter(self.match(), f"{event.player}: {event.text}")
        self.played = entered.match
        for typed in entered.events:
            self.add(typed._replace(at=event.at), entered.match.entry(typed.n), line)

    def add(self, event: Event, entry: Entry, line: int) -> None:
        self.events.append(event)
        if name := name_brought_in(entry):
            self.names.add(name)
        self.entries.setdefault(event.n, entry)
        self.lines[event.n] = line
        self.head = max(self.head, event.n)
