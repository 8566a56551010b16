"""How the statistics read any game: what a buy is, what a card costs, and an idle turn in a market."""

import re

from replayer.engine.columns import all_columns
from replayer.engine.facts import Fact, Scored
from replayer.engine.measures import Measures
from replayer.kit.facts import BOUGHT, BY_EFFECT, DISCARDED, DRAWN, PLAYED, TURNED_UP, Moved
from replayer.text.spelling import as_key
from schemas.header import Card

NO_USE = (DRAWN, DISCARDED, BY_EFFECT)
"""A card that moves for one of these reasons is neither bought nor played."""

_COST_COLUMNS = ("cost", "price")
_WHOLE = re.compile(r"-?[0-9]{1,6}")


def cost_of(card: Card | None) -> int | None:
    """In its column `cost` or `price`, be that one which the rules read or the designer's own."""
    if card is None:
        return None
    cost = card.printed.get("cost")
    if cost is None:
        cost = next((it for key, it in all_columns(card).items() if as_key(key) in _COST_COLUMNS), None)
    return int(cost) if isinstance(cost, int) or (cost and _WHOLE.fullmatch(cost)) else None


def is_a_buy(moved: Moved) -> bool:
    """Whatever its verb, a move that takes cards from the table to a player."""
    source, target = moved.source, moved.target
    if moved.why in (BOUGHT, PLAYED, TURNED_UP, *NO_USE):
        return moved.why == BOUGHT
    return bool(source and target and source.seat is None and target.seat is not None)


def _is_a_buy_or_a_score(fact: Fact) -> bool:
    return isinstance(fact, Scored) or (isinstance(fact, Moved) and is_a_buy(fact))


OF_A_MARKET = Measures(eventful=_is_a_buy_or_a_score, idle="no buy and no score", has_a_market=True)
