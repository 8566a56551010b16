"""Counting the measures of every game in one match, and ruling on which of them it can count toward."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import pairwise
from typing import Any

from replayer.analysis.statistics.counting.cards import count_cards
from replayer.analysis.statistics.counting.counted_moves import counted_moves
from replayer.analysis.statistics.counting.tally import MatchTally
from replayer.engine import measures
from replayer.engine.facts import Scored
from replayer.engine.measures import Measures
from replayer.engine.moves import Move
from replayer.engine.state import Setup, Side, State
from replayer.engine.winning import contenders, side_score
from replayer.record.record import Record
from schemas.fields import Points

_LONGEST_PAUSE = timedelta(hours=1)
_OF_LENGTH = (measures.TURNS, measures.ROUNDS, measures.MINUTES)
_OF_THE_LEAD = (measures.LEAD_CHANGES, measures.COMEBACK)
_OF_WINS = (
    *(measures.FIRST_PLAYER_WINS, measures.SEAT_WINS, measures.TABLE_WINS),
    *(measures.TEAM_WINS, measures.PLAYER_WINS),
)
_OF_THE_SCORES = (measures.MARGIN, measures.FINAL_SCORE)


def tally_of(record: Record) -> MatchTally:
    of_game = record.match.game.measures
    tally = MatchTally(counted_moves(record.match, of_game.eventful))
    _leave_out_the_unknown(tally, of_game)
    _count_wins(tally)
    _count_scores(tally)
    _count_idle_turns(tally)
    _count_length(tally, record)
    count_cards(tally)
    for finding in record.match.findings:
        if finding.severity == "violation":
            tally.add(measures.VIOLATIONS, label=finding.code, at=finding.event)
    of_game.counter(tally)
    return tally


def _leave_out_the_unknown(tally: MatchTally, of_game: Measures) -> None:
    counted, setup, standing = tally.counted, tally.state.setup, tally.state.standing
    tally.needs_an_end(*_OF_WINS, measures.OWNER_WINS, *_OF_THE_SCORES, *_OF_LENGTH, *_OF_THE_LEAD)
    unscored = standing.how == "called" and not tally.facts_of(Scored)
    if (standing.against_scores or unscored) and not standing.score_unknown:
        tally.leave_out("a winner whom the scores don't give", measures.MARGIN, *_OF_THE_LEAD)
    if setup.wins == "together" and not (standing.winners or standing.all_lost):
        tally.leave_out("neither won nor lost", *_OF_WINS, measures.OWNER_WINS)
    if standing.status == "finished" and not counted.turns:
        scored = standing.how == "result" or standing.scores != counted.match.opening.standing.scores
        known = (*_OF_WINS, measures.VIOLATIONS, measures.RATING, *(_OF_THE_SCORES if scored else ()))
        tally.leave_out("only a result", *(measure for measure in of_game.every if measure not in known))
    elif _ends_in_a_result(tally):
        tally.leave_out("a result in place of the last moves", *_OF_LENGTH, *_OF_THE_LEAD, measures.SCORE)
    if counted.gapped:
        courses = (measure for measure in of_game.every if measure.kind == "course")
        tally.leave_out("a gap", *_OF_THE_LEAD, *courses, measures.FIRST_TURN, measures.TAKE_UP)
    if not counted.numbered:
        tally.leave_out("a gap", *_OF_LENGTH)
    if standing.score_unknown:
        tally.leave_out("a gap", *_OF_THE_SCORES, *_OF_THE_LEAD)
    if standing.score_awaited:
        tally.leave_out("a score that was never called", *_OF_THE_SCORES, *_OF_THE_LEAD)


def _ends_in_a_result(tally: MatchTally) -> bool:
    """A `result` leaves the log whole only if the moves add up to it, and could have ended the match."""
    setup, standing, moves = tally.state.setup, tally.state.standing, tally.counted.moves
    if standing.how != "result":
        return False
    before = (moves[-2].frame.state if len(moves) > 1 else tally.counted.match.opening).standing
    has_an_end = setup.game.ends_by_rule(setup.options) or setup.options.get("target") is not None
    return before.scores != standing.scores or (has_an_end and before.status == "in_progress")


def _count_wins(tally: MatchTally) -> None:
    setup, winners = tally.state.setup, tally.state.standing.winners
    for seat, player in enumerate(setup.players):
        tally.add(measures.PLAYER_WINS, seat in winners, label=player)
    for team in setup.teams:
        tally.add(measures.TEAM_WINS, _has_won(team, winners), label=team.name)
    if len(setup.sides) == 1:
        tally.add(measures.TABLE_WINS, bool(winners))
    if setup.wins != "together":
        tally.add(measures.FIRST_PLAYER_WINS, 0 in winners)
    if len(tally.counted.match.opening.setup.sides) > 2:
        for seat in tally.counted.match.opening.setup.seated:
            tally.add(measures.SEAT_WINS, seat in winners, label=str(seat + 1))


def _count_scores(tally: MatchTally) -> None:
    setup, standing = tally.state.setup, tally.state.standing
    tally.add_course(measures.SCORE, _average_score)
    if len(setup.sides) == 1:
        tally.add(measures.FINAL_SCORE, side_score(setup, setup.sides[0], standing.scores))
        return
    # Whoever left is no runner-up, unless nobody else is.
    sides = staying if len(staying := contenders(setup)) > 1 else setup.sides
    ahead = dict(zip(sides, _merits(setup, sides, standing.scores), strict=True))
    won = [side for side in sides if _has_won(side, standing.winners)]
    tally.add(measures.MARGIN, ahead.pop(won[0]) - max(ahead.values()) if len(won) == 1 else 0)
    _count_lead(tally)


def _count_lead(tally: MatchTally) -> None:
    """A tie leaves the lead with whoever had it."""
    winners, scores = tally.state.standing.winners, tally.counted.match.opening.standing.scores
    leader, changes, lowest_at = None, 0, 0
    deficit: Points = 0
    for frame in (when.frame for when in tally.counted.moves):
        if frame.state.standing.scores is scores or not (sides := contenders(frame.state.setup)):
            continue
        scores = frame.state.standing.scores
        merits = _merits(frame.state.setup, sides, scores)
        best = max(merits)
        if merits.count(best) == 1:
            ahead = sides[merits.index(best)].name
            changes += leader not in (None, ahead)
            leader = ahead
        for side, merit in zip(sides, merits, strict=True):
            if best - merit > deficit and _has_won(side, winners):
                deficit, lowest_at = best - merit, frame.slot.n
    tally.add(measures.LEAD_CHANGES, changes)
    tally.add(measures.COMEBACK, deficit, at=lowest_at)


def _merits(setup: Setup, sides: Sequence[Side], scores: Sequence[Points]) -> list[Points]:
    """Each side's score, turned so that more is better."""
    sign = -1 if setup.wins == "lowest" else 1
    return [sign * side_score(setup, side, scores) for side in sides]


def _has_won(side: Side, winners: Sequence[int]) -> bool:
    return any(seat in winners for seat in side.seats)


def _average_score(state: State[Any]) -> float:
    seats = state.setup.seated or range(len(state.setup.players))
    return float(sum(state.standing.scores[seat] for seat in seats)) / len(seats)


def _count_idle_turns(tally: MatchTally) -> None:
    """A run stops where turns went unlogged."""
    logged, eventful = tally.counted.logged, tally.counted.eventful
    if not logged:
        return
    tally.add(measures.IDLE_TURNS, len(logged.keys() - eventful), of=len(logged))
    for measure, by_player in ((measures.IDLE_RUN, False), (measures.OWN_IDLE_RUN, True)):
        runs: dict[int, tuple[int, int]] = {}
        longest, starts_at = 0, 0
        for number, turn in logged.items():
            if number - 1 not in logged:
                runs.clear()
            whose = turn.seat if by_player else 0
            length, first = runs.pop(whose, (0, turn.event))
            if number not in eventful:
                runs[whose] = (length + 1, first)
                if length + 1 > longest:
                    longest, starts_at = runs[whose]
        tally.add(measure, longest, at=starts_at)


def _count_length(tally: MatchTally, record: Record) -> None:
    tally.add(measures.TURNS, tally.counted.turns)
    if tally.state.turn.in_rounds:
        tally.add(measures.ROUNDS, tally.counted.rounds)
    if record.events[0].at != record.events[-1].at:
        _count_minutes(tally, record)


def _count_minutes(tally: MatchTally, record: Record) -> None:
    """Moves that were imported or pasted share a few moments, and say nothing of the time at the table."""
    slots = [when.frame.slot for when in tally.counted.moves]
    stamps = {event.n: event.at for event in record.events}
    first = next((i for i, slot in enumerate(slots) if slot.move.verb.of_play), 0)
    as_played = (slot.n for slot in slots[first:] if isinstance(record.match.entry(slot.n), Move))
    moments = sorted(map(datetime.fromisoformat, {stamps[n] for n in as_played} - {""}))
    pauses = [later - earlier for earlier, later in pairwise(moments) if later - earlier <= _LONGEST_PAUSE]
    seconds = sum(pause.total_seconds() for pause in pauses)
    if seconds >= 60 and 2 * len(moments) >= tally.counted.turns:
        tally.add(measures.MINUTES, round(seconds / 60))
