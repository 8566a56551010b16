"""The front page: the list of matches."""

from flask import Blueprint, render_template, request

from replayer.games import GAMES, find_game
from replayer.text.errors import Unreadable
from web.payloads.listing import FILTERS, Query, listing, read_query

blueprint = Blueprint("matches", __name__)


@blueprint.get("/")
def index() -> tuple[str, int]:
    try:
        query, problem = read_query(request.args), ""
    except Unreadable as error:
        query, problem = Query(), str(error)
    page = render_template(
        "matches.html",
        query=query,
        problem=problem,
        listing=listing(query),
        filters=FILTERS,
        games=[find_game(name) for name in GAMES],
    )
    return page, 400 if problem else 200
