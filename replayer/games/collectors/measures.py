"""What the statistics count in collectors: are hands stuck, and do big groups happen?"""

from replayer.engine.measures import (
    ARE_PLAYERS_STUCK,
    BUYS,
    IS_THE_PRICE_RIGHT,
    PRICE,
    TAKE_UP,
    Measure,
    Tally,
)
from replayer.games.collectors.facts import Exhibited, Wasted
from replayer.kit.facts import DISCARDED, Moved
from replayer.kit.measures import OF_A_MARKET

_FOR_SALE = ("action", "investment", "art")

VALUE_WASTED = Measure("value_wasted", "Value wasted a turn", "per_turn", "Value played and left unspent.")
DISCARDS = Measure("discards", "Discards a turn", "per_turn", "Cards put away for nothing, with `discard`.")
GROUP_SIZES = Measure(
    "group_sizes",
    "Group sizes",
    "share",
    "Each size's share of the groups of art that were played.",
    "size",
    ("2", "3", "4", "5"),
    ranked=False,
)


def count(tally: Tally) -> None:
    for group in tally.facts_of(Exhibited):
        tally.add(GROUP_SIZES, label=str(len(group.cards)))
    tally.add_per_turn(VALUE_WASTED, Wasted, lambda wasted: wasted.value)
    tally.add_per_turn(DISCARDS, Moved, lambda moved: len(moved.cards) if moved.why == DISCARDED else 0)


MEASURES = OF_A_MARKET._replace(
    own={
        ARE_PLAYERS_STUCK: (VALUE_WASTED, DISCARDS),
        IS_THE_PRICE_RIGHT: tuple(it._replace(labels=_FOR_SALE) for it in (PRICE, TAKE_UP, BUYS)),
        "Do big groups happen?": (GROUP_SIZES,),
    },
    counter=count,
)
