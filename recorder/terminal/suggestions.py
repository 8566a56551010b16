"""Suggested corrections, as a terminal and a report show them."""

from collections.abc import Sequence
from typing import Any

from recorder.terminal.narration import Advice
from replayer.analysis.slips import Suggestion, survey
from replayer.engine.findings import Finding
from replayer.record.match import Match

_SEARCHES_IN_NARRATION = 3
_SEARCHES_IN_A_REPORT = 10
# A longer line has its reason under it, so that neither wraps.
_WIDEST_BESIDE = 90


def advice_lines(suggestions: Sequence[Suggestion]) -> list[str]:
    """Plain text, not indented. A reason is a comment, so a whole line can be pasted."""
    if not suggestions:
        return []
    which = "this" if len(suggestions) == 1 else "any one of these"
    width = max(len(line) for line, _ in suggestions)
    rows = [f"  {line:<{width}}  # {why}" for line, why in suggestions]
    if max(map(len, rows)) > _WIDEST_BESIDE:
        rows = [row for line, why in suggestions for row in (f"  {line}", f"    # {why}")]
    return [f"If the slip is in the log, {which} would make it fit:", *rows]


def advice_on(match: Match) -> Advice:
    """For the first few violations. One that follows from an earlier slip only points back to it."""
    lines: dict[tuple[int, str], list[str]] = {}
    for finding, suggestions, cause in survey(match, _SEARCHES_IN_NARRATION):
        if cause == finding:
            none = f"No single correction was found. `allow {finding.event}` accepts the move as it is."
            lines[_key(finding)] = advice_lines(suggestions) or [none]
        else:
            lines[_key(finding)] = [f"`{suggestions[0].line}`, suggested above, would clear this too."]
    return lambda finding: lines.get(_key(finding), ())


def add_suggestions(findings: Sequence[dict[str, Any]], match: Match) -> None:
    """To each violation among the findings of a report."""
    found = {_key(finding): suggestions for finding, suggestions, _ in survey(match, _SEARCHES_IN_A_REPORT)}
    for row in findings:
        if row["severity"] == "violation":
            row["suggestions"] = [each._asdict() for each in found.get((row["event"], row["code"]), ())]


def _key(finding: Finding) -> tuple[int, str]:
    return finding.event, finding.code
