"""Choosing what to suggest from the edits that fit, and putting it into words."""

from textwrap import shorten
from typing import NamedTuple

from replayer.analysis.slips.edits import Slip
from replayer.analysis.slips.trial import Trial
from replayer.engine.moves import Move
from replayer.engine.reducer import is_own_turn, reduce
from replayer.entry.corrections import read_correction
from replayer.entry.enter import check_line
from replayer.entry.split_line import pieces
from replayer.record.corrections import CarriesMove
from replayer.text.errors import Unreadable

MOST_SUGGESTIONS = 3
_CITED_WIDTH = 44


class Suggestion(NamedTuple):
    line: str
    why: str


def shortlist(fitting: list[Trial]) -> list[tuple[Suggestion, Trial]]:
    """The best fit first; among equals, the plainest slip that is unlike those already chosen."""
    chosen: list[tuple[Suggestion, Trial]] = []

    def rank(trial: Trial) -> tuple[float, ...]:
        alike = sum(_likeness(trial, other) for _, other in chosen)
        # A mistyped call that fits as well as anything keeps the last place.
        kept = len(chosen) == MOST_SUGGESTIONS - 1 and trial.edit.slip is Slip.WRONG_CALL
        resort = -1 if kept else trial.last_resort
        return (trial.misfit.violations, resort, trial.misfit.warnings, -trial.edit.odds / 20**alike)

    waiting = list(fitting)
    while waiting and len(chosen) < MOST_SUGGESTIONS:
        best = min(waiting, key=rank)
        waiting.remove(best)
        if line := _line(best):
            chosen.append((Suggestion(line, _why(best)), best))
            waiting = [trial for trial in waiting if not _are_twins(trial, best)]
    return chosen


def _about(trial: Trial) -> Move:
    return trial.move or trial.violation.frames[trial.edit.at].slot.move


def _likeness(one: Trial, other: Trial) -> int:
    if one.edit.slip is other.edit.slip:
        return 2 if _about(one).verb is _about(other).verb else 1
    # Another slip at the same spot with the same effect: the players can still tell which it was.
    return 1 if abs(one.edit.at - other.edit.at) <= 1 and one.state == other.state else 0


def _are_twins(one: Trial, other: Trial) -> bool:
    """One kind of slip: the same move in another place, or another way to the same table."""
    if one.last_resort and other.last_resort:
        return True
    if one.edit.slip is not other.edit.slip:
        return False
    same_move = _about(one).words == _about(other).words and one.edit.slip is not Slip.MISSED_END
    return one.state == other.state or (same_move and one.state.standing == other.state.standing)


def _line(trial: Trial) -> str | None:
    """None if the record would refuse it, or read it as another move."""
    match, move = trial.violation.match, _named(trial)
    n = trial.violation.frames[trial.edit.at].slot.n
    line = f"{'insert' if trial.edit.slip.inserts else 'fix'} {n} {move.text}" if move else f"void {n}"
    try:
        check_line(line)
        correction = read_correction(next(pieces(line, match.state.setup)), match)
    except Unreadable:
        return None
    return line if not isinstance(correction, CarriesMove) or correction.move == move else None


def _named(trial: Trial) -> Move | None:
    """A missed move is easier to recall with its player, where naming them changes nothing."""
    move, made, before = trial.move, trial.made, trial.violation.before(trial.edit.at)
    if not (move and made and trial.edit.slip is Slip.MISSED and is_own_turn(move, before.table)):
        return move
    named = move._replace(player=made.player)
    same = reduce(before, made.slot._replace(move=named)).state == made.state
    return named if same and str(made.player) not in move.words else move


def _why(trial: Trial) -> str:
    logged = trial.violation.frames[trial.edit.at].slot.move
    why = trial.edit.slip.value.format(f"`{shorten(logged.text, _CITED_WIDTH, placeholder=' ...')}`")
    return (
        f"{why}; move {trial.later_violations[0][1].slot.n} would not fit" if trial.later_violations else why
    )
