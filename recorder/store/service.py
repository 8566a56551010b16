"""The one service that changes the store. The terminal and the web app both write through it."""

import threading
from collections import OrderedDict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from recorder.files.match_files import Loaded
from recorder.files.sealing import new_identity, now
from recorder.store.appending import Appended, Draft
from recorder.store.connection import Stamp
from recorder.store.database import Store, Stored
from recorder.store.errors import NEAR_NAMES, NoSuchMatch, Stale
from recorder.store.match_names import ADDRESS, called, check_name
from replayer.entry.late_lines import LateLines
from replayer.record.corrections import HeaderFix
from replayer.record.hash_chain import seal
from replayer.record.record import Record, header_event, replay_events
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, did_you_mean, fold
from schemas.event import Event
from schemas.header import Header

_MATCHES_KEPT = 16


class Waiting(NamedTuple):
    """A line that could not be sent when it was typed."""

    line: str
    key: str | None = None


class Service:
    """Threads may share it. It keeps the matches in use replayed, so that an append costs one move.

    Wherever a method takes a `match`, that is its address, its name, or a name that it once had.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._thread = threading.local()
        self._replayed: OrderedDict[str, tuple[Stamp, Record]] = OrderedDict()
        self._replayed_lock = threading.Lock()

    def store(self) -> Store:
        """This thread's. Until there is something to store, no file is made."""
        if not hasattr(self._thread, "store"):
            self._thread.store = Store(self.path)
        store: Store = self._thread.store
        return store

    def find(self, match: str) -> Stored:
        store, name = self.store(), match if match.isprintable() else ""
        if stored := store.at(name) or store.named(name):
            return stored
        if ADDRESS.fullmatch(match):
            raise NoSuchMatch("That match is not in this store: it was deleted, or the store was replaced.")
        matches = store.matches()
        alike = [stored for stored in matches if fold(stored.name) == fold(match)] or store.once_named(name)
        if len(alike) == 1:
            return alike[0]
        names = [stored.name for stored in alike or matches]
        near = f" Did you mean {' or '.join(map(cited, names))}?" if alike else did_you_mean(match, names)
        advice = "`recorder list` shows them all." if matches else "Start one with `recorder new`."
        raise NoSuchMatch(
            f"No stored match is called {cited(match)}.{near}",
            code=NEAR_NAMES if near else "",
            hint="" if near else advice,
        )

    def load(self, match: str) -> Loaded:
        store, stored = self.store(), self.find(match)
        record = self._up_to_date(stored).missing_photos_noted(store.has_photo)
        return Loaded(record._replace(renamed=store.was_renamed(stored)), store.photo, self.path)

    def replay(self, stored: Stored) -> Record:
        """For going through many matches: replayed afresh, and not kept."""
        return _replayed(stored, self.store().events(stored.id)).missing_photos_noted(self.store().has_photo)

    def create(self, name: str, header: Header, photos: Mapping[str, bytes] = {}) -> Record:
        """`photos` are the pictures of its cards, by their SHA-256."""
        name = check_name(name)
        header = header._replace(id=new_identity(), name=name)
        record = replay_events(seal([header_event(header)], now()), name)
        store = self.store()
        with store.writing():
            self._check_free(name)
            stored = store.add_match(name, header.id, record.events[0])
            store.add_events(stored.id, record.events)
            for digest, photo in photos.items():
                store.add_photo(digest, photo)
        return record._replace(address=stored.address)

    @contextmanager
    def draft(self, match: str, preview: bool = False) -> Iterator[Draft]:
        """The match, held against other writers. What the draft saves is durable once the block ends."""
        stored, store = self.find(match), self.store()
        if stored.address not in self._replayed:
            _ = self._up_to_date(stored).match.state  # A whole replay shouldn't hold up other writers.
        with nullcontext() if preview else store.writing():
            stored = self.find(stored.address)
            yield Draft(store, stored, self._up_to_date(stored))

    def append(
        self,
        match: str,
        line: str,
        *,
        key: str | None = None,
        head: int | str | None = None,
        stands: bool = False,
        photo: bytes | None = None,
        preview: bool = False,
    ) -> Appended:
        """Store a line, whole and durably, or raise Unreadable, Stale or BreaksARule and store nothing.

        The same line under the same `key` is stored once. `head` is the number or fingerprint of the last
        event that the writer has seen. `photo` is what the line refers to. A `preview` stores nothing.
        """
        with self.draft(match, preview) as draft:
            if repeated := draft.repeated(key, line):
                return repeated
            draft.expect(head)
            draft.acknowledge(key, line, list(draft.add(line, stands or preview)))
            if preview:
                return draft.sealed()
            appended = draft.save()
            if photo:
                self.store().add_photo(sha256(photo).hexdigest(), photo)
        self._keep(appended.after, self.store().stamp())
        return appended

    def append_late(
        self,
        match: str,
        lines: Sequence[Waiting],
        typed_after: int | str,
        *,
        at_end: bool = False,
        head: int | str | None = None,
        preview: bool = False,
    ) -> Appended:
        """Store lines that were typed one after another from event `typed_after` on, all or none.

        They keep the players and targets that they had there, and go in there, or `at_end`. Violations stand.
        """
        with self.draft(match, preview) as draft:
            sent = [draft.repeated(key, line) for line, key in lines]
            if sent and sent[0] and sent[-1]:
                events = sent[-1].after.events[sent[0].before.match.head :]
                return Appended(sent[0].before, sent[-1].after, events, repeated=True)
            draft.expect(head)
            if (seen := draft.before.holds(typed_after)) is None:
                raise Stale(draft.before, typed_after)
            late = LateLines(draft.match, seen, at_end)
            for (line, key), earlier in zip(lines, sent, strict=True):
                if earlier:
                    late.reworded(line, earlier.events[0].n)
                    continue
                reworded = late.reworded(line, draft.match.head + 1)
                draft.acknowledge(key, line, [it for each in reworded for it in draft.add(each, stands=True)])
            if preview:
                return draft.sealed()
            appended = draft.save()
        self._keep(appended.after, self.store().stamp())
        return appended

    def add_photo(self, content: bytes) -> str:
        """Ahead of the line that names it. Gives its SHA-256."""
        digest = sha256(content).hexdigest()
        with self.store().writing():
            self.store().add_photo(digest, content)
        return digest

    def add_awaited_photo(self, content: bytes) -> list[Stored]:
        """Stores it only if an event names it, and gives the matches in which one does."""
        if waiting := self.store().mentioning(sha256(content).hexdigest()):
            self.add_photo(content)
        return waiting

    def rename(self, match: str, new_name: str) -> Stored:
        new_name = check_name(new_name)
        with self._changing(match) as stored:
            self._check_free(new_name, but_for=stored.id)
            self.store().add_former_name(stored, stored.name)
            self.store().relabel(stored := stored._replace(name=new_name))
        return stored

    def archive(self, match: str, archived: bool = True) -> Stored:
        with self._changing(match) as stored:
            self.store().relabel(stored := stored._replace(archived=archived))
        return stored

    def delete(self, match: str) -> Stored:
        with self._changing(match) as stored:
            if not is_empty(self._up_to_date(stored)):
                raise Unreadable(f"{cited(stored.name)} has moves, so it can only be archived.")
            self.store().delete(stored)
        return stored

    @contextmanager
    def _changing(self, match: str) -> Iterator[Stored]:
        address = self.find(match).address
        with self.store().writing():
            yield self.find(address)

    def _check_free(self, name: str, but_for: int | None = None) -> None:
        taken = self.store().named(name)
        if taken and taken.id != but_for:
            raise Unreadable(f"A match is already called {called(taken)}. Choose another name.")

    def _up_to_date(self, stored: Stored) -> Record:
        """Once the file has changed, a kept record is held against all its stored events, byte for byte."""
        store = self.store()
        stamp = store.stamp()
        checked_at, record = self._replayed.get(stored.address, (None, None))
        if not record or (checked_at, record.events[-1].hash) != (stamp, stored.last_hash):
            events = store.events(stored.id)
            whole = record and not record.broken and len(events) >= stored.head
            record = (record.continued(events) if record and whole else None) or _replayed(stored, events)
        return self._keep(record._replace(name=stored.name), stamp)

    def _keep(self, record: Record, stamp: Stamp) -> Record:
        with self._replayed_lock:
            self._replayed[record.address] = stamp, record
            self._replayed.move_to_end(record.address)
            if len(self._replayed) > _MATCHES_KEPT:
                self._replayed.popitem(last=False)
        return record


def _replayed(stored: Stored, events: Sequence[Event]) -> Record:
    return replay_events(events, stored.name, stored.head)._replace(address=stored.address)


def is_empty(record: Record) -> bool:
    """It has no move, and so it can be deleted."""
    return not record.broken and all(isinstance(entry, HeaderFix) for entry in record.match.entries)
