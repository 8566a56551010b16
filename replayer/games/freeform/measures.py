"""What the statistics count in a freeform game: its own verbs and counters, and when they matter."""

from collections import Counter

from replayer.analysis.statistics.tally import Tally
from replayer.engine.measures import PLAYED, Measure, Measures
from replayer.games.freeform.facts import Acted

VERBS = Measure("verbs", "Verbs", "share", "Each verb's share of the moves with a verb of your own.", "verb")
VERBS_BY_ROUND = Measure(
    "verbs_by_round", "Verbs by round", "course", "Uses in each round.", "verb", absent_is_zero=True
)
COUNTERS = Measure(
    "counters_by_round", "Counters by round", "course", "The players' average as each round ends.", "counter"
)


def count(tally: Tally) -> None:
    """Only the designer knows what a verb means, so any verb that names a card plays it."""
    story = tally.story
    by_round: dict[str, Counter[int]] = {}
    for turn, acted in story.facts_of(Acted):
        tally.add(VERBS, label=acted.verb)
        by_round.setdefault(acted.verb, Counter())[story.round_of(turn)] += 1
        for name in acted.cards:
            tally.add_card(PLAYED, name, turn, acted.seat)
    for verb, uses in by_round.items():
        tally.add_course(VERBS_BY_ROUND, (uses[number] for number in range(1, story.rounds + 1)), verb)
    _score, *counters = story.match.opening.setup.options["counters"]
    ends = [state.table.counters for state in story.round_ends()]
    for at, counter in enumerate(counters):
        tally.add_course(COUNTERS, (sum(own[at] for own in seats) / len(seats) for seats in ends), counter)


MEASURES = Measures(
    own={"What do players do?": (VERBS, VERBS_BY_ROUND), "What do they hold?": (COUNTERS,)},
    card_uses=(PLAYED,),
    counter=count,
)
