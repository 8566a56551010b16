"""The form that logs a match. With JavaScript it writes through the API; without, it posts here."""

import secrets
from typing import Any

from flask import Blueprint, Response, abort, jsonify, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from recorder.files.photos import small_copy
from recorder.store.service import Waiting
from replayer.entry.completion import complete
from replayer.record.record import Record
from replayer.text.errors import Unreadable
from schemas import limits
from web.http.uploads import chosen
from web.payloads.appending import Answer, send_form
from web.payloads.form import form_of, offers_in
from web.payloads.late_lines import Late, place, ways_for
from web.payloads.plain_form import picked_line, rows_of
from web.routes.api import unless_unchanged
from web.routes.photos import decoding
from web.state.current import service

blueprint = Blueprint("form", __name__)

_MOST_COMPLETIONS = 40


@blueprint.get("/log/<match:name>")
def show(name: str) -> str:
    return _page(service().load(name).record, typed=request.args.get("typed", ""))


@blueprint.post("/log/<match:name>")
def send(name: str) -> ResponseReturnValue:
    """Every button posts the text box too, so that a half-typed line is still there afterwards."""
    form, record = request.form, service().load(name).record
    typed, after = form.get("line", ""), form.get("after", "")
    is_answer = "stands" in form or "way" in form
    seen = record.match.as_of(record.holds(after) or record.match.head)
    try:
        picked = picked_line(rows_of(offers_in(seen)), form)
    except Unreadable as error:
        return _page(record, typed=typed, picked=form, answer=Answer("unreadable", message=str(error))), 400
    line = form.get("refused", "") if is_answer else form.get("tap") or picked or typed
    answer = _place(name, line) if "way" in form else send_form(service(), name, {**form, "line": line})
    if answer.is_stored:
        return redirect(url_for(".show", name=record.address, typed=(typed != line and typed) or None), 303)
    typed_after = form.get("typed_after", "") if "way" in form else after
    late = Late((Waiting(line),), typed_after)
    ways = ways_for(service(), name, late) if answer.outcome == "stale" and typed_after else None
    shown = {"typed": typed or line, "refused": line, "answer": answer, "late": late, "ways": ways}
    return _page(service().load(name).record, **shown), answer.status


@blueprint.get("/api/offers/<match:name>")
def offers(name: str) -> Response:
    return unless_unchanged(name, lambda record: form_of(record, request.args.get("after")))


@blueprint.get("/api/completions/<match:name>")
def completions(name: str) -> Response:
    typed = request.args.get("typed", "")
    found = complete(service().load(name).record.match, typed) if len(typed) <= limits.LINE_LENGTH else []
    ways = (
        {"line": typed[: each.start] + each.text, "label": each.label, "fits": each.fits}
        for each in found[:_MOST_COMPLETIONS]
    )
    return jsonify(completions=[way for way in ways if way["line"] != typed])


@blueprint.post("/api/pictures/<match:name>")
def add_picture(name: str) -> Response:
    """A card's picture is stored ahead of the line that names it."""
    service().find(name)
    upload, *_ = chosen("photo") or abort(400, "Take or choose a photo first.")
    with decoding:
        picture = small_copy(upload.name, upload.content)
    return jsonify(digest=service().add_photo(picture))


def _place(name: str, line: str) -> Answer:
    form = request.form
    lines = [{"line": line, "key": form.get("key")}]
    late = {"lines": lines, "after": form.get("typed_after"), "place": form["way"], "over": form.get("after")}
    return place(service(), name, late)


def _page(record: Record, **shown: Any) -> str:
    match = record.match
    return render_template(
        "form.html",
        record=record,
        state=form_of(record),
        view=match.game.view(match.state),
        rows=rows_of(offers_in(match)),
        key=secrets.token_hex(16),
        **{"picked": {}} | shown,
    )
