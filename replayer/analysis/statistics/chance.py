"""How far chance alone can carry a figure."""

from collections.abc import Sequence
from math import erfc, exp, lgamma, log, log1p, sqrt
from typing import NamedTuple

_Z = 1.959964  # 95% of a normal distribution lies within this many standard deviations.
_T_OF_FEW = {1: 12.706, 2: 4.303, 3: 3.182}


class Estimate(NamedTuple):
    value: float
    variance: float
    freedom: int

    @property
    def interval(self) -> tuple[float, float]:
        """At 95%, by Student's t."""
        n = self.freedom
        t = _T_OF_FEW.get(n) or sqrt(n * (exp((_Z * (8 * n + 3) / (8 * n + 1)) ** 2 / n) - 1))
        return self.value - t * sqrt(self.variance), self.value + t * sqrt(self.variance)


def estimate(by_match: Sequence[tuple[float, float]]) -> Estimate | None:
    """Amounts over chances. Turns of one match are alike, so it is the matches that count as samples."""
    matches, chances = len(by_match), sum(of for _, of in by_match)
    if matches < 2 or not chances:
        return None
    value = sum(amount for amount, _ in by_match) / chances
    scatter = sum((amount - value * of) ** 2 for amount, of in by_match)
    return Estimate(value, scatter * matches / (matches - 1) / chances**2, matches - 1)


def wilson(wins: int, tries: int) -> tuple[float, float]:
    """The Wilson score interval at 95%, which stays honest for few tries and for rates of 0 or 1."""
    middle = wins + _Z**2 / 2
    reach = _Z * sqrt(wins * (tries - wins) / tries + _Z**2 / 4)
    low, high = (middle - reach) / (tries + _Z**2), (middle + reach) / (tries + _Z**2)
    return low if wins else 0.0, high if wins < tries else 1.0


def beyond(t: float, freedom: float) -> float:
    """The chance of Student's t lying this far out on one side, by Wallace's approximation."""
    z = (8 * freedom + 1) / (8 * freedom + 3) * sqrt(freedom * log1p(t * t / freedom))
    return erfc(z / sqrt(2)) / 2


def at_least(hits: int, tries: int, rate: float) -> float:
    """The chance of this many hits or more."""
    if not 0 < rate < 1:
        return float(hits <= 0 or rate >= 1)

    def exactly(k: int) -> float:
        ways = lgamma(tries + 1) - lgamma(k + 1) - lgamma(tries - k + 1)
        return exp(ways + k * log(rate) + (tries - k) * log1p(-rate))

    return min(1.0, sum(map(exactly, range(hits, tries + 1))))
