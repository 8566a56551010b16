"""Entering one typed line into a match: all of it, or with Unreadable none of it."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from replayer.engine.findings import REFUSED_AT_ENTRY, Finding
from replayer.engine.moves import Move
from replayer.engine.reducer import Frame, is_own_turn
from replayer.engine.shared_verbs import END
from replayer.engine.state import Setup, State
from replayer.entry.corrections import read_correction
from replayer.entry.split_line import pieces, read_moves
from replayer.record.codec import decode, encode
from replayer.record.corrections import BY_KIND, AddedMove, CarriesMove, Correction, Entry, Evidence
from replayer.record.match import Match
from replayer.text.errors import Ambiguous, Unreadable
from replayer.text.spelling import visible
from schemas import limits
from schemas.event import Event

_CLOSING_CALLS = ("score", "winner", "concede", "abandon", "result", "rate")
_AIMED = re.compile(rf"(?:([^:]+): )?(?:(?:{'|'.join(BY_KIND)}) [0-9]|undo$)")


class Entered(NamedTuple):
    """The match with the line in it, and the line's events, not sealed yet. A comment gives none."""

    match: Match
    events: tuple[Event, ...]

    @property
    def amends(self) -> bool:
        return isinstance(self.match.entries[-1], Correction) if self.events else False

    @property
    def frames(self) -> tuple[Frame, ...]:
        """The line's moves; none for a correction."""
        return () if self.amends else tuple(filter(None, (self.match.frame_of(it.n) for it in self.events)))

    @property
    def violations(self) -> list[Finding]:
        return [f for frame in self.frames for f in frame.findings if f.severity == "violation"]


def enter(match: Match, line: str, *, lenient: bool = False) -> Entered:
    """With `lenient`, a move that is ambiguous on the table as it stands is let in, with its warning."""
    check_line(line)
    events: list[Event] = []
    interrupter: Move | None = None
    for piece in pieces(visible(line), _setup_for(line, match)):
        entries: list[tuple[Move | Correction, str]]
        if not piece.amends:
            entries = list(read_moves(piece, match.state.setup))
        elif events:
            raise Unreadable(f"`{piece.word}` stands alone on its line, with no other move before it.")
        else:
            entries = [(read_correction(piece, match), piece.typed)]
        for entry, typed in entries:
            if isinstance(entry, Move) and not lenient:
                interrupter = _track_interruption(interrupter, entry, match.state, first=not events)
            check_room(match.head + 1, entry)
            event = encode(entry, match.head + 1, typed)
            # Decoding what was just encoded proves that the stored event can be read again.
            match = match.with_entry(decode(match.game, event.type, event.data, event.player))
            if not lenient:
                check_meaning(match, event.n)
            events.append(event)
    return Entered(match, tuple(events))


def _setup_for(line: str, match: Match) -> Setup:
    """A correction is read on the table of its target, so the moves after that needn't be played for it."""
    aimed = _AIMED.match(line)
    return match.opening.setup if aimed and aimed[1] in (None, *match.header.players) else match.state.setup


def closes(entry: Entry) -> bool:
    """Whether it is among the corrections, rulings and calls that a match at a limit still takes."""
    return entry.verb.name in _CLOSING_CALLS if isinstance(entry, Move) else not isinstance(entry, Evidence)


def check_room(n: int, entry: Entry) -> None:
    if n > limits.LAST_EVENT:
        raise Unreadable(f"The match is past the limit of {limits.EVENTS:,} events, and takes no more.")
    if n > limits.EVENTS and not closes(entry):
        raise Unreadable(
            f"The match is at the limit of {limits.EVENTS:,} events. "
            "It takes only corrections, rulings and the calls that end it."
        )


def check_line(line: str) -> None:
    if len(line) > limits.LINE_LENGTH:
        raise Unreadable(f"The line is past the limit of {limits.LINE_LENGTH:,} characters.")
    if "\n" in line.strip() or "\r" in line.strip():
        raise Unreadable("Enter one line at a time, with `;` between its moves.")
    if "\0" in line or any("\ud800" <= character <= "\udfff" for character in line):
        raise Unreadable("The line holds something that is not UTF-8 text.")


def check_meaning(match: Match, n: int) -> None:
    """Refuse the move that event n put in force, if the table leaves it more than one meaning, or none."""
    entry = match.entry(n)
    if not isinstance(entry, Move | CarriesMove):
        return
    frame = match.frame_of(n if isinstance(entry, Move | AddedMove) else entry.target)
    for finding in frame.findings if frame and frame.slot.source == n else ():
        if finding.code in REFUSED_AT_ENTRY:
            raise Ambiguous(finding.message)


def check_movers(match: Match, line_of: Mapping[int, int]) -> None:
    """Refuse a line that still leaves open who moves, now that all corrections are applied."""
    interrupters: dict[int, Move | None] = {}
    state = match.opening
    for frame in match.frames:
        line = line_of[frame.slot.n]
        first = line not in interrupters
        interrupters[line] = _track_interruption(interrupters.get(line), frame.slot.move, state, first)
        state = frame.state


def _track_interruption(interrupter: Move | None, move: Move, state: State[Any], first: bool) -> Move | None:
    active = state.setup.players[state.turn.seat]
    if first and move.verb.interrupts and move.player not in (None, active) and not state.standing.final:
        return move
    if interrupter is None or interrupter.player == active or move.verb is END:
        return None
    if not is_own_turn(move, state.table):
        return interrupter
    if move.player is None:
        raise Ambiguous(
            f"`{interrupter.text}` leaves it {active}'s turn, so who makes `{move.words}`? "
            f"Put `{interrupter.player}:` or `{active}:` before it."
        )
    return None
