"""The protocol that every game follows. Nothing outside a game's folder knows more of it than this."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from replayer.engine.columns import Column
from replayer.engine.facts import Fact
from replayer.engine.findings import Rule
from replayer.engine.moves import Move, Verb
from replayer.engine.options import Option
from replayer.engine.shared_verbs import SHARED_VERBS
from replayer.engine.state import Setup, State
from replayer.engine.step import Step
from replayer.engine.view import Offer, View
from schemas.fields import Points
from schemas.header import Card

if TYPE_CHECKING:
    from replayer.engine.measures import Measures

T = TypeVar("T")


class Game(ABC, Generic[T]):
    """T is the game's table: a frozen value that holds all but the turn, scores, options and cards."""

    name: str
    title: str
    score_name = "points"
    contest_name = "scoring move"
    player_counts = range(2, 3)
    options: tuple[Option, ...] = ()
    columns: tuple[Column, ...] = ()
    """Empty for a game with no card list. Its `sample.csv` lies in its folder, if it has one."""
    verbs: tuple[Verb[T, Any], ...] = ()
    rules: Sequence[Rule] = ()
    refereed = True
    """False where turn order is only a habit: skipping a player is a warning, and `Name!` is a reaction."""

    @cached_property
    def all_verbs(self) -> tuple[Verb[Any, Any], ...]:
        return (*self.verbs, *SHARED_VERBS)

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

    @abstractmethod
    def forget(self, table: T, step: Step) -> T:
        """After a gap: give up all that missed moves could have changed. See also `Turn.partial`."""

    def winner(self, scores: Sequence[Points], options: Mapping[str, Any]) -> int | None:
        """The seat that these scores make the winner."""
        target, best = options.get("target"), max(scores)
        if target is None or best < target or scores.count(best) > 1:
            return None
        return scores.index(best)

    def ends_by_rule(self, options: Mapping[str, Any]) -> bool:
        """False where only the players can say who won."""
        return True

    # Showing

    def score_label(self, options: Mapping[str, Any]) -> str:
        """What this match calls its score."""
        return self.score_name

    @abstractmethod
    def view(self, state: State[T]) -> View: ...

    @abstractmethod
    def offers(self, state: State[T]) -> Sequence[Offer]:
        """The moves on offer now, likeliest first. `end` and the other shared verbs go without saying."""

    # Reviewing a dispute

    def readings(self, state: State[T], move: Move) -> Sequence[Move]:
        """The other ways in which a disputed move could have been declared, on the table before it."""
        return ()

    def rule_behind(self, state: State[T], move: Move) -> str:
        """The rule by which a disputed move is judged, where its verb's help doesn't say enough."""
        return ""

    def settlement(self, move: Move, reading: Move) -> Move | None:
        """The move that puts another reading in force from now on, and leaves the past alone."""
        return None

    def count_in(self, fact: Fact) -> str:
        """Where the fact is a counted contest, its count in a few words: `red 6 vs blue 5`."""
        return ""

    def colors(self, options: Mapping[str, Any]) -> Sequence[str]:
        """The colours that a card may be declared as, to be looked for in a photo of it."""
        return ()

    # Statistics

    def measures(self) -> "Measures":
        """Imported only when asked for, so that logging a move doesn't load the statistics."""
        from replayer.engine.measures import Measures

        return Measures()

    def design(self, options: Mapping[str, Any]) -> str:
        """Where one set of rules serves many games: the game that this match is of."""
        return ""
