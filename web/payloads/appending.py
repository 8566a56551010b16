"""One line sent to a match, and the answer. The API and the plain forms share both."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from marshmallow import ValidationError, fields, validate

from recorder.store.errors import BreaksARule, NoSuchMatch, Stale, StoreFault
from recorder.store.service import Service
from replayer.engine.facts import told
from replayer.entry.enter import enter
from replayer.formats.report import finding_row
from replayer.record.comparison import compare
from replayer.record.match import Match
from replayer.record.timeline import CHANGE_NO_MOVE, Correction
from replayer.text.errors import Unreadable
from schemas import limits
from schemas.event import Event
from schemas.fields import Shape, Text, explain, flag, whole

_STATUSES = {
    "stored": 201,
    "repeated": 200,
    "preview": 200,
    "unreadable": 400,
    "stale": 409,
    "violation": 422,
}


class Sent(NamedTuple):
    """`key` makes a resent line store once. `head` is the last event that the sender has seen."""

    line: str
    key: str | None = None
    head: int | None = None
    stands: bool = False
    preview: bool = False


class Answer(NamedTuple):
    """`events` are the line's own, or for a stale line those that were missed."""

    outcome: str
    head: int | None = None
    message: str = ""
    events: Sequence[Mapping[str, Any]] = ()
    changes: Sequence[str] = ()

    @property
    def status(self) -> int:
        return _STATUSES[self.outcome]

    @property
    def is_stored(self) -> bool:
        return self.outcome in ("stored", "repeated")


_SENT = Shape(
    Sent,
    line=Text(prose=True),
    key=Text(validate=validate.Length(max=100)),
    head=whole(1, limits.EVENTS),
    stands=flag(),
    preview=flag(),
)
_FORM = Shape(
    Sent,
    line=Text(prose=True),
    key=Text(validate=validate.Length(max=100)),
    head=fields.Integer(validate=validate.Range(1, limits.EVENTS)),
    stands=fields.Boolean(),
    preview=fields.Boolean(),
)


def send_json(service: Service, name: str, body: object) -> Answer:
    return _send(service, name, _SENT, body)


def send_form(service: Service, name: str, form: Mapping[str, str]) -> Answer:
    """A form sends every field as text, the empty ones too, along with fields of its own."""
    return _send(
        service, name, _FORM, {"line": ""} | {key: form[key] for key in Sent._fields if form.get(key)}
    )


def _send(service: Service, name: str, shape: Shape[Sent], given: object) -> Answer:
    try:
        sent = shape.load(given)
        return _preview(service, name, sent) if sent.preview else _append(service, name, sent)
    except ValidationError as error:
        return Answer("unreadable", message=explain(error))
    except Stale as stale:
        match = stale.record.match
        return Answer("stale", match.head, str(stale), event_rows(match, stale.missed))
    except BreaksARule as refused:
        match, events = refused.entered
        return Answer("violation", match.head - len(events), str(refused), event_rows(match, events))
    except (NoSuchMatch, StoreFault):
        raise
    except Unreadable as error:
        return Answer("unreadable", message=str(error))


def _append(service: Service, name: str, sent: Sent) -> Answer:
    before, after, events, repeated = service.append(
        name, sent.line, key=sent.key, head=sent.head, stands=sent.stands
    )
    return _taken("repeated" if repeated else "stored", after.match.head, before.match, after.match, events)


def _preview(service: Service, name: str, sent: Sent) -> Answer:
    record = service.load(name).record
    if sent.head not in (None, record.match.head):
        raise Stale(record, sent.head or 0)
    return _taken("preview", record.match.head, record.match, *enter(record.match, sent.line))


def _taken(outcome: str, head: int, before: Match, after: Match, events: Sequence[Event]) -> Answer:
    if not events:
        raise Unreadable("The line holds no move. To keep a remark, start it with `note`.")
    last = after.entry(events[-1].n)
    amends = isinstance(last, Correction) and last.kind not in CHANGE_NO_MOVE
    changes = compare(before, after).sentences() if amends else []
    return Answer(outcome, head, "", event_rows(after, events), changes)


def event_rows(match: Match, events: Sequence[Event]) -> list[dict[str, Any]]:
    """Each event in whole words, with who made it, what it did and what the rules found."""
    first = events[0].n if events else match.head
    frames = {frame.slot.n: frame for frame in match.frames if frame.slot.n >= first}
    rows = []
    for event in events:
        entry, frame = match.entry(event.n), frames.get(event.n)
        rows.append(
            {
                "event": event.n,
                "player": frame.player if frame else event.player,
                "text": entry.words if entry else event.text,
                "told": told(frame.facts, match.header.players) if frame else "",
                "findings": [finding_row(finding) for finding in frame.findings] if frame else [],
            }
        )
    return rows
