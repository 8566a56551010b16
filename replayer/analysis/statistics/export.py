"""The statistics for other programs: as JSON, and as the rows of one table."""

from collections.abc import Iterator, Sequence
from typing import Any

from replayer.analysis.statistics.comparisons import Comparison
from replayer.analysis.statistics.digest import Digest, Remark
from replayer.analysis.statistics.figures import Figure
from replayer.analysis.statistics.groups import Group
from replayer.analysis.statistics.standouts.cards import card_standouts
from replayer.analysis.statistics.standouts.standout import Standout
from replayer.analysis.statistics.yields import CardYield
from replayer.engine.measures import Measure
from replayer.text.spelling import listed

COLUMNS = ("game", "design", "version", "figure", "label", "round", "value", "count", "of", "low", "high")
# A spreadsheet's cell holds some 32,000 characters.
_NAMES_IN_A_CELL = 100


def as_json(comparisons: Sequence[Comparison]) -> dict[str, Any]:
    return {
        "groups": [_group(comparison, group) for comparison in comparisons for group in comparison.groups]
    }


def as_rows(comparisons: Sequence[Comparison]) -> Iterator[list[object]]:
    """The same as the JSON, with a row for each figure, so that it can be filtered and pivoted."""
    yield [*COLUMNS, "matches", "simulated"]
    for group in as_json(comparisons)["groups"]:
        for row in _rows(group):
            fields = {**group, **row}
            matches = listed(row.get("matches", ()), most=_NAMES_IN_A_CELL)
            yield [*map(fields.get, COLUMNS), matches, "yes" if group["simulated"] else "no"]


def _group(comparison: Comparison, group: Group) -> dict[str, Any]:
    place, yields = comparison.groups.index(group), comparison.yields[group]
    return {
        "game": group.edition.game,
        "design": comparison.design or None,
        "version": group.version or None,
        "simulated": group.simulated,
        "matches": len(group.matches),
        "finished": group.finished,
        "first_player_wins": group.first_player_wins,
        "sources": _names(group.matches),
        "cautions": comparison.cautions,
        "figures": {measure.key: _measure(group, measure) for measure in comparison.measures.every},
        "points_by_card": {row.card: _plain(row.points, 6) for row in yields if row.points},
        "yields": {row.card: _yield(row) for row in yields},
        "standouts": [_standout(standout) for standout in card_standouts(group, yields)],
        "findings": [_standout(it) for it in comparison.findings if it.group is group],
        "unused_cards": group.unused_cards(),
        "differences": [
            {"card": row.card or None, "key": row.key, "values": row.values[place]}
            for row in comparison.differences
        ],
        "notes": [_remark(match, remark) for match, remark in group.remarks if not remark.rating],
        "ratings": [_remark(match, it) | {"rating": it.rating} for match, it in group.remarks if it.rating],
        "left_out": [
            {"why": why, "figures": [measure.key for measure in measures], "matches": _names(matches)}
            for why, measures, matches in group.left_out(comparison.measures.every)
        ],
    }


def _yield(row: CardYield) -> dict[str, Any]:
    numbers = {
        "plays": row.a_play.of,
        "a_play": row.value,
        "cost": row.cost,
        "for_its_cost": row.for_its_cost,
        "peers": row.peers,
    }
    return {key: None if value is None else _plain(value) for key, value in numbers.items()}


def _standout(standout: Standout) -> dict[str, Any]:
    return {
        "card": standout.card or None,
        "kind": standout.kind,
        "why": standout.why,
        "sureness": standout.sureness.lower(),
        "chance": _plain(standout.doubt, 6),
        "matches": _names(standout.matches),
    }


def _remark(match: Digest, remark: Remark) -> dict[str, Any]:
    event, turn, player, text = remark.event, remark.turn, remark.player, remark.text
    return {"match": match.name, "event": event, "turn": turn, "player": player, "text": text}


def _measure(group: Group, measure: Measure) -> dict[str, Any]:
    def one(label: str) -> dict[str, Any]:
        if measure.kind != "course":
            figure = group.figure(measure, label)
            return {
                **_numbers(figure, group.simulated),
                "matches": [part.match.name for part in figure.parts],
            }
        matches = [match.name for match, _ in group.behind(measure, label)]
        rounds = [{"value": _plain(value), "of": of} for value, of in group.course(measure, label)]
        return {"rounds": rounds, "matches": matches}

    if not measure.by:
        return one("")
    labels = dict.fromkeys((*measure.labels, *group.labels(measure)))
    return {"by": measure.by, "each": {label: one(label) for label in labels}}


def _numbers(figure: Figure, with_interval: bool) -> dict[str, Any]:
    numbers: dict[str, float | None] = {"value": figure.value}
    if figure.kind not in ("most", "total"):
        numbers.update(count=figure.total, of=figure.of)
    if figure.kind in ("wins", "mean"):
        numbers["low"], numbers["high"] = figure.spread or figure.interval or (None, None)
    plain: dict[str, Any] = {key: None if value is None else _plain(value) for key, value in numbers.items()}
    if figure.kind != "wins" and with_interval and (interval := figure.interval):
        plain["interval"] = list(map(_plain, interval))
    return plain


def _rows(group: dict[str, Any]) -> Iterator[dict[str, Any]]:
    yield {"figure": "matches", "value": group["matches"], "matches": group["sources"]}
    yield {"figure": "finished", "value": group["finished"]}
    for key, measured in group["figures"].items():
        for label, figure in measured.get("each", {"": measured}).items():
            for number, point in enumerate(figure.get("rounds", ()), 1):
                yield {"figure": key, "label": label, "round": number, **point}
            if "rounds" not in figure:
                yield {"figure": key, "label": label, **figure}
    for card, numbers in group["yields"].items():
        yield from (
            {"figure": f"yield_{key}", "label": card, "value": value} for key, value in numbers.items()
        )
    for row in group["findings"]:
        yield {"figure": "finding", "label": row["kind"], "value": row["why"], "matches": row["matches"]}
    yield from ({"figure": "unused_card", "label": name} for name in group["unused_cards"])
    for row in group["differences"]:
        label = ": ".join(filter(None, (row["card"], row["key"])))
        yield from ({"figure": "difference", "label": label, "value": value} for value in row["values"])
    for note in (*group["notes"], *(rating for rating in group["ratings"] if rating["text"])):
        yield {"figure": "note", "label": note["player"], "value": note["text"], "matches": [note["match"]]}
    for row in group["left_out"]:
        figures = " ".join(row["figures"])
        yield {"figure": "left_out", "label": row["why"], "value": figures, "matches": row["matches"]}
    yield from ({"figure": "caution", "value": caution} for caution in group["cautions"])


def _plain(number: float, places: int = 4) -> int | float:
    rounded = round(float(number), places)
    return int(rounded) if rounded.is_integer() else rounded


def _names(matches: Sequence[Digest]) -> list[str]:
    return [match.name for match in matches]
