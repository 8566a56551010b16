"""The scores of a match as lines, with a step for each move in force."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from replayer.record.match import Match
from replayer.text.tokens import show_points
from schemas.fields import Points


class Graph(NamedTuple):
    """`paths` are SVG, one for each player, in a box that is `width` moves wide and 100 high."""

    width: int
    paths: tuple[str, ...]
    players: tuple[str, ...]
    finals: tuple[str, ...]
    top: str
    bottom: str
    mark: int | None


def score_graph(match: Match, mark: int | None = None, also: Iterable[Match] = ()) -> Graph:
    """`mark` is a move to draw a line at. The scale is made to fit the matches in `also` too."""
    scores = _scores(match)
    histories = [scores, *map(_scores, also)]
    seen = {0, *(points for history in histories for row in set(history) for points in row)}
    bottom = min(seen)
    top = max(*seen, bottom + 1)
    return Graph(
        max(1, *(len(history) - 1 for history in histories)),
        tuple(_path(own, bottom, top) for own in zip(*scores, strict=True)),
        match.header.players,
        tuple(map(show_points, scores[-1])),
        show_points(top),
        show_points(bottom),
        None if mark is None else min(match.frames_before(mark) + 1, len(match.frames)),
    )


def _scores(match: Match) -> list[tuple[Points, ...]]:
    return [match.opening.standing.scores, *(frame.state.standing.scores for frame in match.frames)]


def _path(scores: Sequence[Points], bottom: Points, top: Points) -> str:
    def height(points: Points) -> str:
        return f"{float(100 * (top - points) / (top - bottom)):.4g}"

    changes = (x for x in range(1, len(scores)) if scores[x] != scores[x - 1])
    steps = "".join(f"H{x - 1}L{x} {height(scores[x])}" for x in changes)
    return f"M0 {height(scores[0])}{steps}H{max(1, len(scores) - 1)}"
