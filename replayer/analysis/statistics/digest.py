"""All that the statistics keep of a match. It is plain data, so that the read model can hold it."""

from replayer.analysis.statistics.summary import Summary
from replayer.engine.measures import Measure, Measures
from replayer.text.spelling import fold
from schemas.frozen import Frozen


class ListedCard(Frozen):
    name: str
    family: str
    """What its peers share: its type or, in a list without types, its first column of words."""
    cost: int | None
    in_the_box: bool
    is_personal: bool
    """A player brought it, so it is no part of the version."""
    columns: tuple[tuple[str, str], ...]
    was: tuple[str, ...]


class Edition(Frozen):
    """The game as a match played it. Most of a designer's matches share one."""

    game: str
    title: str
    design: str
    lowest_wins: bool
    rules: str
    """The text of its rules file, if it has one."""
    cards: tuple[ListedCard, ...]
    """With what was pencilled on them before the end."""
    has_list: bool
    sample: bool
    own_measures: dict[str, tuple[Measure, ...]]
    idle: str

    @property
    def measures(self) -> Measures:
        return Measures(self.own_measures, idle=self.idle)


class Setting(Frozen):
    value: str
    of_the_rules: bool
    """False for what differs from table to table as a matter of course, such as a player's deck."""
    is_a_file: bool


class Remark(Frozen):
    """A note, or with a `rating` a player's word on the whole match."""

    event: int
    turn: int
    player: str | None
    text: str
    cards: tuple[str, ...]
    """Those that it names."""
    rating: int | None = None

    @property
    def occasion(self) -> str:
        return f"rated {self.rating}" if self.rating else f"turn {self.turn}"


class Figures(Frozen):
    counts: dict[str, dict[str, tuple[float, float]]]
    """By measure and label: the amount, and out of how many chances."""
    courses: dict[str, dict[str, tuple[float, ...]]]
    left_out: dict[str, str]
    """The measures that it can't count toward, and why."""
    moments: dict[str, dict[str, int]]
    options: dict[str, Setting]
    remarks: tuple[Remark, ...]
    broken_rules: dict[str, str]
    """The sentence of each, by its code."""


class Digest(Frozen):
    name: str
    address: str
    """Blank for a match that is not stored."""
    summary: Summary
    edition: Edition
    figures: Figures

    @property
    def subject(self) -> str:
        """What is being tested, as a filter names it."""
        return self.edition.design or self.edition.game

    def moment(self, measure: Measure, label: str) -> int | None:
        """The event at which to see for oneself what it gave to a figure."""
        moments = self.figures.moments.get(measure.key, {})
        return next((event for own, event in moments.items() if fold(own) == fold(label)), None)
