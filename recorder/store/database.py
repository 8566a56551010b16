"""The append-only SQLite store. It knows rows, and nothing of games. One instance serves one thread."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import starmap
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import astuple
from sqlite_utils import Database

from recorder.store import migrations
from recorder.store.errors import StoreFault
from replayer.text.errors import Unreadable
from schemas import limits
from schemas.event import FORMAT_VERSION, Event

_PATIENCE_SECONDS = 60
_EVENT_COLUMNS = ", ".join(Event.__match_args__)
_FAULTS = {
    "SQLITE_FULL": "can't be written: the disk is full. Free some space, and try again",
    "SQLITE_IOERR": "can't be read or written: the disk is full or failing",
    "SQLITE_READONLY": "can't be written: it or its folder is read-only",
    "SQLITE_CANTOPEN": "can't be opened: check that it is a file, in a folder that you may write to",
    "SQLITE_NOTADB": "is no database. Name another file with --db",
    "SQLITE_CORRUPT": "is damaged. Keep a copy of it, and go back to a backup",
    "SQLITE_BUSY": "is held by another program. Close that, and try again",
}


class Stored(NamedTuple):
    """A match's row. `identity` is its header's id, `head` and `last_hash` are of its last event."""

    id: int
    name: str
    identity: str
    archived: bool
    head: int
    last_hash: str


class Store:
    def __init__(self, path: Path | None) -> None:
        """With no path it is an empty store in memory, so that reading creates no file."""
        self.path = path
        with self._faults_explained():
            if path:
                path.parent.mkdir(parents=True, exist_ok=True)
            connection = sqlite3.connect(path or ":memory:", _PATIENCE_SECONDS, isolation_level=None)
            self._db = Database(connection, execute_plugins=False)
            # With the default rollback journal, a plain copy of the file is a whole store.
            self._db.execute("PRAGMA synchronous = EXTRA")
        if self._version() < len(migrations.STEPS):
            self._migrate()

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def writing(self) -> Iterator[None]:
        """All of it or none, and durable once it ends. The lock is taken first, so writers queue up."""
        with self._faults_explained():
            self._db.execute("BEGIN IMMEDIATE")
            try:
                yield
                self._db.execute("COMMIT")
            finally:
                self._db.conn.rollback()

    def matches(self) -> list[Stored]:
        """Oldest first, archived ones too."""
        return self._matches_where("1")

    def named(self, name: str) -> Stored | None:
        return next(iter(self._matches_where("name = ?", name)), None)

    def with_identity(self, identity: str) -> list[Stored]:
        return self._matches_where("identity = ?", identity)

    def events(self, match: int, first: int = 1) -> list[Event]:
        query = f"SELECT {_EVENT_COLUMNS} FROM events WHERE match = ? AND n >= ? ORDER BY n"
        return list(starmap(Event, self._rows(query, match, first)))

    def bare_events(self, match: Stored) -> list[Event]:
        """Those of today's format. Times, texts and hashes are slow to fetch: only the last hash is set."""
        query = (
            "SELECT n, type, data, player, '' FROM events"
            " WHERE match = ? AND n BETWEEN 1 AND ? AND v = ? ORDER BY n"
        )
        events = list(starmap(Event, self._rows(query, match.id, match.head, FORMAT_VERSION)))
        if events:
            events[-1] = events[-1]._replace(hash=match.last_hash)
        return events

    def receipt(self, match: int, key: str, line: str) -> tuple[int, int] | None:
        """The first and last event that this request stored, if it was made before."""
        query = "SELECT first, last FROM receipts WHERE match = ? AND key = ? AND line = ?"
        return next(iter(self._rows(query, match, key, line)), None)

    def photo(self, sha256: str) -> bytes | None:
        return next(
            (row[0] for row in self._rows("SELECT content FROM photos WHERE sha256 = ?", sha256)), None
        )

    def has_photo(self, sha256: str) -> bool:
        return bool(self._rows("SELECT 1 FROM photos WHERE sha256 = ?", sha256))

    def add_match(self, name: str, identity: str) -> int:
        row = self._db.table("matches").insert({"name": name, "identity": identity}).last_rowid
        assert row is not None
        return row

    def add_events(self, match: int, events: Sequence[Event]) -> None:
        """A match that outgrew the limit on a file could be exported, but never read again."""
        added = sum(len(event.line().encode()) + 1 for event in events)
        growth = (
            "UPDATE matches SET log_bytes = log_bytes + :added WHERE id = :id AND log_bytes + :added <= :most"
        )
        if not self._db.execute(growth, {"added": added, "id": match, "most": limits.FILE_BYTES}).rowcount:
            raise Unreadable(f"The match's log would be past the limit of {limits.FILE_MEGABYTES} MB a file.")
        statement = (
            f"INSERT INTO events (match, {_EVENT_COLUMNS}) VALUES (?{', ?' * len(Event.__match_args__)})"
        )
        self._db.conn.executemany(statement, ((match, *astuple(event)) for event in events))

    def add_receipt(self, match: int, key: str, line: str, events: Sequence[Event]) -> None:
        row = (match, key, line, events[0].n, events[-1].n)
        self._db.execute("INSERT INTO receipts (match, key, line, first, last) VALUES (?, ?, ?, ?, ?)", row)

    def add_photo(self, sha256: str, content: bytes) -> None:
        if not self.has_photo(sha256):
            self._db.table("photos").insert({"sha256": sha256, "content": content})

    def relabel(self, match: Stored) -> None:
        self._db.table("matches").update(match.id, {"name": match.name, "archived": match.archived})

    def copy_to(self, path: Path) -> None:
        """A whole copy as of one moment, even while others write."""
        with self._faults_explained():
            try:
                self._db.execute("VACUUM INTO ?", [str(path)])
            except sqlite3.OperationalError as error:
                if _family(error) in ("SQLITE_FULL", "SQLITE_IOERR"):
                    raise Unreadable("The copy can't be written: its disk is full or failing.") from None
                raise

    def _matches_where(self, condition: str, *values: str) -> list[Stored]:
        rows = self._rows(
            "SELECT id, name, identity, archived, coalesce(n, 0), coalesce(hash, '') FROM matches"
            " LEFT JOIN events ON match = id AND n = (SELECT max(n) FROM events WHERE match = id)"
            f" WHERE {condition} ORDER BY id",
            *values,
        )
        return [Stored(row[0], row[1], row[2], bool(row[3]), row[4], row[5]) for row in rows]

    def _rows(self, query: str, *values: object) -> list[Any]:
        """Fetched whole, because a half-read query blocks writers."""
        with self._faults_explained():
            return self._db.execute(query, values).fetchall()

    def _version(self) -> int:
        [(application, version, tables)] = self._rows(
            "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_application_id, pragma_user_version"
        )
        if application != migrations.APPLICATION_ID and (application or version or tables):
            raise self._fault("is another program's database. Name another file with --db")
        if version > len(migrations.STEPS):
            raise self._fault(f"is from a newer recorder (store version {version}). Upgrade to open it")
        return int(version)

    def _migrate(self) -> None:
        with self.writing():
            # Another process may have got here first, so the version is read again under the lock.
            for step in migrations.STEPS[self._version() :]:
                step(self._db)
            self._db.execute(f"PRAGMA application_id = {migrations.APPLICATION_ID}")
            self._db.execute(f"PRAGMA user_version = {len(migrations.STEPS)}")

    @contextmanager
    def _faults_explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            raise self._fault(_FAULTS.get(_family(error), f"can't be used: {error}")) from None
        except OSError as error:
            raise self._fault(f"can't be opened: {error.strerror}") from None

    def _fault(self, what: str) -> StoreFault:
        return StoreFault(f"The store {self.path} {what}. Nothing was changed.")


def _family(error: sqlite3.DatabaseError) -> str:
    return "_".join(getattr(error, "sqlite_errorname", "").split("_")[:2])
