"""The protocol that every game follows. Nothing outside a game's folder knows more of it than this."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, Generic, TypeVar

from replayer.engine.columns import Column
from replayer.engine.disputes import Disputes
from replayer.engine.findings import Rule
from replayer.engine.measures import Measures
from replayer.engine.moves import Verb
from replayer.engine.offers import Offer
from replayer.engine.options import Option
from replayer.engine.shared_verbs import END, SEATING_VERBS, SHARED_VERBS
from replayer.engine.state import Setup, State, TurnOrder, Wins
from replayer.engine.step import Step
from replayer.engine.view import View
from replayer.engine.winning import target_reached, winners_by_scores
from replayer.text.errors import Unreadable
from schemas.fields import Points
from schemas.header import Card

T = TypeVar("T")


class Game(ABC, Generic[T]):
    """T is the game's table: a frozen value that holds all but the turn, scores, options and cards."""

    name: str
    title: str
    score_name = "points"
    player_counts = range(2, 3)
    options: tuple[Option, ...] = ()
    columns: tuple[Column, ...] = ()
    """Empty for a game with no card list. Its `sample.csv` lies in its folder, if it has one."""
    verbs: tuple[Verb[T, Any], ...] = ()
    rules: Sequence[Rule] = ()
    refereed = True
    """False where turn order is only a habit: skipping a player is a warning, and `Name!` is a reaction."""
    disputes: Disputes[T] = Disputes()
    measures: Measures = Measures()
    blames_once = False
    """One slip often breaks several of its requirements, so a move is blamed for the first alone."""
    reads_by_options = True
    """False where no option changes how a line reads, so that matches share the reading of their cards."""
    ties_share_the_win = False
    """Otherwise a tie is a draw."""
    teams_share_a_score = False
    """A number that is called for a player is then their team's."""
    counts_rounds = False
    """Its rules begin the rounds, so a typed `round` is only checked."""

    @cached_property
    def shared_verbs(self) -> tuple[Verb[Any, Any], ...]:
        """Those of every game, but for any whose word this one has taken, or has no use for."""
        taken = {word for verb in self.verbs for word in (verb.name, *verb.aliases)}
        if self.turn_order({}) == "rules":
            taken.add(END.name)
        seating = SEATING_VERBS if len(self.player_counts) > 1 else ()
        return tuple(verb for verb in (*SHARED_VERBS, *seating) if verb.name not in taken)

    @cached_property
    def all_verbs(self) -> tuple[Verb[Any, Any], ...]:
        return (*self.verbs, *self.shared_verbs)

    @cached_property
    def verbs_by_type(self) -> Mapping[str, Verb[Any, Any]]:
        return {verb.type: verb for verb in self.all_verbs}

    @cached_property
    def verbs_by_word(self) -> Mapping[str, Verb[Any, Any]]:
        spoken = (verb for verb in self.all_verbs if not verb.silent)
        return {word: verb for verb in spoken for word in (verb.name, *verb.aliases)}

    # Reading

    def implied_cards(self, listed: Sequence[Card]) -> Iterable[Card]:
        """Cards that exist though the list leaves them out."""
        return ()

    def expand(self, words: str, setup: Setup) -> Sequence[str]:
        """The moves that a shorthand stands for."""
        return (words,)

    def read_other(self, words: str, setup: Setup) -> tuple[Verb[T, Any], Any] | None:
        """The verb and arguments of a move that opens with no listed verb, if the game has such moves."""
        return None

    # Rules

    def check_setup(self, setup: Setup) -> None:
        """Raises Unreadable where the header's keys don't go together."""

    @abstractmethod
    def start(self, step: Step, listed: Sequence[Card]) -> T:
        """The table before the first turn opens. Findings on the header are flagged with their `key`."""

    def starting_score(self, options: Mapping[str, Any]) -> Points:
        return 0

    def open_turn(self, table: T, step: Step) -> T:
        """What happens unlogged as the turn of `step.turn.seat` begins."""
        return table

    def close_turn(self, table: T, step: Step) -> T:
        """What happens unlogged as the turn of `step.turn.seat` ends."""
        return table

    def turn_is_spent(self, table: T) -> bool:
        """Whether the turn is over but for its `end`, so that the next own-turn move is the next player's."""
        return False

    def before_call(self, table: T, step: Step) -> T:
        """Count whatever is still open, since the table is about to call a score or a winner."""
        return table

    def card_changed(self, table: T, card: Card, step: Step) -> T:
        """What follows at once from a `card` line that has changed or defined this card."""
        return table

    @abstractmethod
    def forget(self, table: T, step: Step) -> T:
        """After a gap: give up all that missed moves could have changed. See also `Turn.partial`."""

    # Who plays, and who wins

    def turn_order(self, options: Mapping[str, Any]) -> TurnOrder:
        """With `rules`, which no option may change, there is no `end`: the rules use `Step.give_turn`."""
        return "in order"

    def next_mover(self, table: T, step: Step) -> int:
        """Whose turn follows the one that has just closed."""
        return step.setup.next_seat(step.turn.seat)

    def wins(self, options: Mapping[str, Any]) -> Wins | None:
        """None where nobody has said: the highest wins, unless the table calls another winner."""
        return "highest"

    def one_score(self, options: Mapping[str, Any]) -> bool:
        """Whether the whole table has one score."""
        return False

    def partners(self, seats: int) -> Sequence[tuple[int, ...]]:
        """The seats of each team, where the rules fix them. A header's `team` lines then only name them."""
        return ()

    def seat_player(self, table: T, seat: int, step: Step) -> T:
        """The table with room for a player who has joined."""
        raise Unreadable(f"{self.name} has no rule for a player who joins late. Start a new match.")

    def scores_end_match(self, scores: Sequence[Points], setup: Setup) -> bool:
        """By default at the option `target`. A game that is refereed plays on while that is a tie."""
        target = setup.options.get("target")
        if target is None or not target_reached(setup, scores, target):
            return False
        return not self.ends_by_rule(setup.options) or bool(winners_by_scores(setup, scores))

    def ends_by_rule(self, options: Mapping[str, Any]) -> bool:
        """False where the table says who won. An end by the scores is then provisional."""
        return True

    def cards_left(self, state: State[T]) -> Iterable[Card]:
        """Cards for a rematch to list, besides or in place of the match's own."""
        return ()

    # Showing

    def score_label(self, options: Mapping[str, Any]) -> str:
        """What this match calls its score."""
        return self.score_name

    @abstractmethod
    def view(self, state: State[T]) -> View: ...

    @abstractmethod
    def offers(self, state: State[T]) -> Sequence[Offer]:
        """The moves on offer now, likeliest first. `end` and the other shared verbs go without saying."""

    def design(self, options: Mapping[str, Any]) -> str:
        """Where one set of rules serves many games: the game that this match is of."""
        return ""
