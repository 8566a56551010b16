"""A measure added up over matches, and how it reads."""

from collections.abc import Sequence
from math import floor
from typing import NamedTuple

from replayer.analysis.statistics.chance import Estimate, estimate, wilson
from replayer.analysis.statistics.digest import Digest
from replayer.engine.measures import Kind
from replayer.text.spelling import plural
from schemas.frozen import Frozen


class Part(Frozen):
    """What one match gave to a figure."""

    match: Digest
    amount: float
    of: float


class Bounds(NamedTuple):
    low: float
    high: float
    likely: bool
    """An interval, and not the least and the most."""
    told: str


class Figure(NamedTuple):
    kind: Kind
    total: float
    of: float
    """The chances; for a share, the whole; for a total, the matches that could add to it."""
    parts: Sequence[Part]

    @property
    def value(self) -> float | None:
        """None where there is nothing to go on."""
        if self.kind == "total":
            return float(self.total) if self.of else None
        if self.kind == "most":
            return max((float(part.amount) for part in self.parts), default=None)
        return float(self.total / self.of) if self.of else None

    @property
    def is_percentage(self) -> bool:
        return self.kind in ("wins", "rate", "share")

    @property
    def is_rate(self) -> bool:
        """It is shown with its count."""
        return self.is_percentage or self.kind == "per_turn"

    @property
    def estimate(self) -> Estimate | None:
        if self.kind not in ("wins", "rate", "mean", "per_turn"):
            return None
        return estimate([(part.amount, part.of) for part in self.parts])

    @property
    def interval(self) -> tuple[float, float] | None:
        """Where the true figure likely lies, at 95%."""
        if self.kind == "wins":
            return wilson(int(self.total), int(self.of)) if self.of else None
        if not (known := self.estimate):
            return None
        low, high = known.interval
        low = low if any(part.amount < 0 for part in self.parts) else max(low, 0)
        return low, min(high, 1) if self.kind == "rate" else high

    @property
    def spread(self) -> tuple[float, float] | None:
        """The least and the most of the matches in a mean."""
        amounts = [float(part.amount / part.of) for part in self.parts] if self.kind == "mean" else []
        return (min(amounts), max(amounts)) if amounts else None

    @property
    def headline(self) -> str:
        if (value := self.value) is None:
            return "–"
        if self.is_percentage:
            return f"{percent(value)}%"
        return number(value, 2 if self.kind == "per_turn" else 1)

    @property
    def basis(self) -> str:
        """What it rests on: `2 of 3`."""
        if self.value is None:
            return ""
        if self.is_percentage:
            return f"{number(self.total)} of {number(self.of)}"
        if self.kind == "per_turn":
            return f"{number(self.total)} in {plural(int(self.of), 'turn')}"
        return plural(len(self.parts), "match", "matches")

    def bounds(self, intervals: bool) -> Bounds | None:
        """A win rate's interval and an average's spread or, where `intervals` are asked for, any figure's."""
        likely = intervals or self.kind == "wins"
        low, high = (self.interval if likely else self.spread) or (0, 0)
        if low == high:
            return None
        if self.is_percentage:
            return Bounds(low, high, likely, f"{percent(low)}–{percent(high)}%")
        places = 2 if self.kind == "per_turn" else 1
        return Bounds(
            low, high, likely, f"{number(low, places)}{' to ' if low < 0 else '–'}{number(high, places)}"
        )

    def told_by_match(self) -> list[tuple[Digest, str]]:
        """The matches behind it, each with what it gave, the largest first."""
        if self.kind == "mean":
            means = sorted(((it.match, it.amount / it.of) for it in self.parts), key=lambda it: -it[1])
            return [(match, number(mean)) for match, mean in means]
        parts = sorted(self.parts, key=lambda part: -part.amount)
        out_of = {"wins": "{} of {}", "rate": "{} of {}", "per_turn": "{} in {} turns"}.get(self.kind, "{}")
        return [(part.match, out_of.format(number(part.amount), number(part.of))) for part in parts]


def number(value: float, places: int = 1) -> str:
    """The one way of rounding. A half goes away from 0, as people do it: `round` would make 7.25 into 7.2."""
    units = floor(round(abs(float(value)) * 10**places, 6) + 0.5)
    rounded = (units if value > 0 else -units) / 10**places
    return f"{rounded:,.{places}f}".rstrip("0").rstrip(".") if places else f"{rounded:,.0f}"


def percent(share: float) -> str:
    """Rounding never turns seldom into never, or nearly always into always."""
    return number(100 * share) if 0 < share < 0.01 or 0.99 < share < 1 else number(100 * share, 0)
