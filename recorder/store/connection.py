"""One thread's hold on the store's file: opening, upgrading and locking it, and naming its faults."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlite_utils import Database

from recorder.store import migrations
from recorder.store.errors import StoreFault
from replayer.text.errors import Unreadable

_PATIENCE_SECONDS = 60
_PRAGMAS = (
    "synchronous = EXTRA",
    # On macOS a plain fsync leaves the data in the drive's cache.
    "fullfsync = ON",
    # In pages. Up to there, a write that is killed before its commit has not touched the file.
    "cache_spill = 16000",
)
_FAULTS = {
    "SQLITE_FULL": ("can't be written: the disk is full", "Free some space, and try again."),
    "SQLITE_IOERR": ("can't be read or written: the disk is full or failing",),
    "SQLITE_READONLY": ("can't be written: it or its folder is read-only",),
    "SQLITE_CANTOPEN": ("can't be opened", "Check that it is a file, in a folder that you may write to."),
    "SQLITE_NOTADB": ("is no database", "Name another file with --db, or `recorder restore` a backup."),
    "SQLITE_CORRUPT": ("is damaged", "Go back to a backup, with `recorder restore FILE`."),
    "SQLITE_BUSY": ("is held by another program", "Close that, and try again."),
}

Stamp = tuple[int, ...]


def connect(path: Path | str) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=_PATIENCE_SECONDS, isolation_level=None)
    try:
        for pragma in _PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def family(error: sqlite3.Error) -> str:
    """SQLite's name for the kind of fault, such as SQLITE_FULL."""
    return "_".join(getattr(error, "sqlite_errorname", "").split("_")[:2])


@contextmanager
def faults_explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        if isinstance(error, sqlite3.OperationalError) and not family(error):  # Python's, and not SQLite's.
            raise Unreadable("A part of it is damaged, and is no longer text.") from None
        raise _fault(path, *_FAULTS.get(family(error), [f"can't be used: {error}"])) from None
    except OSError as error:
        raise _fault(path, f"can't be opened: {error.strerror}") from None


def _fault(path: Path, cause: str, *advice: str) -> StoreFault:
    return StoreFault(" ".join((f"The store {path} {cause}.", *advice, "Nothing was changed.")), cause)


class Connection:
    """It follows the path: a file that was replaced is opened anew, and a missing one reads as empty."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._db: Database | None = None
        self._opened_at: Stamp = ()

    def close(self) -> None:
        if self._db:
            self._db.close()
        self._db = None

    def stamp(self) -> Stamp:
        """It differs once the file was written or replaced. Empty where there is no file."""
        try:
            status = self.path.stat()
        except FileNotFoundError:
            return ()
        return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns

    @contextmanager
    def reading(self) -> Iterator[Database]:
        """Fetch the rows whole inside it, because a half-read query blocks writers."""
        with faults_explained(self.path):
            yield self._current()

    @contextmanager
    def writing(self) -> Iterator[Database]:
        """All of it or none, and durable once it ends. The lock is taken first, so writers queue up."""
        with faults_explained(self.path):
            if not self.stamp():
                self.path.parent.mkdir(parents=True, exist_ok=True)
                connect(self.path).close()
            db = self._current()
            with _transaction(db):
                yield db
            self._opened_at = self.stamp()

    @contextmanager
    def held_still(self) -> Iterator[None]:
        """The file is whole as it stands, and no commit changes it until this ends."""
        with self.reading() as db, db.atomic():
            db.execute("SELECT count(*) FROM sqlite_master").fetchall()
            yield

    def _current(self) -> Database:
        if self._db and self._db.conn.in_transaction:
            return self._db
        stamp = self.stamp()
        if not self._db or stamp != self._opened_at:
            self.close()
            self._db, self._opened_at = self._open(self.path if stamp else ":memory:"), stamp
        return self._db

    def _open(self, path: Path | str) -> Database:
        db = Database(connect(path), execute_plugins=False)
        try:
            self._upgrade(db)
        except sqlite3.OperationalError as error:
            with closing(db):
                if family(error) != "SQLITE_READONLY":
                    raise
                return self._upgraded_in_memory(db)
        except BaseException:
            db.close()
            raise
        return db

    def _upgraded_in_memory(self, db: Database) -> Database:
        """An older store that can't be written, such as a backup on a locked card, can still be read."""
        copy = Database(connect(":memory:"), execute_plugins=False)
        db.conn.backup(copy.conn)
        self._upgrade(copy)
        copy.execute("PRAGMA query_only = ON")
        return copy

    def _upgrade(self, db: Database) -> None:
        if self._version(db) < len(migrations.STEPS):
            with _transaction(db):
                # Another process may have got here first, so the version is read again under the lock.
                for step in migrations.STEPS[self._version(db) :]:
                    step(db)
                db.execute(f"PRAGMA application_id = {migrations.APPLICATION_ID}")
                db.execute(f"PRAGMA user_version = {len(migrations.STEPS)}")

    def _version(self, db: Database) -> int:
        [(application, version, tables)] = db.execute(
            "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_application_id, pragma_user_version"
        ).fetchall()
        if application != migrations.APPLICATION_ID and (application or version or tables):
            raise _fault(self.path, "is another program's database", "Name another file with --db.")
        if version > len(migrations.STEPS):
            raise _fault(
                self.path, f"is from a newer recorder (store version {version})", "Upgrade to open it."
            )
        return int(version)


@contextmanager
def _transaction(db: Database) -> Iterator[None]:
    db.execute("BEGIN IMMEDIATE")
    try:
        yield
        db.execute("COMMIT")
    finally:
        db.conn.rollback()
