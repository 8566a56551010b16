"""Reviewing a disputed move."""

from flask import Blueprint, abort

blueprint = Blueprint("disputes", __name__)


@blueprint.get("/review/<match:name>")
def review(name: str) -> str:
    abort(404)


@blueprint.get("/photos/<digest>.jpg")
def photo(digest: str) -> str:
    abort(404)
