"""Something worked out from each stored match, so that a page about a thousand needs no thousand replays."""

from collections.abc import Callable
from typing import Generic, TypeVar

from recorder.store.database import Stored
from recorder.store.errors import StoreFault
from recorder.store.service import Service
from replayer.record.record import Record
from replayer.text.errors import Unreadable

T = TypeVar("T")


class MatchCache(Generic[T]):
    """A throwaway. Events are only ever added, so a value holds until the match's last event changes."""

    def __init__(
        self, service: Service, of_record: Callable[[Record], T], of_fault: Callable[[str], T]
    ) -> None:
        """`of_fault` is given the reason why a match can't be replayed."""
        self._service = service
        self._of_record, self._of_fault = of_record, of_fault
        self._known: dict[int, tuple[str, T]] = {}

    def of(self, stored: Stored) -> T:
        known = self._known.get(stored.id)
        if known is None or known[0] != stored.last_hash:
            known = self._known[stored.id] = (stored.last_hash, self._replayed(stored))
        return known[1]

    def _record(self, stored: Stored) -> Record:
        return self._service.replay(stored)

    def _replayed(self, stored: Stored) -> T:
        try:
            return self._of_record(self._record(stored))
        except StoreFault:
            raise
        except Unreadable as error:
            return self._of_fault(str(error))
