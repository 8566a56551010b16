"""Functions: `count(hand)`, `if(a, b, c)`, and looking something up in a table or a list."""

import math
from bisect import bisect_right
from collections.abc import Callable, Sequence
from itertools import combinations
from typing import Any

from replayer.rules_files.compiler.formula import (
    NOTHING,
    NUMBER,
    NUMBERS,
    PLAYER,
    TRUTH,
    WORD,
    ZONE,
    Formula,
    Kind,
    Scope,
    cards_behind,
    made_of,
)
from replayer.rules_files.compiler.names import named
from replayer.rules_files.play.knowledge import as_a_whole, decided
from replayer.rules_files.play.values import Fault, Held, Hidden, Partly
from replayer.rules_files.play.work import Work
from replayer.rules_files.syntax.mistakes import mistake
from replayer.rules_files.syntax.parser import Node
from replayer.text.spelling import as_key, cited, did_you_mean, listed, plural


def _spent(work: Work, items: Any) -> Any:
    """Going through a list takes a step for each item."""
    work.spend(len(items))
    return items


def _mod(work: Work, number: Any, divisor: Any) -> Any:
    if not divisor:
        raise Fault("it divides by zero")
    return number % divisor


def _runs(work: Work, numbers: Any) -> tuple[int, ...]:
    lengths: list[int] = []
    present = set(_spent(work, numbers))
    for number in sorted(present):
        lengths += [lengths.pop() + 1 if number - 1 in present else 1]
    return tuple(lengths)


def _seat(work: Work, number: Any) -> int:
    seated = work.setup.seated
    return seated[(int(number) - 1) % len(seated)]


def _beside(direction: int) -> Callable[[Work, int | None], int | None]:
    return lambda work, seat: None if seat is None else work.beside(seat, direction)


_PLAIN: dict[str, tuple[tuple[Kind, ...], Kind, Callable[..., Any]]] = {
    "sum": ((NUMBERS,), NUMBER, lambda work, numbers: sum(_spent(work, numbers))),
    "abs": ((NUMBER,), NUMBER, lambda work, number: abs(number)),
    "floor": ((NUMBER,), NUMBER, lambda work, number: math.floor(number)),
    "ceiling": ((NUMBER,), NUMBER, lambda work, number: math.ceil(number)),
    "mod": ((NUMBER, NUMBER), NUMBER, _mod),
    "runs": ((NUMBERS,), NUMBERS, _runs),
    "after": ((PLAYER,), PLAYER, _beside(1)),
    "before": ((PLAYER,), PLAYER, _beside(-1)),
    "seat": ((NUMBER,), PLAYER, _seat),
}


def call(node: Node, scope: Scope) -> Formula:
    token, *arguments = node.children
    name = as_key(token)
    if name in scope.file.tables:
        return _look_up(scope.file.tables[name], _only(node, 1)[0], scope)
    if name in _PLAIN:
        kinds, gives, function = _PLAIN[name]
        parts = [scope.formula(each, kind) for each, kind in zip(_only(node, len(kinds)), kinds, strict=True)]
        runs = [part.run for part in parts]
        return made_of(gives, lambda work: function(work, *[run(work) for run in runs]), *parts)
    if name in ("first", "last") and len(arguments) == 2:
        return _several(name == "last", scope.list_formula(arguments[0]), scope.formula(arguments[1], NUMBER))
    if name == "subsets":
        return _subsets(scope.list_formula(_only(node, 1)[0]), token)
    if name in _OF_A_LIST:
        return _OF_A_LIST[name](scope.list_formula(_only(node, 1)[0]))
    if name in ("min", "max"):
        return _extreme(min if name == "min" else max, arguments, scope)
    if name == "if":
        return _choice(node, scope)
    if name in (
        *scope.variables,
        *scope.file.values,
        *scope.file.defines,
        *map(as_key, scope.file.book.zones),
    ):
        return _item(named(token, scope), node, scope)
    known = (*_PLAIN, *_OF_A_LIST, "min", "max", "if", "subsets", *scope.file.tables)
    advice = did_you_mean(name, known) or f" The functions are {listed(sorted(known), most=30)}."
    raise mistake(token, f"There is no function {cited(token)}.{advice}")


def _only(node: Node, count: int) -> list[Node]:
    token, *arguments = node.children
    if len(arguments) != count:
        raise mistake(token, f"`{token}` takes {plural(count, 'value')}, not {len(arguments)}.")
    return arguments


def counted(items: Formula) -> Formula:
    """How many cards a zone holds is known, even where they are unseen."""
    listed_items, place = items.run, items.place

    def run(work: Work) -> int:
        if place and (lying := work.zones[place(work)]).unseen is not None:
            return len(lying.seen) + lying.unseen
        found = as_a_whole(work, listed_items(work))
        if type(found) is not Partly:
            return len(found)
        sizes = [work.zones[part.place].unseen if part.names is None else None for part in found.unseen]
        if None in sizes:
            raise Hidden(found.unseen[sizes.index(None)].place)
        return len(found.seen) + sum(filter(None, sizes))

    formula = made_of(NUMBER, run, items)
    return formula._replace(reliance="") if items.place else formula


def _end(index: int) -> Callable[[Formula], Formula]:
    def formula(items: Formula) -> Formula:
        listed_items = items.run

        def run(work: Work) -> Any:
            found = listed_items(work)
            if type(found) is Partly:
                if index and items.place and work.zones[items.place(work)].on_top:
                    return found.seen[index]
                found.refuse()
            return found[index] if found else _no_item(items.kind.each)

        return made_of(items.kind.each, run, items)._replace(words=items.words)

    return formula


def _several(from_the_end: bool, items: Formula, number: Formula) -> Formula:
    def run(work: Work) -> Any:
        found, count = _spent(work, items.run(work)), max(0, int(number.run(work)))
        return found[max(0, len(found) - count) :] if from_the_end else found[:count]

    return made_of(items.kind, run, items, number)


def _subsets(items: Formula, at: Any) -> Formula:
    """All but the empty one."""
    if items.kind.lists > 1:
        raise mistake(at, "These are groups already.")

    def run(work: Work) -> Any:
        found = items.run(work)
        work.spend(2 ** len(found))
        return tuple(each for size in range(1, len(found) + 1) for each in combinations(found, size))

    return made_of(items.kind.listed, run, items)


def _no_item(kind: Kind) -> Any:
    return () if kind.lists else {NUMBER: 0, TRUTH: False}.get(kind)


def _distinct(items: Formula) -> Formula:
    def run(work: Work) -> tuple[Any, ...]:
        return tuple(
            {it.name if type(it) is Held else it: it for it in _spent(work, items.run(work))}.values()
        )

    return made_of(items.kind, run, items)._replace(words=items.words)


_OF_A_LIST = {"count": counted, "first": _end(0), "last": _end(-1), "distinct": _distinct}


def _extreme(choose: Any, arguments: Sequence[Node], scope: Scope) -> Formula:
    """Of a list, or of several numbers. That of an empty list is 0."""
    if len(arguments) == 1:
        numbers = scope.formula(arguments[0], NUMBERS)
        return made_of(NUMBER, lambda work: choose(_spent(work, numbers.run(work)), default=0), numbers)
    parts = [scope.formula(each, NUMBER) for each in arguments]
    return made_of(NUMBER, lambda work: choose([part.run(work) for part in parts]), *parts)


def _choice(node: Node, scope: Scope) -> Formula:
    condition, if_so, if_not = _only(node, 3)
    test, first, second = scope.formula(condition, TRUTH), scope.formula(if_so), scope.formula(if_not)
    kinds = {first.kind, second.kind} - {NOTHING}
    if len(kinds) > 1 or (first.kind != second.kind and _no_item(next(iter(kinds))) is not None):
        raise mistake(if_not, f"`if` gives {first.kind} in one case, and {second.kind} in the other.")
    holds = test.run

    def chosen(work: Work) -> Formula:
        return first if decided(work, holds(work)) else second

    def behind(work: Work) -> Any:
        run = cards_behind(chosen(work))
        return run(work) if run else ()

    formula = made_of(next(iter(kinds), NOTHING), lambda work: chosen(work).run(work), test, first, second)
    if first.place and second.place:
        one, other = first.place, second.place
        zone = made_of(ZONE, lambda work: (one if decided(work, holds(work)) else other)(work), test)
        return zone._replace(zones=first.zones | second.zones)
    return formula._replace(behind=behind)


def _look_up(table: dict[Any, Any], argument: Node, scope: Scope) -> Formula:
    """A number finds the last key that it has reached, as a spreadsheet's look-up does."""
    if all(isinstance(key, str) for key in table):
        word = scope.formula(argument, WORD)
        return made_of(NUMBER, lambda work: table.get(word.run(work), 0), word)
    number, keys = scope.formula(argument, NUMBER), sorted(table)
    values = [0, *(table[key] for key in keys)]
    return made_of(NUMBER, lambda work: values[bisect_right(keys, number.run(work))], number)


def _item(items: Formula, node: Node, scope: Scope) -> Formula:
    token = node.children[0]
    if not items.kind.lists:
        raise mistake(token, f"`{token}` is {items.kind}, so nothing can be looked up in it.")
    number = scope.formula(_only(node, 1)[0], NUMBER)

    def run(work: Work) -> Any:
        found, at = items.run(work), number.run(work)
        if at not in range(1, len(found) + 1):
            raise Fault(f"`{token}` has no item {at}")
        return found[int(at) - 1]

    return made_of(items.kind.each, run, items, number)
