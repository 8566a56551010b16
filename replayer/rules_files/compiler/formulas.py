"""Compiling a formula: numbers, texts and arithmetic here, and every other kind by its own module."""

import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from lark import Token

from replayer.rules_files.compiler import conditions, functions, lists, names
from replayer.rules_files.compiler.formula import (
    CARD,
    NUMBER,
    PLAYER,
    TRUTH,
    WORD,
    ZONE,
    Formula,
    Scope,
    constant,
    made_of,
)
from replayer.rules_files.play.values import Fault, Held, Hidden, joined
from replayer.rules_files.play.work import Work
from replayer.rules_files.syntax.mistakes import mistake
from replayer.rules_files.syntax.parser import Node
from replayer.text.spelling import as_key, cited
from replayer.text.tokens import unquote
from schemas import limits
from schemas.fields import Points

_LARGEST = 10**12


def compile_formula(node: Node, scope: Scope) -> Formula:
    return _COMPILERS[node.data](node, scope)


def number_in(token: Token) -> Points:
    if len(token) > 12 or Fraction(token) > limits.NUMBER:
        raise mistake(token, f"{cited(token)} is past the limit: numbers have at most six digits.")
    return _exact(Fraction(token))


def _exact(number: Any) -> Points:
    """Whole numbers stay integers, and none grows without end."""
    if abs(number.numerator) > _LARGEST or number.denominator > _LARGEST:
        raise Fault("a number goes past the limit of twelve digits")
    exact: Points = number.numerator if number.denominator == 1 else number
    return exact


def _text(node: Node, scope: Scope) -> Formula:
    word = as_key(unquote(node.children[0]))
    return constant(WORD, word)._replace(words=(word,))


def as_cards(node: Node, scope: Scope) -> Formula:
    """A card, a list of them, or a card's name in quotes, as a list."""
    if node.data == "text":
        name = unquote(node.children[0])

        def find(work: Work) -> tuple[Held]:
            if card := work.setup.cards.whole(name):
                return (Held(card.name),)
            raise Fault(f"no card is called {cited(name)}")

        return Formula(CARD.listed, find)
    return as_list(scope.formula(node, CARD.listed, CARD))


def as_list(formula: Formula) -> Formula:
    run = formula.run
    if formula.kind.lists:
        return formula
    return made_of(formula.kind.listed, lambda work: () if (it := run(work)) is None else (it,), formula)


def _list(node: Node, scope: Scope) -> Formula:
    first = scope.formula(node.children[0])
    if first.kind == TRUTH or first.kind.lists > 1:
        raise mistake(node, f"A list can't hold {first.kind}.")
    parts = [first, *(scope.formula(child, first.kind) for child in node.children[1:])]
    if len(parts) > 1 and all(part.place for part in parts):
        places = [part.place for part in parts if part.place]
        zones = made_of(ZONE.listed, lambda work: tuple(place(work) for place in places), *parts)
        return zones._replace(reliance="", behind=None)

    def run(work: Work) -> tuple[Any, ...]:
        values = (part.run(work) for part in parts)
        return tuple(tuple(it) if first.kind.lists else it for it in values if it is not None)

    return made_of(first.kind.listed, run, *parts)


def _divide(left: Any, right: Any) -> Any:
    if not right:
        raise Fault("it divides by zero")
    return Fraction(left, right)


_SIGNS: dict[str, Callable[[Any, Any], Any]] = {
    "+": lambda left, right: left + right,
    "-": lambda left, right: left - right,
    "*": lambda left, right: left * right,
    "/": _divide,
}


def _arithmetic(node: Node, scope: Scope) -> Formula:
    first, sign, second = node.children[0], node.children[1].children[0], node.children[2]
    left = scope.formula(first)
    if left.kind.lists == 1 and sign in "+-":
        return _joined_or_without(left, as_list(scope.formula(second, left.kind, left.kind.each)), sign)
    left, right = scope.formula(first, NUMBER) if left.kind != NUMBER else left, scope.formula(second, NUMBER)
    apply, one, other = _SIGNS[sign], left.run, right.run
    formula = made_of(NUMBER, lambda work: _exact(apply(one(work), other(work))), left, right)
    if sign in "+-":
        return formula._replace(terms=(*(left.terms or (left,)), right if sign == "+" else _negative(right)))
    return formula


def _negative(number: Formula) -> Formula:
    run = number.run
    return made_of(NUMBER, lambda work: -run(work), number)


def _joined_or_without(left: Formula, right: Formula, sign: str) -> Formula:
    def run(work: Work) -> Any:
        if sign == "+":
            both = joined([left.run(work), right.run(work)])
            work.spend(len(both) if isinstance(both, tuple) else len(both.seen) + len(both.unseen))
            return both
        kept, dropped = left.run(work), right.run(work)
        work.spend(len(kept) * (1 + len(dropped)))
        same = conditions.same_card if left.kind.item == CARD.item else operator.eq
        return tuple(item for item in kept if not any(same(item, other) for other in dropped))

    formula = made_of(left.kind, run, left, right)
    lists_cards = sign == "+" and {left.reliance, right.reliance} <= {"", "cards"}
    return formula._replace(reliance=left.reliance or right.reliance) if lists_cards else formula


def _holder(node: Node, scope: Scope) -> Formula:
    cards = as_cards(node.children[0], scope)

    def run(work: Work) -> int | None:
        name = next((card.name for card in cards.run(work)), "")
        places = list(work.places())
        work.spend(len(places))
        lying = [place for place in places if name and work.zones[place].named(name)]
        for place in () if lying or not name else places:
            work.spend_on_matching()
            if work.is_blurred(place):
                raise Hidden
            lying += [place] if work.unseen.could_hold(place, name) else []
        if len({place.seat for place in lying}) > 1:
            raise Hidden
        return lying[0].seat if lying else None

    return made_of(PLAYER, run, cards)


def _two(combine: Callable[[Formula, Formula], Formula]) -> Callable[[Node, Scope], Formula]:
    return lambda node, scope: combine(*(scope.formula(child, TRUTH) for child in node.children))


_COMPILERS: dict[str, Callable[[Node, Scope], Formula]] = {
    "number": lambda node, scope: constant(NUMBER, number_in(node.children[0])),
    "text": _text,
    "list": _list,
    "box": lambda node, scope: names.BOX,
    "name": lambda node, scope: names.named(node.children[0], scope),
    "property": lambda node, scope: names.property_of(
        scope.formula(node.children[0]), node.children[1], scope
    ),
    "call": functions.call,
    "arithmetic": _arithmetic,
    "minus": lambda node, scope: _negative(scope.formula(node.children[0], NUMBER)),
    "holder": _holder,
    "where": lists.where,
    "each_of": lists.each,
    "best": lists.best,
    "grouped": lists.grouped,
    "or_": _two(conditions.either),
    "and_": _two(conditions.both),
    "not_": lambda node, scope: conditions.negation(scope.formula(node.children[0], TRUTH)),
    "compare": conditions.compare,
    "empty": conditions.empty,
    "among": conditions.among,
    "has_cards": conditions.has_cards,
    "some_of": conditions.some_of,
    "some_player": conditions.some_player,
    "some_empty": conditions.some_empty,
}
