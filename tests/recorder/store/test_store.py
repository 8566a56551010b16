import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from recorder.store import migrations
from recorder.store.database import Store
from recorder.store.errors import StoreFault


@pytest.fixture
def stored(recorder, db):
    recorder("new", "m", "--game", "freeform", "--players", "Ana", "--set", "design=Solo")
    recorder("log", "m", "points +1")
    return db


def run(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE events SET text = 'x'",
        "DELETE FROM events",
        "INSERT OR REPLACE INTO events SELECT * FROM events",
        "DELETE FROM matches",
    ],
)
def test_the_database_itself_refuses_to_change_an_event(stored, statement):
    with pytest.raises(sqlite3.IntegrityError, match="append-only"):
        run(stored, statement)


def test_a_plain_copy_of_an_open_store_is_whole(stored, service, tmp_path):
    service.append("m", "points +2")
    copy = tmp_path / "copy.db"
    copy.write_bytes(stored.read_bytes())
    assert run(copy, "SELECT count(*) FROM events") == [(3,)]


def test_reading_creates_no_store(recorder, db):
    recorder("list")
    recorder("replay", "nothing")
    assert not db.parent.exists()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_text("a shopping list\n" * 100), "is no database"),
        (lambda path: run(path, "PRAGMA user_version = 99"), "newer recorder"),
        (lambda path: run(path, "PRAGMA application_id = 7"), "another program's database"),
        (lambda path: path.write_bytes(path.read_bytes()[:6000]), "damaged"),
    ],
)
@pytest.mark.parametrize("command", [("list",), ("log", "m", "end"), ("replay", "--all")])
def test_an_unusable_store_is_explained_and_left_as_it_was(recorder, stored, spoil, cause, command):
    spoil(stored)
    before = stored.read_bytes()
    ran = recorder(*command)
    assert (ran.status, stored.read_bytes()) == (2, before)
    assert cause in ran.err


def test_a_new_migration_step_runs_once_and_keeps_every_event(stored, monkeypatch):
    def add_colour(db):
        db.execute("ALTER TABLE matches ADD COLUMN colour TEXT")

    events = Store(stored).events(1)
    monkeypatch.setattr(migrations, "STEPS", [*migrations.STEPS, add_colour])
    Store(stored).matches()
    assert Store(stored).events(1) == events
    assert run(stored, "PRAGMA user_version") == [(len(migrations.STEPS),)]


def test_a_migration_that_fails_changes_nothing(stored, monkeypatch):
    def fail_halfway(db):
        db.execute("ALTER TABLE matches ADD COLUMN colour TEXT")
        db.execute("SELECT * FROM nowhere")

    before = stored.read_bytes()
    monkeypatch.setattr(migrations, "STEPS", [*migrations.STEPS, fail_halfway])
    with pytest.raises(StoreFault):
        Store(stored).matches()
    assert stored.read_bytes() == before


def damaged(recorder, path, damage):
    recorder("log", "m", "points +2")
    recorder("list")
    for statement in ("DROP TRIGGER events_refuse_update", "DROP TRIGGER events_refuse_delete", damage):
        run(path, statement)


DAMAGE = (
    "UPDATE events SET data = replace(data, '2', '95') WHERE n = 3",
    "UPDATE events SET hash = '' WHERE n = 3",
    "DELETE FROM events WHERE n = 2",
    "DELETE FROM events WHERE n = 3",
)


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize(
    "command", ["verify --all", "replay m", "replay --all", "replay --all --json", "list", "backup copy.db"]
)
def test_every_reader_checks_the_chain(recorder, stored, damage, command):
    damaged(recorder, stored, damage)
    ran = recorder(*command.split())
    assert ran.status == 1
    assert '"sealed":true' not in ran.out


def test_a_damaged_match_gets_no_result_and_is_not_passed_off_as_whole(recorder, stored):
    recorder("backup", "whole.db")
    damaged(recorder, stored, DAMAGE[0])
    assert "96" not in recorder("list").out
    assert "can't be trusted" in recorder("log", "m", "end").err
    assert [recorder("export", "m", "-o", f"m.{ending}").status for ending in ("jsonl", "txt", "csv")] == [
        1,
        2,
        2,
    ]
    assert recorder("backup", "whole.db", "--force").status == 2
    assert recorder("restore", "whole.db").status == recorder("verify", "--all").status == 0


def test_logging_on_does_not_hide_a_lost_tail(recorder, stored):
    damaged(recorder, stored, "DELETE FROM events WHERE n = 3")
    assert recorder("log", "m", "points +1; end").status == 0
    assert recorder("verify", "m").status == 1


def test_commits_go_through_the_drives_cache_on_macos(stored):
    with Store(stored).reading() as db:
        assert db.execute("PRAGMA fullfsync").fetchall() == [(1,)]


def test_an_older_store_that_cannot_be_written_is_read_even_so(monkeypatch):
    released = Path(__file__).parents[2] / "released" / "1.0.0" / "store.sqlite"
    connect = sqlite3.connect

    def read_only(path, **options):
        return connect(f"{path.as_uri()}?mode=ro" if path == released else path, uri=True, **options)

    monkeypatch.setattr(sqlite3, "connect", read_only)
    store = Store(released)
    assert len({match.address for match in store.matches()}) == len(store.matches()) > 1
    with pytest.raises(StoreFault, match="read-only"), store.writing():
        pass


@pytest.mark.parametrize("command", ["replay m", "replay --all", "replay --all --json", "list", "stats"])
def test_an_event_that_is_no_longer_json_is_refused(recorder, stored, command):
    run(stored, "DROP TRIGGER events_refuse_update")
    run(stored, "UPDATE events SET data = '{' WHERE n = 2")
    ran = recorder(*command.split())
    assert (ran.status, "can't be read" in ran.err) == (2, True)


@pytest.mark.parametrize("column", ["at", "type", "data", "text", "prev", "hash"])
def test_a_text_that_has_become_a_blob_is_read_as_it_was_written(recorder, stored, column):
    before = recorder("replay", "m", "--json")
    run(stored, "DROP TRIGGER events_refuse_update")
    run(stored, f"UPDATE events SET {column} = CAST({column} AS BLOB)")
    assert recorder("replay", "m", "--json") == before


@pytest.mark.parametrize("n", [1, 2])
def test_an_event_of_a_newer_format_is_refused_in_a_report_of_all_matches(recorder, stored, n):
    run(stored, "DROP TRIGGER events_refuse_update")
    run(stored, f"UPDATE events SET v = 2 WHERE n = {n}")
    ran = recorder("replay", "--all", "--json")
    assert (ran.status, "Format version 2" in ran.err) == (2, True)


def test_the_store_named_after_the_command_is_told_its_place(recorder):
    assert "recorder --db FILE list" in recorder("list", "--db", "m.db").err
