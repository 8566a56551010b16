"""The art collectors' deck-builder. `rules` has the turn, `groups` the scoring, `hands` the hidden cards."""

from collections.abc import Iterable, Sequence

from replayer.engine import options
from replayer.engine.game import Game
from replayer.engine.measures import Measures
from replayer.engine.offers import Offer
from replayer.engine.state import Setup, State
from replayer.engine.step import Step
from replayer.engine.view import View
from replayer.games.collectors import columns as box
from replayer.games.collectors import gaps, offers, rules, verbs, view
from replayer.games.collectors.findings import RULES
from replayer.games.collectors.measures import MEASURES
from replayer.games.collectors.table import Table
from replayer.kit.card_effects import effect_columns
from replayer.kit.replacements import with_replacements
from schemas.header import Card


class Collectors(Game[Table]):
    name = "collectors"
    title = "The art collectors' deck-builder"
    score_name = "prestige"
    columns = (*box.COLUMNS, *effect_columns(lambda: GAME))
    verbs = verbs.VERBS
    rules = RULES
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

    def implied_cards(self, listed: Sequence[Card]) -> Iterable[Card]:
        return box.implied_funding(listed)

    def expand(self, words: str, setup: Setup) -> Sequence[str]:
        return with_replacements(words, setup, {"buy": "row"})

    def start(self, step: Step, listed: Sequence[Card]) -> Table:
        box.check_against_rulebook(listed, step)
        return Table.dealt(box.starter(step.setup.cards))

    def open_turn(self, table: Table, step: Step) -> Table:
        return rules.refill(table, step)

    def close_turn(self, table: Table, step: Step) -> Table:
        return rules.clear_away(table, step)

    def forget(self, table: Table, step: Step) -> Table:
        return gaps.forget(table, step)

    def view(self, state: State[Table]) -> View:
        return view.describe(state)

    def offers(self, state: State[Table]) -> Sequence[Offer]:
        return offers.on_offer(state)

    def measures(self) -> Measures:
        return MEASURES


GAME: Collectors = Collectors()
