"""The simulations that pages have started. They run beside the requests, and are kept only in memory."""

import secrets
import threading
from collections.abc import Sequence
from contextlib import closing, suppress

from recorder.store.simulating import Plan, Simulated, simulate
from replayer.analysis.statistics.digest import Digest
from replayer.text.errors import Unreadable

_KEPT = 4


class Run:
    def __init__(self, plan: Plan, like: str, real: Sequence[Digest]) -> None:
        """`like` is the address of the match that it was set up from."""
        self.plan, self.like, self.real = plan, like, real
        self.played: list[Simulated] = []
        self.fault = ""
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._play, daemon=True)
        self._thread.start()

    @property
    def is_running(self) -> bool:
        return self._thread.is_alive() and not self._stop.is_set()

    def stop(self) -> None:
        self._stop.set()

    def wait(self) -> None:
        self._thread.join()

    def _play(self) -> None:
        try:
            # Ctrl-C, which stops the server, reaches the processes that play too.
            with suppress(KeyboardInterrupt), closing(simulate(self.plan)) as results:
                for result in results:
                    if self._stop.is_set():
                        break
                    self.played.append(result._replace(files={}))
        except Unreadable as error:
            self.fault = str(error)


class Simulations:
    """One runs at a time, since each takes all the cores: a new one stops the one before."""

    def __init__(self) -> None:
        self._runs: dict[str, Run] = {}
        self._lock = threading.Lock()

    def start(self, plan: Plan, like: str, real: Sequence[Digest]) -> str:
        """Gives its ticket."""
        ticket = secrets.token_hex(8)
        with self._lock:
            for run in self._runs.values():
                run.stop()
            self._runs = dict([*self._runs.items(), (ticket, Run(plan, like, real))][-_KEPT:])
        return ticket

    def get(self, ticket: str) -> Run | None:
        return self._runs.get(ticket)
