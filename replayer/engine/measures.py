"""What can be measured, and the measures of every game. A game adds its own in its `measures.py`."""

from collections.abc import Callable, Mapping
from itertools import chain
from types import MappingProxyType
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

from replayer.engine.facts import Fact
from schemas.fields import Points

F = TypeVar("F")
Kind = Literal["wins", "rate", "share", "mean", "per_turn", "most", "total", "course"]


class Measure(NamedTuple):
    """Each match gives an amount out of so many chances, and `kind` says how those add up.

    `wins` and `rate`: the amounts over the chances, `wins` with its interval. `share`: a label's part of
    all the amounts. `mean` and `per_turn`: the amount for each chance. `most` and `total`: the largest
    amount and the sum. `course`: an average for each round.
    """

    key: str
    title: str
    kind: Kind
    about: str
    by: str = ""
    """What its labels are, where it has a figure for each: `player`, `card`."""
    labels: tuple[str, ...] = ()
    """Shown even at 0, since that they never happen is an answer."""
    ranked: bool = True
    """The largest comes first. Otherwise the labels keep their own order."""
    absent_is_zero: bool = False
    """In a course: a match that never had a label counts as 0 for it, as with a verb that it never used."""

    def row_title(self, label: str) -> str:
        """A bare number would be taken for a figure."""
        return f"{self.by} {label}" if label.isdigit() else label or self.title


class Tally(Protocol):
    """The pad on which a game counts its own measures in one match, up to that match's end."""

    @property
    def state(self) -> Any:
        """The `State` at the end."""

    @property
    def gapped(self) -> bool: ...

    def facts_of(self, kind: type[F]) -> list[F]: ...

    def needs_an_end(self, *measures: Measure) -> None:
        """An unfinished or abandoned match is left out of these, and named."""

    def add(self, measure: Measure, amount: Points = 1, *, of: Points = 1, label: str = "") -> None: ...

    def add_per_turn(self, measure: Measure, kind: type[F], amount: Callable[[F], Points]) -> None:
        """Of each such fact, in the turns that were logged whole."""

    def add_per_round(self, measure: Measure, kind: type[F], label: Callable[[F], str]) -> None:
        """A course for each label: how many such facts each round had."""

    def add_course(self, measure: Measure, value: Callable[[Any], Points | float], label: str = "") -> None:
        """`value` is given the `State` as each round ends."""


FIRST_PLAYER_WINS = Measure(
    "first_player_wins", "First player wins", "wins", "Finished matches won by the player who went first."
)
SEAT_WINS = Measure(
    "wins_by_seat", "Wins by seat", "wins", "Seat 1 went first. For three or more.", "seat", ranked=False
)
TABLE_WINS = Measure("table_wins", "The table wins", "wins", "Cooperative and solo matches that were won.")
TEAM_WINS = Measure("team_wins", "Wins by team", "wins", "Each team's wins in its finished matches.", "team")
PLAYER_WINS = Measure("wins", "Wins", "wins", "Each player's wins in the matches they finished.", by="player")
TURNS = Measure("turns", "Length in turns", "mean", "Each player's turn counts as one.")
ROUNDS = Measure("rounds", "Length in rounds", "mean", "Where the table or the rules count rounds.")
MINUTES = Measure(
    "minutes", "Length in minutes", "mean", "From the first move to the last, where they were logged live."
)
FINAL_SCORE = Measure("final_score", "Final score", "mean", "The score of a cooperative or solo match.")
MARGIN = Measure("margin", "Winning margin", "mean", "How far the winner ended ahead of the next best.")
LEAD_CHANGES = Measure(
    "lead_changes", "Lead changes", "mean", "How often the lead passed to another player or team in a match."
)
COMEBACK = Measure("biggest_comeback", "Biggest comeback", "most", "The furthest that a winner was behind.")
IDLE_TURNS = Measure("idle_turns", "Idle turns", "rate", "Turns in which nothing happened.")
IDLE_RUN = Measure("longest_idle_run", "Longest idle run", "most", "The most idle turns in a row.")
OWN_IDLE_RUN = Measure(
    "longest_own_idle_run",
    "Longest for a player",
    "most",
    "The most of one player's turns in a row that were idle.",
)
SCORE = Measure("score_by_round", "Score by round", "course", "The players' average as each round ends.")
RATING = Measure("rating", "Rating", "mean", "From 1 to 5, as the players gave it with `rate`.")
VIOLATIONS = Measure(
    "violations", "Rules broken", "total", "A rule that is often broken may need rewording.", by="rule"
)

PRICE = Measure(
    "price", "Price", "mean", "The average cost of the copies that turned up.", "type", ranked=False
)
TAKE_UP = Measure(
    "bought_when_offered",
    "Bought when offered",
    "rate",
    "Of the copies that turned up, those that were bought.",
    "type",
    ranked=False,
)
BUYS = Measure(
    "buys_by_type", "Buys by type", "share", "Each type's share of the buys.", "type", ranked=False
)

OFFERED = Measure("offered", "Offered", "total", "Copies that turned up to be bought.", by="card")
BOUGHT = Measure("bought", "Bought", "total", "Copies that were bought.", by="card")
PLAYED = Measure("played", "Played", "total", "Copies that were played.", by="card")
FIRST_TURN = Measure(
    "first_turn", "First turn", "mean", "The turn in which a match first saw it bought or played.", by="card"
)
OWNER_WINS = Measure(
    "owner_wins", "Owner wins", "wins", "Wins of the players who bought or played it.", by="card"
)
POINTS = Measure("points", "Points", "total", "The points that were credited to it.", by="card")
OTHER_POINTS = Measure("other_points", "Points from no card", "total", "Adjustments, results and the like.")
COST = Measure("cost", "Cost", "mean", "Its cost as it was bought or played.", by="card")
CARD_USES = (OFFERED, BOUGHT, PLAYED, FIRST_TURN, OWNER_WINS)

ARE_PLAYERS_STUCK = "Are players stuck?"
IS_THE_PRICE_RIGHT = "Is the price right?"
Topics = Mapping[str, tuple[Measure, ...]]
"""Measures, under the designer's question that they answer."""


class Measures(NamedTuple):
    """What a game adds to the statistics. The common facts give those of cards and points."""

    own: Topics = MappingProxyType({})
    """One with the key of a shared measure takes its place."""
    counter: Callable[[Tally], None] = lambda tally: None
    eventful: Callable[[Fact], bool] | None = None
    """Whether a fact keeps a turn from being idle. Without it, any move of play does."""
    idle: str = "no move of play"
    """What an idle turn has."""
    has_a_market: bool = False
    """The cards that turn up are on offer, even in a match in which none is bought."""

    @property
    def topics(self) -> Topics:
        idle_turns = IDLE_TURNS._replace(about=f"Turns with {self.idle}.")
        shared: Topics = {
            "Who wins?": (FIRST_PLAYER_WINS, SEAT_WINS, TABLE_WINS, TEAM_WINS, PLAYER_WINS),
            "How long is a match?": (TURNS, ROUNDS, MINUTES),
            "Is it close?": (FINAL_SCORE, MARGIN, LEAD_CHANGES, COMEBACK, SCORE),
            "Is it fun?": (RATING,),
            ARE_PLAYERS_STUCK: (idle_turns, IDLE_RUN, OWN_IDLE_RUN),
            IS_THE_PRICE_RIGHT: (PRICE, TAKE_UP, BUYS),
        }
        return {
            asked: tuple({it.key: it for it in shared.get(asked, ()) + self.own.get(asked, ())}.values())
            for asked in (*shared, *self.own)
        }

    @property
    def every(self) -> tuple[Measure, ...]:
        return (*chain(*self.topics.values()), VIOLATIONS, *CARD_USES, POINTS, OTHER_POINTS, COST)
