"""Why a card, or a whole hand, can't be what a deck-builder holds."""

from collections.abc import Container
from typing import NamedTuple

from replayer.kit.hidden_deck import Holdings
from replayer.kit.lots import DISCARD, HAND, Spare
from replayer.kit.piles import Pile, size, without
from replayer.text.spelling import listed, plural


class Holder(NamedTuple):
    name: str
    holdings: Holdings
    spare: Spare
    in_play: Container[str]
    bought: Pile
    """The turn in which each card was bought since the last reshuffle."""

    def could_hold(self, card: str) -> int:
        return int(self.holdings.could_hold(HAND, card, self.spare))


def why_not_in_hand(holder: Holder, card: str, copies: int) -> str:
    player, holdings, possible = holder.name, holder.holdings, holder.could_hold(card)
    which = "the others are" if possible else "it is"
    discarded = holdings.contents(DISCARD).count(card)
    if holdings.count(HAND) == possible:
        why = f"the hand {'has no other card' if possible else 'is empty'}"
    elif card in holder.bought:
        why = f"{player} bought {card} on turn {holder.bought[card]} and has not reshuffled since"
    elif holdings.owns(card) > possible + discarded:
        rest = listed(without(holdings.contents(HAND).seen, {card: copies}))
        why = f"the rest of the hand is known to be {rest}" if rest else f"{which} in the deck"
    elif card in holder.in_play:
        why = f"{which} already in play this turn"
    elif discarded:
        why = f"{which} in the discard pile until the next reshuffle"
    elif holdings.is_wild:
        why = "the box has no more that could be there" if possible else "every copy is known to be elsewhere"
    else:
        why = f"{player}'s deck has {'no more' if possible else 'no'} such card"
    if possible:
        return f"{player} can hold at most {possible} {card}, not {copies}: {why}."
    return f"{card} can't be in {player}'s hand: {why}."


def why_not_this_hand(holder: Holder, hand: Pile, unseen: int) -> str:
    known = holder.holdings.contents(HAND)
    if known.size not in (None, size(hand) + unseen):
        return f"{holder.name} holds {plural(known.size or 0, 'card')}, not {size(hand) + unseen}."
    if size(missing := without(known.seen, hand)) > unseen:
        return f"{holder.name}'s hand must also hold {listed(missing)}."
    for card, copies in hand.items():
        if copies > holder.holdings.could_hold(HAND, card, holder.spare):
            return why_not_in_hand(holder, card, copies)
    return f"No shuffle puts these cards in {holder.name}'s hand together."
