"""Storing a log or a sheet: as a new match, or as more of one that is there."""

from collections.abc import Sequence
from typing import NamedTuple

from recorder.files.match_files import Loaded
from recorder.files.sealing import now, sealed
from recorder.store.appending import closing_events
from recorder.store.database import Store, Stored
from recorder.store.match_names import check_name
from recorder.store.service import Service
from replayer.record.hash_chain import seal
from replayer.record.header import decode_header
from replayer.record.record import Record
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, plural
from schemas.event import Event

_KEEP_BOTH = "To keep both, import it under another name, with --as NAME."


class Imported(NamedTuple):
    name: str
    added: int
    head: int

    @property
    def sentence(self) -> str:
        if self.added == self.head:
            return f"Stored as {cited(self.name)}: {plural(self.added, 'event')}."
        if self.added:
            return f"Added {plural(self.added, 'event')} to {cited(self.name)}, which now has {self.head:,}."
        return f"{cited(self.name)} already holds all of it. Nothing changed."


def import_match(service: Service, loaded: Loaded, as_name: str | None = None) -> Imported:
    """Whole or not at all. A log is known by its header's id, and a sheet, which has none, by its name."""
    record = loaded.record
    if broken := record.broken:
        raise Unreadable(f"{broken.message} A broken chain is not imported.", record.line_of(broken))
    store = service.store()
    with store.writing():
        copies = _copies(store, record, as_name)
        imported = _extend(store, copies, record) if copies else _add(store, record, as_name or record.name)
        for digest in record.photo_digests:
            if photo := loaded.photo(digest):
                store.add_photo(digest, photo)
    return imported


def _copies(store: Store, record: Record, as_name: str | None) -> list[Stored]:
    identity = record.match.written.id
    if identity and as_name is None and (same := store.with_identity(identity)):
        return same
    named = store.named(check_name(record.name if as_name is None else as_name))
    if named and identity and named.identity != identity:
        raise Unreadable(f"Another match is already called {cited(named.name)}. {_KEEP_BOTH}")
    return [named] if named else []


def _add(store: Store, record: Record, name: str) -> Imported:
    record, name = sealed(record), check_name(name)
    stored = store.add_match(name, record.match.written.id, record.events[0])
    store.add_events(stored.id, record.events, closing_events(record.match, len(record.events)))
    return Imported(name, len(record.events), len(record.events))


def _extend(store: Store, copies: Sequence[Stored], record: Record) -> Imported:
    """Where `--as` kept several copies, the one that shares the most events is meant."""
    compared = [(copy, store.events(copy.id)) for copy in copies]
    shared = [_shared_length(events, record) for _, events in compared]
    fitting = [
        (length, copy, events)
        for length, (copy, events) in zip(shared, compared, strict=True)
        if length == min(len(events), len(record.events))
    ]
    if not fitting:
        copy, events = compared[shared.index(max(shared))]
        raise _diverged(copy, events[max(shared)], record)
    length, copy, events = max(fitting, key=lambda fit: fit[0])
    added = seal(record.events[length:], now(), events[-1])
    store.add_events(copy.id, added, closing_events(record.match, len(added)))
    return Imported(copy.name, len(added), len(events) + len(added))


def _shared_length(stored: Sequence[Event], record: Record) -> int:
    for place, (ours, theirs) in enumerate(zip(stored, record.events, strict=False)):
        if theirs.hash:
            same = ours.hash == theirs.hash
        elif place == 0:
            same = decode_header(ours.data)._replace(id="") == record.match.written._replace(id="")
        else:
            same = (ours.type, ours.data, ours.player) == (theirs.type, theirs.data, theirs.player)
        if not same:
            return place
    return min(len(stored), len(record.events))


def _diverged(copy: Stored, ours: Event, record: Record) -> Unreadable:
    theirs = record.events[ours.n - 1]
    if ours.n == 1:
        how = "its header is different"
    elif ours.text == theirs.text:
        how = f"{cited(ours.text)} was logged once in each"
    else:
        how = f"the store has {cited(ours.text)}, and the file {cited(theirs.text)}"
    message = f"This differs from the stored match {cited(copy.name)} at event {ours.n}: {how}. {_KEEP_BOTH}"
    return Unreadable(message, record.lines.get(ours.n))
