"""What the statistics count in a freeform game: its own verbs and counters, and when they matter."""

from functools import partial
from typing import Any

from replayer.engine.measures import Measure, Measures, Tally
from replayer.games.freeform.facts import Acted

VERBS = Measure("verbs", "Verbs", "share", "Each verb's share of the moves with a verb of your own.", "verb")
VERBS_BY_ROUND = Measure(
    "verbs_by_round", "Verbs by round", "course", "Uses in each round.", "verb", absent_is_zero=True
)
COUNTERS = Measure(
    "counters_by_round", "Counters by round", "course", "The players' average as each round ends.", "counter"
)


def count(tally: Tally) -> None:
    for acted in tally.facts_of(Acted):
        tally.add(VERBS, label=acted.verb)
    tally.add_per_round(VERBS_BY_ROUND, Acted, lambda acted: acted.verb)
    _score, *counters = tally.state.setup.options["counters"]
    for at, counter in enumerate(counters):
        tally.add_course(COUNTERS, partial(_average, at), counter)


def _average(at: int, state: Any) -> float:
    return float(sum(own[at] for own in state.table.counters)) / len(state.table.counters)


MEASURES = Measures(
    own={"What do players do?": (VERBS, VERBS_BY_ROUND), "What do they hold?": (COUNTERS,)},
    counter=count,
)
