"""Formulas that go through a list: `where`, `each`, `highest`, `lowest` and `grouped by`."""

from typing import Any

from replayer.rules_files.compiler.formula import (
    CARD,
    CARDS,
    NUMBER,
    PLAYER,
    TRUTH,
    WORD,
    Formula,
    Scope,
    made_of,
)
from replayer.rules_files.play.dealing import BLANK
from replayer.rules_files.play.knowledge import as_a_whole, decided
from replayer.rules_files.play.values import Held, Hidden, Partly, Unnamed, joined
from replayer.rules_files.play.work import Work
from replayer.rules_files.syntax.mistakes import mistake
from replayer.rules_files.syntax.parser import Node


def where(node: Node, scope: Scope) -> Formula:
    items = scope.list_formula(node.children[0])
    inner, key = scope.with_item(items)
    return filtered(items, key, inner.formula(node.children[1], TRUTH))


def filtered(items: Formula, key: int, test: Formula) -> Formula:
    listed, passes, size = items.run, test.run, test.size

    def keep(work: Work, candidates: Any) -> tuple[Any, ...]:
        work.spend(size * len(candidates))
        kept, variables = [], work.variables
        for item in candidates:
            variables[key] = item
            if (truth := passes(work)) is True or (truth and decided(work, truth)):
                kept.append(item)
        return tuple(kept)

    def narrowed(work: Work, part: Unnamed) -> list[Unnamed]:
        """Each card that could be among the unseen ones is put to the test."""
        place = part.place
        if not work.is_followed(place):
            return [Unnamed(place, frozenset(work.unseen.copies))]
        names = [name for name in work.unseen.names(place) if part.names is None or name in part.names]
        if BLANK in names:
            raise Hidden(place)
        kept = keep(work, [Held(name, place=place) for name in names])
        if len(kept) == len(names):
            return [part]
        return [Unnamed(place, frozenset(card.name for card in kept))] if kept else []

    def run(work: Work) -> Any:
        candidates = listed(work)
        if type(candidates) is not Partly:
            return keep(work, candidates)
        unseen = tuple(kept for part in candidates.unseen for kept in narrowed(work, part))
        seen = keep(work, candidates.seen)
        return Partly(seen, unseen) if unseen else seen

    reliance = "loose" if test.reliance else items.reliance
    return Formula(items.kind, run, items.size + 1, items.zones, reliance, words=items.words)


def each(node: Node, scope: Scope) -> Formula:
    items = scope.list_formula(node.children[1])
    inner, key = scope.with_item(items)
    return each_of(items, key, inner.formula(node.children[0]))


def each_of(items: Formula, key: int, value: Formula) -> Formula:
    """Where each value is a list, they are joined into one."""
    whole = items._replace(run=lambda work: as_a_whole(work, items.run(work)))
    pairs = _with_values(whole if value.kind in (NUMBER, WORD) else items, key, value)

    def run(work: Work) -> Any:
        values = [each for _, each in pairs(work)]
        if not value.kind.lists:
            return tuple(decided(work, each) for each in values) if value.kind == TRUTH else tuple(values)
        work.spend(sum(len(each.seen if type(each) is Partly else each) for each in values))
        return joined(values)

    def behind(work: Work) -> list[tuple[str, Any]]:
        if items.kind == CARDS:
            return [(card.name, number) for card, number in pairs(work)]
        return [pair for _ in pairs(work) if value.behind for pair in value.behind(work)]

    formula = made_of(value.kind if value.kind.lists else value.kind.listed, run, items, value)
    return formula._replace(
        behind=behind if value.kind == NUMBER else None,
        words=value.words,
        reliance="cards" if value.reliance == "cards" and not items.reliance else formula.reliance,
    )


def _with_values(items: Formula, key: int, value: Formula) -> Any:
    listed, value_of, size = items.run, value.run, value.size

    def pairs(work: Work) -> Any:
        candidates = listed(work)
        work.spend(size * len(candidates))
        for item in candidates:
            work.variables[key] = item
            yield item, value_of(work)

    return pairs


def best(node: Node, scope: Scope) -> Formula:
    """Of several that tie, the first."""
    extreme, by, of = node.children
    items = scope.list_formula(of)
    inner, key = scope.with_item(items)
    value = inner.formula(by, NUMBER)
    pairs, choose = _with_values(items, key, value), max if extreme.children[0].lower() == "highest" else min

    def run(work: Work) -> Any:
        return choose(pairs(work), key=lambda pair: pair[1], default=(() if items.kind.lists > 1 else None,))[
            0
        ]

    return made_of(items.kind.each, run, items, value)._replace(zones=items.zones)


def grouped(node: Node, scope: Scope) -> Formula:
    items = scope.list_formula(node.children[0])
    inner, key = scope.with_item(items)
    value = inner.formula(node.children[1], WORD, NUMBER, PLAYER, CARD)
    if items.kind.lists > 1:
        raise mistake(node, "These are groups already.")
    pairs = _with_values(items, key, value)

    def run(work: Work) -> Any:
        groups: dict[Any, list[Any]] = {}
        for item, shared in pairs(work):
            groups.setdefault(shared.name if type(shared) is Held else shared, []).append(item)
        return tuple(map(tuple, groups.values()))

    return made_of(items.kind.listed, run, items, value)
