"""Starting a match. The form is drawn from the game's own options and card columns."""

from datetime import date
from itertools import chain
from typing import Any

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from recorder.files.header_files import HeaderFiles, sample_cards
from recorder.store.match_names import names_after
from replayer.engine.game import Game
from replayer.entry.rematch import rematch
from replayer.games import GAMES, find_game
from replayer.record.record import Record
from replayer.text.errors import Unreadable
from schemas.header import Header
from web.http.error_pages import status_of
from web.routes.new_match_form import HeaderForm, prefilled
from web.state.current import service

blueprint = Blueprint("new_match", __name__)


@blueprint.route("/new", methods=["GET", "POST"])
def form() -> ResponseReturnValue:
    earlier = service().load(request.args["like"]).record if request.args.get("like") else None
    if not earlier and not request.args.get("game"):
        return render_template("games.html", games=[find_game(name) for name in GAMES])
    game = earlier.match.game if earlier else find_game(request.args["game"])
    like = rematch(earlier.match, [], HeaderFiles.uploaded({})) if earlier else None
    offered = prefilled(game, like)
    if request.method != "POST":
        name = _free_name(earlier.name if earlier else f"{game.name} 1")
        return _page(game, earlier, like, values=offered | {"name": name, "date": date.today().isoformat()})
    filled = HeaderForm(game, offered)
    try:
        header = filled.header(earlier.match if earlier else None)
        record = service().create(request.form.get("name", ""), header)
    except Unreadable as error:
        page = _page(
            game, earlier, like, values=request.form, problems=filled.placed(error), held=filled.held()
        )
        return page, status_of(error)
    return redirect(url_for("form.show", name=record.address), 303)


def _page(game: Game[Any], earlier: Record | None, like: Header | None, **filled: object) -> str:
    shown = {"problems": {}, "held": {}, **filled}
    return render_template(
        "new_match.html", game=game, earlier=earlier, like=like, sample=sample_cards(game), **shown
    )


def _free_name(wish: str) -> str:
    taken = {stored.name for stored in service().store().matches()}
    return next(name for name in chain([wish], names_after(wish)) if name not in taken)
