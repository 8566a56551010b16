"""What the statistics keep of each stored match, so that a page of them needs no replay."""

import threading

from recorder.store.service import Service
from replayer.analysis.statistics.match_figures import Digest, digest_of
from web.state.match_cache import MatchCache


class Digests(MatchCache[Digest | str]):
    def __init__(self, service: Service) -> None:
        super().__init__(service, digest_of, lambda fault: fault)
        # Whoever reloads a slow first page waits for the same replays, and starts no more.
        self._lock = threading.Lock()

    def unarchived(self) -> tuple[list[Digest], dict[str, str]]:
        """The matches to count, and the fault of each one that can't be replayed."""
        with self._lock:
            found = {it.name: self.of(it) for it in self._service.store().matches() if not it.archived}
        return (
            [digest._replace(name=name) for name, digest in found.items() if isinstance(digest, Digest)],
            {name: fault for name, fault in found.items() if isinstance(fault, str)},
        )
