"""Whatever stops a request is explained: as a page, or as JSON under /api."""

from flask import Flask, jsonify, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from recorder.errors import NoSuchMatch, StoreFault
from replayer.errors import Unreadable


def explain_refusals(app: Flask) -> None:
    app.register_error_handler(Unreadable, _unreadable)
    app.register_error_handler(HTTPException, _refused)


def status_of(error: Unreadable) -> int:
    return 404 if isinstance(error, NoSuchMatch) else 503 if isinstance(error, StoreFault) else 400


def _unreadable(error: Unreadable) -> ResponseReturnValue:
    return _answer(str(error), status_of(error))


def _refused(error: HTTPException) -> ResponseReturnValue:
    return _answer(error.description or "", error.code or 400)


def _answer(message: str, status: int) -> ResponseReturnValue:
    if request.path.startswith("/api/"):
        return jsonify(outcome="refused", message=message), status
    return render_template("refusal.html", message=message), status
