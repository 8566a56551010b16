"""Finding the slip: the single corrections that would make a violation go away.

`candidates` lists what could have slipped, `priors` says which is likeliest, `search` puts each on `trial`
by replay, and `ranking` chooses from those that fit.
"""

from collections.abc import Iterator

from replayer.analysis.slips.options import option_that_clears
from replayer.analysis.slips.ranking import MOST_SUGGESTIONS, Suggestion, shortlist
from replayer.analysis.slips.search import MOST_WORK, Search
from replayer.analysis.slips.trial import Trial
from replayer.analysis.slips.violation import Violation, violations
from replayer.engine.findings import Finding
from replayer.entry.enter import enter
from replayer.record.match import Match
from schemas import limits

__all__ = ["Suggestion", "suggest"]


def suggest(match: Match, finding: Finding) -> list[Suggestion]:
    """Up to three, best first. Each line can be entered into this match as it is, and clears the finding."""
    return _with_option([suggestion for suggestion, _ in _mends(match, finding, MOST_WORK)], match, finding)


def survey(match: Match, searches: int) -> Iterator[tuple[Finding, list[Suggestion], Finding]]:
    """The first violations, each with its suggestions and the violation that they were found for.

    That is an earlier one where its best suggestion clears both. Each new search gets less work.
    """
    mends: list[tuple[Suggestion, Trial]] = []
    searched = 0
    for finding in (finding for frame in match.frames for finding in violations(frame)):
        if not (mends and mends[0][1].clears(finding)):
            if searched == searches:
                return
            searched += 1
            mends = _mends(match, finding, MOST_WORK / searched)
        cause = mends[0][1].violation.finding if mends else finding
        slips = [suggestion for suggestion, trial in mends if trial.clears(finding)]
        yield finding, _with_option(slips, match, finding) if cause == finding else slips, cause


def _with_option(slips: list[Suggestion], match: Match, finding: Finding) -> list[Suggestion]:
    """An option that clears the violation is no slip, and has the last place."""
    option = option_that_clears(match, finding) if Violation.of(match, finding) else None
    if not option or _count(enter(match, option.line).match) >= _count(match):
        return slips
    return [*slips[: MOST_SUGGESTIONS - 1], option]


def _count(match: Match) -> int:
    return sum(finding.severity == "violation" for finding in match.findings)


def _mends(match: Match, finding: Finding, work: float) -> list[tuple[Suggestion, Trial]]:
    violation = Violation.of(match, finding)
    if violation is None or match.head >= limits.LAST_EVENT:
        return []
    return shortlist(Search(violation, work).run())
