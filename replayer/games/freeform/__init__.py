"""Any other card game: turns, counters and cards, and no other rules."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from replayer.engine import options
from replayer.engine.catalog import Catalog
from replayer.engine.columns import COUNT, NAME
from replayer.engine.game import Game
from replayer.engine.moves import Verb
from replayer.engine.state import Setup, State
from replayer.engine.step import Step
from replayer.engine.view import Offer, View
from replayer.games.freeform import counter_syntax, offers, rules, verbs, view
from replayer.games.freeform.table import Table
from replayer.text.spelling import tidy
from schemas.fields import Points
from schemas.header import Card

if TYPE_CHECKING:
    from replayer.engine.measures import Measures


def _read_design(text: str, _: Catalog) -> str:
    return tidy(text)


class Freeform(Game[Table]):
    name = "freeform"
    title = "Any other card game"
    player_counts = range(1, 9)
    refereed = False
    columns = (NAME, COUNT)
    verbs = verbs.VERBS
    rules = rules.RULES
    options = (
        options.Option("design", None, "the game being tested", _read_design, fixed=True),
        counter_syntax.COUNTERS,
        options.number("target", "none", "the score that wins at once", halves=True),
    )

    def expand(self, words: str, setup: Setup) -> Sequence[str]:
        return (counter_syntax.shielded(words, setup),)

    def read_other(self, words: str, setup: Setup) -> tuple[Verb[Table, Any], Any]:
        return verbs.read_unlisted(words, setup)

    def start(self, step: Step, listed: Sequence[Card]) -> Table:
        _score, *others = step.option("counters").values()
        return Table((tuple(others),) * len(step.setup.players))

    def starting_score(self, options: Mapping[str, Any]) -> Points:
        score: Points = next(iter(options["counters"].values()))
        return score

    def forget(self, table: Table, step: Step) -> Table:
        return table.forgotten()

    def ends_by_rule(self, options: Mapping[str, Any]) -> bool:
        return False

    def wins(self, options: Mapping[str, Any]) -> None:
        return None

    def score_label(self, options: Mapping[str, Any]) -> str:
        return str(next(iter(options["counters"])))

    def view(self, state: State[Table]) -> View:
        return view.describe(state)

    def offers(self, state: State[Table]) -> Sequence[Offer]:
        return offers.on_offer(state)

    def measures(self) -> "Measures":
        from replayer.games.freeform.measures import MEASURES

        return MEASURES

    def design(self, options: Mapping[str, Any]) -> str:
        return str(options["design"])


GAME = Freeform()
