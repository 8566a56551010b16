"""Closing a challenge: the call and the count."""

from replayer.engine.findings import UNCHECKED_CALL
from replayer.engine.step import Step
from replayer.games.art_tcg import findings
from replayer.games.art_tcg.arguments import Call
from replayer.games.art_tcg.categories import CRITERION_NAMES, lists_of
from replayer.games.art_tcg.facts import Counted
from replayer.games.art_tcg.ladder import needed
from replayer.games.art_tcg.popularity import arithmetic, best_first, tallies
from replayer.games.art_tcg.responses import outside_challenge
from replayer.games.art_tcg.table import Challenge, Contender, Outcome, Table, Tally, points
from replayer.text.tokens import show_points
from schemas.moves import Nothing


def settle_category(table: Table, contender: Contender, step: Step, advice: str) -> Contender:
    """Where a correction or a gap leaves the category unsaid, it is its owner's most popular."""
    known = table.ladder.sure and table.ladder.criterion is not None and not step.turn.mover_unsure
    if known and (not contender.card or contender.card.color):
        criterion = CRITERION_NAMES[contender.criterion]
        whose = contender.card or f"{step.name_of(contender.seat)}'s side"
        step.ambiguous(f"In which {criterion} does {whose} count? {advice}")
    categories = lists_of(step.setup.options)[contender.criterion]
    return contender._replace(category=best_first(table, contender, categories)[0])


def _ready(table: Table, challenge: Challenge, step: Step) -> tuple[Table, Challenge]:
    """A count needs the ladder, and a category for each side."""
    if not table.ladder.ranks:
        table = table._replace(ladder=needed(table.ladder, step))
    if not (challenge.attacker.category and challenge.defender.category):
        advice = "Say `count CATEGORY vs CATEGORY` first."
        attacker, defender = (
            contender if contender.category else settle_category(table, contender, step, advice)
            for contender in challenge.contenders
        )
        challenge = challenge._replace(attacker=attacker, defender=defender)
    return table, challenge


def _is_sure(table: Table) -> bool:
    return table.sure and bool(table.ladder.ranks)


def popularity(table: Table, call: Call, step: Step) -> Table:
    """The computed count stays, unless a gap hides a part of it."""
    step.muted = step.standing.played_on
    if table.challenge:
        table, challenge = _ready(table, table.challenge, step)
        counts = tallies(table, challenge)
        _must_match(call, counts, _is_sure(table), step)
        if not table.sure:
            attacker, defender = (
                contender._replace(unlogged=contender.unlogged + int(2 * called) - count.halves)
                for contender, called, count in zip(challenge.contenders, call, counts, strict=True)
            )
            challenge = challenge._replace(attacker=attacker, defender=defender)
        return table.with_challenge(challenge)
    if not table.turn.counted:
        return outside_challenge(table, step, "popularity")
    _must_match(call, table.turn.counted.tallies, table.turn.counted.sure, step)
    return table


def _must_match(call: Call, counts: tuple[Tally, Tally], sure: bool, step: Step) -> None:
    attacker, defender = points(counts[0].halves), points(counts[1].halves)
    if call == (attacker, defender):
        return
    message = f"The call is {' vs '.join(map(show_points, call))}, and the count is {arithmetic(*counts)}."
    if sure:
        step.flag(
            findings.WRONG_POPULARITY,
            message,
            called_attacker=call.attacker,
            called_defender=call.defender,
            attacker=attacker,
            defender=defender,
        )
    else:
        step.flag(UNCHECKED_CALL, f"{message} The log doesn't show all that counts.")


def resolve(table: Table, _: Nothing, step: Step) -> Table:
    if table.challenge or table.turn.counted:
        return settle_up(table, step)
    return outside_challenge(table, step, "resolve")


def settle_up(table: Table, step: Step) -> Table:
    """Count the open challenge, if there is one: the higher side scores the difference."""
    if not table.challenge:
        return table
    step.muted |= step.over
    table, challenge = _ready(table, table.challenge, step)
    counts = tallies(table, challenge)
    counted = Counted(*counts, _is_sure(table))
    if not counted.sure:
        step.doubt_scores()
    if not table.sure:
        message = "A gap hides part of this count. `sync gallery`, `sync ladder` and `sync score` catch up."
        step.flag(findings.UNSURE_COUNT, message)
    winner = counted.winner.seat
    step.record(counted)
    step.award(winner, counted.scored)
    outcome = Outcome(challenge, counts, winner, counted.sure)
    return table._replace(turn=table.turn._replace(counted=outcome), challenge=None, unpaid=outcome)
