"""The JSON API. docs/api.md describes it."""

import json
from collections.abc import Callable
from typing import Any

from flask import Blueprint, Response, abort, jsonify, request
from marshmallow import ValidationError, fields, validate

from recorder.store.database import Stored
from replayer.analysis.statistics.summary import Summary
from replayer.formats.report import report
from replayer.record.record import Record
from replayer.text.tokens import as_json
from schemas import limits
from schemas.fields import explain
from web.payloads.appending import send_json
from web.payloads.frames import frames_of
from web.payloads.late_lines import LATE, place, ways_for
from web.payloads.listing import listing, read_query
from web.state.current import service

blueprint = Blueprint("api", __name__, url_prefix="/api")

_AFTER = fields.Integer(validate=validate.Range(0, limits.LAST_EVENT))


@blueprint.get("/matches")
def matches() -> Response:
    found = listing(read_query(request.args))
    rows = [_match_row(stored, summary) for stored, summary in found.rows]
    response = jsonify(matches=rows, page=found.page, pages=found.pages, total=found.total)
    response.add_etag()
    response.make_conditional(request)
    return response


@blueprint.get("/report/<match:name>")
def match_report(name: str) -> Response:
    return unless_unchanged(name, lambda record: report(record, record.name))


@blueprint.get("/frames/<match:name>")
def frames(name: str) -> Response:
    return unless_unchanged(name, frames_of)


@blueprint.get("/events/<match:name>")
def events(name: str) -> Response:
    try:
        after = _AFTER.deserialize(request.args.get("after", 0))
    except ValidationError as error:
        abort(400, f"`after`: {explain(error)}")

    def body(record: Record) -> dict[str, Any]:
        later = [json.loads(event.line()) for event in record.events if event.n > after]
        return {"head": record.match.head, "events": later}

    return unless_unchanged(name, body)


@blueprint.post("/events/<match:name>")
def append(name: str) -> tuple[Response, int]:
    answer = send_json(service(), name, _body())
    return jsonify(answer._asdict()), answer.status


@blueprint.post("/ways/<match:name>")
def late_ways(name: str) -> Response:
    try:
        late = LATE.load(_body())
    except ValidationError as error:
        abort(400, explain(error))
    return jsonify(ways_for(service(), name, late).written())


@blueprint.post("/late/<match:name>")
def append_late(name: str) -> tuple[Response, int]:
    answer = place(service(), name, _body())
    return jsonify(answer._asdict()), answer.status


def _body() -> object:
    if not request.is_json:
        abort(415, "Send the line as JSON, with `Content-Type: application/json`.")
    try:
        return json.loads(request.get_data())
    except RecursionError:
        abort(400, f"The JSON is past the limit of {limits.JSON_DEPTH} levels deep.")
    except ValueError:
        abort(400, 'The body is not a JSON object such as {"line": "end"}.')


def unless_unchanged(name: str, body: Callable[[Record], Any]) -> Response:
    """The ETag is the match's fingerprint, so a poll that finds nothing new builds nothing."""
    record = service().load(name).record
    tag = record.events[-1].fingerprint
    response = Response(status=304) if request.if_none_match.contains(tag) else jsonify(body(record))
    response.set_etag(tag)
    return response


def _match_row(stored: Stored, summary: Summary) -> dict[str, Any]:
    label = {
        "name": stored.name,
        "address": stored.address,
        "events": stored.head,
        "archived": stored.archived,
    }
    if error := summary.fault or summary.broken:
        return label | {"error": error}
    return label | {
        "game": summary.game,
        "players": summary.players,
        "date": summary.date or None,
        "version": summary.version or None,
        "status": summary.status,
        "winner": summary.winner,
        "winners": summary.winners,
        "scores": {player: as_json(points) for player, points in summary.scores},
        "team_scores": {team: as_json(points) for team, points in summary.team_scores},
        "round": summary.round,
        "simulated": summary.simulated,
        "violations": summary.violations,
        "open_disputes": summary.open_disputes,
    }
