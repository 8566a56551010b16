"""Reading a score sheet: a title, `key: value` lines, then the lines that the prompt takes."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from replayer.engine.game import Game
from replayer.engine.shared_verbs import AMENDING_VERBS
from replayer.entry.enter import check_meaning, check_movers, enter
from replayer.entry.new_header import BASE_KEYS, Files, Key, choose_game, draft_header
from replayer.games import EXAMPLE_GAME
from replayer.record.header import read_players
from replayer.record.match import Match, play
from replayer.record.record import Record, header_event
from replayer.text.errors import MOST_PROBLEMS, Ambiguous, Problem, Unreadable
from replayer.text.file_lines import check_event_count, filled_lines, too_many_events
from replayer.text.spelling import as_key, fold, straight, tidy, visible
from replayer.text.tokens import find_player, is_quoted, unquote
from schemas import limits
from schemas.event import Event

_KEY_LINE = re.compile(r'([^:;"#@]+?)\s*:\s*(.*)')
_VALUE = re.compile(r'("(?:[^"]|"")*"|.*?)\s*(?:(?<!\S)#(?![0-9]).*)?')
_NUMBERED = re.compile(r"@([0-9]{1,6})\s+")
_COMMENT = re.compile(r"#(?![0-9])")
_MENDING_VERBS = ("insert", "fix", "void", "undo", "takeback", "overturn")


class _Line(NamedTuple):
    number: int
    text: str

    @property
    def key(self) -> Key | None:
        found = _KEY_LINE.fullmatch(straight(self.text))
        value = found and _VALUE.fullmatch(found[2])
        if not found or not value:
            return None
        name, text = tidy(found[1]), unquote(value[1]) if is_quoted(value[1]) else value[1]
        if fold(name).startswith("column "):
            return Key("column", f"{name[len('column ') :]}={value[1]}", self.number)
        return Key(name, text, self.number, is_quoted(value[1]))


def read_sheet(text: str, files: Files) -> Record:
    keys, moves = _split(_lines(text), files)
    header, name, key_lines, problems = draft_header(keys, files)
    if header is None:
        raise Unreadable.of(problems)
    check_event_count(moves)
    opening = play(header, ())
    reader = _MoveReader(opening, moves, lenient=False)
    if reader.ambiguous and len(reader.problems) < MOST_PROBLEMS:
        reader = _mended_later(opening, moves) or reader
    if problems or reader.problems:
        raise Unreadable.of((*problems, *reader.problems))
    lines = {1: key_lines["game"], **reader.lines}
    return Record((header_event(header), *reader.events), reader.match, tidy(name), lines, key_lines)


def _lines(text: str) -> list[_Line]:
    lines: list[_Line] = []
    for number, line in filled_lines(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")):
        if len(line) > limits.LINE_LENGTH + len("@10000 "):
            raise Unreadable(f"The line is past the limit of {limits.LINE_LENGTH:,} characters.", number)
        if (line := visible(line).strip()) and not _COMMENT.match(line):
            lines.append(_Line(number, line))
            if len(lines) > 2 * limits.EVENTS:
                raise too_many_events(number)
    return lines


def _split(lines: Sequence[_Line], files: Files) -> tuple[list[Key], Sequence[_Line]]:
    """The header's keys, with the title as one of them, and the lines after it."""
    keyed = [line.key for line in lines[:200]]
    given = {as_key(key.key): key.value for key in reversed(keyed) if key}
    if given.keys().isdisjoint(("game", "rules", "players")):
        raise Unreadable(
            f"There is no header. A sheet starts with `game: {EXAMPLE_GAME}` and `players: Ana, Ben`.", 1
        )
    game: Game[Any] | None = None
    players: Sequence[str] = ()
    with suppress(Unreadable):
        game = choose_game(given.get("game", ""), given.get("rules", ""), files).game
    with suppress(Unreadable):
        players = read_players(given.get("players", ""), game)
    options = ["team", *(option.key for option in (game.options if game else ()))]
    verbs = {*AMENDING_VERBS, *(word.split()[0] for word in (game.verbs_by_word if game else ()))}

    def opens_header(key: Key | None) -> bool:
        """A title may hold a colon too, but then more than one word stands before it."""
        return bool(key and (" " not in key.key or as_key(key.key) in options or _first_word(key) in options))

    first = next(place for place, key in enumerate(keyed) if opens_header(key))
    keys = [Key("title", " ".join(line.text for line in lines[:first]), lines[0].number)] if first else []
    for place, key in enumerate(keyed[first:], first):
        known = key and as_key(key.key) in (*BASE_KEYS, *options)
        fresh = key and known and all(as_key(earlier.key) != as_key(key.key) for earlier in keys)
        if (
            not key
            or (not fresh and find_player(key.key, players))
            or (not known and _first_word(key) in verbs)
        ):
            return keys, lines[place:]
        keys.append(key)
    return keys, lines[len(keyed) :]


def _first_word(key: Key) -> str:
    """Empty where the key is only a stray accent, which folds to nothing."""
    return fold(key.key).partition(" ")[0]


class _MoveReader:
    """Reads on past a refused line, as if it weren't there, so that all of them are reported at once."""

    def __init__(self, match: Match, lines: Sequence[_Line], lenient: bool) -> None:
        self.match = match
        self.events: list[Event] = []
        self.lines: dict[int, int] = {}
        self.problems: list[Problem] = []
        self.ambiguous = False
        self.refused_moves = 0
        for line in lines:
            try:
                self.read(line, lenient)
            except Unreadable as error:
                self.problems += error.at(line.number)
                self.ambiguous |= isinstance(error, Ambiguous)
                self.refused_moves += line.text.count(";") + 1
                if len(self.problems) >= MOST_PROBLEMS:
                    break

    def read(self, line: _Line, lenient: bool) -> None:
        text = line.text
        if numbered := _NUMBERED.match(text):
            text = text[numbered.end() :]
            self.check_number(int(numbered[1]))
        self.match, events = enter(self.match, text, lenient=lenient)
        self.events += events
        self.lines.update((event.n, line.number) for event in events)

    def check_number(self, claimed: int) -> None:
        """A refused line is no reason to refuse the numbers of all that follow it."""
        missing = claimed - (self.match.head + 1)
        if not 0 <= missing <= self.refused_moves:
            raise Unreadable(
                f"This line is event {self.match.head + 1}, not {claimed}. Mend or remove the `@{claimed}`."
            )
        self.refused_moves -= missing
        self.match = self.match.with_entries([None] * missing) if missing else self.match


def _mended_later(opening: Match, lines: Sequence[_Line]) -> _MoveReader | None:
    """A missed move can leave later ones ambiguous. They pass if a later correction clears them all."""
    if not any(verb in line.text.lower() for line in lines for verb in _MENDING_VERBS):
        return None
    reader = _MoveReader(opening, lines, lenient=True)
    try:
        check_movers(reader.match, reader.lines)
        for frame in reader.match.frames:
            if frame.findings:
                check_meaning(reader.match, frame.slot.source)
    except Ambiguous:
        return None
    return None if reader.problems or not reader.match.timeline.threads else reader
