"""What the table calls: scores, winners, results and early ends."""

from collections.abc import Sequence
from typing import TypeVar

from replayer.engine import findings
from replayer.engine.seating import unseat
from replayer.engine.state import ALL
from replayer.engine.step import Step, replaced
from replayer.engine.winning import (
    contenders,
    leaders,
    score_line,
    seated_in,
    who_wins,
    winners_by_scores,
)
from replayer.text.tokens import show_points
from schemas.fields import Points
from schemas.moves import Nothing, Player, Totals
from schemas.table_moves import Winners

T = TypeVar("T")


def score(table: T, called: Totals, step: Step) -> T:
    """A miscount that the table carries forward is reported once."""
    step.called = called.totals
    table = counted_up(table, step)
    if not _adds_up(called, step) and _adds_up(called, _as_the_turn_ends(table, step)):
        return table
    wrong: dict[str, dict[str, Points]] = {}
    for name, points in called.totals:
        if (awaited := step.standing.score_awaited) and awaited.intersection(step.setup.seats_of(name)):
            step.flag(findings.UNCHECKED_CALL, "The score rests on unseen cards, so it is taken as called.")
            adopt_score(name, points, step)
            continue
        for seats in _scorers(name, step):
            standing = step.standing
            computed, carried = _sum(standing.scores, seats), _sum(standing.miscounts, seats)
            miscount = points - computed
            if miscount and miscount != carried:
                who = "The score" if _has_one_score(step) else step.name_of(seats[0]) if name == ALL else name
                told = (
                    f"{who} is called at {show_points(points)}, and the moves give {show_points(computed)}."
                )
                if standing.call_unchecked.intersection(seats):
                    advice = "If missed moves explain it, adopt it with `sync score`."
                    step.flag(findings.UNCHECKED_CALL, f"{told} {advice}")
                else:
                    wrong[told] = {"called": points, "computed": computed}
            if miscount != carried or standing.call_unchecked:
                _note_miscount(seats, miscount - carried, step)
    if wrong:
        numbers = list(wrong.values())[-1]
        step.flag(findings.WRONG_SCORE, " ".join(wrong), about=(), option=None, key=None, **numbers)
    return table


def _adds_up(totals: Totals, step: Step) -> bool:
    for name, points in totals.totals:
        for seats in _scorers(name, step):
            if _sum(step.standing.scores, seats) != points:
                return False
    return True


def _sum(numbers: Sequence[Points], seats: Sequence[int]) -> Points:
    return sum(map(numbers.__getitem__, seats))


def _as_the_turn_ends(table: object, step: Step) -> Step:
    """A table may make its call after what the turn's end does, and before anyone has logged `end`."""
    trial = Step(step.setup, step.turn, step.standing, step.event)
    if not step.turn.untouched:
        step.setup.game.close_turn(table, trial)
        trial.judge()
    return trial


def _note_miscount(seats: Sequence[int], change: Points, step: Step) -> None:
    """A team's call doesn't say whose score differs, so its players' own calls stay unchecked."""
    standing, first = step.standing, seats[0]
    step.standing = standing._replace(
        miscounts=replaced(standing.miscounts, first, standing.miscounts[first] + change),
        call_unchecked=standing.call_unchecked - {first} if len(seats) == 1 else standing.call_unchecked,
    )


def _scorers(name: str, step: Step) -> list[tuple[int, ...]]:
    """The seats whose sum a number after this name is: a team's together, and each one's for `all`."""
    seats = step.setup.seats_of(name)
    if step.setup.game.teams_share_a_score:
        return list(dict.fromkeys(step.setup.side_of(seat).seats for seat in seats))
    return [seats] if step.setup.team_named(name) else [(seat,) for seat in seats]


def _has_one_score(step: Step) -> bool:
    return bool(step.setup.game.one_score(step.setup.options))


def adopt_score(name: str, points: Points, step: Step) -> None:
    """What a team's total lacks goes to its first player."""
    for first, *others in _scorers(name, step):
        step.set_score(first, points - _sum(step.standing.scores, others))
    seats = set(step.setup.seated if _has_one_score(step) else step.setup.seats_of(name))
    standing = step.standing
    step.standing = standing._replace(
        miscounts=tuple(0 if seat in seats else old for seat, old in enumerate(standing.miscounts)),
        call_unchecked=standing.call_unchecked - seats,
        score_unknown=standing.score_unknown - seats,
        score_awaited=standing.score_awaited - seats,
    )


def adjust(table: T, changes: Totals, step: Step) -> T:
    step.flag(findings.ADJUSTED, "The table agreed this; the rules don't give it.")
    if still_open(step):
        for name, points in changes.totals:
            for first, *_ in _scorers(name, step)[: 1 if _has_one_score(step) else None]:
                step.award(first, points)
    return table


def result(table: T, final: Totals, step: Step) -> T:
    step.flag(findings.RESULT, "The result is taken as written; its moves were not all logged.")
    if step.over and _adds_up(final, step):
        return table
    if still_open(step):
        for name, points in final.totals:
            adopt_score(name, points, step)
        setup, scores = step.setup, step.standing.scores
        # Scores alone don't say whether those who play together have won.
        undecided = setup.wins == "together" and not setup.game.scores_end_match(scores, setup)
        step.close(() if undecided else winners_by_scores(setup, scores), "result")
    return table


def winner(table: T, call: Winners, step: Step) -> T:
    table = counted_up(table, step)
    setup, standing = step.setup, step.standing
    named = {seat for name in call.names for seat in setup.seats_of(name)}
    in_person = {setup.seat_of(name) for name in call.names if name in setup.players}
    called = tuple(sorted(in_person.union(seated_in(setup, map(setup.side_of, named)))))
    if standing.final and (standing.how != "result" or called == standing.winners):
        _check_winners(called, step)
    elif not setup.game.ends_by_rule(setup.options):
        _hear_the_table(called, step)
    elif standing.final:
        _break_tie(called, step)
    elif standing.score_unknown or standing.score_awaited:
        step.flag(findings.UNCHECKED_CALL, "Not all scores are known, so who won can't be checked.")
        step.finish(called, "called")
    elif called and _as_the_turn_ends(table, step).standing.winners == called:
        table = step.end_turn(table)
    else:
        _check_winners(called, step)
    return table


def _hear_the_table(called: tuple[int, ...], step: Step) -> None:
    """Where the rules are not known, a call is wrong only against what the header says wins."""
    setup, standing = step.setup, step.standing
    # Only the table knows whether one who has left can still win.
    present = setup._replace(left=setup.left - set(called))
    ahead = seated_in(present, leaders(present, standing.scores))
    by_scores = bool(called) and set(called) <= set(ahead)
    if by_scores:
        if standing.final and not standing.winners and len(contenders(setup)) > 1:
            step.flag(findings.UNCHECKED_CALL, "The result is a tie, so the table says who won.")
    elif called and setup.game.wins(setup.options) and not standing.score_unknown:
        step.close(winners_by_scores(setup, standing.scores), standing.how or "called")
        _check_winners(called, step)
        return
    elif standing.winners or len(contenders(setup)) > 1:
        scores = score_line(setup, standing.scores)
        step.flag(
            findings.UNCHECKED_CALL, f"The scores don't give this ({scores}), so the table is believed."
        )
    _take_as_called(called, step, against_scores=bool(called) and not by_scores)


def _break_tie(called: tuple[int, ...], step: Step) -> None:
    """After a `result`."""
    setup = step.setup
    tied = leaders(setup, step.standing.scores)
    if setup.wins == "together" or (len(tied) > 1 and called and set(called) <= set(seated_in(setup, tied))):
        step.flag(findings.UNCHECKED_CALL, "The result leaves it open, so the table says who won.")
        _take_as_called(called, step, against_scores=False)
    else:
        _check_winners(called, step)


def _take_as_called(called: tuple[int, ...], step: Step, against_scores: bool) -> None:
    confirms = step.standing.how and called == step.standing.winners
    step.finish(called, step.standing.how if confirms else "called")
    step.standing = step.standing._replace(winners=called, all_lost=not called, against_scores=against_scores)


def _check_winners(called: tuple[int, ...], step: Step) -> None:
    setup, standing = step.setup, step.standing
    if called != standing.winners or standing.status == "in_progress":
        claim = who_wins(setup, called) if called else "all have lost"
        actual = who_wins(setup, standing.winners) if standing.winners else "nobody has won"
        if standing.status == "in_progress":
            actual = "the match is not over"
        scores = score_line(setup, standing.scores)
        step.flag(findings.WRONG_WINNER, f"The call is that {claim}, but {actual} ({scores}).")


def concede(table: T, loser: Player, step: Step) -> T:
    """A player concedes for their side. The best of the other sides wins, or with none all lose."""
    if not still_open(step):
        return table
    setup = step.setup
    losers = {seat for named in setup.seats_of(loser.player) for seat in setup.side_of(named).seats}
    others = setup._replace(left=setup.left | losers)
    if not others.seated:
        step.finish((), "concession")
    elif len(contenders(others)) == 1 or setup.game.ends_by_rule(setup.options):
        step.close(winners_by_scores(others, step.standing.scores), "concession")
    else:
        table = unseat(table, losers, step)
        step.standing = step.standing._replace(how="concession")
    return table


def abandon(table: T, _: Nothing, step: Step) -> T:
    if still_open(step):
        step.close((), "abandoned")
    return table


def counted_up(table: T, step: Step, judge: bool = True) -> T:
    counted: T = step.setup.game.before_call(table, step)
    if judge and counted is not table:
        step.judge()
    return counted


def still_open(step: Step) -> bool:
    if step.over:
        step.flag(findings.ALREADY_FINAL, "The match has already ended, so this changes nothing.")
    return not step.over
