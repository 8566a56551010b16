"""Choosing what to suggest from the edits that fit."""

from replayer.corrections import read_correction
from replayer.entry import check_line
from replayer.errors import Unreadable
from replayer.lines import pieces
from replayer.slips.edits import Suggestion
from replayer.slips.search import _dodges
from replayer.slips.trial import Trial, Trouble

MOST_SUGGESTIONS = 3


def shortlist(fitting: list[Trial], trouble: Trouble) -> list[Suggestion]:
    """The best fit first, then the plainest slip, then whatever is least like those already chosen."""
    chosen: list[Trial] = []
    suggestions: list[Suggestion] = []

    def rank(trial: Trial) -> tuple[object, ...]:
        alike = sum(_likeness(trial, other) for other in chosen)
        return (trial.misfit.violations, _dodges(trial), trial.misfit.warnings, -trial.edit.odds / 20**alike)

    waiting = list(fitting)
    while waiting and len(chosen) < MOST_SUGGESTIONS:
        best = min(waiting, key=rank)
        waiting.remove(best)
        suggestion = best.edit.suggestion(trouble.frames[best.edit.at])
        if _is_accepted(suggestion.line, trouble):
            chosen.append(best)
            suggestions.append(suggestion)
            waiting = [trial for trial in waiting if not _are_twins(trial, best)]
    return suggestions


def _verb(trial: Trial) -> str:
    return (trial.made or trial.trouble.frames[trial.edit.at]).slot.move.verb.name


def _likeness(one: Trial, other: Trial) -> int:
    return (one.edit.slip is other.edit.slip) * (1 + (_verb(one) == _verb(other)))


def _are_twins(one: Trial, other: Trial) -> bool:
    if _dodges(one) and _dodges(other):
        return True
    return one.edit.slip is other.edit.slip and one.state == other.state


def _is_accepted(line: str, trouble: Trouble) -> bool:
    try:
        check_line(line)
        read_correction(next(pieces(line, trouble.match.state.setup)), trouble.match)
    except Unreadable:
        return False
    return True
