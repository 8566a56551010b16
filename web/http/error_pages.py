"""Whatever stops a request is explained: as a page, or as JSON under /api."""

import re

from flask import Flask, jsonify, render_template, request
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from markupsafe import Markup
from werkzeug.exceptions import HTTPException, SecurityError

from recorder.store.errors import NoSuchMatch, StoreFault
from replayer.text.errors import Unreadable
from schemas import limits
from web.http.security import TEXT_BYTES, UPLOAD_BYTES

_CODE = re.compile(r"`([^`]+)`")
_HEADINGS = {403: "Not at this table", 404: "Not in this deck", 503: "The store can't be used"}
_TOO_LARGE = (
    f"That is past a limit: {limits.LINE_LENGTH:,} characters a line, {TEXT_BYTES >> 10} KB of text, "
    f"{limits.FILE_MEGABYTES} MB a file, and {UPLOAD_BYTES >> 30} GB or 1,000 files at once. "
    "Nothing was stored."
)
_OUR_FAULT = (
    "The recorder has a fault, and its terminal shows where. Every move that it confirmed is safely stored."
)


def explain_refusals(app: Flask) -> None:
    app.register_error_handler(Unreadable, _unreadable)
    app.register_error_handler(SecurityError, _untrusted_host)
    app.register_error_handler(CSRFError, _old_form)
    app.register_error_handler(HTTPException, _refused)


def status_of(error: Unreadable) -> int:
    if isinstance(error, NoSuchMatch):
        return 404
    return 503 if isinstance(error, StoreFault) else 400


def causes_of(error: Unreadable) -> list[str]:
    """Without the hints, which are for a command line."""
    return [problem.cause for problem in error.problems]


def on_a_page(message: str) -> Markup:
    """What is in backticks is set as code. The rest stays text."""
    return Markup().join(
        Markup("<code>{}</code>").format(part) if place % 2 else part
        for place, part in enumerate(_CODE.split(message))
    )


def _unreadable(error: Unreadable) -> ResponseReturnValue:
    return _answer("\n".join(causes_of(error)), status_of(error))


def _untrusted_host(_: SecurityError) -> ResponseReturnValue:
    """No link can be built for such a host, so there is no page."""
    message = "This is not the recorder's address. Use the one that `recorder serve` printed.\n"
    return message, 400, {"Content-Type": "text/plain; charset=utf-8"}


def _old_form(_: CSRFError) -> ResponseReturnValue:
    """Other sites were turned away before, so a browser has lost its cookie. The entry is offered again."""
    entry = [(key, value) for key, value in request.form.items(multi=True) if key != "csrf_token"]
    return render_template("old_form.html", entry=entry), 400


def _refused(error: HTTPException) -> ResponseReturnValue:
    status = error.code or 400
    message = {413: _TOO_LARGE, 500: _OUR_FAULT}.get(status, error.description or "")
    if error is request.routing_exception:
        message = "There is no such page." if status == 404 else f"This address takes no {request.method}."
    return _answer(message, status)


def _answer(message: str, status: int) -> ResponseReturnValue:
    if request.path.startswith("/api/"):
        return jsonify(outcome="refused", message=message), status
    heading = _HEADINGS.get(status, "That didn't work")
    return render_template("refusal.html", heading=heading, message=message, status=status), status
