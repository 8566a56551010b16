"""Starting a match."""

from flask import Blueprint, abort

blueprint = Blueprint("new_match", __name__)


@blueprint.get("/new")
def form() -> str:
    abort(404)
