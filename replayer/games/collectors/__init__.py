"""The art collectors' deck-builder. `rules` has the turn, `groups` the scoring, `hands` the hidden cards."""

from collections.abc import Sequence

from replayer.engine import options
from replayer.engine.game import Game
from replayer.engine.state import Setup
from replayer.engine.step import Step
from replayer.games.collectors import columns as box
from replayer.games.collectors import findings, gaps, measures, offers, verbs, view
from replayer.games.collectors.rules import clear_away, refill
from replayer.games.collectors.table import Table
from replayer.kit.card_effects import effect_columns
from replayer.kit.replacements import with_replacements
from schemas.header import Card


class Collectors(Game[Table]):
    name = "collectors"
    title = "The art collectors' deck-builder"
    score_name = "prestige"
    reads_by_options = False
    columns = (*box.COLUMNS, *effect_columns(lambda: GAME))
    verbs = verbs.VERBS
    rules = findings.RULES
    options = (
        options.number("target", "20", "the prestige that wins at once"),
        options.switch("art_discard", "off", "art may be discarded from the hand for nothing"),
        options.choice(
            "played_cards", "when played cards reach the discard pile", "immediate", "end_of_turn"
        ),
        options.choice(
            "reshuffle", "when a draw finds the deck empty, or also as it empties it", "lazy", "eager"
        ),
        options.choice("big_set_bonus", "a group of 6 or more gets its size less 1, or 4", "extend", "cap"),
    )
    measures = measures.MEASURES
    implied_cards = staticmethod(box.implied_funding)
    open_turn = staticmethod(refill)
    close_turn = staticmethod(clear_away)
    forget = staticmethod(gaps.forget)
    view = staticmethod(view.describe)
    offers = staticmethod(offers.on_offer)

    def expand(self, words: str, setup: Setup) -> Sequence[str]:
        return with_replacements(words, setup, {"buy": "row"})

    def start(self, step: Step, listed: Sequence[Card]) -> Table:
        box.check_against_rulebook(listed, step)
        return Table.dealt(box.starter(step.setup.cards))


GAME: Game[Table] = Collectors()
