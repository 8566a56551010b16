"""Exporting, renaming and archiving a match."""

from flask import Blueprint, abort

blueprint = Blueprint("shelf", __name__)


@blueprint.get("/manage/<match:name>")
def manage(name: str) -> str:
    abort(404)
