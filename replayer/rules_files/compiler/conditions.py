"""Conditions. One that rests on unseen cards gives a `Maybe`, which says what each answer would mean."""

import operator
from collections.abc import Callable
from typing import Any

from replayer.rules_files.compiler.formula import (
    CARD,
    CARDS,
    NOTHING,
    NUMBER,
    PLAYERS,
    TRUTH,
    WORD,
    Formula,
    Reliance,
    Scope,
    constant,
    made_of,
)
from replayer.rules_files.compiler.functions import counted
from replayer.rules_files.compiler.lists import filtered
from replayer.rules_files.compiler.names import BUILT_IN, cell_of, property_of
from replayer.rules_files.play.knowledge import weighed
from replayer.rules_files.play.rulebook import Run
from replayer.rules_files.play.values import Held, Hidden, Maybe, Truth, any_in, negated
from replayer.rules_files.play.work import Work
from replayer.rules_files.syntax.mistakes import mistake
from replayer.rules_files.syntax.parser import Node
from replayer.text.spelling import as_key, cited, did_you_mean, listed

_ORDERS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_MEANS_ANY = {(">", "0"): True, (">=", "1"): True, ("!=", "0"): True, ("=", "0"): False, ("<", "1"): False}
_OPPOSITE: dict[Reliance, Reliance] = {"lack": "have", "have": "lack"}


def _truth(run: Run, work: Work) -> Any:
    try:
        return run(work)
    except Hidden as hidden:
        return Maybe(place=hidden.place)


def negation(test: Formula) -> Formula:
    if test.negates:
        return test.negates[0]
    run = test.run

    def opposite(work: Work) -> Truth:
        truth = run(work)
        return not truth if type(truth) is bool else negated(truth)

    reliance = _OPPOSITE.get(test.reliance, test.reliance)
    return made_of(TRUTH, opposite, test)._replace(reliance=reliance, negates=(test,))


def _both_of(work: Work, first: Truth, second: Truth) -> Truth:
    if isinstance(first, Maybe) and isinstance(second, Maybe):
        first, second = weighed(work, first), weighed(work, second)
    if isinstance(first, Maybe) and isinstance(second, Maybe):
        return Maybe(first.if_true + second.if_true, (), first.place or second.place)
    if first is False or second is False:
        return False
    return second if first is True else first


def both(left: Formula, right: Formula) -> Formula:
    return _connected(left, right, False)._replace(reliance=_joined(left, right, "lack"))


def either(left: Formula, right: Formula) -> Formula:
    return _connected(left, right, True)._replace(reliance=_joined(left, right, "have"))


def _connected(left: Formula, right: Formula, enough: bool) -> Formula:
    """The answer `enough` on one side settles it: True for `or`, and False for `and`."""
    first, second = left.run, right.run

    def run(work: Work) -> Any:
        try:
            one = first(work)
        except Hidden as hidden:
            one = Maybe(place=hidden.place)
        if one is enough:
            return one
        if type(one) is bool:
            return second(work)
        other = _truth(second, work)
        return negated(_both_of(work, negated(one), negated(other))) if enough else _both_of(work, one, other)

    return made_of(TRUTH, run, left, right)


def _joined(left: Formula, right: Formula, exact: Reliance) -> Reliance:
    if left.reliance and right.reliance:
        return exact if left.reliance == right.reliance == exact else "loose"
    return left.reliance or right.reliance


def some(items: Formula) -> Formula:
    """Whether a list has any item. Of a whole zone that is known, even where its cards are unseen."""
    run, place = items.run, items.place

    def has_cards(work: Work) -> Truth:
        contents = work.zones[place(work)] if place else None
        if contents is not None and contents.unseen is not None:
            return bool(contents.unseen or contents.seen)
        return any_in(run(work))

    reliance: Any = "" if place else "have" if items.reliance == "cards" else items.reliance
    return made_of(TRUTH, has_cards, items)._replace(reliance=reliance)


def if_able(test: Formula, card: int, source: Formula) -> Formula:
    """The picked card passes the test, or no other in its zone would."""
    others = negation(some(filtered(source, card, test)))

    def none_could(work: Work) -> Any:
        picked = work.variables[card]
        try:
            return others.run(work)
        finally:
            work.variables[card] = picked

    return either(test, others._replace(run=none_could, negates=()))


def some_of(node: Node, scope: Scope) -> Formula:
    quantifier, items = _word(node.children[0]), scope.list_formula(node.children[1])
    if quantifier == "every":
        raise mistake(node, "Write `none of ... where not ...`.")
    return some(items) if quantifier == "any" else negation(some(items))


def empty(node: Node, scope: Scope) -> Formula:
    items, is_not = node.children
    test = some(scope.list_formula(items))
    return test if is_not else negation(test)


def has_cards(node: Node, scope: Scope) -> Formula:
    size, number = counted(scope.formula(node.children[0], CARDS)), scope.formula(node.children[1], NUMBER)
    return _compared(operator.eq, size, number)


def some_player(node: Node, scope: Scope) -> Formula:
    quantifier, noun, test = node.children
    if as_key(noun) not in ("player", "team"):
        raise mistake(noun, f"Write `{_word(quantifier)} player has ...`, or `any of LIST where ...`.")
    return _of_players(quantifier, scope, lambda inner: inner.formula(test, TRUTH))


def some_empty(node: Node, scope: Scope) -> Formula:
    def is_empty(inner: Scope) -> Formula:
        zone = property_of(inner.player, node.children[1], inner)
        if zone.kind != CARDS:
            raise mistake(node.children[1], f"{cited(node.children[1])} is no zone of each player.")
        return negation(some(zone))

    return _of_players(node.children[0], scope, is_empty)


def _of_players(quantifier: Node, scope: Scope, test_of: Callable[[Scope], Formula]) -> Formula:
    """`any` is `not every ... not`."""
    players = BUILT_IN["players"]
    inner, key = scope.with_item(Formula(PLAYERS, players.run))
    every = _word(quantifier) == "every"
    test = test_of(inner) if every else negation(test_of(inner))

    def run(work: Work) -> Truth:
        truth: Truth = True
        for seat in players.run(work):
            work.variables[key] = seat
            work.spend(test.size)
            passes = _truth(test.run, work)
            if not (truth := passes and _both_of(work, truth, passes)):
                break
        return truth

    formula = made_of(TRUTH, run, test)._replace(
        reliance="loose" if test.reliance == "have" else test.reliance
    )
    return formula if every else negation(formula)


def compare(node: Node, scope: Scope) -> Formula:
    first, sign, second = node.children[0], _word(node.children[1]), node.children[2]
    if first.data == "call" and as_key(first.children[0]) == "count" and len(first.children) == 2:
        means_any = _MEANS_ANY.get((sign, str(second.children[0]))) if second.data == "number" else None
        if means_any is not None:
            test = some(scope.list_formula(first.children[1]))
            return test if means_any else negation(test)
    if sign in _ORDERS:
        return _compared(_ORDERS[sign], scope.formula(first, NUMBER), scope.formula(second, NUMBER))
    test = equal(scope.formula(first), scope.formula(second), second)
    return test if sign == "=" else negation(test)


def _compared(holds: Callable[[Any, Any], bool], left: Formula, right: Formula) -> Formula:
    first, second, variable = left.run, right.run, right.variable
    if right.constant:
        (value,) = right.constant
        return made_of(TRUTH, lambda work: holds(first(work), value), left, right)
    if variable is not None:
        return made_of(TRUTH, lambda work: holds(first(work), work.variables[variable]), left, right)
    return made_of(TRUTH, lambda work: holds(first(work), second(work)), left, right)


def equal(left: Formula, right: Formula, at: Node) -> Formula:
    kinds = {left.kind, right.kind}
    if any(kind.lists for kind in kinds):
        raise mistake(at, "Lists are not compared. Try `count(...)`, `is empty` or `in`.")
    if kinds == {CARD, WORD}:
        return _compared(operator.eq, _as_word(left), _as_word(right))
    if kinds == {CARD}:
        return _compared(same_card, left, right)
    if len(kinds - {NOTHING}) > 1:
        raise mistake(at, f"This compares {left.kind} with {right.kind}.")
    if kinds == {TRUTH}:
        return either(both(left, right), both(negation(left), negation(right)))
    if left.words and right.words and not set(left.words) & set(right.words):
        many, few = sorted((left.words, right.words), key=len, reverse=True)
        advice = did_you_mean(few[0], many) or f" It can be {listed(many, 'or')}."
        raise mistake(at, f"This is never {listed(few, 'or')}.{advice}")
    return _compared(operator.eq, left, right)


def _as_word(formula: Formula) -> Formula:
    if formula.kind == CARD and formula.constant:
        return constant(WORD, as_key(formula.constant[0].name))
    return formula if formula.kind == WORD else cell_of(formula, "name", WORD)


def _seen(card: Held) -> Held:
    if not card.name:
        raise Hidden(card.place)
    return card


def same_card(one: Held | None, other: Held | None) -> bool:
    """Two cards on the table are the same if they are one copy. Otherwise their names are compared."""
    if one is None or other is None:
        return one is other
    return one.serial == other.serial if one.serial and other.serial else _seen(one).name == _seen(other).name


def among(node: Node, scope: Scope) -> Formula:
    item, is_not, of = node.children
    items = scope.list_formula(of)
    inner, key = scope.with_item(items)
    test = some(filtered(items, key, equal(inner.variables["it"], scope.formula(item), item)))
    return negation(test) if is_not else test


def _word(node: Node) -> str:
    return str(node.children[0]).lower()
