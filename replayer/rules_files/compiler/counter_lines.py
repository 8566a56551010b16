"""The lines that change a counter, a marker or the score, and crediting points to the cards behind them."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from replayer.rules_files.compiler.formula import (
    CARD,
    NOTHING,
    NUMBER,
    PLAYER,
    WORD,
    Formula,
    Scope,
    cards_behind,
)
from replayer.rules_files.compiler.names import holder_of
from replayer.rules_files.compiler.statement import Statement
from replayer.rules_files.play import actions
from replayer.rules_files.play.facts import Term, Totalled
from replayer.rules_files.play.rulebook import TALLY, CounterRule, Run
from replayer.rules_files.play.values import Fault, Hidden
from replayer.rules_files.play.work import Work
from replayer.rules_files.syntax.mistakes import mistake
from replayer.rules_files.syntax.parser import Node
from replayer.text.spelling import as_key
from schemas.fields import Points


def change(node: Node, scope: Scope) -> Statement:
    path, how, amount, passing = node.children
    changed, sign = scope.formula(path), {"=": 0, "+=": 1, "-=": -1}[how.children[0]]
    if not changed.counter:
        raise mistake(path, "Only a counter or a marker can be changed. Name a value with `let NAME = ...`.")
    counter, owner = changed.counter
    name = counter.type.name
    if (counter.marks and sign) or (passing and (not sign or name == scope.file.book.score)):
        raise mistake(how, f"`{name}` can't be changed in this way.")
    if name == scope.file.book.score:
        assert owner
        return scoring(owner, sign, scope.formula(amount, NUMBER), scope)
    value = _marked(counter, amount, scope) if counter.marks else scope.formula(amount, NUMBER)
    size, changes = changed.size + value.size, frozenset([f"counter {name}"])
    if counter.type.owner == "card":
        return Statement(_on_a_card(changed, sign, value, bool(passing)), size, changes)
    holder = holder_of(counter, owner)

    def run(work: Work) -> None:
        whose, number = holder(work), value.run(work)
        if sign:
            work.change_counter(counter, whose, sign * number, passing=bool(passing))
        else:
            work.set_counter(counter, whose, number)

    def doubt(work: Work) -> None:
        try:
            work.doubt_counter(counter, holder(work))
        except Hidden:
            work.doubt_counter(counter)

    return Statement(run, size, changes, doubt)


def _marked(counter: CounterRule, node: Node, scope: Scope) -> Formula:
    """The number that a marker keeps for a word or a player."""
    value = scope.formula(node, WORD if counter.marks == "word" else PLAYER, NOTHING)
    numbers = {None: 0} | {as_key(word): number for number, word in enumerate(counter.words, 1)}

    def run(work: Work) -> int:
        marked: Any = value.run(work)
        if counter.marks == "player":
            return 0 if marked is None else int(marked) + 1
        if marked not in numbers:
            raise Fault(f"`{counter.type.name}` can't be {marked}")
        return numbers[marked]

    return value._replace(run=run)


def _on_a_card(changed: Formula, sign: int, value: Formula, passing: bool) -> Run:
    assert changed.counter
    counter, card = changed.counter

    def run(work: Work) -> None:
        if card and (held := card.run(work)):
            amount = sign * value.run(work) if sign else value.run(work) - changed.run(work)
            work.change_card(held, counter, amount, passing=passing)

    return run


def scoring(player: Formula, sign: int, amount: Formula, scope: Scope) -> Statement:
    """Points that no card of the formula explains go to the card that was named last, such as `CARD`."""
    book = scope.file.book
    terms = amount.terms or (amount,)
    named = [cards_behind(it) for it in scope.variables.values() if it.kind in (CARD, CARD.listed)]

    def run(work: Work) -> None:
        seat = work.step.turn.seat if book.wins == "together" else player.run(work)
        if seat is None:
            raise Fault("it names a player, but there is none")
        if sign:
            parts = [Term(sign * term.run(work), _weighed(term.behind, work)) for term in terms]
        else:
            parts = [Term(amount.run(work) - sum(work.scores[it] for it in work.scorers(seat)), ())]
            _know_score(work, seat)
        parts = [part for part in parts if part.points]
        if len(parts) > 1 or (parts and len(parts[0].cards) > 1):
            work.record(Totalled(seat, tuple(parts)))
        cause = [(name, 1) for name in work.cause if work.depth]
        otherwise = _weighed(named[-1], work) if named and not cause else cause
        work.award(seat, sum(part.points for part in parts), _shares(parts, otherwise))

    def lose(work: Work) -> None:
        try:
            actions.lose_score(work, player.run(work) or 0)
        except Hidden:
            actions.give_up(work, [f"counter {book.score}"])

    return Statement(run, player.size + 2 * amount.size, frozenset([f"counter {book.score}"]), lose)


def recount(amount: Formula, player: int, scope: Scope) -> Run:
    """For a score that is a formula. Only its change is awarded, so that an `adjust` stays."""
    tally = scope.file.book.counters[TALLY]

    def run(work: Work) -> None:
        for seat in work.setup.seated[:1] if work.book.wins == "together" else work.setup.seated:
            work.variables[player] = seat
            work.spend(amount.size)
            try:
                total = amount.run(work)
            except Hidden as hidden:
                if work.may_wait and hidden.place and work.zones[hidden.place].unseen:
                    raise
                work.doubt_counter(tally, seat)
                actions.lose_score(work, seat, hidden.place)
                continue
            if work.counters.is_known(tally.type, seat):
                points = total - work.counter(tally, seat)
            else:
                points = total - work.scores[seat]
                _know_score(work, seat)
            work.counters = work.counters.set(tally.type, seat, total)
            work.award(seat, points, _shares([Term(points, ())], [(name, 1) for name in work.cause]))

    return run


def _know_score(work: Work, seat: int) -> None:
    """A score that is set outright no longer rests on what was unseen."""
    step = work.step
    if seat in work.unknown_scores and seat not in step.standing.score_unknown:
        work.unknown_scores -= {seat}
        work.later(lambda: step.await_scores(*step.standing.score_awaited - {seat}))


def _weighed(behind: Run | None, work: Work) -> tuple[tuple[str, Points], ...]:
    try:
        return tuple((name, weight) for name, weight in (behind(work) if behind else ()) if name)
    except Hidden:
        return ()


def _shares(parts: Sequence[Term], otherwise: Sequence[tuple[str, Points]]) -> dict[str, Points]:
    """Each term goes to its cards by their weights. A term without cards is shared equally by the others'."""
    everyone = [(name, 1) for part in parts for name, _ in part.cards] or otherwise
    shares: dict[str, Points] = {}
    for part in parts:
        cards = part.cards if sum(weight for _, weight in part.cards) else everyone
        total = sum(weight for _, weight in cards)
        for name, weight in cards if total else ():
            share = weight if part.points == total else Fraction(part.points * weight, total)
            shares[name] = shares.get(name, 0) + share
    return shares
