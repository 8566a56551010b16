"""A player's own cards: drawing them, showing them, and taking them from a hidden zone."""

from functools import partial

from replayer.engine.step import Step, replaced
from replayer.games.collectors import findings
from replayer.games.collectors.table import HELD, IN_PLAY, Table
from replayer.kit.hidden_deck import Holdings
from replayer.kit.hidden_deck_reasons import Holder, why_not_in_hand, why_not_this_hand
from replayer.kit.lots import DISCARD, HAND
from replayer.kit.piles import EMPTY, pile_of
from replayer.kit.places import Place
from replayer.kit.terms import UNSEEN
from replayer.kit.zone_verbs import NOT_IN_ZONE
from schemas.moves import Cards

# Each frame copies the piles that its move changes. The rulebook's box has fewer than 80 names.
_MOST_NAMES = 250
FEW_NAMES = 80


def is_eager(step: Step) -> bool:
    return bool(step.setup.options["reshuffle"] == "eager")


def drawn(table: Table, seat: int, holdings: Holdings) -> Table:
    """With these holdings, in which the discard pile may have been shuffled."""
    if table.bought[seat] and not holdings.arrangements[0].seen[DISCARD]:
        table = table._replace(bought=replaced(table.bought, seat, EMPTY))
    return table.holding(seat, holdings)


def draw(table: Table, seat: int, cards: int, step: Step) -> Table:
    return drawn(table, seat, table.holdings[seat].drawing(cards, is_eager(step)))


def take(table: Table, place: Place, name: str, copies: int, step: Step) -> Table:
    assert place.seat is not None
    holdings, zone = table.holdings[place.seat], HELD[place.zone]
    if taken := holdings.taking(zone, name, copies, partial(table.spare, step.setup.cards)):
        return table.holding(place.seat, taken)
    if zone == HAND:
        holder = _holder(table, place.seat, step)
        held_back = name in holder.in_play and step.option("played_cards") != "immediate"
        option = "played_cards=immediate" if held_back else None
        message, possible = why_not_in_hand(holder, name, copies), holder.could_hold(name)
        step.flag(findings.NOT_IN_HAND, message, about=(name,), option=option, used=copies, possible=possible)
    else:
        rule, where = (findings.NOT_IN_DISCARD, "discard pile") if zone == DISCARD else (NOT_IN_ZONE, "deck")
        step.flag(rule, f"{name} is not in {step.name_of(place.seat)}'s {where}.", about=(name,))
    return within_limits(table.holding(place.seat, holdings.forcing(zone, name, copies)), step)


def show(table: Table, shown: Cards[str], step: Step) -> Table:
    holdings = table.holdings[step.seat]
    hand = pile_of(table.held_as(step.card(name)) for name in shown.cards if name != UNSEEN)
    unseen = shown.cards.count(UNSEEN)
    if known := holdings.showing(HAND, hand, unseen, partial(table.spare, step.setup.cards)):
        return table.holding(step.seat, known)
    why = why_not_this_hand(_holder(table, step.seat, step), hand, unseen)
    step.flag(findings.IMPOSSIBLE_HAND, why, about=hand)
    if unseen:
        return table
    return within_limits(table.holding(step.seat, holdings.showing_impossible(hand)), step)


def within_limits(table: Table, step: Step) -> Table:
    if table.holdings[0].stacks + table.holdings[1].stacks <= _MOST_NAMES:
        return table
    step.flag(findings.TOO_MANY_TO_FOLLOW, "From here on, hands are checked as they are after a gap.")
    return table.with_holdings_forgotten()


def _holder(table: Table, seat: int, step: Step) -> Holder:
    spare, in_play = partial(table.spare, step.setup.cards), table.zones[IN_PLAY[seat]].seen
    return Holder(step.name_of(seat), table.holdings[seat], spare, in_play, table.bought[seat])
