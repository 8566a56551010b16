"""The hand check against brute force: every order of every shuffle is followed, card by card."""

import random
from itertools import combinations_with_replacement
from typing import NamedTuple

import pytest

from replayer.entry.enter import enter
from tests.replayer.games.collectors.positions import collectors

DRAWS = {"Funding": 0, "Loan": 0, "Trip": 2, "Vase": 0}
CARDS = (
    "card Loan type=investment cost=0 value=2",
    "card Trip type=action cost=0 draw=2",
    "card Vase type=art cost=0 category=Baroque prestige=1",
)
MOST_BUYS = 4


class World(NamedTuple):
    deck: tuple = ("Funding",) * 7
    hand: tuple = ()
    discard: tuple = ()
    in_play: tuple = ()

    def adding(self, pile, *cards):
        return self._replace(**{pile: tuple(sorted((*getattr(self, pile), *cards)))})


def orders(cards):
    if not cards:
        yield ()
    for first in set(cards):
        at = cards.index(first)
        yield from ((first, *rest) for rest in orders(cards[:at] + cards[at + 1 :]))


class Worlds:
    """Every way in which Ana's cards can lie, given the moves so far."""

    def __init__(self, played_cards, reshuffle):
        self.played_to = "discard" if played_cards == "immediate" else "in_play"
        self.eager = reshuffle == "eager"
        self.all = {World()}
        self.draw(3)

    def reshuffle(self):
        empty = {world for world in self.all if not world.deck}
        self.all -= empty
        self.all |= {w._replace(deck=deck, discard=()) for w in empty for deck in orders(w.discard)}

    def draw(self, cards):
        for _ in range(cards):
            self.reshuffle()
            self.all = {w._replace(deck=w.deck[1:]).adding("hand", *w.deck[:1]) for w in self.all}
            if self.eager:
                self.reshuffle()

    def put(self, pile, card):
        self.all = {world.adding(pile, card) for world in self.all}

    def take(self, card):
        places = ((world, world.hand.index(card)) for world in self.all if card in world.hand)
        self.all = {w._replace(hand=w.hand[:at] + w.hand[at + 1 :]) for w, at in places}

    def next_turn(self):
        self.all = {w._replace(in_play=()).adding("discard", *w.in_play) for w in self.all}
        self.draw(5 - len(next(iter(self.all)).hand))

    def move(self, chance, may_buy):
        hand, roll = chance.choice(sorted({world.hand for world in self.all})), chance.random()
        if roll < 0.25 and may_buy:
            card = chance.choice(("Loan", "Trip", "Vase"))
            self.put("discard", card)
            return f"buy {card}"
        if roll < 0.3:
            self.all = {world for world in self.all if world.hand == hand}
            return shown(hand)
        if roll < 0.5 or not hand:
            self.next_turn()
            return "end; end"
        card = chance.choice(hand)
        self.take(card)
        self.draw(DRAWS[card])
        self.put("discard" if card == "Vase" else self.played_to, card)
        return used(card, 1)


def shown(hand):
    return f"hand {', '.join(hand) or 'none'}"


def used(card, copies):
    return f"{'discard' if card == 'Vase' else 'play'} {card} x{copies}"


@pytest.mark.slow
@pytest.mark.parametrize("reshuffle", ["lazy", "eager"])
@pytest.mark.parametrize("played_cards", ["immediate", "end_of_turn"])
@pytest.mark.parametrize("seed", range(3))
def test_a_card_or_hand_is_accepted_exactly_where_some_shuffle_gives_it(seed, played_cards, reshuffle):
    chance, worlds, buys = random.Random(seed), Worlds(played_cards, reshuffle), 0
    options = {"played_cards": played_cards, "reshuffle": reshuffle, "art_discard": "on"}
    match = collectors(*CARDS, cards="none", **options).match
    for _ in range(45):
        line = worlds.move(chance, may_buy=buys < MOST_BUYS)
        buys += line.startswith("buy")
        match = enter(match, line).match
        hands = {world.hand for world in worlds.all}
        possible = {used(card, 1): any(card in hand for hand in hands) for card in DRAWS}
        for card in ("Funding", "Loan", "Vase"):
            most = max(hand.count(card) for hand in hands)
            possible |= {used(card, copies): copies <= most for copies in (most or 1, most + 1)}
        others = list(combinations_with_replacement(DRAWS, len(min(hands))))
        for hand in (*sorted(hands), *chance.sample(others, min(4, len(others)))):
            possible[shown(hand)] = hand in hands
        assert {probe: not enter(match, probe).violations for probe in possible} == possible
    assert match.findings == []
