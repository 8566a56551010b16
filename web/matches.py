"""The list of matches."""

from flask import Blueprint, abort

blueprint = Blueprint("matches", __name__)


@blueprint.get("/")
def index() -> str:
    abort(404)
