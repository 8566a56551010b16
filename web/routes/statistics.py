"""The statistics page, the matches behind each of its figures, and a page for each card."""

from collections import Counter
from collections.abc import Sequence
from typing import Any
from urllib.parse import urlencode

from flask import Blueprint, abort, render_template, request

from replayer.analysis.statistics.card_story import card_story
from replayer.analysis.statistics.comparisons import Comparison, compare
from replayer.analysis.statistics.digest import Digest
from replayer.analysis.statistics.selection import NO_VERSION, Selection
from replayer.text.errors import Unreadable
from replayer.text.spelling import as_key, fold
from web.payloads.statistics_links import for_templates
from web.routes import simulation
from web.state.current import read_model, stores

blueprint = Blueprint("statistics", __name__)
blueprint.register_blueprint(simulation.blueprint)


@blueprint.get("/stats")
def show() -> tuple[str, int]:
    """One game at a time: unless told which, the one with the most matches."""
    asked, problem = _asked(), ""
    try:
        selection = asked.checked()
    except Unreadable as error:
        selection, problem = asked._replace(since="", until=""), str(error)
    everything, unreadable = read_model(stores().counted).digests()
    if not selection.game and (fitting := selection.chosen(everything)):
        selection = selection._replace(game=_games(fitting)[0][0].subject)
    of_game = Selection(selection.game).chosen(everything) or everything
    chosen, apart = _of_one_kind(selection.chosen(everything))
    comparisons = compare(chosen)
    page = render_template(
        "statistics.html",
        selection=selection,
        problem=problem,
        comparisons=comparisons,
        other_kind=_other_kind(apart),
        why_none="" if comparisons else selection.why_none(everything),
        games=_games(everything),
        any_stored=bool(everything or stores().counted.store().matches()),
        unreadable=unreadable,
        undated=selection.undated(everything),
        players=_choices(selection.players, [name for match in of_game for name in match.summary.players]),
        versions=_choices(selection.versions, [match.summary.version or NO_VERSION for match in of_game]),
        **for_templates(selection),
    )
    return page, 400 if problem else 200


@blueprint.get("/stats/matches")
def behind() -> str:
    """Without a `figure`, every match of the version."""
    selection, key = _asked().checked(), request.args.get("figure", "")
    comparisons = _comparisons(selection)
    found = [
        (comparison, next((it for it in comparison.measures.every if it.key == key), None))
        for comparison in comparisons
    ]
    found = [(comparison, measure) for comparison, measure in found if measure or not key]
    if not found:
        abort(404, "No match is behind this figure now. One may have been corrected or archived since.")
    label = request.args.get("label", "")
    return render_template("statistics/behind.html", found=found, label=label, **for_templates(selection))


@blueprint.get("/stats/card")
def card() -> str:
    """A card's figures, its changes by version, and all that was said of it."""
    selection, typed = _asked().checked(), request.args.get("card", "")
    stories = ((it, card_story(it, name)) for it in _comparisons(selection) if (name := it.card_named(typed)))
    comparison, story = next(stories, None) or abort(
        404, "No counted match has this card. One may have been corrected or archived since."
    )
    links = for_templates(selection)
    return render_template("statistics/card.html", comparison=comparison, story=story, **links)


def _comparisons(selection: Selection) -> list[Comparison]:
    everything, _ = read_model(stores().counted).digests()
    return compare(_of_one_kind(selection.chosen(everything))[0])


def _of_one_kind(matches: Sequence[Digest]) -> tuple[list[Digest], list[Digest]]:
    """Those to show, and the others. The simulated ones are shown if asked for, or if none is real."""
    real = [match for match in matches if not match.summary.simulated]
    simulated = [match for match in matches if match.summary.simulated]
    return (
        (simulated, real) if simulated and (request.args.get("simulated") or not real) else (real, simulated)
    )


def _other_kind(matches: Sequence[Digest]) -> dict[str, object] | None:
    if not matches:
        return None
    real = not matches[0].summary.simulated
    asked: dict[str, Any] = {**request.args.to_dict(flat=False), "simulated": None if real else "yes"}
    query = urlencode({key: value for key, value in asked.items() if value}, doseq=True)
    return {"real": real, "count": len(matches), "link": f"?{query}"}


def _asked() -> Selection:
    def each(key: str) -> tuple[str, ...]:
        return tuple(filter(str.strip, request.args.getlist(key)))

    game, since, until = (request.args.get(key, "").strip() for key in ("game", "since", "until"))
    return Selection(game, each("player"), each("version"), since, until)


def _games(matches: Sequence[Digest]) -> list[tuple[Digest, int]]:
    """A match of each game, and how many it has. The most played comes first."""
    first = {as_key(match.subject): match for match in reversed(matches)}
    return [(first[key], count) for key, count in Counter(as_key(m.subject) for m in matches).most_common()]


def _choices(chosen: Sequence[str], found: Sequence[str]) -> dict[str, bool]:
    """Each name once, and whether it is chosen."""
    names = {fold(name): name for name in (*chosen, *reversed(found))}
    return {names[key]: key in map(fold, chosen) for key in dict.fromkeys(map(fold, (*found, *chosen)))}
