"""What the templates of the statistics are given: their links, and the shapes of their charts."""

from typing import Any
from urllib.parse import urlencode

from flask import request, url_for

from recorder.store.simulating import has_rules
from replayer.analysis.statistics.comparisons import Comparison
from replayer.analysis.statistics.figures import number
from replayer.analysis.statistics.groups import Group
from replayer.analysis.statistics.selection import NO_VERSION, Selection
from replayer.analysis.statistics.yields import YIELD_COLUMNS
from replayer.engine.measures import OFFERED, POINTS, VIOLATIONS
from replayer.text.spelling import as_key
from web.payloads.charts import lines_of, plot_of, scale_of


def for_templates(selection: Selection) -> dict[str, Any]:
    """Every link keeps the filters. One to matches that are not stored is blank."""
    game, players, versions, since, until = selection
    filters = {"game": game, "player": players, "version": versions, "since": since, "until": until}
    page, matches, card_page = (url_for(f"statistics.{view}") for view in ("show", "behind", "card"))

    def query(comparison: Comparison | None = None, **changes: str) -> str:
        of_game = {"game": comparison.subject} if comparison else {}
        return urlencode({key: it for key, it in (filters | of_game | changes).items() if it}, doseq=True)

    def show_all_link(rows: str) -> str:
        return f"?{urlencode({**request.args.to_dict(flat=False), 'all': rows}, doseq=True)}#{rows}"

    def behind_link(comparison: Comparison, group: Group, figure: str = "", label: str = "") -> str:
        asked = query(
            comparison, version=group.version or NO_VERSION, figure=figure, label=label, **_kind_of(group)
        )
        return f"{matches}?{asked}" if group.matches[0].address else ""

    def card_link(comparison: Comparison, card: str) -> str:
        first = comparison.groups[0]
        return (
            f"{card_page}?{query(comparison, card=card, **_kind_of(first))}"
            if first.matches[0].address
            else ""
        )

    def simulation_link(comparison: Comparison, card: str = "") -> str:
        """From the latest of its stored matches."""
        stored = [match for match in comparison.matches if match.address]
        if not stored or not has_rules(stored[-1].edition.game, stored[-1].edition.rules):
            return ""
        return url_for("statistics.simulation.form", like=stored[-1].address, card=card or None)

    return {
        "figures_link": f"{page}?{query(version='')}",
        "show_all_link": show_all_link,
        "behind_link": behind_link,
        "card_link": card_link,
        "simulation_link": simulation_link,
        "scale_of": scale_of,
        "lines_of": lines_of,
        "plot_of": plot_of,
        "number": number,
        "as_key": as_key,
        "OFFERED": OFFERED,
        "POINTS": POINTS,
        "VIOLATIONS": VIOLATIONS,
        "YIELD_COLUMNS": YIELD_COLUMNS,
    }


def _kind_of(group: Group) -> dict[str, str]:
    return {"simulated": "yes" if group.simulated else ""}
