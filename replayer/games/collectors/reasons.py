"""Why a card, or a whole hand, can't be what a player holds."""

from replayer.kit.hidden_deck import Holdings
from replayer.kit.piles import Pile, size, without
from replayer.text.spelling import listed, plural


def why_not_in_hand(holdings: Holdings, name: str, copies: int, player: str, in_play: Pile) -> str:
    possible = holdings.could_hold(name)
    cannot = (
        f"{player} can hold at most {possible} {name}, not {copies}"
        if possible
        else f"{name} can't be in {player}'s hand"
    )
    if holdings.hand_size == possible:
        return f"{cannot}: the hand {'has no other card' if possible else 'is empty'}."
    if name in holdings.bought:
        return (
            f"{cannot}: {player} bought {name} on turn {holdings.bought[name]} and has not reshuffled since."
        )
    if holdings.unseen.get(name, 0) > holdings.drawn:
        rest = listed(without(holdings.known, {name: copies}))
        return f"{cannot}: the rest of the hand is known to be {rest}."
    which = "the others are" if possible else "it is"
    if name in in_play:
        return f"{cannot}: {which} already in play this turn."
    if name in holdings.discard:
        return f"{cannot}: {which} in the discard pile until the next reshuffle."
    return f"{cannot}: {player}'s deck has {'no more' if possible else 'no'} such card."


def why_not_this_hand(holdings: Holdings, hand: Pile, player: str, in_play: Pile) -> str:
    if size(hand) != holdings.hand_size:
        return f"{player} holds {plural(holdings.hand_size, 'card')}, not {size(hand)}."
    if missing := without(holdings.known, hand):
        return f"{player}'s hand must also hold {listed(missing)}."
    name = next(iter(without(without(hand, holdings.known), holdings.unseen)))
    return why_not_in_hand(holdings, name, hand[name], player, in_play)
