"""Copying the whole store out to a file, and back."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from recorder.files.disk import drafting, shared_mode
from recorder.store.connection import connect, family, faults_explained
from recorder.store.database import Store
from recorder.store.errors import StoreFault
from replayer.record.hash_chain import first_break
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited


def damage_in(store: Store) -> Iterator[str]:
    """What is wrong with the file, then with each match whose chain is broken."""
    with store.reading() as db:
        if db.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
            yield "The database's own structure is damaged."
    for stored in store.matches():
        if broken := first_break(store.events(stored.id), max(1, stored.head)):
            yield f"{cited(str(stored.name))} can't be trusted. {broken.cause}"


def back_up(store: Store, file: Path) -> None:
    """A whole copy as of one moment, even while others write."""
    with store.held_still(), store.path.open("rb") as source, drafting(file, store.path) as draft:
        shutil.copyfileobj(source, draft)
        # SQLite would apply an earlier file's journal to this one, and ruin it.
        _journal_of(file).unlink(missing_ok=True)


def restore(file: Path, path: Path, damaged_too: bool = False) -> Path | None:
    """Make `file` the store at `path`. Gives where the old store is kept, if there was one."""
    with TemporaryDirectory() as scratch:
        # The backup itself is never opened: that could upgrade it, or apply a stray journal to it.
        copy = Path(scratch) / "backup.db"
        try:
            shutil.copyfile(file, copy)
        except OSError as error:
            raise Unreadable(f"{file} can't be read: {error.strerror}.") from None
        _check_backup(copy, file, damaged_too)
        with faults_explained(path), closing(connect(copy)) as backup:
            kept = _free_name_beside(path) if path.exists() else None
            if not (kept and _swapped_in_place(backup, path, kept)):
                _start_anew(backup, path, shared_mode(file, kept))
    return kept


def _check_backup(copy: Path, file: Path, damaged_too: bool) -> None:
    with closing(Store(copy)) as backup:
        try:
            empty, damage = not backup.matches(), list(damage_in(backup))
        except StoreFault as fault:
            raise Unreadable(f"{file} {fault.cause}. Nothing was changed.") from None
    if empty:
        raise Unreadable(f"{file} holds no match, so it is no backup. Nothing was changed.")
    if damage and not damaged_too:
        raise Unreadable(f"{file} is damaged. {damage[0]} Nothing was changed; --force restores it even so.")


def _swapped_in_place(backup: sqlite3.Connection, path: Path, kept: Path) -> bool:
    """Under SQLite's own lock, so no line falls between the two copies, and a kill changes nothing.

    A store too damaged for that is moved aside with its journal.
    """
    try:
        with closing(connect(path)) as store:
            store.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
            _start_anew(store, kept, shared_mode(path))
            backup.backup(store)
    except sqlite3.DatabaseError as error:
        if family(error) not in ("SQLITE_NOTADB", "SQLITE_CORRUPT"):
            raise
        path.replace(kept)
        with suppress(FileNotFoundError):
            _journal_of(path).replace(_journal_of(kept))
        return False
    return True


def _start_anew(source: sqlite3.Connection, path: Path, mode: int) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    _journal_of(path).unlink(missing_ok=True)
    os.close(os.open(path, os.O_CREAT | os.O_EXCL, mode))
    with closing(connect(path)) as target:
        source.backup(target)


def _free_name_beside(path: Path) -> Path:
    stem = f"{path.stem}-before-restore-{datetime.now():%Y-%m-%d}"
    return next(name for n in count(1) if not (name := path.with_name(f"{stem}-{n}{path.suffix}")).exists())


def _journal_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")
