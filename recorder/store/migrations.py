"""The store's tables, and the steps that bring an older store up to date.

A released step never changes. A new one goes at the end, and the number of steps is the schema version.
"""

from collections.abc import Callable

from sqlite_utils import Database

APPLICATION_ID = 0x52434452


def _first_release(db: Database) -> None:
    db.execute(
        "CREATE TABLE matches (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE COLLATE NOCASE,"
        " identity TEXT NOT NULL, archived INTEGER NOT NULL DEFAULT 0, log_bytes INTEGER NOT NULL DEFAULT 0)"
    )
    db.execute("CREATE INDEX matches_by_identity ON matches (identity)")
    db.execute(
        "CREATE TABLE events (match INTEGER NOT NULL REFERENCES matches, n INTEGER NOT NULL,"
        " v INTEGER NOT NULL, at TEXT NOT NULL, type TEXT NOT NULL, data TEXT NOT NULL, player TEXT,"
        " text TEXT NOT NULL, prev TEXT NOT NULL, hash TEXT NOT NULL, PRIMARY KEY (match, n)) WITHOUT ROWID"
    )
    db.execute(
        "CREATE TABLE receipts (match INTEGER NOT NULL REFERENCES matches, key TEXT NOT NULL,"
        " line TEXT NOT NULL, first INTEGER NOT NULL, last INTEGER NOT NULL,"
        " PRIMARY KEY (match, key, line)) WITHOUT ROWID"
    )
    db.execute("CREATE TABLE photos (sha256 TEXT PRIMARY KEY NOT NULL, content BLOB NOT NULL)")
    _append_only(db, "events", "match = NEW.match AND n = NEW.n")
    _append_only(db, "photos", "sha256 = NEW.sha256")
    _refuse(db, "matches", "DELETE")


def _addresses(db: Database) -> None:
    """Each match gets an address and former names. Its row says how it ends, so that a lost tail shows."""
    db.execute("ALTER TABLE matches ADD COLUMN address TEXT NOT NULL DEFAULT ''")
    db.execute("ALTER TABLE matches ADD COLUMN head INTEGER NOT NULL DEFAULT 0")
    db.execute("ALTER TABLE matches ADD COLUMN last_hash TEXT NOT NULL DEFAULT ''")
    db.execute("ALTER TABLE matches ADD COLUMN came_without_id INTEGER NOT NULL DEFAULT 0")
    # A sheet's events were all sealed at one moment.
    db.execute(
        "UPDATE matches SET came_without_id ="
        " (SELECT count(*) = 2 AND min(at) = max(at) FROM events WHERE match = id AND n <= 2)"
    )
    db.execute(
        "UPDATE matches SET head = coalesce((SELECT max(n) FROM events WHERE match = id), 0),"
        " last_hash = coalesce((SELECT hash FROM events WHERE match = id ORDER BY n DESC LIMIT 1), ''),"
        " address = '@' || coalesce((SELECT substr(hash, 1, 16) FROM events WHERE match = id AND n = 1), '')"
    )
    db.execute(
        "UPDATE matches SET address = substr(address || '0000000000', 1, 11) || printf('%06x', id)"
        " WHERE length(address) < 17 OR id NOT IN (SELECT min(id) FROM matches GROUP BY address)"
    )
    db.execute("CREATE UNIQUE INDEX matches_by_address ON matches (address)")
    db.execute(
        "CREATE TABLE former_names (name TEXT NOT NULL COLLATE NOCASE,"
        " match INTEGER NOT NULL REFERENCES matches, PRIMARY KEY (name, match))"
    )
    # Where every event is the header or a `fix`, each is a fix of the header: the match has no moves.
    for table, match in (("events", "OLD.match"), ("matches", "OLD.id")):
        db.execute(f"DROP TRIGGER IF EXISTS {table}_refuse_delete")
        moved = f"SELECT 1 FROM events WHERE match = {match} AND n > 1 AND type != 'fix'"
        _refuse(db, table, "DELETE", f"WHEN EXISTS ({moved})")


def _append_only(db: Database, table: str, same_key: str) -> None:
    _refuse(db, table, "UPDATE")
    _refuse(db, table, "DELETE")
    # INSERT OR REPLACE deletes a row without firing the delete trigger.
    _refuse(db, table, "INSERT", f"WHEN EXISTS (SELECT 1 FROM {table} WHERE {same_key})")


def _refuse(db: Database, table: str, change: str, condition: str = "") -> None:
    db.execute(
        f"CREATE TRIGGER {table}_refuse_{change.lower()} BEFORE {change} ON {table} {condition}"
        f" BEGIN SELECT RAISE(ABORT, '{table} are append-only'); END"
    )


STEPS: list[Callable[[Database], None]] = [_first_release, _addresses]
