"""How the statistics read the common facts: what a buy is, and an idle turn where there are buys."""

from replayer.engine.facts import Fact, Scored
from replayer.engine.measures import Measures
from replayer.kit.facts import BOUGHT, BY_EFFECT, DISCARDED, DRAWN, PLAYED, TURNED_UP, Moved

NO_USE = (DRAWN, DISCARDED, BY_EFFECT)
"""A card that moves for one of these reasons is neither bought nor played."""


def is_a_buy(moved: Moved) -> bool:
    """Whatever its verb, a move that takes cards from the table to a player."""
    source, target = moved.source, moved.target
    if moved.why in (BOUGHT, PLAYED, TURNED_UP, *NO_USE):
        return moved.why == BOUGHT
    return bool(source and target and source.seat is None and target.seat is not None)


def _is_a_buy_or_a_score(fact: Fact) -> bool:
    return isinstance(fact, Scored) or (isinstance(fact, Moved) and is_a_buy(fact))


OF_A_MARKET = Measures(eventful=_is_a_buy_or_a_score, idle="no buy and no score")
