"""What the statistics count in a freeform game: its own verbs and counters, and when they matter."""

from functools import partial

from replayer.engine.measures import Measure, Measures, Tally
from replayer.engine.state import State
from replayer.games.freeform.table import Acted, Table, counters_of
from replayer.kit.counters import CounterType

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
    for counter in counters_of(tally.state.setup.options)[1:]:
        tally.add_course(COUNTERS, partial(_average, counter), counter.name)


def _average(counter: CounterType, state: State[Table]) -> float:
    holders = state.setup.seated if counter.owner == "player" else (None,)
    return float(sum(state.table.counts.value(counter, holder) for holder in holders)) / max(1, len(holders))


MEASURES = Measures(
    own={"What do players do?": (VERBS, VERBS_BY_ROUND), "What do they hold?": (COUNTERS,)},
    counter=count,
    has_a_market=True,
)
