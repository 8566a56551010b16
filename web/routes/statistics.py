"""The statistics page, and the list of the matches behind each of its figures."""

from collections import Counter
from collections.abc import Sequence
from typing import Any
from urllib.parse import urlencode

from flask import Blueprint, abort, render_template, request, url_for

from replayer.analysis.statistics.comparisons import Comparison, compare
from replayer.analysis.statistics.digest import Digest
from replayer.analysis.statistics.groups import Group
from replayer.analysis.statistics.selection import NO_VERSION, Selection
from replayer.engine.measures import OFFERED, VIOLATIONS
from replayer.text.errors import Unreadable
from replayer.text.spelling import as_key, fold
from web.payloads.charts import lines_of, scale_of
from web.state.current import digests, service

blueprint = Blueprint("statistics", __name__)


@blueprint.get("/stats")
def show() -> tuple[str, int]:
    """One game at a time: unless told which, the one with the most matches."""
    asked, problem = _asked(), ""
    try:
        selection = asked.checked()
    except Unreadable as error:
        selection, problem = asked._replace(since="", until=""), str(error)
    everything, unreadable = digests().digests()
    if not selection.game and (fitting := selection.chosen(everything)):
        selection = selection._replace(game=_games(fitting)[0][0].subject)
    of_game = Selection(selection.game).chosen(everything) or everything
    comparisons = compare(selection.chosen(everything))
    page = render_template(
        "statistics.html",
        selection=selection,
        problem=problem,
        comparisons=comparisons,
        why_none="" if comparisons else selection.why_none(everything),
        games=_games(everything),
        any_stored=bool(everything or service().store().matches()),
        unreadable=unreadable,
        undated=selection.undated(everything),
        players=_choices(selection.players, [name for match in of_game for name in match.summary.players]),
        versions=_choices(selection.versions, [match.summary.version or NO_VERSION for match in of_game]),
        **_for_templates(selection),
    )
    return page, 400 if problem else 200


@blueprint.get("/stats/matches")
def behind() -> str:
    """Without a `figure`, every match of the version."""
    selection, key = _asked().checked(), request.args.get("figure", "")
    comparisons = compare(selection.chosen(digests().digests()[0]))
    found = [
        (comparison, next((it for it in comparison.measures.every if it.key == key), None))
        for comparison in comparisons
    ]
    found = [(comparison, measure) for comparison, measure in found if measure or not key]
    if not found:
        abort(404, "No match is behind this figure now. One may have been corrected or archived since.")
    label = request.args.get("label", "")
    return render_template("statistics_behind.html", found=found, label=label, **_for_templates(selection))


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


def _for_templates(selection: Selection) -> dict[str, Any]:
    """Every link keeps the filters."""
    game, players, versions, since, until = selection
    filters = {"game": game, "player": players, "version": versions, "since": since, "until": until}
    page, matches = url_for(".show"), url_for(".behind")

    def query(**changes: str) -> str:
        return urlencode({key: value for key, value in (filters | changes).items() if value}, doseq=True)

    def page_link(**changes: str) -> str:
        return f"{page}?{query(**changes)}"

    def behind_link(comparison: Comparison, group: Group, figure: str = "", label: str = "") -> str:
        version = group.version or NO_VERSION
        return f"{matches}?{query(game=comparison.subject, version=version, figure=figure, label=label)}"

    return {
        "page_link": page_link,
        "behind_link": behind_link,
        "scale_of": scale_of,
        "lines_of": lines_of,
        "as_key": as_key,
        "OFFERED": OFFERED,
        "VIOLATIONS": VIOLATIONS,
    }
