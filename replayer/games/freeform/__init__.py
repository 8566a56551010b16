"""Any other card game: turns, counters and cards, and no other rules."""

from collections.abc import Mapping, Sequence
from typing import Any

from replayer.engine import options
from replayer.engine.columns import COUNT, NAME
from replayer.engine.game import Game
from replayer.engine.state import Setup, TurnOrder, Wins
from replayer.engine.step import Step
from replayer.games.freeform import counter_syntax, effects, offers, rules
from replayer.games.freeform.measures import MEASURES
from replayer.games.freeform.table import Table, describe, score_of
from replayer.games.freeform.verbs import VERBS, read_unlisted
from replayer.text.errors import Unreadable
from replayer.text.spelling import tidy
from schemas.fields import Points
from schemas.header import Card

_WINS = options.choice(
    "wins", "the score that wins, or all together", "unstated", "highest", "lowest", "together"
)


class Freeform(Game[Table]):
    name = "freeform"
    title = "Any other card game"
    player_counts = range(1, 9)
    refereed = False
    columns = (NAME, COUNT)
    verbs = VERBS
    rules = rules.RULES
    options = (
        options.Option("design", None, "the game being tested", lambda text, _: tidy(text), fixed=True),
        _WINS._replace(fixed=True),
        options.choice("turns", "with `any`, whoever is named moves", "in order", "any"),
        counter_syntax.SHARED_COUNTERS,
        counter_syntax.COUNTERS,
        options.number("target", "none", "the score that ends the match", halves=True, least=None),
        options.switch("effects", "off", "`play` and `use` apply the card list's `effect` column"),
    )
    measures = MEASURES
    read_other = staticmethod(read_unlisted)
    close_turn = staticmethod(effects.undo_passing)
    view = staticmethod(describe)
    offers = staticmethod(offers.on_offer)

    def expand(self, words: str, setup: Setup) -> Sequence[str]:
        return (counter_syntax.quote_if_reserved(words, setup),)

    def check_setup(self, setup: Setup) -> None:
        if not setup.options["counters"] and not self.one_score(setup.options):
            raise Unreadable("`counters`: give at least the score, as in `points=0`.")
        if setup.options["target"] == 0 == self.starting_score(setup.options):
            raise Unreadable("`target`: the score starts at 0, so that would end the match at once.")

    def start(self, step: Step, listed: Sequence[Card]) -> Table:
        return Table()

    def seat_player(self, table: Table, seat: int, step: Step) -> Table:
        return table

    def forget(self, table: Table, step: Step) -> Table:
        table = effects.undo_passing(table, step)
        return table._replace(zones=table.zones.forgotten(), counts=table.counts.forgotten(), last=None)

    def starting_score(self, options: Mapping[str, Any]) -> Points:
        return score_of(options).start

    def score_label(self, options: Mapping[str, Any]) -> str:
        return score_of(options).name

    def one_score(self, options: Mapping[str, Any]) -> bool:
        return options["wins"] == "together" and bool(options["shared"])

    def wins(self, options: Mapping[str, Any]) -> Wins | None:
        return None if options["wins"] == "unstated" else options["wins"]

    def turn_order(self, options: Mapping[str, Any]) -> TurnOrder:
        return "any" if options.get("turns") == "any" else "in order"

    def ends_by_rule(self, options: Mapping[str, Any]) -> bool:
        return False

    def design(self, options: Mapping[str, Any]) -> str:
        return str(options["design"])


GAME = Freeform()
