"""What the statistics keep of each stored match, so that a page of them needs no replay."""

import threading

from recorder.errors import StoreFault
from recorder.service import Service
from recorder.store import Stored
from replayer.errors import Unreadable
from replayer.statistics.digest import Digest, digest_of


class Digests:
    """A throwaway cache. Events are only ever added, so a digest holds until the last event changes."""

    def __init__(self, service: Service) -> None:
        self._service = service
        self._known: dict[int, tuple[str, Digest | str]] = {}
        # Whoever reloads a slow first page waits for the same replays, and starts no more.
        self._lock = threading.Lock()

    def unarchived(self) -> tuple[list[Digest], dict[str, str]]:
        """The matches to count, and the fault of each one that can't be replayed."""
        with self._lock:
            found = {it.name: self._of(it) for it in self._service.store().matches() if not it.archived}
        return (
            [digest._replace(name=name) for name, digest in found.items() if isinstance(digest, Digest)],
            {name: fault for name, fault in found.items() if isinstance(fault, str)},
        )

    def _of(self, stored: Stored) -> Digest | str:
        known = self._known.get(stored.id)
        if known is None or known[0] != stored.last_hash:
            known = self._known[stored.id] = (stored.last_hash, self._replayed(stored))
        return known[1]

    def _replayed(self, stored: Stored) -> Digest | str:
        try:
            return digest_of(self._service.replay(stored))
        except StoreFault:
            raise
        except Unreadable as error:
            return str(error)
