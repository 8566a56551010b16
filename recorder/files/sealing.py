"""What the pure rules can't give an event: the time, and a match's random identity."""

import secrets
from dataclasses import replace
from datetime import UTC, datetime

from replayer.record.hash_chain import seal
from replayer.record.record import Record, header_event
from replayer.text.spelling import tidy
from schemas.event import Event


def now() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def new_identity() -> str:
    return secrets.token_hex(16)


def sealed(record: Record) -> Record:
    """A sheet or a hand-written log as a sealed one. What was sealed already keeps its bytes."""
    if record.events[-1].hash:
        return record
    first: Event = record.events[0]
    match = record.match
    if not first.hash:
        name = tidy(record.name) if record.name.isprintable() else ""
        written = match.written._replace(id=match.written.id or new_identity(), name=name)
        first = header_event(written)._replace(at=first.at)
        match = replace(match, written=written, header=match.header._replace(id=written.id))
    return record._replace(events=seal((first, *record.events[1:]), now()), match=match)
