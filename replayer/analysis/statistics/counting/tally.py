"""The pad on which one match's measures are counted. Games know it as the engine's `Tally`."""

from collections import Counter
from collections.abc import Callable
from typing import Any, TypeVar

from replayer.analysis.statistics.counting.counted_moves import MOST_ROUNDS, CountedMoves
from replayer.engine.measures import Measure
from replayer.engine.state import State
from schemas.fields import Points

F = TypeVar("F")


class MatchTally:
    def __init__(self, counted: CountedMoves) -> None:
        self.counted = counted
        self.state: State[Any] = counted.moves[-1].frame.state if counted.moves else counted.match.opening
        self.gapped = counted.gapped
        self.counts: dict[str, dict[str, tuple[float, float]]] = {}
        self.courses: dict[str, dict[str, tuple[float, ...]]] = {}
        self.left_out: dict[str, str] = {}
        self.moments: dict[str, dict[str, int]] = {}

    def facts_of(self, kind: type[F]) -> list[F]:
        return [fact for _, fact in self.counted.facts_of(kind)]

    def leave_out(self, why: str, *measures: Measure) -> None:
        """Nothing that is counted for these from now on is kept. The first reason given is the one shown."""
        for measure in measures:
            self.left_out.setdefault(measure.key, why)

    def needs_an_end(self, *measures: Measure) -> None:
        if (status := self.state.standing.status) != "finished":
            self.leave_out("abandoned" if status == "abandoned" else "unfinished", *measures)

    def add(
        self, measure: Measure, amount: Points = 1, *, of: Points = 1, label: str = "", at: int = 0
    ) -> None:
        """`at` is an event to open the match at."""
        if measure.key in self.left_out:
            return
        counts = self.counts.setdefault(measure.key, {})
        so_far, chances = counts.get(label, (0.0, 0.0))
        counts[label] = (so_far + amount, chances + of)
        if at:
            self.moments.setdefault(measure.key, {}).setdefault(label, at)

    def add_per_turn(self, measure: Measure, kind: type[F], amount: Callable[[F], Points]) -> None:
        if logged := self.counted.logged:
            whole = (fact for when, fact in self.counted.facts_of(kind) if when.turn in logged)
            self.add(measure, sum(map(amount, whole)), of=len(logged))

    def add_per_round(self, measure: Measure, kind: type[F], label: Callable[[F], str]) -> None:
        uses = Counter((label(fact), when.round) for when, fact in self.counted.facts_of(kind))
        rounds = range(1, min(self.counted.rounds, MOST_ROUNDS) + 1)
        for name in dict.fromkeys(name for name, _ in uses):
            self._keep_course(measure, name, tuple(float(uses[name, number]) for number in rounds))

    def add_course(self, measure: Measure, value: Callable[[Any], Points | float], label: str = "") -> None:
        self._keep_course(measure, label, tuple(float(value(end)) for end in self.counted.round_ends()))

    def _keep_course(self, measure: Measure, label: str, values: tuple[float, ...]) -> None:
        if values and measure.key not in self.left_out:
            self.courses.setdefault(measure.key, {})[label] = values
