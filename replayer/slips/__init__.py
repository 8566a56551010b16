"""Finding the slip: the single corrections that would make a violation go away."""

from replayer.findings import Finding
from replayer.match import Match
from replayer.slips.clues import Clues
from replayer.slips.edits import Suggestion
from replayer.slips.ranking import shortlist
from replayer.slips.search import Search
from replayer.slips.trial import Trouble
from schemas import limits

__all__ = ["Suggestion", "suggest"]


def suggest(match: Match, finding: Finding) -> list[Suggestion]:
    """Up to three, best first. Each line can be entered into this match as it is, and clears the finding."""
    trouble = Trouble.of(match, finding)
    if trouble is None or match.head >= limits.EVENTS:
        return []
    return shortlist(Search(trouble, Clues(trouble)).run(), trouble)
