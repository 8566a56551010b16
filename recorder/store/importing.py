"""Storing a log or a sheet: as a new match, or as more of one that is there."""

from collections.abc import Sequence
from typing import NamedTuple

from recorder.files.match_files import Loaded
from recorder.files.sealing import now, sealed
from recorder.store.appending import Draft, closing_events
from recorder.store.database import Store, Stored
from recorder.store.match_names import called, check_name
from recorder.store.service import Service
from replayer.analysis.mended_copy import as_played, corrections_toward
from replayer.record.hash_chain import seal
from replayer.record.record import Record
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, plural
from schemas.event import Event

_EVENTS_COMPARED_FIRST = 3


class Imported(NamedTuple):
    """`alike` is another stored match with the very same moves, which may or may not be the same game."""

    match: Stored
    added: int
    alike: Stored | None = None

    @property
    def name(self) -> str:
        return self.match.name

    @property
    def sentence(self) -> str:
        name, head = called(self.match), self.match.head
        if self.alike:
            return (
                f"Stored as {name}: {plural(head, 'event')}. It has the same moves as {called(self.alike)}: "
                "if the two are one game, archive one, so that it counts once."
            )
        if self.added == head:
            return f"Stored as {name}: {plural(head, 'event')}."
        if self.added:
            return f"Added {plural(self.added, 'event')} to {name}, which now has {head:,}."
        return f"{name} already holds all of it. Nothing changed."


class Mended(Unreadable):
    """The file is a stored match with some changes. `lines` would make them, and `mend=True` enters them."""

    def __init__(self, difference: Unreadable, lines: Sequence[str]) -> None:
        super().__init__(str(difference))
        self.problems, self.lines = difference.problems, lines


def _in_the_way(cause: str, line: int | None = None) -> Unreadable:
    return Unreadable(
        cause, line, code="keep-both", hint="To keep both, import it under another name, with --as NAME."
    )


class _Copy(NamedTuple):
    """A stored match that the file may be a copy of, and how many events the two share."""

    stored: Stored
    record: Record
    shared: int


def import_match(
    service: Service, loaded: Loaded, as_name: str | None = None, mend: bool = False
) -> Imported:
    """Whole or not at all."""
    record = loaded.record
    if broken := record.broken:
        raise Unreadable(f"{broken.message} A broken chain is not imported.", record.line_of(broken))
    name = check_name(record.name if as_name is None else as_name)
    store = service.store()
    with store.writing():
        records = ((it, service.replay(it)) for it in _candidates(store, record, name, as_name is not None))
        copies = [_Copy(stored, ours, _shared_length(ours, record)) for stored, ours in records]
        imported = _into_a_copy(store, copies, record, name, mend)
        imported = imported or _add(store, loaded, name, by_file_too=as_name is None)
        for digest in record.photo_digests:
            if not store.has_photo(digest) and (photo := loaded.photo(digest)):
                store.add_photo(digest, photo)
    return imported


def _candidates(store: Store, record: Record, name: str, only_so_named: bool) -> list[Stored]:
    """A file is known by its id. Where it has none, or the match came from one with none, its name tells."""
    identity = record.match.written.id
    if identity and not only_so_named and (same := store.with_identity(identity)):
        return same
    named = [*filter(None, [store.named(name)]), *([] if only_so_named else store.once_named(name))]
    return [stored for stored in named if identity in ("", stored.identity) or stored.came_without_id]


def _shared_length(ours: Record, theirs: Record) -> int:
    """What was logged after a shared header is compared by its hash, and anything else by what it says.

    A sheet has no hashes. It gets new ones in each store, all at the moment of its header.
    """
    first = ours.events[0]
    one_header = first.hash == theirs.events[0].hash
    if not one_header and as_played(ours.match.written) != as_played(theirs.match.written):
        return 0
    for mine, other in zip(ours.events[1:], theirs.events[1:], strict=False):
        by_hash = one_header and other.hash and first.at not in (mine.at, other.at)
        if mine.hash != other.hash if by_hash else _said(ours, mine) != _said(theirs, other):
            return mine.n - 1
    return min(len(ours.events), len(theirs.events))


def _said(record: Record, event: Event) -> str:
    entry = record.match.entry(event.n)
    return entry.text if entry else ""


def _into_a_copy(
    store: Store, copies: Sequence[_Copy], record: Record, name: str, mend: bool
) -> Imported | None:
    """Where `--as` kept several copies, the one that shares the most events is meant."""
    copies = sorted(copies, key=lambda copy: -copy.shared)
    for stored, ours, shared in copies:
        if ours.broken:
            raise _in_the_way(f"The stored {called(stored)} can't be trusted. {ours.broken.message}")
        if shared == min(len(ours.events), len(record.events)):
            added = seal(record.events[shared:], now(), ours.events[-1])
            store.add_events(stored.id, added, closing_events(record.match, len(added)))
            return Imported(stored._replace(head=stored.head + len(added)), len(added))
    for copy in copies:
        lines = None if record.events[0].hash else corrections_toward(copy.record.match, record.match)
        if lines is not None and (draft := _drafted(store, copy, lines)):
            if lines and not mend:
                raise Mended(_diverged(copy, record), lines)
            added = draft.save().events
            return Imported(copy.stored._replace(head=draft.match.head), len(added))
    for copy in copies:
        if copy.stored.identity == record.match.written.id or copy.stored == store.named(name):
            raise _diverged(copy, record)
    return None


def _drafted(store: Store, copy: _Copy, lines: Sequence[str]) -> Draft | None:
    """None where the record would refuse one of them."""
    draft = Draft(store, copy.stored, copy.record)
    try:
        for line in lines:
            draft.add(line, stands=True)
    except Unreadable:
        return None
    return draft


def _diverged(copy: _Copy, record: Record) -> Unreadable:
    ours, theirs = copy.record.events[copy.shared], record.events[copy.shared]
    if ours.n == 1:
        how = "its header is different"
    elif ours.text == theirs.text:
        how = f"{cited(ours.text)} was logged once in each"
    else:
        how = f"the store has {cited(ours.text)}, and the file {cited(theirs.text)}"
    message = f"This differs from the stored match {called(copy.stored)} at event {ours.n}: {how}."
    return _in_the_way(message, record.lines.get(ours.n))


def _add(store: Store, loaded: Loaded, name: str, by_file_too: bool) -> Imported:
    """A log also answers to the name of its file, and takes that where its own is taken."""
    record, written = loaded.record, loaded.record.match.written
    file_name = loaded.stem if by_file_too and record.events[0].hash else ""
    if taken := store.named(name):
        if not file_name or store.named(file_name):
            raise _in_the_way(f"Another match is already called {called(taken)}.")
        name = check_name(file_name)
    record = sealed(record._replace(name=name))
    alike = _with_the_same_moves(store, record)
    stored = store.add_match(name, record.match.written.id, record.events[0], came_without_id=not written.id)
    store.add_events(stored.id, record.events, closing_events(record.match, len(record.events)))
    # Only a match with a former name counts as renamed, and has its name in its log again.
    if file_name and (name != file_name or record.renamed):
        store.add_former_name(stored, file_name)
    return Imported(stored._replace(head=len(record.events)), len(record.events), alike)


def _with_the_same_moves(store: Store, record: Record) -> Stored | None:
    def same_from(stored: Stored, n: int) -> bool:
        pairs = zip(store.events(stored.id, n), record.events[n - 1 :], strict=False)
        return all((a.type, a.data, a.player) == (b.type, b.data, b.player) for a, b in pairs)

    head = len(record.events)
    as_long = (stored for stored in store.with_head(head) if head > 1 and not stored.archived)
    tail = max(2, head + 1 - _EVENTS_COMPARED_FIRST)
    return next((stored for stored in as_long if same_from(stored, tail) and same_from(stored, 2)), None)
