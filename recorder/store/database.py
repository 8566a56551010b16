"""The rows of the append-only store. It knows nothing of games. One instance serves one thread."""

import secrets
from collections.abc import Sequence
from typing import Any, NamedTuple, get_type_hints
from zlib import crc32

from msgspec.structs import asdict
from sqlite_utils.db import Table

from recorder.store.connection import Connection
from replayer.text.errors import Unreadable
from schemas import limits
from schemas.event import Event


class Stored(NamedTuple):
    """A match's row. `head` and `last_hash` are of its last event.

    `identity` is its header's id, which copies share. `address` is its own, and never changes.
    """

    id: int
    name: str
    identity: str
    archived: bool
    head: int
    last_hash: str
    address: str
    came_without_id: bool = False
    """It was imported from a sheet, so its own log may turn up later with another id."""


def _columns(row: type) -> str:
    """One flipped bit in the file makes a blob of a text, which is then still read as it was written."""
    fields = get_type_hints(row).items()
    return ", ".join(
        f"CAST({key} AS TEXT) AS {key}" if issubclass(str, kind) else key for key, kind in fields
    )


_EVENT_COLUMNS, _MATCH_COLUMNS = _columns(Event), _columns(Stored)


class Store(Connection):
    """The methods that change it are called inside `writing`."""

    def matches(self) -> list[Stored]:
        """Oldest first, archived ones too."""
        return self._matches("1")

    def named(self, name: str) -> Stored | None:
        return next(iter(self._matches("name = ?", name)), None)

    def at(self, address: str) -> Stored | None:
        return next(iter(self._matches("address = ?", address)), None)

    def once_named(self, name: str) -> list[Stored]:
        return self._matches("id IN (SELECT match FROM former_names WHERE name = ?)", name)

    def was_renamed(self, match: Stored) -> bool:
        return bool(self._rows("former_names", "name", "match = ?", match.id))

    def with_identity(self, identity: str) -> list[Stored]:
        return self._matches("identity = ?", identity)

    def with_head(self, head: int) -> list[Stored]:
        return self._matches("head = ?", head)

    def mentioning(self, text: str) -> list[Stored]:
        """The matches with an event whose data holds this text."""
        return self._matches("id IN (SELECT match FROM events WHERE instr(data, ?))", text)

    def events(self, match: int, first: int = 1) -> list[Event]:
        rows = self._rows("events", _EVENT_COLUMNS, "match = ? AND n >= ?", match, first, order_by="n")
        return [Event(*row.values()) for row in rows]

    def checksums(self) -> dict[int, int]:
        """By match: a number that changes with any byte of its events. Far quicker than its chain."""
        columns = " || ".join(f"coalesce({column}, '')" for column in Event.__match_args__)
        with self.reading() as db:
            rows = db.execute(
                f"SELECT match, CAST(group_concat({columns}) AS BLOB) FROM events GROUP BY match"
            )
            return {match: crc32(content) for match, content in rows}

    def receipt(self, match: int, key: str, line: str) -> tuple[int, int] | None:
        """The first and last event that this request stored, if it was made before."""
        rows = self._rows("receipts", "first, last", "match = ? AND key = ? AND line = ?", match, key, line)
        return (rows[0]["first"], rows[0]["last"]) if rows else None

    def photo(self, sha256: str) -> bytes | None:
        return next((row["content"] for row in self._rows("photos", "content", "sha256 = ?", sha256)), None)

    def has_photo(self, sha256: str) -> bool:
        return bool(self._rows("photos", "sha256", "sha256 = ?", sha256))

    def add_match(self, name: str, identity: str, header: Event, came_without_id: bool = False) -> Stored:
        """Its address comes from its header, and so is the same in any store. A second copy's is random."""
        address = f"@{header.hash[:16]}"
        if self.at(address):
            address = f"@{secrets.token_hex(8)}"
        row = {"name": name, "identity": identity, "address": address, "came_without_id": came_without_id}
        self._insert("matches", row)
        return self._matches("address = ?", address)[0]

    def add_events(self, match: int, events: Sequence[Event], closing: int = 0) -> None:
        """A log past the limit on a file could not be read again. The last `closing` events get more."""
        if not events:
            return
        sizes = [len(event.line().encode()) + 1 for event in events]
        [row] = self._rows("matches", "log_bytes", "id = ?", match)
        size, of_play = row["log_bytes"] + sum(sizes), sizes[: len(sizes) - closing]
        if size > limits.CLOSED_LOG_BYTES or (
            of_play and row["log_bytes"] + sum(of_play) > limits.FILE_BYTES
        ):
            raise Unreadable(f"The match's log would be past the limit of {limits.FILE_MEGABYTES} MB a file.")
        self._insert("events", *({"match": match, **asdict(event)} for event in events))
        self._update(match, log_bytes=size, head=events[-1].n, last_hash=events[-1].hash)

    def add_receipt(self, match: int, key: str, line: str, events: Sequence[Event]) -> None:
        first, last = events[0].n, events[-1].n
        self._insert("receipts", {"match": match, "key": key, "line": line, "first": first, "last": last})

    def add_photo(self, sha256: str, content: bytes) -> None:
        if not self.has_photo(sha256):
            self._insert("photos", {"sha256": sha256, "content": content})

    def add_former_name(self, match: Stored, name: str) -> None:
        if match.id not in (known.id for known in self.once_named(name)):
            self._insert("former_names", {"name": name, "match": match.id})

    def relabel(self, match: Stored) -> None:
        self._update(match.id, name=match.name, archived=match.archived)

    def delete(self, match: Stored) -> None:
        """The database refuses this for a match that has a move."""
        with self.reading() as db:
            for table in ("events", "receipts", "former_names"):
                db.table(table).delete_where("match = ?", [match.id])
            db.table("matches").delete_where("id = ?", [match.id])

    def _matches(self, condition: str, *values: object) -> list[Stored]:
        rows = self._rows("matches", _MATCH_COLUMNS, condition, *values, order_by="id")
        return [Stored(**row)._replace(archived=bool(row["archived"])) for row in rows]

    def _rows(
        self, table: str, columns: str, condition: str, *values: object, order_by: str | None = None
    ) -> list[dict[str, Any]]:
        with self.reading() as db:
            return list(Table(db, table).rows_where(condition, values, order_by, columns))

    def _insert(self, table: str, *rows: dict[str, Any]) -> None:
        with self.reading() as db:
            db.table(table).insert_all(rows)

    def _update(self, match: int, **changes: Any) -> None:
        with self.reading() as db:
            db.table("matches").update(match, changes)
