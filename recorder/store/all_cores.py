"""Spreading work over the processor's cores."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from recorder.store.errors import StoreFault
from replayer.record.record import Record
from replayer.text.errors import Unreadable

if TYPE_CHECKING:
    from recorder.store.database import Stored
    from recorder.store.service import Service

A = TypeVar("A")
T = TypeVar("T")

_EVENTS_WORTH_A_PROCESS = 10_000
_MOST_WORKERS = 16
_working, _interrupted = threading.Event(), threading.Event()


def cores() -> int:
    """Those that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def on_all_cores(
    work: Callable[[A], T], items: Sequence[A], most: int = _MOST_WORKERS, chunk: int | None = None
) -> Iterator[T]:
    """As `map`, in at most that many processes. `work`, the items and the results can all be pickled.

    A process takes `chunk` items at a time. Closing the iterator drops the items that are not begun yet.
    """
    workers = min(cores(), most, len(items), _MOST_WORKERS)
    if workers < 2:
        yield from map(work, items)
        return
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    # A fork starts at once, but is safe only on Linux, and where no other thread may hold a lock.
    forks = sys.platform == "linux" and threading.active_count() == 1
    pool = ProcessPoolExecutor(workers, get_context("fork" if forks else "spawn"), _start_worker)
    try:
        yield from pool.map(
            partial(_until_interrupted, work),
            items,
            chunksize=chunk or min(4, 1 + len(items) // (8 * workers)),
        )
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    """It must not outlive a parent that is killed."""
    from multiprocessing import parent_process

    def leave_with_the_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, _on_interrupt)
    threading.Thread(target=leave_with_the_parent, daemon=True).start()


def _on_interrupt(*_: object) -> None:
    """Ctrl-C stops the work, but not a result on its way, which would jam the pipe."""
    _interrupted.set()
    if _working.is_set():
        raise KeyboardInterrupt


def _until_interrupted(work: Callable[[A], T], item: A) -> T:
    try:
        _working.set()
        if _interrupted.is_set():
            raise KeyboardInterrupt
        return work(item)
    finally:
        _working.clear()


def each_match(
    service: "Service", matches: Sequence["Stored"], work: Callable[[Record], T]
) -> Iterator[T | Unreadable]:
    """In order, what `work` makes of each match once it is checked and replayed, or why it can't be."""
    most = sum(stored.head for stored in matches) // _EVENTS_WORTH_A_PROCESS
    return on_all_cores(partial(_worked, service.path, work), matches, most)


def _worked(path: Path, work: Callable[[Record], T], stored: "Stored") -> T | Unreadable:
    try:
        return work(_service(path, os.getpid()).replay(stored))
    except StoreFault:
        raise
    except Unreadable as error:
        return error.with_traceback(None)


@cache
def _service(path: Path, _process: int) -> "Service":
    """One for each process, since a connection must not be used across a fork."""
    from recorder.store.service import Service  # A replay of files loads no database code.

    return Service(path)
