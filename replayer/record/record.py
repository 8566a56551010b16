"""A match together with the events that it was read from, wherever those came from."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from replayer.engine.columns import missing_pictures
from replayer.engine.findings import BROKEN_CHAIN, MISSING_PHOTO, Finding, found
from replayer.engine.game import Game
from replayer.engine.moves import Move
from replayer.games import game_of
from replayer.record.codec import decode
from replayer.record.corrections import Correction, Entry
from replayer.record.hash_chain import Break, first_break
from replayer.record.header import decode_header, encode_header
from replayer.record.match import Match, play
from replayer.text.errors import Unreadable
from schemas import limits
from schemas.event import FORMAT_VERSION, HEADER_TYPE, Event
from schemas.header import Header

# In canonical JSON. A quote in a user's text is escaped, so no note can pass for one.
_PHOTO = re.compile(r'"(?:picture|sha256)":"([0-9a-f]{64})"')


class Record(NamedTuple):
    """From a file, `lines` gives each event's line, and `key_lines` each header key's."""

    events: tuple[Event, ...]
    match: Match
    name: str = ""
    lines: Mapping[int, int] = {}
    key_lines: Mapping[str, int] = {}
    file_findings: tuple[Finding, ...] = ()
    """What is wrong with the record rather than with the play: a broken chain, a missing photo."""
    address: str = ""
    """What leads to a stored match, whatever it comes to be called."""
    renamed: bool = False
    """Its name was given after it was sealed, so its header doesn't have it."""

    @property
    def findings(self) -> list[Finding]:
        return [*self.file_findings, *self.match.findings]

    @property
    def sealed(self) -> bool:
        return bool(self.events[-1].hash) and not self.broken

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
        """All that any event names: pictures of cards, and photos. A `void` can bring a struck one back."""
        return list(dict.fromkeys(digest for event in self.events for digest in _PHOTO.findall(event.data)))

    def missing_photos_noted(self, is_there: Callable[[str], bool]) -> "Record":
        pictures = missing_pictures(self.match.state.setup.cards, is_there)
        missing = [found(MISSING_PHOTO, 1, sentence) for sentence in pictures]
        missing += (
            found(MISSING_PHOTO, n, f"The photo of move {photo.target} is missing ({photo.sha256[:12]}...).")
            for n, photo in self.match.timeline.photos.items()
            if not is_there(photo.sha256)
        )
        return self._replace(file_findings=(*self.file_findings, *missing)) if missing else self

    def continued(self, events: Sequence[Event]) -> "Record | None":
        """With the later ones of these events. None unless the others are its own, and they fit on."""
        known = len(self.events)
        if tuple(events[:known]) != self.events or first_break(
            events[known:], len(events) - known, self.events[-1]
        ):
            return None
        if len(events) == known:
            return self
        for event in events[known:]:
            check_version(event.v)
        match = self.match.with_entries([decode_entry(self.match.game, event) for event in events[known:]])
        return self._replace(events=tuple(events), match=match)

    def holds(self, mark: int | str) -> int | None:
        """The number of the event with this number or fingerprint, if the record has it."""
        if isinstance(mark, int):
            return mark if 1 <= mark <= self.match.head else None
        return next((event.n for event in reversed(self.events) if event.fingerprint == mark), None)

    def up_to(self, n: int) -> "Record":
        """Today's record, played only as far as event n. A struck move or a correction adds nothing."""
        self._check_event(n)
        return self._replace(match=self.match.cut_after(n))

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


def decode_entry(game: Game[Any], event: Event) -> Move | Correction:
    entry = decode(game, event.type, event.data, event.player)
    if not isinstance(entry, Move) and entry.target >= event.n:
        raise Unreadable(f"Event {event.n} targets event {entry.target}, but a target is an earlier event.")
    return entry


def replay_events(events: Sequence[Event], name: str = "", head: int = 0) -> Record:
    """Sealed events, of which there should be `head`. A broken chain is a violation, and the rest replays."""
    if not events or events[0].type != HEADER_TYPE:
        raise Unreadable("The first event is not a header.")
    for version in {event.v for event in events}:
        check_version(version)
    broken = first_break(events, head)
    try:
        header = decode_header(events[0].data)
        game = game_of(header)
        entries: dict[int, Entry] = {event.n: decode_entry(game, event) for event in reversed(events[1:])}
    except Unreadable as error:
        raise Unreadable(f"{broken.cause} {error}") if broken else error from None
    # A lost tail keeps its numbers too, so that what is logged next doesn't hide the loss.
    entries.setdefault(head, None)
    return Record(tuple(events), play(header, in_their_places(entries)), name, file_findings=damage(broken))


def damage(broken: Break | None) -> tuple[Finding, ...]:
    return (found(BROKEN_CHAIN, broken.n, broken.cause),) if broken else ()


def in_their_places(entries: Mapping[int, Entry]) -> list[Entry]:
    """A damaged record keeps its numbers, so that its corrections still hit their targets."""
    return list(map(entries.get, range(2, min(max(entries, default=1), limits.LAST_EVENT) + 1)))
