"""Counting the measures of every game in one match, and ruling on which of them it can count toward."""

from datetime import datetime, timedelta
from itertools import pairwise

from replayer.analysis.statistics.counted_moves import story_of
from replayer.analysis.statistics.tally import Tally
from replayer.engine import measures
from replayer.engine.measures import Measures
from replayer.engine.moves import Move
from replayer.record.record import Record
from schemas.fields import Points

_LONGEST_PAUSE = timedelta(hours=1)
_OF_LENGTH = (measures.TURNS, measures.MINUTES)
_OF_THE_LEAD = (measures.LEAD_CHANGES, measures.COMEBACK)
_OF_WINS = (measures.FIRST_PLAYER_WINS, measures.PLAYER_WINS)
_OF_THE_RESULT = (*_OF_WINS, measures.MARGIN, measures.OWNER_WINS)


def tally_of(record: Record) -> Tally:
    of_game = record.match.game.measures()
    tally = Tally(story_of(record.match, of_game.eventful))
    _leave_out_the_unknown(tally, of_game)
    _count_result(tally)
    _count_lead(tally)
    _count_idle_turns(tally)
    _count_minutes(tally, record)
    seats = len(record.match.header.players)
    tally.add_course(measures.SCORE, (sum(end.standing.scores) / seats for end in tally.story.round_ends()))
    for finding in record.match.findings:
        if finding.severity == "violation":
            tally.add(measures.VIOLATIONS, label=finding.code, at=finding.event)
    of_game.counter(tally)
    return tally


def _leave_out_the_unknown(tally: Tally, of_game: Measures) -> None:
    story, standing, match = tally.story, tally.standing, tally.story.match
    if standing.status != "finished":
        tally.leave_out(tally.why_no_result, *_OF_THE_RESULT, *_OF_LENGTH, *_OF_THE_LEAD)
    elif not story.length:
        scored = standing.how == "result" or standing.scores != match.opening.standing.scores
        known = [*_OF_WINS, measures.VIOLATIONS]
        if scored:
            known.append(measures.MARGIN)
        tally.leave_out("only a result", *(measure for measure in of_game.every if measure not in known))
    elif standing.how == "result" and match.game.ends_by_rule(match.state.setup.options):
        tally.leave_out("a result in place of the last moves", *_OF_LENGTH, *_OF_THE_LEAD, measures.SCORE)
    if story.gapped:
        courses = (measure for measure in of_game.every if measure.kind == "course")
        tally.leave_out("a gap", *_OF_THE_LEAD, *courses, measures.FIRST_TURN)
    if not story.numbered:
        tally.leave_out("a gap", *_OF_LENGTH)
    if standing.adrift and standing.how != "result":
        tally.leave_out("a gap", measures.MARGIN)


def _count_result(tally: Tally) -> None:
    winner, scores = tally.standing.winner, tally.standing.scores
    tally.add(measures.FIRST_PLAYER_WINS, int(winner == 0))
    for seat, player in enumerate(tally.story.match.header.players):
        tally.add(measures.PLAYER_WINS, int(winner == seat), label=player)
    tally.add(measures.TURNS, tally.story.length)
    if len(scores) > 1:
        margin = 0 if winner is None else scores[winner] - max(scores[:winner] + scores[winner + 1 :])
        tally.add(measures.MARGIN, margin)


def _count_lead(tally: Tally) -> None:
    """A tie leaves the lead with whoever had it."""
    winner, scores = tally.standing.winner, tally.story.match.opening.standing.scores
    leader, changes, lowest_at = None, 0, 0
    deficit: Points = 0
    for frame in tally.story.frames:
        if frame.state.standing.scores is scores:
            continue
        scores = frame.state.standing.scores
        best = max(scores)
        if scores.count(best) == 1:
            if leader not in (None, scores.index(best)):
                changes += 1
            leader = scores.index(best)
        if winner is not None and best - scores[winner] > deficit:
            deficit, lowest_at = best - scores[winner], frame.slot.n
    tally.add(measures.LEAD_CHANGES, changes)
    tally.add(measures.COMEBACK, deficit, at=lowest_at)


def _count_idle_turns(tally: Tally) -> None:
    logged, seats = tally.story.logged, len(tally.story.match.header.players)
    idle = [turn for turn in logged if turn not in tally.story.eventful]
    tally.add_per_turn(measures.IDLE_TURNS, ((turn, 1) for turn in idle))
    for measure, apart in ((measures.IDLE_RUN, 1), (measures.OWN_IDLE_RUN, seats)):
        runs: dict[int, int] = {}
        for turn in idle:
            runs[turn] = runs.get(turn - apart, 0) + 1
        if runs:
            last = max(runs, key=runs.__getitem__)
            tally.add(measure, runs[last], at=logged[last - (runs[last] - 1) * apart])
        elif logged:
            tally.add(measure, 0)


def _count_minutes(tally: Tally, record: Record) -> None:
    """Moves that were imported or pasted share a few moments, and say nothing of the time at the table."""
    story = tally.story
    if record.events[0].at == record.events[-1].at:
        return
    stamps = {event.n: event.at for event in record.events}
    first = next((i for i, frame in enumerate(story.frames) if frame.slot.move.verb.of_play), 0)
    as_played = (f.slot.n for f in story.frames[first:] if isinstance(story.match.entry(f.slot.n), Move))
    moments = sorted(map(datetime.fromisoformat, {stamps[n] for n in as_played} - {""}))
    pauses = [later - earlier for earlier, later in pairwise(moments) if later - earlier <= _LONGEST_PAUSE]
    seconds = sum(pause.total_seconds() for pause in pauses)
    if seconds >= 60 and 2 * len(moments) >= story.length:
        tally.add(measures.MINUTES, round(seconds / 60))
