"""The scores of a match as lines, with a step for each move in force."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from replayer.analysis.score_card import score_card
from replayer.record.match import Match
from replayer.text.tokens import show_points
from schemas.fields import Points

_Changes = list[tuple[int, Points]]


class Line(NamedTuple):
    """A player's, a team's or the whole table's. It has the colour of `seat`, and `path` is SVG."""

    name: str
    seat: int
    path: str
    final: str


class Graph(NamedTuple):
    """It is drawn in a box that is `width` moves wide and 100 high. `rounds` begin at those moves."""

    width: int
    lines: tuple[Line, ...]
    top: str
    bottom: str
    mark: int | None
    rounds: tuple[int, ...]
    lowest_wins: bool


def score_graphs(matches: Sequence[Match], mark: int | None = None) -> list[Graph]:
    """All to one scale, so that they can be compared by eye. `mark` is a move to draw a line at."""
    histories = [_changes(match) for match in matches]
    seen = {0, *(points for history in histories for changes in history.values() for _, points in changes)}
    bottom = min(seen)
    top = max(*seen, bottom + 1)
    width = max(1, *(len(match.frames) for match in matches))

    def path(changes: _Changes, end: int) -> str:
        (start, first), *later = ((x, f"{float(100 * (top - y) / (top - bottom)):.4g}") for x, y in changes)
        return f"M{start} {first}{''.join(f'H{x - 1}L{x} {height}' for x, height in later)}H{max(1, end)}"

    def graph(match: Match, history: dict[str, _Changes]) -> Graph:
        end, rounds = len(match.frames), [1, *(frame.state.turn.round for frame in match.frames)]
        return Graph(
            width,
            tuple(
                Line(line.name, line.seats[0], path(history[line.name], end), show_points(line.points))
                for line in score_card(match.state)
            ),
            show_points(top),
            show_points(bottom),
            None if mark is None else min(match.frames_before(mark) + 1, end),
            tuple(x for x in range(1, end + 1) if rounds[x] != rounds[x - 1]),
            match.state.setup.wins == "lowest",
        )

    return list(map(graph, matches, histories))


def _changes(match: Match) -> dict[str, _Changes]:
    """Where each line begins, and each move that changes it."""
    changes: dict[str, _Changes] = defaultdict(list)
    last = None
    for x, state in enumerate((match.opening, *(frame.state for frame in match.frames))):
        if state.standing.scores != last:
            last = state.standing.scores
            for line in score_card(state):
                if not changes[line.name] or changes[line.name][-1][1] != line.points:
                    changes[line.name].append((x, line.points))
    return changes
