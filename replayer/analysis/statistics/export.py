"""The statistics for other programs: as JSON, and as the rows of one table."""

from collections.abc import Iterator, Sequence
from typing import Any

from replayer.analysis.statistics.comparisons import Comparison
from replayer.analysis.statistics.digest import Digest
from replayer.analysis.statistics.figures import Figure
from replayer.analysis.statistics.groups import Group
from replayer.engine.measures import Measure
from replayer.text.spelling import listed
from schemas.fields import Points

COLUMNS = ("game", "design", "version", "figure", "label", "round", "value", "count", "of", "low", "high")
# A spreadsheet's cell holds some 32,000 characters.
_NAMES_IN_A_CELL = 100


def as_json(comparisons: Sequence[Comparison]) -> dict[str, Any]:
    return {
        "groups": [_group(comparison, group) for comparison in comparisons for group in comparison.groups]
    }


def as_rows(comparisons: Sequence[Comparison]) -> Iterator[list[object]]:
    """The same as the JSON, with a row for each figure, so that it can be filtered and pivoted."""
    yield [*COLUMNS, "matches"]
    for group in as_json(comparisons)["groups"]:
        for row in _rows(group):
            fields = {**group, **row}
            yield [*map(fields.get, COLUMNS), listed(row.get("matches", ()), most=_NAMES_IN_A_CELL)]


def _group(comparison: Comparison, group: Group) -> dict[str, Any]:
    place = comparison.groups.index(group)
    return {
        "game": group.edition.game,
        "design": comparison.design or None,
        "version": group.version or None,
        "matches": len(group.matches),
        "finished": group.finished,
        "first_player_wins": group.first_player_wins,
        "sources": _names(group.matches),
        "cautions": comparison.cautions,
        "figures": {measure.key: _measure(group, measure) for measure in comparison.measures.every},
        "unused_cards": group.unused_cards(),
        "differences": [
            {"card": row.card or None, "key": row.key, "values": row.values[place]}
            for row in comparison.differences
        ],
        "notes": [
            {"match": match.name, "event": it.event, "turn": it.turn, "player": it.player, "text": it.text}
            for match, it in group.remarks
            if it.text
        ],
        "left_out": [
            {"why": why, "figures": [measure.key for measure in measures], "matches": _names(matches)}
            for why, measures, matches in group.left_out(comparison.measures.every)
        ],
    }


def _measure(group: Group, measure: Measure) -> dict[str, Any]:
    def one(label: str) -> dict[str, Any]:
        if measure.kind != "course":
            figure = group.figure(measure, label)
            return {**_numbers(figure), "matches": [part.match.name for part in figure.parts]}
        matches = [match.name for match, _ in group.behind(measure, label)]
        rounds = [{"value": _plain(value), "of": of} for value, of in group.course(measure, label)]
        return {"rounds": rounds, "matches": matches}

    if not measure.by:
        return one("")
    labels = dict.fromkeys((*measure.labels, *group.labels(measure)))
    return {"by": measure.by, "each": {label: one(label) for label in labels}}


def _numbers(figure: Figure) -> dict[str, Any]:
    numbers: dict[str, Points | float | None] = {"value": figure.value}
    if figure.kind not in ("most", "total"):
        numbers.update(count=figure.total, of=figure.of)
    if figure.kind in ("wins", "mean"):
        numbers["low"], numbers["high"] = figure.interval or figure.spread or (None, None)
    return {key: None if value is None else _plain(value) for key, value in numbers.items()}


def _rows(group: dict[str, Any]) -> Iterator[dict[str, Any]]:
    yield {"figure": "matches", "value": group["matches"], "matches": group["sources"]}
    yield {"figure": "finished", "value": group["finished"]}
    for key, measured in group["figures"].items():
        for label, figure in measured.get("each", {"": measured}).items():
            for number, point in enumerate(figure.get("rounds", ()), 1):
                yield {"figure": key, "label": label, "round": number, **point}
            if "rounds" not in figure:
                yield {"figure": key, "label": label, **figure}
    yield from ({"figure": "unused_card", "label": name} for name in group["unused_cards"])
    for row in group["differences"]:
        label = ": ".join(filter(None, (row["card"], row["key"])))
        yield from ({"figure": "difference", "label": label, "value": value} for value in row["values"])
    for note in group["notes"]:
        yield {"figure": "note", "label": note["player"], "value": note["text"], "matches": [note["match"]]}
    for row in group["left_out"]:
        figures = " ".join(row["figures"])
        yield {"figure": "left_out", "label": row["why"], "value": figures, "matches": row["matches"]}
    yield from ({"figure": "caution", "value": caution} for caution in group["cautions"])


def _plain(number: Points | float) -> int | float:
    return int(number) if number == int(number) else round(float(number), 4)


def _names(matches: Sequence[Digest]) -> list[str]:
    return [match.name for match in matches]
