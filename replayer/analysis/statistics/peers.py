"""Judging cards by their peers: a line through what each gives for its cost, and who lies far off it."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from replayer.analysis.statistics.chance import beyond
from replayer.analysis.statistics.figures import Figure

WORTH_TELLING = 0.1
"""A finding is told where chance alone would give one like it in fewer than this share of playtests."""
FEWEST_CARDS = 4

_MOST_OUTLIERS = 4
_SLACK = 0.1
"""Cards are never meant to be quite alike: this share of the average is scatter that any list may have."""


class Sample(NamedTuple):
    card: str
    cost: float
    value: float
    tries: float
    scatter: float
    """The sum of squares of its matches about its value."""
    freedom: int

    @classmethod
    def of(cls, card: str, cost: float | None, figure: Figure) -> "Sample":
        value = figure.total / figure.of
        scatter = sum((part.amount - value * part.of) ** 2 / part.of for part in figure.parts)
        return cls(card, cost or 0, value, figure.of, scatter, len(figure.parts) - 1)


class Verdict(NamedTuple):
    expected: float
    """What its peers give at its cost."""
    doubt: float
    """The chance that one of all the cards compared lies this far off by luck; 1 for an ordinary card."""


class _Line:
    """A card lies off it by its design, and by the luck of its few plays."""

    def __init__(self, peers: Sequence[Sample]) -> None:
        self._count = count = len(peers)
        self._cost = sum(it.cost for it in peers) / count
        self._value = sum(it.value for it in peers) / count
        self._cost_scatter = sum((it.cost - self._cost) ** 2 for it in peers)
        rise = sum((it.cost - self._cost) * (it.value - self._value) for it in peers)
        self._slope = rise / self._cost_scatter if self._cost_scatter else 0
        self._freedom = count - (2 if self._cost_scatter else 1)
        self._off = sum((it.value - self.at(it.cost)) ** 2 for it in peers) / self._freedom
        repeats = sum(it.freedom for it in peers)
        self._luck = sum(it.scatter for it in peers) / repeats if repeats else self._off
        slack = _SLACK * sum(abs(it.value) for it in peers) / count
        by_luck = sum(self._luck / it.tries for it in peers) / count
        self._design = max(self._off - by_luck, slack**2, 1e-9)

    def at(self, cost: float) -> float:
        return self._value + self._slope * (cost - self._cost)

    def distance(self, card: Sample) -> float:
        """In standard deviations. A card that swings more than its peers needs to lie further off."""
        luck = max(self._luck, (card.scatter + 2 * self._luck) / (card.freedom + 2))
        reach = (card.cost - self._cost) ** 2 / self._cost_scatter if self._cost_scatter else 0
        of_the_line = self._off * (1 / self._count + reach)
        return abs(card.value - self.at(card.cost)) / sqrt(self._design + luck / card.tries + of_the_line)

    def doubt(self, card: Sample, compared: int) -> float:
        return min(1.0, compared * beyond(self.distance(card), self._freedom))


def judged(cards: Sequence[Sample], compared: int) -> dict[str, Verdict]:
    """By Rosner's test: the furthest few are set aside in turn, so that one outlier can't hide another."""
    if len(cards) < FEWEST_CARDS:
        return {}
    rest, line = list(cards), _Line(cards)
    peers_line, suspects, outliers = line, [], 0
    for _ in range(min(_MOST_OUTLIERS, len(cards) // FEWEST_CARDS)):
        suspects.append(suspect := max(rest, key=line.distance))
        rest.remove(suspect)
        line = _Line(rest)
        if line.doubt(suspect, compared) < WORTH_TELLING:
            peers_line, outliers = line, len(suspects)
    doubts = {it.card: peers_line.doubt(it, compared) for it in suspects[:outliers] if it.tries > 1}
    return {it.card: Verdict(peers_line.at(it.cost), doubts.get(it.card, 1.0)) for it in cards}
