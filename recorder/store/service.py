"""The one service that appends. The terminal and the web app both write through it."""

import threading
from collections import OrderedDict
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from recorder.files.match_files import Loaded
from recorder.files.sealing import now, with_identity
from recorder.store.database import Store, Stored
from recorder.store.errors import BreaksARule, NoSuchMatch, Stale
from recorder.store.match_names import check_name
from replayer.entry.enter import enter
from replayer.record.hash_chain import seal
from replayer.record.match import outline
from replayer.record.record import Record, header_event, replay_events
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, did_you_mean, fold
from schemas.event import Event
from schemas.header import Header

_MATCHES_KEPT = 16


class Appended(NamedTuple):
    """The match just before and just after a line's events. `repeated`: an earlier request stored them."""

    before: Record
    after: Record
    events: tuple[Event, ...]
    repeated: bool = False


class Service:
    """Threads may share it. It keeps the matches in use replayed, so that an append costs one move."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._thread = threading.local()
        self._replayed: OrderedDict[int, Record] = OrderedDict()
        self._replayed_lock = threading.Lock()

    def store(self, create: bool = False) -> Store:
        """This thread's connection. Until there is something to store, no file is made."""
        if not hasattr(self._thread, "store"):
            if not (create or self.path.exists()):
                return Store(None)
            self._thread.store = Store(self.path)
        store: Store = self._thread.store
        return store

    def find(self, name: str) -> Stored:
        store = self.store()
        if name.isprintable() and (stored := store.named(name)):
            return stored
        matches = store.matches()
        alike = [stored for stored in matches if fold(stored.name) == fold(name)]
        if len(alike) == 1:
            return alike[0]
        advice = did_you_mean(name, (stored.name for stored in matches)) or (
            " `recorder list` shows them all." if matches else " Start one with `recorder new`."
        )
        raise NoSuchMatch(f"No stored match is called {cited(name)}.{advice}")

    def load(self, name: str) -> Loaded:
        store = self.store()
        return Loaded(self._up_to_date(self.find(name)).missing_photos_noted(store.has_photo), store.photo)

    def replay(self, stored: Stored) -> Record:
        """For going through many matches: replayed afresh, not kept, and with the store's hashes trusted."""
        store = self.store()
        record = replay_events(store.events(stored.id), stored.name, trusted=True)
        return record.missing_photos_noted(store.has_photo)

    def outline(self, stored: Stored) -> Record:
        """Quicker than `replay`, with the same report, but with no earlier table and no event to export."""
        store = self.store()
        events = store.bare_events(stored)
        if len(events) != stored.head:
            return self.replay(stored)
        record = replay_events(events, stored.name, trusted=True, how=outline)
        return record.missing_photos_noted(store.has_photo)

    def create(self, name: str, header: Header) -> Record:
        name, header = check_name(name), with_identity(header)
        record = replay_events(seal([header_event(header)], now()), name)
        store = self.store(create=True)
        with store.writing():
            self._check_free(name)
            store.add_events(store.add_match(name, header.id), record.events)
        return record

    def append(
        self,
        name: str,
        line: str,
        *,
        key: str | None = None,
        head: int | None = None,
        stands: bool = False,
        photo: bytes | None = None,
    ) -> Appended:
        """Store a line, whole and durably, or raise Unreadable, Stale or BreaksARule and store nothing.

        The same line under the same `key` is stored once. `head` is the last event that the writer has seen.
        `photo` is what an `attach` line refers to.
        """
        stored, store = self.find(name), self.store()
        if stored.id not in self._replayed:
            self._up_to_date(stored)  # A whole replay shouldn't hold up other writers.
        with store.writing():
            before = self._up_to_date(stored)
            if key and (receipt := store.receipt(stored.id, key, ascii(line))):
                return _repeated(before, *receipt)
            if head is not None and head != before.match.head:
                raise Stale(before, head)
            entered = enter(before.match, line)
            if entered.violations and not stands:
                raise BreaksARule(entered)
            events = seal(entered.events, now(), before.events[-1])
            store.add_events(stored.id, events)
            if key and events:
                store.add_receipt(stored.id, key, ascii(line), events)
            if photo:
                store.add_photo(sha256(photo).hexdigest(), photo)
        after = before._replace(events=before.events + events, match=entered.match)
        self._keep(stored, after)
        return Appended(before, after, events)

    def rename(self, name: str, new_name: str) -> Stored:
        stored = self.find(name)._replace(name=check_name(new_name))
        with self.store().writing():
            self._check_free(stored.name, but_for=stored.id)
            self.store().relabel(stored._replace(archived=self.find(name).archived))
        return stored

    def archive(self, name: str, archived: bool = True) -> Stored:
        with self.store().writing():
            stored = self.find(name)._replace(archived=archived)
            self.store().relabel(stored)
        return stored

    def _check_free(self, name: str, but_for: int | None = None) -> None:
        taken = self.store().named(name)
        if taken and taken.id != but_for:
            raise Unreadable(f"A match is already called {cited(taken.name)}. Choose another name.")

    def _up_to_date(self, stored: Stored) -> Record:
        store, known = self.store(), self._replayed.get(stored.id)
        record = known and known.continued(store.events(stored.id, known.events[-1].n))
        record = record or replay_events(store.events(stored.id))
        return self._keep(stored, record if record.name == stored.name else record._replace(name=stored.name))

    def _keep(self, stored: Stored, record: Record) -> Record:
        with self._replayed_lock:
            self._replayed[stored.id] = record
            self._replayed.move_to_end(stored.id)
            if len(self._replayed) > _MATCHES_KEPT:
                self._replayed.popitem(last=False)
        return record


def _repeated(record: Record, first: int, last: int) -> Appended:
    after = record.as_of(last)
    return Appended(after.as_of(first - 1), after, after.events[first - 1 :], repeated=True)
