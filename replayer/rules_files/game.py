"""A rules file as a game like any other."""

import re
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from typing import Any

from replayer.engine.columns import COUNT, NAME, TEXT
from replayer.engine.disputes import Disputes
from replayer.engine.game import Game
from replayer.engine.moves import Move, Verb
from replayer.engine.offers import Offer
from replayer.engine.shared_verbs import AMENDING_VERBS, SHARED_VERBS
from replayer.engine.state import Setup, State, TurnOrder, Wins
from replayer.engine.step import Step
from replayer.engine.view import View
from replayer.kit.card_effects import effect_columns
from replayer.kit.measures import OF_A_MARKET
from replayer.kit.replacements import with_replacements
from replayer.rules_files.play import findings
from replayer.rules_files.play.position import Chance, Position
from replayer.rules_files.play.rulebook import Rulebook
from replayer.rules_files.referee import edges
from replayer.rules_files.screens import offers, view
from replayer.rules_files.verbs import effects, of_the_table, own
from replayer.rules_files.verbs.free import free_verb
from replayer.text.errors import Unreadable
from replayer.text.spelling import fold
from schemas.fields import Points
from schemas.header import Card


class RulesGame(Game[Position]):
    ties_share_the_win = True

    def __init__(self, book: Rulebook) -> None:
        self.book, self.title, self.player_counts = book, book.title, book.player_counts
        self.name = "-".join(re.findall(r"\w+", fold(book.title))) or "untitled"
        self.score_name, self.counts_rounds = book.score.replace("_", " "), book.counts_rounds
        self.teams_share_a_score = book.counters[book.score].of_team
        self.options = tuple(book.options.values())
        as_effects = effect_columns(lambda: self)[0].only_text
        declared = (
            it._replace(only_text=as_effects) if it.kind == "text" else it for it in book.columns.values()
        )
        self.columns = (NAME, COUNT, *declared, *([] if TEXT.key in book.columns else [TEXT]))
        of_zones = (rule(name) for name in book.zones for rule in (findings.not_in, findings.overfull))
        self.rules = tuple(
            {rule.code: rule for rule in (*of_zones, *findings.RULES, *book.rules.values())}.values()
        )
        self.own_verbs = own.OwnVerbs(book)
        self.free_verb = free_verb(book) if book.free_moves else None
        self.verbs = self._verbs()
        if any(book.zones[it.source_zone].kept_at for it in book.moves if it.source_zone):
            self.measures = OF_A_MARKET
        self.disputes = _Disputes(self)
        self._chance: Chance | None = None

    def _verbs(self) -> tuple[Verb[Position, Any], ...]:
        """Where two would be typed alike, the file's own wins."""
        book, by_type = self.book, {verb.type: verb for verb in self.own_verbs.verbs.values()}
        derived = (
            *of_the_table.showing_verbs(book),
            *(
                effects.counter_verb(book, counter, name)
                for name, counter in book.numbers.items()
                if book.free_moves
            ),
            *effects.effect_verbs(book),
            *of_the_table.sync_verbs(book),
            *filter(None, [self.free_verb]),
        )
        shared = {*AMENDING_VERBS, *(verb.name for verb in SHARED_VERBS)}
        for verb in derived:
            if verb.name not in shared:
                by_type.setdefault(verb.type, verb)
        return tuple(by_type.values())

    def dealt_by(self, chance: Chance) -> "RulesGame":
        """The same game, for a simulation that knows every card."""
        game = copy(self)
        game._chance = chance
        return game

    # Reading

    def implied_cards(self, listed: Sequence[Card]) -> Iterable[Card]:
        """A card list replaces the file's cards of the same names."""
        names = {fold(card.name) for card in listed}
        return [card for name, card in self.book.cards.items() if name not in names]

    def expand(self, words: str, setup: Setup) -> Sequence[str]:
        if "/" not in words:
            return (words,)
        kept = {name for name, zone in self.book.zones.items() if zone.kept_at and name in self.verbs_by_word}
        return with_replacements(
            words, setup, {it.verb: it.source_zone for it in self.book.moves if it.source_zone in kept}
        )

    def read_other(self, words: str, setup: Setup) -> tuple[Verb[Position, Any], Any] | None:
        return (self.free_verb, self.free_verb.syntax.read(words, setup)) if self.free_verb else None

    # Rules

    def check_setup(self, setup: Setup) -> None:
        if self.book.teams and len(setup.players) % self.book.teams:
            raise Unreadable(f"{len(setup.players)} players can't make {self.book.teams} teams of one size.")

    def start(self, step: Step, listed: Sequence[Card]) -> Position:
        return edges.start(self.book, step, bool(listed), self._chance)

    def open_turn(self, table: Position, step: Step) -> Position:
        return edges.open_turn(self.book, table, step) if self.book.long_turns else table

    def close_turn(self, table: Position, step: Step) -> Position:
        return edges.close_turn(self.book, table, step) if self.book.long_turns else table

    def next_mover(self, table: Position, step: Step) -> int:
        return step.setup.next_seat(step.turn.seat) if table.order.next is None else table.order.next

    def before_call(self, table: Position, step: Step) -> Position:
        return edges.before_call(self.book, table, step)

    def forget(self, table: Position, step: Step) -> Position:
        return edges.forget(self.book, table, step)

    # Who plays, and who wins

    def turn_order(self, options: Mapping[str, Any]) -> TurnOrder:
        return "in order" if self.book.long_turns else "rules"

    def wins(self, options: Mapping[str, Any]) -> Wins | None:
        return self.book.wins or ("highest" if self.book.ends else None)

    def one_score(self, options: Mapping[str, Any]) -> bool:
        return self.book.wins == "together"

    def partners(self, seats: int) -> Sequence[tuple[int, ...]]:
        return [tuple(range(first, seats, self.book.teams)) for first in range(self.book.teams)]

    def scores_end_match(self, scores: Sequence[Points], setup: Setup) -> bool:
        return False

    def ends_by_rule(self, options: Mapping[str, Any]) -> bool:
        return self.book.ends

    # Showing

    def view(self, state: State[Position]) -> View:
        return view.describe(self.book, state)

    def offers(self, state: State[Position]) -> Sequence[Offer]:
        return offers.on_offer(self.book, state)


class _Disputes(Disputes[Position]):
    def __init__(self, game: RulesGame) -> None:
        self._game = game

    def rule_behind(self, state: State[Position], move: Move) -> str:
        alike = self._game.own_verbs.moves_typed_as(move.args)
        now = [each for each in alike if each.phase in (None, state.table.phase)] or alike
        return " ".join(rule.sentence for each in now[:1] for rule in each.rules)
