"""Aether World: crystals, spells, and monsters whose damage lasts. `verbs` leads to its rules."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from replayer.engine.game import Game
from replayer.engine.options import choice, deck_sizes, number, switch
from replayer.engine.state import Setup
from replayer.engine.step import Step
from replayer.games.aether import columns, damage, decks, findings, gaps, measures, offers, turns, verbs, view
from replayer.games.aether.table import Table
from replayer.kit.card_effects import effect_columns
from replayer.kit.deck_lists import DECK_LIST
from replayer.text.errors import Unreadable
from replayer.text.spelling import fold
from schemas.fields import Points
from schemas.header import Card

_AT_THE_START = (
    number("life", "25", "each player's life at the start"),
    number("starting_hand", "unknown", "while unknown, hands and decks are not counted", least=0),
    deck_sizes("the cards in each deck, as in `50, 52`"),
    DECK_LIST,
    switch("first_player_draws", "on", "the first turn has its draw"),
)


class Aether(Game[Table]):
    name = "aether"
    title = "Aether World"
    score_name = "life"
    blames_once = True
    reads_by_options = False
    columns = (*columns.COLUMNS, *effect_columns(lambda: GAME))
    verbs = verbs.VERBS
    rules = findings.RULES
    measures = measures.MEASURES
    options = (
        *(option._replace(fixed=True) for option in _AT_THE_START),
        choice(
            "direct_attack",
            "life is open once every defender is dead, or was attacked",
            "all_dead",
            "all_engaged",
        ),
        switch("costs", "off", "each crystal in play pays 1 of the `cost` column a turn"),
    )
    open_turn = staticmethod(turns.draw_phase)
    close_turn = staticmethod(turns.end_phase)
    before_call = staticmethod(turns.before_call)
    view = staticmethod(view.describe)
    offers = staticmethod(offers.on_offer)

    def expand(self, words: str, setup: Setup) -> Sequence[str]:
        """`life Ana 22` is the same as `score Ana 22`, also after `sync`."""
        return (re.sub(r"(?i)^(sync |)life(?= |$)", r"\1score", words),)

    def read_other(self, words: str, setup: Setup) -> None:
        if fold(words.partition(" ")[0]) == "draw":
            raise Unreadable("A turn's draw is not logged. For one from a card's text: `effect draw 1`.")

    def start(self, step: Step, listed: Sequence[Card]) -> Table:
        return gaps.note_moving_texts(step.setup.cards, decks.deal(step), step)

    def starting_score(self, options: Mapping[str, Any]) -> Points:
        return int(options["life"])

    def forget(self, table: Table, step: Step) -> Table:
        return table.forgotten()

    def card_changed(self, table: Table, card: Card, step: Step) -> Table:
        return damage.bury_the_dead(gaps.note_moving_texts([card], table, step), card.name, step)

    def scores_end_match(self, scores: Sequence[Points], setup: Setup) -> bool:
        return (scores[0] > 0) != (scores[1] > 0)


GAME: Game[Table] = Aether()
