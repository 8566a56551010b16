"""Adding lines to one stored match, inside a transaction."""

from itertools import takewhile
from typing import NamedTuple

from recorder.files.sealing import now
from recorder.store.database import Store, Stored
from recorder.store.errors import BreaksARule, Stale
from replayer.entry.enter import closes, enter
from replayer.record.hash_chain import seal
from replayer.record.match import Match
from replayer.record.record import Record
from schemas.event import Event


class Appended(NamedTuple):
    """The match just before and just after a line's events. `repeated`: an earlier request stored them."""

    before: Record
    after: Record
    events: tuple[Event, ...]
    repeated: bool = False


class Draft:
    """Lines that are stored together, or not at all."""

    def __init__(self, store: Store, stored: Stored, before: Record) -> None:
        self._store, self._stored = store, stored
        self.before = before
        self.match = before.match
        self._events: list[Event] = []
        self._receipts: list[tuple[str, str, list[Event]]] = []

    def repeated(self, key: str | None, line: str) -> Appended | None:
        """What this line stored, if it was sent under this key before."""
        receipt = self._store.receipt(self._stored.id, key, ascii(line)) if key else None
        if not receipt:
            return None
        first, last = receipt
        after = self.before.as_of(last)
        return Appended(after.as_of(first - 1), after, after.events[first - 1 :], repeated=True)

    def expect(self, head: int | str | None) -> None:
        """`head` is the number or fingerprint of the last event that the writer has seen."""
        if head is not None and self.before.holds(head) != self.before.match.head:
            raise Stale(self.before, head)

    def add(self, line: str, stands: bool = False) -> tuple[Event, ...]:
        entered = enter(self.match, line)
        if entered.violations and not stands:
            raise BreaksARule(entered)
        self.match = entered.match
        self._events += entered.events
        return entered.events

    def acknowledge(self, key: str | None, line: str, events: list[Event]) -> None:
        if key and events:
            self._receipts.append((key, ascii(line), events))

    def sealed(self) -> Appended:
        events = seal(self._events, now(), self.before.events[-1])
        return Appended(
            self.before, self.before._replace(events=self.before.events + events, match=self.match), events
        )

    def save(self) -> Appended:
        appended = self.sealed()
        self._store.add_events(
            self._stored.id, appended.events, closing_events(self.match, len(self._events))
        )
        for receipt in self._receipts:
            self._store.add_receipt(self._stored.id, *receipt)
        return appended


def closing_events(match: Match, added: int) -> int:
    """How many events in a row, at the end of the last `added`, are of the kind that closes a match."""
    return len(list(takewhile(closes, reversed(match.entries[max(0, len(match.entries) - added) :]))))
