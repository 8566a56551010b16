"""Perhaps nobody slipped, and the table plays with another option than the one in the header."""

from collections.abc import Iterator

from replayer.analysis.slips.ranking import Suggestion
from replayer.engine.findings import Finding
from replayer.entry.enter import enter
from replayer.record.match import Match
from replayer.text.errors import Unreadable


def option_that_clears(match: Match, finding: Finding) -> Suggestion | None:
    """A `set` just before the move if that is enough, and otherwise from the start of the match."""
    for line, why in _settings(match, finding):
        try:
            changed = enter(match, line).match
        except Unreadable:
            continue
        if _violations(changed, finding.event) <= _violations(match, finding.event) - {_key(finding)}:
            return Suggestion(line, why)
    return None


def _settings(match: Match, finding: Finding) -> Iterator[tuple[str, str]]:
    setup = match.state_before(finding.event).setup
    if finding.option:
        yield f"insert {finding.event} set {finding.option}", "if the table plays with that option"
    for option in (option for option in setup.game.options if not option.per_player):
        for value in option.choices:
            if value == option.write(setup.options[option.key]):
                continue
            why = f"if the table plays so: {option.about}"
            if option.fixed:
                yield f"fix 1 {option.key}: {value}", why
            else:
                for place in dict.fromkeys((finding.event, match.frames[0].slot.n)):
                    yield f"insert {place} set {option.key}={value}", why


def _violations(match: Match, last: int) -> set[tuple[int, str]]:
    """Up to that move, so that the rest of the match is not played again."""
    return {_key(found) for found in match.cut_after(last).findings if found.severity == "violation"}


def _key(finding: Finding) -> tuple[int, str]:
    return finding.event, finding.code
