"""The read model: each stored match's summary and digest, kept in a file beside the store.

It is derived from checked events alone, and can be deleted at any time.
"""

import os
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any
from zlib import crc32

from msgspec import DecodeError, msgpack

import replayer
import schemas
from recorder.files.disk import write_whole
from recorder.store.all_cores import each_match
from recorder.store.database import Stored
from recorder.store.service import Service
from replayer.analysis.statistics.digest import Digest, Edition, Figures
from replayer.analysis.statistics.summary import Summary, summary_of
from replayer.record.record import Record
from replayer.text.errors import Unreadable
from schemas.frozen import Frozen

Progress = Callable[[Iterator[Any], int], Iterable[Any]]
"""Passes on so many results as they come, and may show how far they are."""


class _Row(Frozen):
    key: str
    """The match's head and checksum, as they were before it was replayed."""
    summary: Summary
    figures: bytes
    """Encoded until the statistics ask for them, and blank for a match that can't be counted."""
    edition: int


class _Contents(Frozen):
    stamp: tuple[int, ...]
    """That of the store's file, as it was before the rows were checked against it."""
    rows: dict[str, _Row]
    editions: dict[int, bytes]


class ReadModel:
    """Threads may share it: one brings it up to date while the others wait."""

    def __init__(self, service: Service, progress: Progress = lambda results, _: results) -> None:
        self.path = service.path.with_name(f"{service.path.name}.cache")
        self._service, self._progress = service, progress
        self._lock = threading.Lock()
        self._contents: _Contents | None = None

    def summaries(self) -> list[tuple[Stored, Summary]]:
        """Oldest first, archived ones too."""
        matches, contents = self._up_to_date()
        return [(stored, contents.rows[stored.address].summary) for stored in matches]

    def digests(self) -> tuple[list[Digest], dict[Stored, Unreadable]]:
        """Of the matches that are not archived: those to count, and why each of the others can't be."""
        matches, contents = self._up_to_date()
        editions = {key: msgpack.decode(encoded, type=Edition) for key, encoded in contents.editions.items()}
        digests, faults = [], {}
        for stored in (stored for stored in matches if not stored.archived):
            row = contents.rows[stored.address]
            if row.figures:
                figures = msgpack.decode(row.figures, type=Figures)
                digests.append(
                    Digest(stored.name, stored.address, row.summary, editions[row.edition], figures)
                )
            else:
                faults[stored] = Unreadable(row.summary.fault or row.summary.broken)
        return digests, faults

    def _up_to_date(self) -> tuple[list[Stored], _Contents]:
        """Any write to the store, a stray byte too, changes its stamp. Then every checksum is compared."""
        store = self._service.store()
        with self._lock:
            stamp, matches = store.stamp(), store.matches()
            known = self._contents
            if not known or known.stamp != stamp:
                known = self._read() or known or _Contents((), {}, {})
            if known.stamp != stamp or store.stamp() != stamp:
                known = self._refreshed(known, stamp, matches)
                self._write(known)
            self._contents = known
        return matches, known

    def _refreshed(self, known: _Contents, stamp: tuple[int, ...], matches: Sequence[Stored]) -> _Contents:
        checksums = self._service.store().checksums()
        keys = {it.address: f"{it.head} {it.last_hash} {checksums.get(it.id)}" for it in matches}
        rows = {address: row for address, row in known.rows.items() if row.key == keys.get(address)}
        numbers = {known.editions[row.edition]: row.edition for row in rows.values() if row.figures}
        unused = max(numbers.values(), default=0) + 1
        stale = [stored for stored in matches if stored.address not in rows]
        results = self._progress(each_match(self._service, stale, _derived), len(stale)) if stale else ()
        for stored, result in zip(stale, results, strict=True):
            summary, figures, edition = _unreadable(result) if isinstance(result, Unreadable) else result
            number = numbers.setdefault(edition, unused + len(numbers)) if figures else 0
            rows[stored.address] = _Row(keys[stored.address], summary, figures, number)
        return _Contents(stamp, rows, {number: edition for edition, number in numbers.items()})

    def _read(self) -> _Contents | None:
        with suppress(OSError, DecodeError):
            content = memoryview(self.path.read_bytes())
            if content[:4] == _seal(content[4:]):
                return msgpack.decode(content[4:], type=_Contents)
        return None

    def _write(self, contents: _Contents) -> None:
        """Where the folder is read-only or full, each run only takes longer."""
        encoded = msgpack.encode(contents)
        with suppress(Unreadable, OSError):
            if contents.rows:
                write_whole(self.path, _seal(encoded) + encoded, source=self._service.path)
            else:
                self.path.unlink()


def _derived(record: Record) -> tuple[Summary, bytes, bytes]:
    # Imported here, since a model that is up to date needs none of the counting.
    from replayer.analysis.statistics.match_figures import digest_of

    if record.broken:
        return summary_of(record), b"", b""
    digest = digest_of(record)
    return digest.summary, msgpack.encode(digest.figures), msgpack.encode(digest.edition)


def _unreadable(error: Unreadable) -> tuple[Summary, bytes, bytes]:
    return Summary(fault=str(error)), b"", b""


def _seal(content: bytes | memoryview) -> bytes:
    """It fits neither damaged content nor that of another version of the product."""
    return crc32(content, _product_version()).to_bytes(4)


@cache
def _product_version() -> int:
    """Of the installed code itself, so that a rule that is mended between two releases counts too."""
    marks = []
    for package in (replayer, schemas):
        for folder, _, names in os.walk(package.__path__[0]):
            files = (Path(folder, name).stat() for name in names if name.endswith(".py"))
            marks += [(file.st_size, file.st_mtime_ns) for file in files]
    return crc32(repr(sorted(marks)).encode())
