"""The JSON API. docs/api.md describes it."""

import json
from collections.abc import Callable
from typing import Any

from flask import Blueprint, Response, abort, jsonify, request

from replayer.record import Record
from replayer.report import report
from web.appending import send_json
from web.current import service

blueprint = Blueprint("api", __name__, url_prefix="/api")


@blueprint.get("/report/<match:name>")
def match_report(name: str) -> Response:
    return unless_unchanged(name, lambda record: report(record, record.name))


@blueprint.post("/events/<match:name>")
def append(name: str) -> tuple[Response, int]:
    if not request.is_json:
        abort(415, "Send the line as JSON, with `Content-Type: application/json`.")
    try:
        body = json.loads(request.get_data())
    except (ValueError, RecursionError):
        abort(400, 'The body is not a JSON object such as {"line": "end"}.')
    answer = send_json(service(), name, body)
    return jsonify(answer._asdict()), answer.status


def unless_unchanged(name: str, body: Callable[[Record], Any]) -> Response:
    """The ETag is the match's fingerprint, so a poll that finds nothing new builds nothing."""
    record = service().load(name).record
    tag = record.events[-1].fingerprint
    response = Response(status=304) if request.if_none_match.contains(tag) else jsonify(body(record))
    response.set_etag(tag)
    return response
