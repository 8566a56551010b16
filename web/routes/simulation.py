"""Trying a change with simulated players: the form, the progress, and the two versions side by side."""

from collections.abc import Iterator

from flask import Blueprint, abort, current_app, redirect, render_template, request, url_for
from werkzeug import Response

from recorder.files.header_files import HeaderFiles
from recorder.store.simulating import Plan, by_version, check_rules
from replayer.analysis.simulation.changes import Change, changed
from replayer.analysis.statistics.cautions import LIMITS_OF_SIMULATION
from replayer.analysis.statistics.comparisons import Comparison
from replayer.analysis.statistics.selection import Selection, real_matches_like
from replayer.engine.columns import COUNT, all_columns
from replayer.entry.rematch import rematch
from replayer.record.header import setup_of
from replayer.text.errors import Unreadable
from replayer.text.tokens import read_whole, write_printed
from schemas.header import Header
from web.payloads.statistics_links import for_templates
from web.state.current import read_model, stores
from web.state.simulations import Run, Simulations

blueprint = Blueprint("simulation", __name__)
blueprint.record_once(lambda state: state.app.extensions.update(simulations=Simulations()))

_MOST_GAMES = 1_000
_NOT_IN_PLAY = ("name", "text", "picture", "was")


@blueprint.get("/stats/simulate")
def form() -> str:
    return _form(_header(), "")


@blueprint.post("/stats/simulate")
def start() -> Response | tuple[str, int]:
    header = _header()
    try:
        changes = list(_changes(header))
        versions = [header, changed(header, changes, HeaderFiles.uploaded({}))] if changes else [header]
        games, seed = read_whole(request.form.get("games", ""), 1), read_whole(request.form.get("seed", ""))
        if games > _MOST_GAMES:
            raise Unreadable(f"This page plays up to {_MOST_GAMES:,} matches a version.")
    except Unreadable as error:
        return _form(header, str(error)), 400
    random_seats = range(len(header.players)) if request.form.get("players") == "random" else ()
    real = real_matches_like(header, read_model(stores().counted).digests()[0])
    ticket = _simulations().start(Plan(versions, games, seed, random_seats), request.args["like"], real)
    return redirect(url_for(".show", ticket=ticket), 303)


@blueprint.get("/stats/simulations/<ticket>")
def show(ticket: str) -> str:
    run = _run(ticket)
    running = run.is_running
    simulated = [] if running else by_version(run.played)
    comparison = Comparison([run.real, *simulated] if run.real else simulated) if simulated else None
    links = for_templates(Selection(run.plan.versions[0].game))
    return render_template(
        "statistics/simulation.html", run=run, running=running, comparison=comparison, **links
    )


@blueprint.post("/stats/simulations/<ticket>")
def stop(ticket: str) -> Response:
    _run(ticket).stop()
    return redirect(url_for(".show", ticket=ticket), 303)


def _simulations() -> Simulations:
    shared: Simulations = current_app.extensions["simulations"]
    return shared


def _run(ticket: str) -> Run:
    return _simulations().get(ticket) or abort(404, "That simulation is gone: only the last few are kept.")


def _header() -> Header:
    """That of a rematch of the match which the address names."""
    like = request.args.get("like") or abort(404, "Choose a game in the statistics to try a change of it.")
    match = stores().holding(like).load(like).record.match
    check_rules(match.header.game, match.header.rules)
    return rematch(match, (), HeaderFiles.uploaded({}))


def _fields(header: Header) -> dict[str, Change]:
    """All that the form can change, each with its present value, by the name of its field."""
    setup = setup_of(header)
    present = [Change("", key, value) for key, value in header.options.items()]
    if card := setup.cards.get(request.args.get("card", "")):
        written = {key: write_printed(value) for key, value in all_columns(card).items() if value is not None}
        keys = dict.fromkeys(column.key for column in (*setup.game.columns, COUNT))
        present += [Change(card.name, key, written.get(key, "")) for key in keys if key not in _NOT_IN_PLAY]
    return {f"{'card' if it.card else 'option'} {it.key}": it for it in present}


def _changes(header: Header) -> Iterator[Change]:
    for name, present in _fields(header).items():
        if (value := request.form.get(name, present.value).strip()) != present.value:
            if not value:
                raise Unreadable(f"{present.key} is blank. Give it a value, such as 0.")
            yield present._replace(value=value)


def _form(header: Header, problem: str) -> str:
    setup = setup_of(header)
    return render_template(
        "statistics/simulate.html",
        problem=problem,
        header=header,
        game=setup.game,
        cards=sorted(card.name for card in setup.cards),
        fields=_fields(header),
        listed_values={option.key: option.choices for option in setup.game.options},
        most_games=_MOST_GAMES,
        limits=LIMITS_OF_SIMULATION,
    )
