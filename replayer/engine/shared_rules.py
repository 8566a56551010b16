"""What the verbs of every game do: ending turns, calls, early ends, pencil changes and catching up."""

from typing import TypeVar

from replayer.engine import findings
from replayer.engine.columns import blank_columns, card_types, check_card, check_categories, with_columns
from replayer.engine.facts import Declared, Said
from replayer.engine.settings import find_option, read_option
from replayer.engine.step import Step, replaced
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, did_you_mean, listed, plural
from replayer.text.tokens import show_points
from schemas import limits
from schemas.header import Card
from schemas.moves import Gap, Note, Nothing, Pencil, Player, Setting, Totals

T = TypeVar("T")


def end(table: T, _: Nothing, step: Step) -> T:
    if step.over:
        return table
    ender = step.turn.seat
    table = step.end_turn(table)
    step.turn = step.turn._replace(
        ended_by=None if step.turn.mover_unsure else ender, begun=True, partial=False
    )
    return table


def note(table: T, _: Note, step: Step) -> T:
    return table


def score(table: T, called: Totals, step: Step) -> T:
    """A miscount that the table carries forward is reported once."""
    table = _counted(table, step)
    wrong: list[str] = []
    numbers = {}
    for player, points in called.totals:
        seat, standing = step.seat_of(player), step.standing
        computed = standing.scores[seat]
        miscount = points - computed
        if miscount and miscount != standing.miscounts[seat]:
            sentence = (
                f"{player} is called at {show_points(points)}, and the moves give {show_points(computed)}."
            )
            if seat in standing.unsure:
                advice = "If missed moves explain it, adopt it with `sync score`."
                step.flag(findings.UNCHECKED_CALL, f"{sentence} {advice}")
            else:
                wrong.append(sentence)
                numbers = {"called": points, "computed": computed}
        if miscount != standing.miscounts[seat] or seat in standing.unsure:
            miscounts = replaced(standing.miscounts, seat, miscount)
            step.standing = standing._replace(miscounts=miscounts, unsure=standing.unsure - {seat})
    if wrong:
        step.flag(findings.WRONG_SCORE, " ".join(wrong), option=None, key=None, **numbers)
    return table


def winner(table: T, called: Player, step: Step) -> T:
    table = _counted(table, step)
    seat, standing = step.seat_of(called.player), step.standing
    if not step.over and not step.setup.game.ends_by_rule(step.setup.options):
        step.finish(seat, "called")
    elif not step.over and standing.adrift:
        step.flag(findings.UNCHECKED_CALL, f"Moves were missed, so {called.player}'s win can't be checked.")
        step.finish(seat, "called")
    elif (
        standing.winner is None and standing.how == "result" and standing.scores[seat] == max(standing.scores)
    ):
        step.flag(findings.UNCHECKED_CALL, f"The result is a tie, which the table gave to {called.player}.")
        step.standing = standing._replace(winner=seat)
    elif standing.winner != seat:
        actual = "nobody" if standing.winner is None else step.name_of(standing.winner)
        totals = ", ".join(f"{step.name_of(s)} {show_points(p)}" for s, p in enumerate(standing.scores))
        step.flag(
            findings.WRONG_WINNER, f"{called.player} is called the winner, but {actual} has won ({totals})."
        )
    return table


def concede(table: T, loser: Player, step: Step) -> T:
    """With more than two players, the best of the others wins."""
    if _still_open(step):
        scores = step.standing.scores
        _finish_by_score(
            step, [s for s in range(len(scores)) if s != step.seat_of(loser.player)], "concession"
        )
    return table


def abandon(table: T, _: Nothing, step: Step) -> T:
    if _still_open(step):
        step.finish(None, "abandoned", "abandoned")
    return table


def result(table: T, final: Totals, step: Step) -> T:
    step.flag(findings.RESULT, "The result is taken as written; its moves were not all logged.")
    seated = {step.seat_of(player): points for player, points in final.totals}
    if step.over and all(step.standing.scores[seat] == points for seat, points in seated.items()):
        return table
    if _still_open(step):
        for seat, points in seated.items():
            step.set_score(seat, points)
        _finish_by_score(step, list(range(len(step.setup.players))), "result")
    return table


def card(table: T, pencil: Pencil, step: Step) -> T:
    cards, columns = step.setup.cards, step.setup.game.columns
    old = cards.get(pencil.name)
    if not old and "type" not in pencil.printed and card_types(columns):
        near = did_you_mean(pencil.name, (known.name for known in cards))
        raise Unreadable(f"{cited(pencil.name)} is a new card, so it needs `type=`.{near}")
    if not old and len(cards) >= limits.CARD_DEFINITIONS:
        raise Unreadable(f"This card is past the limit of {limits.CARD_DEFINITIONS:,} card definitions.")
    new = with_columns(old or Card(pencil.name), pencil.printed, pencil.extra)
    check_card(new, columns)
    cards = cards.with_card(new)
    check_categories(cards, [column for column in columns if column.key in pencil.printed])
    if blank := blank_columns(new, columns):
        step.flag(
            findings.BLANK_NUMBER, f"{new.name} has no {listed(blank, 'or')}. Add it with another `card`."
        )
    if not old:
        step.record(Declared(None, new.name))
    step.setup = step.setup._replace(cards=cards)
    return table


def set_option(table: T, setting: Setting, step: Step) -> T:
    setup = step.setup
    key, option = find_option(setup.game, setup.players, setting.key)
    if option.fixed:
        raise Unreadable(
            f"`{key}` shapes the start of the match. Mend it with `fix 1 {key}: {setting.value}`."
        )
    value = read_option(key, option, setting.value, setup.cards)
    step.record(
        Said(f"From here on, {key} is {option.write(value)}; it was {option.write(setup.options[key])}.")
    )
    step.setup = setup._replace(options={**setup.options, key: value})
    return table


def adjust(table: T, changes: Totals, step: Step) -> T:
    step.flag(findings.ADJUSTED, "The table agreed this; the rules don't give it.")
    if _still_open(step):
        for player, points in changes.totals:
            step.award(step.seat_of(player), points)
    return table


def gap(table: T, missed: Gap, step: Step) -> T:
    what = f"{plural(missed.turns, 'turn')} went" if missed.turns else "Some moves went"
    step.flag(findings.GAP, f"{what} unlogged. `sync` adopts what is on the table now.")
    if step.over:
        return table
    table = lose_track(table, step)
    turn = step.turn
    seat = (turn.seat + missed.turns) % len(step.setup.players)
    step.turn = turn._replace(
        number=turn.number + missed.turns, seat=seat, mover_unsure=len(step.setup.players) > 1
    )
    return table


def lose_track(table: T, step: Step, begun: bool = True) -> T:
    step.turn = step.turn._replace(ended_by=None, begun=begun, partial=True)
    step.doubt_scores()
    forgotten: T = step.setup.game.forget(table, step)
    return forgotten


def begin_sync(table: T, step: Step, what: str) -> T:
    """Every `sync` starts here. Before any move of play, it means that the log starts in mid-game."""
    step.flag(findings.SYNCED, f"{what} taken from the table.")
    if step.turn.begun or step.turn.partial:
        return table
    return lose_track(table, step, begun=False)


def sync_score(table: T, adopted: Totals, step: Step) -> T:
    table = _counted(begin_sync(table, step, "The scores are"), step, judge=False)
    if _still_open(step):
        for player, points in adopted.totals:
            seat = step.seat_of(player)
            step.set_score(seat, points)
            standing = step.standing
            step.standing = standing._replace(
                miscounts=replaced(standing.miscounts, seat, 0),
                unsure=standing.unsure - {seat},
                adrift=standing.adrift - {seat},
            )
    return table


def sync_turn(table: T, mover: Player, step: Step) -> T:
    table = begin_sync(table, step, "The turn is")
    seat, partial = step.seat_of(mover.player), step.turn.partial
    muted, step.muted = step.muted, True
    if step.setup.game.turn_is_spent(table):
        table = step.end_turn(table)
    while step.turn.seat != seat:
        table = step.end_turn(table)
    step.muted = muted
    step.turn = step.turn._replace(ended_by=None, partial=partial, mover_unsure=False)
    return table


def _counted(table: T, step: Step, judge: bool = True) -> T:
    counted: T = step.setup.game.before_call(table, step)
    if judge and counted is not table:
        step.judge()
    return counted


def _still_open(step: Step) -> bool:
    if step.over:
        step.flag(findings.ALREADY_FINAL, "The match has already ended, so this changes nothing.")
    return not step.over


def _finish_by_score(step: Step, seats: list[int], how: str) -> None:
    scores = step.standing.scores
    best = [seat for seat in seats if scores[seat] == max(scores[other] for other in seats)]
    step.finish(best[0] if len(best) == 1 else None, how)
