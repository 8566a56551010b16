"""A match together with the events that it was read from, wherever those came from."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from replayer.engine.findings import BROKEN_CHAIN, MISSING_PHOTO, Finding, found
from replayer.engine.game import Game
from replayer.engine.moves import Move
from replayer.games import find_game
from replayer.record.codec import decode
from replayer.record.hash_chain import first_break
from replayer.record.header import decode_header, encode_header
from replayer.record.match import Match, play
from replayer.record.timeline import Correction, Entry
from replayer.text.errors import Unreadable
from schemas import limits
from schemas.event import FORMAT_VERSION, HEADER_TYPE, Event
from schemas.header import Header


class Record(NamedTuple):
    """From a file, `lines` gives each event's line, and `key_lines` each header key's."""

    events: tuple[Event, ...]
    match: Match
    name: str = ""
    lines: Mapping[int, int] = {}
    key_lines: Mapping[str, int] = {}
    file_findings: tuple[Finding, ...] = ()
    """What is wrong with the record rather than with the play: a broken chain, a missing photo."""

    @property
    def findings(self) -> list[Finding]:
        return [*self.file_findings, *self.match.findings]

    @property
    def sealed(self) -> bool:
        return bool(self.events[-1].hash)

    def line_of(self, finding: Finding) -> int | None:
        if not self.lines:
            return None
        if finding.event == 1:
            mends = [n for n, mend in self.match.timeline.mends.items() if mend.key == finding.key]
            return (
                self.lines.get(mends[-1]) if mends else self.key_lines.get(finding.key or "", self.lines[1])
            )
        frame = None if finding in self.file_findings else self.match.frame_of(finding.event)
        return self.lines.get(frame.slot.source if frame else finding.event)

    @property
    def broken(self) -> Finding | None:
        return next((finding for finding in self.file_findings if finding.code == BROKEN_CHAIN.code), None)

    @property
    def photo_digests(self) -> list[str]:
        """Of every `attach`, struck ones too, since a `void` can bring them back."""
        entries = self.match.entries
        return [entry.sha256 for entry in entries if isinstance(entry, Correction) and entry.sha256]

    def missing_photos_noted(self, is_there: Callable[[str], bool]) -> "Record":
        missing = tuple(
            found(MISSING_PHOTO, n, f"The photo of move {photo.target} is missing ({photo.sha256[:12]}...).")
            for n, photo in self.match.timeline.photos.items()
            if not is_there(photo.sha256)
        )
        return self._replace(file_findings=self.file_findings + missing) if missing else self

    def continued(self, events: Sequence[Event]) -> "Record | None":
        """With the events that follow its last one, which they start with. None if they don't fit on."""
        if not events or events[0] != self.events[-1]:
            return None
        match = self.match
        for earlier, event in pairwise(events):
            if (event.n, event.prev, event.hash) != (match.head + 1, earlier.hash, event.digest()):
                return None
            check_version(event.v)
            match = match.with_entry(decode_entry(match.game, match.written, event))
        return self if match is self.match else self._replace(events=(*self.events, *events[1:]), match=match)

    def up_to(self, n: int) -> "Record":
        """Today's record, played only as far as event n. A struck move or a correction adds nothing."""
        self._check_event(n)
        numbers = [frame.slot.n for frame in self.match.frames]
        last = n if n in numbers else max((earlier for earlier in numbers if earlier < n), default=None)
        frames = self.match.frames[: numbers.index(last) + 1] if last else ()
        return self._replace(match=self.match._replace(frames=frames))

    def as_of(self, n: int) -> "Record":
        """The match as the record stood at event n."""
        self._check_event(n)
        return self._replace(
            events=tuple(event for event in self.events if event.n <= n),
            match=self.match.as_of(n),
            file_findings=tuple(finding for finding in self.file_findings if finding.event <= n),
        )

    def _check_event(self, n: int) -> None:
        if not 1 <= n <= self.match.head:
            raise Unreadable(f"There is no event {n}: the record has events 1 to {self.match.head}.")


def header_event(header: Header) -> Event:
    return Event(1, HEADER_TYPE, encode_header(header), None, f"{header.game}: {', '.join(header.players)}")


def check_version(version: object) -> None:
    if version != FORMAT_VERSION:
        raise Unreadable(
            f"Format version {str(version)[:20]} is unknown: this recorder reads {FORMAT_VERSION}. Upgrade."
        )


def decode_entry(game: Game[Any], header: Header, event: Event) -> Move | Correction:
    entry = decode(game, event.type, event.data, event.player)
    if event.player is not None and event.player not in header.players:
        raise Unreadable(f"Event {event.n} names {event.player}, who is not playing.")
    if isinstance(entry, Correction) and entry.target >= event.n:
        raise Unreadable(f"Event {event.n} targets event {entry.target}, but a target is an earlier event.")
    return entry


def replay_events(
    events: Sequence[Event],
    name: str = "",
    trusted: bool = False,
    how: Callable[[Header, Sequence[Entry]], Match] = play,
) -> Record:
    """Sealed events, such as a stored match's. A broken chain is a violation, and the rest still replays.

    Where they are `trusted`, the hashes are checked only if an event is missing.
    """
    if not events or events[0].type != HEADER_TYPE:
        raise Unreadable("The first event is not a header.")
    for version in {event.v for event in events}:
        check_version(version)
    header = decode_header(events[0].data)
    game = find_game(header.game)
    broken = None if trusted and events[-1].n == len(events) else first_break(events)
    entries: Sequence[Entry]
    if broken:
        entries = in_their_places({e.n: decode_entry(game, header, e) for e in reversed(events[1:])})
    else:
        entries = [decode(game, event.type, event.data, event.player) for event in events[1:]]
    damage = (found(BROKEN_CHAIN, broken.n, broken.cause),) if broken else ()
    return Record(tuple(events), how(header, entries), name, file_findings=damage)


def in_their_places(entries: Mapping[int, Entry]) -> list[Entry]:
    """A damaged record keeps its numbers, so that its corrections still hit their targets."""
    return [entries.get(n) for n in range(2, min(max(entries, default=1), limits.EVENTS) + 1)]
