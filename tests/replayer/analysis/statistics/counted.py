"""Matches added up, and read as `--json` gives them."""

from replayer.analysis.statistics.comparisons import compare
from replayer.analysis.statistics.export import as_json
from replayer.analysis.statistics.match_figures import digest_of
from tests.playing import play


def digests(*matches):
    """They are named m1, m2 and so on."""
    return [digest_of(it.record._replace(name=f"m{n}")) for n, it in enumerate(matches, 1)]


def groups(*matches):
    return as_json(compare(digests(*matches)))["groups"]


def group(*matches):
    [only] = groups(*matches)
    return only


def figures(*matches):
    return group(*matches)["figures"]


def fraction(figure):
    return figure["count"], figure["of"]


def each(measure, field="count"):
    """By label, without those at 0."""
    return {label: figure[field] for label, figure in measure["each"].items() if figure[field]}


def left_out(group, figure):
    return {
        name: row["why"] for row in group["left_out"] if figure in row["figures"] for name in row["matches"]
    }


def race(*lines, **keys):
    """An invented freeform game, won at 10 points."""
    return play("freeform", *lines, **{"design": "Race", "target": 10, **keys})


def collectors(*lines, **keys):
    return play("collectors", *lines, **{"cards": "sample", **keys})
