"""The page that steps through a match."""

from io import BytesIO

from flask import Blueprint, Response, abort, jsonify, render_template, request, send_file

from replayer.analysis.slips import suggest
from replayer.entry.enter import enter
from web.http.urls import file_stem
from web.payloads.frames import frames_of
from web.payloads.published_page import published_page
from web.state.current import service

blueprint = Blueprint("viewer", __name__)


@blueprint.get("/matches/<match:name>")
def show(name: str) -> str:
    record = service().load(name).record
    return render_template(
        "viewer.html",
        record=record,
        frames=frames_of(record),
        archived=service().find(record.address).archived,
    )


@blueprint.get("/published/<match:name>")
def published(name: str) -> Response:
    loaded = service().load(name)
    file_name = f"{file_stem(loaded.record.name)}.html"
    page = BytesIO(published_page(loaded, request.args.get("log") == "yes").encode())
    return send_file(page, "text/html", as_attachment=True, download_name=file_name)


@blueprint.get("/api/suggestions/<match:name>")
def suggestions(name: str) -> Response:
    """For a stored `move`, or for a `line` that was refused at `head`, as if it stood."""
    match = service().load(name).record.match
    pointless: set[str] = set()
    if "line" in request.args:
        if request.args.get("head", type=int) != match.head:
            return jsonify(suggestions=[])
        entered = enter(match, request.args["line"])
        match, violations = entered.match, entered.violations[:1]
        pointless = {f"void {event.n}" for event in entered.events}  # It need not be stored at all.
    elif frame := match.frame_of(request.args.get("move", 0, type=int)):
        violations = [finding for finding in frame.findings if finding.severity == "violation"]
    else:
        abort(400, "Give the number of a move in force, as in `?move=12`.")
    found = {each.line: each.why for finding in violations for each in suggest(match, finding)}
    return jsonify(
        suggestions=[{"line": line, "why": found[line]} for line in found if line not in pointless]
    )
