"""A measure added up over matches, and how it reads."""

from collections.abc import Sequence
from math import floor, sqrt
from typing import NamedTuple

from replayer.analysis.statistics.digest import Digest
from replayer.engine.measures import Kind
from replayer.text.spelling import plural
from schemas.fields import Points
from schemas.frozen import Frozen

_Z = 1.959964  # 95% of a normal distribution lies within this many standard deviations.


class Part(Frozen):
    """What one match gave to a figure."""

    match: Digest
    amount: float
    of: float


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
    def interval(self) -> tuple[float, float] | None:
        return wilson(int(self.total), int(self.of)) if self.kind == "wins" and self.of else None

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

    @property
    def bounds(self) -> str:
        """A win rate's interval, or a mean's spread."""
        if interval := self.interval:
            return f"{percent(interval[0])}–{percent(interval[1])}%"
        least, most = self.spread or (0, 0)
        return "" if least == most else f"{number(least)}{' to ' if least < 0 else '–'}{number(most)}"

    def told_by_match(self) -> list[tuple[Digest, str]]:
        """The matches behind it, each with what it gave, the largest first."""
        if self.kind == "mean":
            means = sorted(((it.match, it.amount / it.of) for it in self.parts), key=lambda it: -it[1])
            return [(match, number(mean)) for match, mean in means]
        parts = sorted(self.parts, key=lambda part: -part.amount)
        out_of = {"wins": "{} of {}", "rate": "{} of {}", "per_turn": "{} in {} turns"}.get(self.kind, "{}")
        return [(part.match, out_of.format(number(part.amount), number(part.of))) for part in parts]


def wilson(wins: int, tries: int) -> tuple[float, float]:
    """The Wilson score interval at 95%, which stays honest for few tries and for rates of 0 or 1."""
    middle = wins + _Z**2 / 2
    reach = _Z * sqrt(wins * (tries - wins) / tries + _Z**2 / 4)
    low, high = (middle - reach) / (tries + _Z**2), (middle + reach) / (tries + _Z**2)
    return low if wins else 0.0, high if wins < tries else 1.0


def number(value: Points | float, places: int = 1) -> str:
    """A half is rounded up, as people do it: `round` would make 3.25 into 3.2."""
    rounded = floor(float(value) * 10**places + 0.5) / 10**places
    return f"{rounded:,.{places}f}".rstrip("0").rstrip(".")


def percent(share: float) -> str:
    """Rounding never turns seldom into never, or nearly always into always."""
    return number(100 * share) if 0 < share < 0.01 or 0.99 < share < 1 else str(int(100 * share + 0.5))
