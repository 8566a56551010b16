"""Importing uploaded files."""

from flask import Blueprint, render_template

blueprint = Blueprint("importing", __name__)


@blueprint.get("/import")
def form() -> str:
    return render_template("import.html")
