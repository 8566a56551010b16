"""The pad on which one match's measures are counted."""

from collections.abc import Iterable

from replayer.analysis.statistics.counted_moves import Story
from replayer.engine.measures import FIRST_TURN, OWNER_WINS, Measure
from replayer.text.spelling import fold
from schemas.fields import Points

Counts = dict[str, dict[str, tuple[Points, Points]]]
"""By measure and label: the amount, and out of how many chances."""


class Tally:
    def __init__(self, story: Story) -> None:
        self.story = story
        self.standing = story.match.state.standing
        self.counts: Counts = {}
        self.courses: dict[str, dict[str, tuple[float, ...]]] = {}
        self.left_out: dict[str, str] = {}
        self.moments: dict[tuple[str, str], int] = {}
        self._owners: dict[str, set[int]] = {}

    @property
    def why_no_result(self) -> str:
        return "abandoned" if self.standing.status == "abandoned" else "unfinished"

    def leave_out(self, why: str, *measures: Measure) -> None:
        """Nothing that is counted for these from now on is kept. The first reason given is the one shown."""
        for measure in measures:
            self.left_out.setdefault(measure.key, why)

    def add(
        self, measure: Measure, amount: Points = 1, *, of: Points = 1, label: str = "", at: int = 0
    ) -> None:
        """`at` is an event to open the match at."""
        if measure.key in self.left_out:
            return
        counts = self.counts.setdefault(measure.key, {})
        so_far, chances = counts.get(label, (0, 0))
        counts[label] = (so_far + amount, chances + of)
        if at:
            self.moments.setdefault((measure.key, fold(label)), at)

    def add_per_turn(self, measure: Measure, amounts: Iterable[tuple[int, Points]]) -> None:
        """Each amount comes with its turn. Only the turns that were logged whole count."""
        if logged := self.story.logged:
            self.add(measure, sum(amount for turn, amount in amounts if turn in logged), of=len(logged))

    def add_course(self, measure: Measure, by_round: Iterable[Points | float], label: str = "") -> None:
        if measure.key not in self.left_out and (values := tuple(map(float, by_round))):
            self.courses.setdefault(measure.key, {})[label] = values

    def add_card(self, use: Measure, name: str, turn: int, seat: int, copies: int = 1) -> None:
        """In the order of play. Whoever buys or plays a card is one of its owners."""
        self.add(use, copies, label=name)
        owners = self._owners.setdefault(name, set())
        if not owners:
            self.add(FIRST_TURN, turn, label=name)
        if seat not in owners:
            owners.add(seat)
            self.add(OWNER_WINS, int(seat == self.standing.winner), label=name)
