"""The moves that a logged one may have been meant as: one card, count or player away from it."""

from collections.abc import Iterator, Mapping
from itertools import combinations
from typing import Any, NamedTuple

from marshmallow import ValidationError

from replayer.analysis.slips.arguments import Part, parts, with_part, words_in
from replayer.analysis.slips.edits import Slip
from replayer.analysis.slips.priors import Priors
from replayer.engine.moves import Move
from schemas.fields import Points

_LONGEST_REORDERED = 8


class Variant(NamedTuple):
    slip: Slip
    path: tuple[int, ...]
    value: Any
    odds: float

    def of(self, move: Move) -> Move:
        return Move.of(move.verb, with_part(move.args, self.path, self.value), move.player, move.reaction)


def variants(move: Move, priors: Priors, suspects: Mapping[str, float]) -> Iterator[Variant]:
    """A suspect word may be the one that is missing from the move, or the one that is wrongly in it."""

    def weight(value: Any) -> float:
        weights = [suspects[word] for word in words_in(value) if word in suspects]
        return max(weights) * len(weights) if weights else 1

    for part in parts(move.args):
        if part.is_list:
            for variant, item in _lists(part, priors):
                if variant.value or _may_be_empty(move, part):
                    yield variant._replace(odds=variant.odds * weight(item))
        elif part.is_number:
            yield from _numbers(part, priors)
        else:
            own = weight(part.value) ** 0.5
            slip = (
                Slip.WRONG_PLAYER if part.value in priors.violation.opening.setup.players else Slip.WRONG_CARD
            )
            for other, share in _stand_ins(part, priors).items():
                if other != part.value:
                    yield Variant(slip, part.path, other, 0.3 * share * max(own, weight(other)))


def _may_be_empty(move: Move, part: Part) -> bool:
    shape = move.verb.syntax.shape
    try:
        shape.load(shape.dump(with_part(move.args, part.path, ())))
    except ValidationError:
        return False
    return True


def _stand_ins(part: Part, priors: Priors) -> dict[Any, float]:
    """The parts of the same sort, each with its share of the odds."""
    setup = priors.violation.opening.setup
    counts = {value: 1 + uses**0.5 for value, uses in priors.seen[part.sort].most_common(60)}
    if part.value in setup.players:
        counts = dict.fromkeys(setup.players, 1)
    elif part.value in priors.cards:
        counts = {name: 1 + priors.uses[name] ** 0.5 for name in priors.cards}
    total = sum(counts.values())
    return {value: count / total for value, count in counts.items()}


def _numbers(part: Part, priors: Priors) -> Iterator[Variant]:
    steps: dict[Points, float] = {1: 0.3, 2: 0.1, 3: 0.03}
    for miscount in filter(None, priors.miscount or ()):
        steps.setdefault(max(miscount, -miscount), 0.03)
    for step, odds in steps.items():
        for number in (part.value - step, part.value + step):
            yield Variant(Slip.WRONG_COUNT, part.path, number, odds if part.value else odds / 10)
    if part.value:
        yield Variant(Slip.WRONG_COUNT, part.path, -part.value, 0.02)


def _lists(part: Part, priors: Priors) -> Iterator[tuple[Variant, Any]]:
    """Each with the item that it is about."""
    items, path = part.value, part.path
    for item in dict.fromkeys(items):
        at, copies = items.index(item), items.count(item)
        others = tuple(other for other in items[at:] if other != item)
        for change, odds in ((-1, 0.3), (1, 0.3), (-2, 0.1), (2, 0.1), (-3, 0.02), (3, 0.02)):
            if copies + change >= 0:
                recounted = items[:at] + (item,) * (copies + change) + others
                slip = Slip.WRONG_COUNT if copies + change else Slip.EXTRA_CARD
                yield Variant(slip, path, recounted, odds if copies > 1 else odds / 2), item
    first = next((seen for item in items for seen in parts(item, (*path, 0), str(part.sort))), None)
    for other, share in _stand_ins(first, priors).items() if first else ():
        if other not in items:
            yield Variant(Slip.MISSING_CARD, path, (*items, other), 0.1 * share), other
        for item in dict.fromkeys(items):
            if items.count(item) > 1 and other != item:
                swapped = tuple(other if each == item else each for each in items)
                yield Variant(Slip.WRONG_CARD, path, swapped, 0.2 * share), other
    if len(items) <= _LONGEST_REORDERED:
        for at, later in combinations(range(len(items)), 2):
            turned = list(items)
            turned[at], turned[later] = items[later], items[at]
            yield Variant(Slip.WRONG_CARD, path, tuple(turned), 0.03), None
