"""A progress bar for long work, where someone is watching."""

import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")


def with_progress(results: Iterable[T], total: int, doing: str = "Replaying") -> Iterator[T]:
    if not sys.stderr.isatty():
        yield from results
        return
    from rich.console import Console
    from rich.progress import track

    # Without a thread to refresh it, the work that it shows may still fork.
    yield from track(results, doing, total, auto_refresh=False, console=Console(stderr=True), transient=True)
