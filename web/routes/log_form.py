"""The form that logs a match. With JavaScript it writes through the API; without, it posts here."""

import secrets
from typing import Any

from flask import Blueprint, Response, jsonify, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from replayer.engine.offers import Offer
from replayer.entry.completion import complete
from replayer.text.tokens import show_points
from schemas import limits
from web.payloads.appending import send_form
from web.payloads.form import offers_of
from web.routes.api import unless_unchanged
from web.state.current import service

blueprint = Blueprint("form", __name__)

_MOST_COMPLETIONS = 40


@blueprint.get("/log/<match:name>")
def show(name: str) -> str:
    return _page(name, typed=request.args.get("typed", ""))


@blueprint.post("/log/<match:name>")
def send(name: str) -> ResponseReturnValue:
    """A button's move goes by the text box, so that a half-typed line is still there afterwards."""
    form, tapped = request.form, _tapped_line()
    typed = form.get("line", "")
    answer = send_form(service(), name, {**form.to_dict(), "line": tapped or typed})
    if answer.is_stored:
        return redirect(url_for(".show", name=name, typed=(tapped and typed) or None), 303)
    return _page(name, typed=typed or tapped, refused=tapped or typed, answer=answer), answer.status


@blueprint.get("/api/offers/<match:name>")
def offers(name: str) -> Response:
    return unless_unchanged(name, lambda record: offers_of(record, request.args.get("after", type=int)))


@blueprint.get("/api/completions/<match:name>")
def completions(name: str) -> Response:
    typed = request.args.get("typed", "")
    found = complete(service().load(name).record.match, typed) if len(typed) <= limits.LINE_LENGTH else []
    ways = (
        {"line": typed[: each.start] + each.text, "label": each.label, "fits": each.fits}
        for each in found[:_MOST_COMPLETIONS]
    )
    return jsonify(completions=[way for way in ways if way["line"] != typed])


def _tapped_line() -> str:
    template = request.form.get("template", "")
    picked = (", ".join(request.form.getlist(f"pick-{at}")) for at in range(template.count("{}")))
    return request.form.get("tap") or Offer("", template).line(*picked)


def _page(name: str, **shown: Any) -> str:
    record = service().load(name).record
    match = record.match
    return render_template(
        "form.html",
        record=record,
        state=offers_of(record),
        view=match.game.view(match.state),
        scores={player: show_points(points) for player, points in match.scores.items()},
        identity=f"{service().find(name).id}-{match.written.id}",
        key=secrets.token_hex(16),
        **shown,
    )
