"""The shapes of the statistics' charts, each in a box of 100 by 100."""

from collections.abc import Sequence
from typing import NamedTuple

from replayer.analysis.statistics.figures import Figure, number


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

    def bar(self, figure: Figure) -> Bar:
        start, end = sorted((self.place(0), self.place(figure.value or 0)))
        least, most = figure.interval or figure.spread or (0, 0)
        return Bar(
            start, round(end - start, 1), (self.place(least), self.place(most)) if least < most else None
        )


class Lines(NamedTuple):
    """An SVG path for each version. It is blank for one that has no rounds to show."""

    paths: list[str]
    rounds: int
    top: str
    bottom: str


def scale_of(figures: Sequence[Figure]) -> Scale | None:
    """One scale for figures that are to be compared. A lone number has nothing to be drawn against."""
    if figures[0].is_percentage:
        return Scale(0, 1)
    values = [figure.value for figure in figures if figure.value is not None]
    ends = [end for figure in figures for end in figure.spread or ()]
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
