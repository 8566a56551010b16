"""Starting a match. The form is drawn from the game's own options and card columns."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from itertools import chain

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from recorder.files.games import game_named, game_names
from recorder.files.header_files import sample_cards
from recorder.files.starters import starter_names
from recorder.store.errors import NoSuchMatch
from recorder.store.match_names import names_after
from recorder.store.service import Service
from replayer.games import game_by_rules
from replayer.text.errors import Unreadable
from schemas.header import Header
from web.http.error_pages import status_of
from web.payloads.rules_changes import changed_lines
from web.routes import rules_editor
from web.routes.new_match_form import HeaderForm, Plan, prefilled
from web.state.current import loaded, stores

blueprint = Blueprint("new_match", __name__)

_STAND_INS = ("Ana", "Ben", "Cy", "Dee", "Eve", "Flo", "Gus", "Hal")


@blueprint.route("/new", methods=["GET", "POST"])
def form() -> ResponseReturnValue:
    """The rules editor posts here too: with the `step` `open` for the form, or `scratch` to skip it."""
    plan = _plan()
    if not plan:
        games = {name: game_named(name) for name in game_names()}
        return render_template("games.html", games=games)
    step = request.form.get("step")
    service = stores().scratch if step == "scratch" or request.form.get("scratch") else stores().own
    values: Mapping[str, str] = request.form
    if request.method != "POST" or step:
        name = _free_name(service, plan.earlier.name if plan.earlier else f"{plan.game.name} 1")
        values = prefilled(plan) | {"name": name, "date": date.today().isoformat()}
        if service is stores().own:
            return _page(plan, values)
        seats = range(max(plan.game.player_counts[0], min(2, plan.game.player_counts[-1])))
        stand_ins = chain(_STAND_INS, names_after(f"Player {len(_STAND_INS)}"))
        values = {f"player {seat}": next(stand_ins) for seat in seats} | values | {"scratch": "yes"}
    filled = HeaderForm(plan, values)
    try:
        header, pictures = filled.header()
        address = _start(service, values.get("name", ""), header, {**plan.earlier_pictures(), **pictures})
    except Unreadable as error:
        return _page(plan, values, filled.placed(error), filled.held()), status_of(error)
    return redirect(url_for("form.show", name=address), 303)


def _plan() -> Plan | None:
    earlier = loaded(request.args["like"]).record if request.args.get("like") else None
    rules, cards = rules_editor.typed_texts()
    if rules:
        is_new = not earlier or cards != rules_editor.cards_left_by(earlier)
        return Plan(game_by_rules(rules), earlier, rules, cards if is_new else "")
    if earlier:
        return Plan(earlier.match.game, earlier)
    return Plan(game_named(request.args["game"])) if request.args.get("game") else None


def _start(service: Service, name: str, header: Header, pictures: Mapping[str, bytes]) -> str:
    """A second tap on the button finds the match that the first one made, and goes there too."""
    try:
        return service.create(name, header, pictures).address
    except Unreadable:
        with suppress(NoSuchMatch):
            made = service.load(name).record
            is_same = made.match.written._replace(id="", name="") == header._replace(name="")
            if is_same and made.match.head == 1 and not service.find(made.address).archived:
                return made.address
        raise


def _page(
    plan: Plan,
    values: Mapping[str, str],
    problems: Mapping[str, object] = {},
    held: Mapping[str, object] = {},
) -> str:
    earlier = plan.earlier
    return render_template(
        "new_match.html",
        plan=plan,
        game=plan.game,
        like=plan.like(),
        sample=sample_cards(plan.game),
        has_rules_file=bool(earlier.match.header.rules if earlier else plan.game.name in starter_names()),
        changes=changed_lines(earlier.match.header.rules, plan.rules) if earlier and plan.rules else None,
        values=values,
        problems=problems,
        held=held,
    )


def _free_name(service: Service, wish: str) -> str:
    return next(name for name in chain([wish], names_after(wish)) if not service.store().named(name))
