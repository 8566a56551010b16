"""The front page: the list of matches."""

from flask import Blueprint, render_template, request

from replayer.text.errors import Unreadable
from web.payloads.listing import FILTERS, SORTS, Query, listing, read_query

blueprint = Blueprint("matches", __name__)


@blueprint.get("/")
def index() -> tuple[str, int]:
    try:
        query, problem = read_query(request.args), ""
        found = listing(query)
    except Unreadable as error:
        query, problem = Query(), str(error)
        found = listing(query)
    page = render_template(
        "matches.html", query=query, problem=problem, listing=found, filters=FILTERS, sorts=SORTS
    )
    return page, 400 if problem else 200
