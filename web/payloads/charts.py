"""The shapes of the statistics' charts, each in a box of 100 by 100."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import ceil, floor, log10
from typing import NamedTuple

from replayer.analysis.statistics.figures import Bounds, Figure, number
from replayer.analysis.statistics.peers import WORTH_TELLING
from replayer.analysis.statistics.yields import CardYield


class Bar(NamedTuple):
    """It runs from `start` for `length`. The whisker is a win rate's interval, or an average's spread."""

    start: float
    length: float
    whisker: tuple[float, float] | None


class Scale(NamedTuple):
    low: float
    high: float

    @classmethod
    def to_fit(cls, values: Sequence[float]) -> "Scale":
        """It always includes 0, so that twice the length is twice as much."""
        low, high = min((0, *values)), max((0, *values))
        return cls(low, high if high > low else 1)

    def place(self, value: float) -> float:
        return round(100 * (value - self.low) / (self.high - self.low), 1)

    def bar(self, figure: Figure, bounds: Bounds | None) -> Bar:
        start, end = sorted((self.place(0), self.place(figure.value or 0)))
        whisker = (self.place(bounds.low), self.place(bounds.high)) if bounds else None
        return Bar(start, round(end - start, 1), whisker)

    def ticks(self, least_step: float = 0) -> list[float]:
        """A few round numbers within it."""
        rough = max((self.high - self.low) / 6, least_step)
        unit = 10.0 ** floor(log10(rough))
        step = next(unit * times for times in (1, 2, 5, 10) if unit * times >= rough)
        return [step * n for n in range(ceil(self.low / step), floor(self.high / step) + 1)]


class Lines(NamedTuple):
    """An SVG path for each version. It is blank for one that has no rounds to show."""

    paths: list[str]
    rounds: int
    top: str
    bottom: str


class Dot(NamedTuple):
    x: float
    y: float
    version: int
    card: str = ""
    named: bool = False


class Plot(NamedTuple):
    """Cost runs across, and points a play upward. `costs` and `levels` are places with their labels."""

    dots: list[Dot]
    lines: list[tuple[Dot, Dot]]
    costs: list[tuple[float, str]]
    levels: list[tuple[float, str]]


def plot_of(versions: Iterable[Sequence[CardYield]], card: str = "") -> Plot | None:
    """The standouts and `card` are named. Each version has the line of its largest family's peers."""
    priced = [[(row.cost, row) for row in rows if row.cost is not None] for rows in versions]
    costs = [cost for rows in priced for cost, _ in rows]
    if len(set(costs)) < 2:
        return None
    across = Scale(min(costs) - 0.5, max(costs) + 0.5)
    up = Scale.to_fit(
        [1.1 * value for rows in priced for _, row in rows for value in (row.value, row.peers or 0)]
    )
    dots, lines = [], []
    for version, rows in enumerate(priced):
        for cost, row in rows:
            named = row.card == card or row.doubt < WORTH_TELLING
            dots.append(
                Dot(across.place(cost), round(100 - up.place(row.value), 1), version, row.card, named)
            )
        family = max(
            families := [row.family for _, row in rows], key=Counter(families).__getitem__, default=""
        )
        on_it = sorted(
            Dot(across.place(cost), round(100 - up.place(row.peers), 1), version)
            for cost, row in rows
            if row.family == family and row.peers is not None
        )
        lines += [(on_it[0], on_it[-1])] if on_it else []
    return Plot(
        sorted(dots, key=lambda dot: dot.named),
        lines,
        [(across.place(cost), number(cost)) for cost in across.ticks(least_step=1)],
        [(round(100 - up.place(level), 1), number(level, 2)) for level in up.ticks()],
    )


def scale_of(figures: Sequence[Figure], intervals: bool = False) -> Scale | None:
    """One scale for figures that are to be compared. A lone number has nothing to be drawn against."""
    if figures[0].is_percentage:
        return Scale(0, 1)
    values = [figure.value for figure in figures if figure.value is not None]
    ends = [end for figure in figures if (it := figure.bounds(intervals)) for end in (it.low, it.high)]
    return Scale.to_fit([*values, *ends]) if len(values) > 1 or len(set(ends)) > 1 else None


def lines_of(courses: Sequence[Sequence[tuple[float, int]]]) -> Lines:
    scale = Scale.to_fit([value for course in courses for value, _ in course])
    rounds = max(map(len, courses))

    def path(course: Sequence[tuple[float, int]]) -> str:
        points = (
            f"{100 * at / max(1, rounds - 1):.1f} {100 - scale.place(value):.1f}"
            for at, (value, _) in enumerate(course)
        )
        # A single round has no line, so it gets a short dash.
        dash = "h2" if len(course) == 1 else ""
        return f"M{'L'.join(points)}{dash}" if course else ""

    return Lines(list(map(path, courses)), rounds, number(scale.high), number(scale.low))
