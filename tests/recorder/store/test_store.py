import sqlite3
from contextlib import closing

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


@pytest.mark.parametrize(
    ("damage", "commands"),
    [
        ("UPDATE events SET text = 'points +9' WHERE n = 2", ["verify --all", "replay m"]),
        (
            "DELETE FROM events WHERE n = 2",
            ["verify --all", "replay m", "replay --all", "replay --all --json"],
        ),
    ],
)
def test_a_store_that_was_edited_behind_our_back_shows_a_broken_chain(recorder, stored, damage, commands):
    recorder("log", "m", "points +2")
    for statement in ("DROP TRIGGER events_refuse_update", "DROP TRIGGER events_refuse_delete", damage):
        run(stored, statement)
    assert {recorder(*command.split()).status for command in commands} == {1}


@pytest.mark.parametrize("command", ["replay m", "replay --all", "replay --all --json", "list", "stats"])
def test_an_event_that_is_no_longer_json_is_refused(recorder, stored, command):
    run(stored, "DROP TRIGGER events_refuse_update")
    run(stored, "UPDATE events SET data = '{' WHERE n = 2")
    ran = recorder(*command.split())
    assert (ran.status, "can't be read" in ran.err) == (2, True)


@pytest.mark.parametrize("n", [1, 2])
def test_an_event_of_a_newer_format_is_refused_in_a_report_of_all_matches(recorder, stored, n):
    run(stored, "DROP TRIGGER events_refuse_update")
    run(stored, f"UPDATE events SET v = 2 WHERE n = {n}")
    ran = recorder("replay", "--all", "--json")
    assert (ran.status, "Format version 2" in ran.err) == (2, True)


def test_the_store_named_after_the_command_is_told_its_place(recorder):
    assert "recorder --db FILE list" in recorder("list", "--db", "m.db").err
