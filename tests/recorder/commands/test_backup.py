import os
import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import pytest

from recorder.files.examples import examples_folder


@pytest.fixture(autouse=True)
def two_matches(recorder):
    recorder("import", examples_folder() / "game1.jsonl", examples_folder() / "game3.jsonl")


def journal_of_a_killed_write(path):
    """As SQLite leaves it once a write has begun to change the file."""
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.executescript("PRAGMA cache_size = 1; BEGIN; UPDATE matches SET name = 'torn' || id")
        connection.execute("INSERT INTO photos VALUES ('x', zeroblob(500000))")
        return Path(f"{path}-journal").read_bytes()


def test_a_backup_is_a_whole_store_and_replaces_nothing_unasked(recorder, db):
    assert recorder("backup", "copy.db").status == 0
    assert recorder("--db", "copy.db", "list").out == recorder("list").out
    assert recorder("backup", "copy.db").status == 2
    assert recorder("backup", "copy.db", "--force").status == 0
    assert recorder("backup", db, "--force").status == 2


def test_a_backup_is_not_ruined_by_the_journal_of_the_file_that_it_replaces(recorder):
    recorder("--db", "copy.db", "new", "other", "--game", "collectors", "--players", "A,B")
    Path("copy.db-journal").write_bytes(journal_of_a_killed_write("copy.db"))
    recorder("backup", "copy.db", "--force")
    assert recorder("--db", "copy.db", "list").out == recorder("list").out


@pytest.mark.parametrize("state", ["whole", "killed", "garbage", "gone"])
def test_restore_brings_a_backup_back_and_keeps_the_old_store(recorder, db, service, state):
    listed = recorder("list").out
    recorder("backup", "copy.db")
    backup = Path("copy.db").read_bytes()
    service.append("game3", "note later")
    if state != "whole":
        Path(f"{db}-journal").write_bytes(journal_of_a_killed_write(db))
    if state == "garbage":
        Path(f"{db}-journal").unlink()
        db.write_text("a shopping list\n" * 100)
    if state == "gone":
        db.unlink()
    assert recorder("restore", "copy.db").status == 0
    assert (recorder("list").out, recorder("verify", "--all").status) == (listed, 0)
    assert service.load("game3").record.events[-1].text != "note later"
    assert Path("copy.db").read_bytes() == backup
    kept = list(db.parent.glob("*before-restore*"))
    assert len(kept) == (state != "gone")
    if state in ("whole", "killed"):
        assert "note later" in recorder("--db", kept[0], "history", "game3").out


@pytest.mark.parametrize(
    "spoil",
    [
        lambda content: b"",
        lambda content: b"a shopping list\n" * 100,
        lambda content: content[:20_000],
        lambda content: content.replace(b"Funding", b"Fumbing"),
    ],
)
def test_a_backup_that_is_not_whole_is_not_restored(recorder, db, spoil):
    before = db.read_bytes()
    Path("copy.db").write_bytes(spoil(before))
    ran = recorder("restore", "copy.db")
    assert (ran.status, db.read_bytes()) == (2, before)
    assert ran.err.startswith("copy.db ")


@pytest.mark.skipif(os.name != "posix", reason="needs permission bits")
@pytest.mark.parametrize("command", [("backup",), ("export", "game3", "-o")])
@pytest.mark.parametrize("private", ["the store", "the file that is replaced"])
def test_a_copy_is_as_private_as_its_source_and_what_it_replaces(recorder, db, command, private):
    Path("out.jsonl").touch()
    (db if private == "the store" else Path("out.jsonl")).chmod(0o600)
    assert recorder(*command, "out.jsonl", "--force").status == 0
    assert stat.S_IMODE(Path("out.jsonl").stat().st_mode) == 0o600
