"""Aether World: crystals, spells, and monsters whose damage lasts. `verbs` leads to its rules."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from replayer.engine import options
from replayer.engine.game import Game
from replayer.engine.measures import Measures
from replayer.engine.offers import Offer
from replayer.engine.state import Setup, State
from replayer.engine.step import Step
from replayer.engine.view import View
from replayer.games.aether import damage, decks, offers, turns, view
from replayer.games.aether.aims import with_text_of
from replayer.games.aether.columns import COLUMNS
from replayer.games.aether.findings import RULES
from replayer.games.aether.measures import MEASURES
from replayer.games.aether.table import Table
from replayer.games.aether.verbs import VERBS
from replayer.kit.card_effects import effect_columns
from replayer.kit.deck_lists import DECK_LIST
from replayer.text.errors import Unreadable
from replayer.text.spelling import fold
from schemas.fields import Points
from schemas.header import Card

_LIFE = re.compile(r"^(sync |)life(?= |$)", re.IGNORECASE)
_AT_THE_START = (
    options.number("life", "25", "each player's life at the start"),
    options.number("starting_hand", "unknown", "while unknown, hands and decks are not counted", least=0),
    options.deck_sizes("the cards in each deck, as in `50, 52`"),
    DECK_LIST,
    options.switch("first_player_draws", "on", "the first turn has its draw"),
)


class Aether(Game[Table]):
    name = "aether"
    title = "Aether World"
    score_name = "life"
    columns = (*COLUMNS, *effect_columns(lambda: GAME))
    verbs = VERBS
    rules = RULES
    options = (
        *(option._replace(fixed=True) for option in _AT_THE_START),
        options.choice(
            "direct_attack",
            "life is open once every defender is dead, or was attacked",
            "all_dead",
            "all_engaged",
        ),
        options.switch("costs", "off", "each crystal in play pays 1 of the `cost` column a turn"),
    )

    def expand(self, words: str, setup: Setup) -> Sequence[str]:
        """`life Ana 22` is the same as `score Ana 22`, also after `sync`."""
        return (_LIFE.sub(r"\1score", words),)

    def read_other(self, words: str, setup: Setup) -> None:
        if fold(words.partition(" ")[0]) == "draw":
            raise Unreadable("A turn's draw is not logged. For one from a card's text: `effect draw 1`.")

    def start(self, step: Step, listed: Sequence[Card]) -> Table:
        return decks.deal(step)

    def starting_score(self, options: Mapping[str, Any]) -> Points:
        return int(options["life"])

    def open_turn(self, table: Table, step: Step) -> Table:
        return turns.draw_phase(table, step)

    def close_turn(self, table: Table, step: Step) -> Table:
        return turns.end_phase(table, step)

    def before_call(self, table: Table, step: Step) -> Table:
        """A call may follow the End Phase, and a gap hide what triggers there."""
        if not table.play[step.turn.seat].known and table.texts.triggering:
            step.doubt_scores()
        return table

    def forget(self, table: Table, step: Step) -> Table:
        return table.forgotten()

    def card_changed(self, table: Table, card: Card, step: Step) -> Table:
        table = table._replace(texts=with_text_of(card, table.texts, step.setup))
        return damage.bury_the_dead(table, card.name, step)

    def scores_end_match(self, scores: Sequence[Points], setup: Setup) -> bool:
        return (scores[0] > 0) != (scores[1] > 0)

    def view(self, state: State[Table]) -> View:
        return view.describe(state)

    def offers(self, state: State[Table]) -> Sequence[Offer]:
        return offers.on_offer(state)

    def measures(self) -> Measures:
        return MEASURES


GAME: Game[Table] = Aether()
