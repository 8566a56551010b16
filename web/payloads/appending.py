"""One line sent to a match, and the answer. The API and the plain forms share both."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from marshmallow import ValidationError, fields, validate

from recorder.store.appending import Appended
from recorder.store.errors import BreaksARule, NoSuchMatch, Stale, StoreFault
from recorder.store.service import Service
from replayer.engine.facts import told
from replayer.formats.report import finding_row
from replayer.record.comparison import compare
from replayer.record.corrections import Correction, Evidence
from replayer.record.match import Match
from replayer.text.errors import Unreadable
from schemas import limits
from schemas.event import FINGERPRINT, Event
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
    """`key` makes a resent line store once. The last event that the sender has seen is `head` or `after`."""

    line: str
    key: str | None = None
    head: int | None = None
    after: str | None = None
    stands: bool = False
    preview: bool = False


class Answer(NamedTuple):
    """`events` are the line's own, or for a stale line those that were missed."""

    outcome: str
    head: int | None = None
    message: str = ""
    events: Sequence[Mapping[str, Any]] = ()
    changes: Sequence[str] = ()
    fingerprint: str | None = None
    """Of event `head`, where the line is stored or stale."""
    follows: str | None = None
    """The fingerprint of the event just before a stored line's."""

    @property
    def status(self) -> int:
        return _STATUSES[self.outcome]

    @property
    def is_stored(self) -> bool:
        return self.outcome in ("stored", "repeated")


LINE = Text(prose=True)
KEY = Text(validate=validate.Length(max=100))
AFTER = Text(validate=validate.Regexp(rf"{FINGERPRINT.pattern}\Z", error="Must be a fingerprint."))
_SENT = Shape(
    Sent, line=LINE, key=KEY, head=whole(1, limits.LAST_EVENT), after=AFTER, stands=flag(), preview=flag()
)
_FORM = Shape(
    Sent,
    line=LINE,
    key=KEY,
    head=fields.Integer(validate=validate.Range(1, limits.LAST_EVENT)),
    after=AFTER,
    stands=fields.Boolean(),
    preview=fields.Boolean(),
)


def send_json(service: Service, name: str, body: object) -> Answer:
    return answered(lambda: _append(service, name, _SENT.load(body)))


def send_form(service: Service, name: str, form: Mapping[str, str]) -> Answer:
    """A form sends every field as text, the empty ones too, along with fields of its own."""
    given = {"line": ""} | {key: form[key] for key in Sent._fields if form.get(key)}
    return answered(lambda: _append(service, name, _FORM.load(given)))


def answered(send: Callable[[], Answer]) -> Answer:
    """Whatever is wrong with a line is an answer too. Other faults refuse the request."""
    try:
        return send()
    except ValidationError as error:
        return Answer("unreadable", message=explain(error))
    except Stale as stale:
        match, last = stale.record.match, stale.record.events[-1]
        return Answer("stale", match.head, str(stale), event_rows(match, stale.missed), (), last.fingerprint)
    except BreaksARule as refused:
        match, events = refused.entered
        return Answer("violation", match.head - len(events), str(refused), event_rows(match, events))
    except (NoSuchMatch, StoreFault):
        raise
    except Unreadable as error:
        return Answer("unreadable", message=str(error))


def _append(service: Service, name: str, sent: Sent) -> Answer:
    appended = service.append(
        name, sent.line, key=sent.key, head=sent.after or sent.head, stands=sent.stands, preview=sent.preview
    )
    return taken(appended, sent.preview)


def taken(appended: Appended, preview: bool = False) -> Answer:
    before, after, events, repeated = appended
    if not events:
        raise Unreadable("The line holds no move. To keep a remark, start it with `note`.")
    entries = (after.match.entry(event.n) for event in events)
    amends = any(isinstance(entry, Correction) and not isinstance(entry, Evidence) for entry in entries)
    changes = compare(before.match, after.match).sentences() if amends else []
    rows = event_rows(after.match, events)
    if preview and not repeated:
        return Answer("preview", before.match.head, "", rows, changes)
    fingerprints = (record.events[-1].fingerprint for record in (after, before))
    return Answer("repeated" if repeated else "stored", after.match.head, "", rows, changes, *fingerprints)


def event_rows(match: Match, events: Sequence[Event]) -> list[dict[str, Any]]:
    """Each event in whole words, with what it did and what the rules found.

    Its `player` made the move, or spoke the correction: the move that an `insert` adds may be another's.
    """
    first = events[0].n if events else match.head
    frames = {frame.slot.n: frame for frame in match.frames if frame.slot.n >= first}
    rows = []
    for event in events:
        entry, frame = match.entry(event.n), frames.get(event.n)
        rows.append(
            {
                "event": event.n,
                "player": frame.player if frame and not isinstance(entry, Correction) else event.player,
                "text": entry.words if entry else event.text,
                "told": told(frame.facts, frame.state.setup.players) if frame else "",
                "findings": [finding_row(finding) for finding in frame.findings] if frame else [],
            }
        )
    return rows
