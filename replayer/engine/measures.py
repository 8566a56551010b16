"""What can be measured, and the measures of every game. A game adds its own in its `measures.py`."""

from collections.abc import Callable, Mapping
from itertools import chain
from types import MappingProxyType
from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:
    from replayer.analysis.statistics.tally import Tally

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


FIRST_PLAYER_WINS = Measure(
    "first_player_wins", "First player wins", "wins", "Finished matches won by the player who went first."
)
PLAYER_WINS = Measure("wins", "Wins", "wins", "Each player's wins in the matches they finished.", by="player")
TURNS = Measure("turns", "Length in turns", "mean", "Each player's turn counts as one.")
MINUTES = Measure(
    "minutes", "Length in minutes", "mean", "From the first move to the last, where they were logged live."
)
MARGIN = Measure("margin", "Winning margin", "mean", "The winner's score less the best of the others.")
LEAD_CHANGES = Measure(
    "lead_changes", "Lead changes", "mean", "How often the lead passed to another player in a match."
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
VIOLATIONS = Measure(
    "violations", "Rules broken", "total", "A rule that is often broken may need rewording.", by="rule"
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


ARE_PLAYERS_STUCK = "Are players stuck?"
Topics = Mapping[str, tuple[Measure, ...]]
"""Measures, under the designer's question that they answer."""


class Measures(NamedTuple):
    """What a game adds to the statistics. `counter` fills in its `own` measures and its `card_uses`."""

    own: Topics = MappingProxyType({})
    card_uses: tuple[Measure, ...] = ()
    counter: "Callable[[Tally], None]" = lambda tally: None
    eventful: tuple[type, ...] = ()
    """The facts that keep a turn from being idle. With none, any move of play does."""
    idle: str = "no move of play"
    """What an idle turn has."""

    @property
    def topics(self) -> Topics:
        shared: Topics = {
            "Who wins?": (FIRST_PLAYER_WINS, PLAYER_WINS),
            "How long is a match?": (TURNS, MINUTES),
            "Is it close?": (MARGIN, LEAD_CHANGES, COMEBACK, SCORE),
            ARE_PLAYERS_STUCK: (
                IDLE_TURNS._replace(about=f"Turns with {self.idle}."),
                IDLE_RUN,
                OWN_IDLE_RUN,
            ),
        }
        return {asked: shared.get(asked, ()) + self.own.get(asked, ()) for asked in (*shared, *self.own)}

    @property
    def of_cards(self) -> tuple[Measure, ...]:
        return (*self.card_uses, FIRST_TURN, OWNER_WINS) if self.card_uses else ()

    @property
    def every(self) -> tuple[Measure, ...]:
        return (*chain(*self.topics.values()), VIOLATIONS, *self.of_cards)
