"""A player's own cards: drawing them, taking them from a hidden zone, and why one can't be there."""

from functools import partial

from replayer.engine.step import Step, replaced
from replayer.games.collectors import auction, findings
from replayer.games.collectors.table import HELD, IN_PLAY, Table
from replayer.kit.hidden_deck import Holdings
from replayer.kit.lots import DISCARD, HAND
from replayer.kit.piles import EMPTY, Pile, pile_of, size, without
from replayer.kit.places import Place
from replayer.kit.terms import UNSEEN
from replayer.kit.zone_verbs import NOT_IN_ZONE
from replayer.text.spelling import listed, plural
from schemas.moves import Cards

# Each frame copies the piles that its move changes. The rulebook's box has fewer than 80 names.
_MOST_NAMES = 250


def is_eager(step: Step) -> bool:
    return bool(step.option("reshuffle") == "eager")


def drawn(table: Table, seat: int, holdings: Holdings) -> Table:
    """With these holdings, in which the discard pile may have been shuffled."""
    if table.bought[seat] and not holdings.arrangements[0].seen[DISCARD]:
        table = table._replace(bought=replaced(table.bought, seat, EMPTY))
    return table.holding(seat, holdings)


def draw(table: Table, seat: int, cards: int, step: Step) -> Table:
    return drawn(table, seat, table.holdings[seat].drawing(cards, is_eager(step)))


def take(table: Table, place: Place, name: str, copies: int, step: Step) -> tuple[Table, bool]:
    """The table without these cards, and whether they could be there."""
    assert place.seat is not None
    holdings, zone = table.holdings[place.seat], HELD[place.zone]
    if taken := holdings.taking(zone, name, copies, partial(table.spare, step.setup.cards)):
        table = table.holding(place.seat, taken)
        if holdings.is_wild:
            table = within_limits(auction.left_the_supply(table, name, copies), step)
        return table, True
    if zone == HAND:
        possible = int(holdings.could_hold(HAND, name, partial(table.spare, step.setup.cards)))
        in_play = name in table.zones[IN_PLAY[place.seat]].seen
        option = "played_cards=immediate" if in_play and step.option("played_cards") != "immediate" else None
        message = _why_not_in_hand(table, place.seat, name, copies, step)
        step.flag(findings.NOT_IN_HAND, message, about=(name,), option=option, used=copies, possible=possible)
    else:
        rule, where = (findings.NOT_IN_DISCARD, "discard pile") if zone == DISCARD else (NOT_IN_ZONE, "deck")
        step.flag(rule, f"{name} is not in {step.name_of(place.seat)}'s {where}.", about=(name,))
    return within_limits(table.holding(place.seat, holdings.forcing(zone, name, copies)), step), False


def show(table: Table, shown: Cards, step: Step) -> Table:
    holdings = table.holdings[step.seat]
    hand = pile_of(table.held_as(step.card(name)) for name in shown.cards if name != UNSEEN)
    unseen = shown.cards.count(UNSEEN)
    if known := holdings.showing(HAND, hand, unseen, partial(table.spare, step.setup.cards)):
        return table.holding(step.seat, known)
    step.flag(findings.IMPOSSIBLE_HAND, _why_not_this_hand(table, hand, unseen, step), about=hand)
    return (
        table if unseen else within_limits(table.holding(step.seat, holdings.showing_impossible(hand)), step)
    )


def within_limits(table: Table, step: Step) -> Table:
    if table.holdings[0].stacks + table.holdings[1].stacks <= _MOST_NAMES:
        return table
    step.flag(findings.TOO_MANY_TO_FOLLOW, "From here on, hands are checked as they are after a gap.")
    return table.with_holdings_forgotten()


def _why_not_in_hand(table: Table, seat: int, name: str, copies: int, step: Step) -> str:
    holdings, player = table.holdings[seat], step.name_of(seat)
    possible = int(holdings.could_hold(HAND, name, partial(table.spare, step.setup.cards)))
    which = "the others are" if possible else "it is"
    if holdings.count(HAND) == possible:
        why = f"the hand {'has no other card' if possible else 'is empty'}"
    elif name in table.bought[seat]:
        why = f"{player} bought {name} on turn {table.bought[seat][name]} and has not reshuffled since"
    elif holdings.owns(name) > possible + holdings.contents(DISCARD).count(name):
        rest = listed(without(holdings.contents(HAND).seen, {name: copies}))
        why = f"the rest of the hand is known to be {rest}" if rest else f"{which} in the deck"
    elif name in table.zones[IN_PLAY[seat]].seen:
        why = f"{which} already in play this turn"
    elif name in holdings.contents(DISCARD).seen:
        why = f"{which} in the discard pile until the next reshuffle"
    elif holdings.is_wild:
        why = "the box has no more that could be there" if possible else "every copy is known to be elsewhere"
    else:
        why = f"{player}'s deck has {'no more' if possible else 'no'} such card"
    if possible:
        return f"{player} can hold at most {possible} {name}, not {copies}: {why}."
    return f"{name} can't be in {player}'s hand: {why}."


def _why_not_this_hand(table: Table, hand: Pile, unseen: int, step: Step) -> str:
    holdings, spare = table.holdings[step.seat], partial(table.spare, step.setup.cards)
    known = holdings.contents(HAND)
    if known.size not in (None, size(hand) + unseen):
        return f"{step.name} holds {plural(known.size or 0, 'card')}, not {size(hand) + unseen}."
    if size(missing := without(known.seen, hand)) > unseen:
        return f"{step.name}'s hand must also hold {listed(missing)}."
    for name, copies in hand.items():
        if copies > holdings.could_hold(HAND, name, spare):
            return _why_not_in_hand(table, step.seat, name, copies, step)
    return f"No shuffle puts these cards in {step.name}'s hand together."
