"""Effects and gaps against brute force: every way in which Ana's cards can lie is followed."""

import random
from itertools import combinations_with_replacement

import pytest

from replayer.entry.enter import enter
from replayer.kit import hidden_deck, lots
from tests.replayer.games.collectors.positions import collectors

BOX = {"Funding": 7, "Loan": 2, "Bond": 1, "Gift": 1}
FILES = {
    "box.csv": "name,type,count,cost,value\nFunding,funding,14,,1\n"
    + "".join(f"{name},investment,{copies},0,1\n" for name, copies in BOX.items() if name != "Funding")
}
ZONES = ("hand", "deck", "discard")
HAND, DECK, DISCARD = range(3)


def moved(world, card, source, target):
    """A world is three sorted piles. The deck has no order: any of its cards may come next."""
    piles = [list(pile) for pile in world]
    if source is not None:
        piles[source].remove(card)
    if target is not None:
        piles[target].append(card)
    return tuple(tuple(sorted(pile)) for pile in piles)


def shuffled(world):
    return world[HAND], tuple(sorted(world[DECK] + world[DISCARD])), ()


class Worlds:
    def __init__(self, chance):
        self.random, self.supply = chance, ["Loan", "Loan", "Bond", "Gift"]
        self.all = {((), ("Funding",) * 7, ())}
        self.draw(3)

    def any(self):
        return self.random.choice(sorted(self.all))

    def move(self, card, source, target):
        self.all = {moved(w, card, source, target) for w in self.all if source is None or card in w[source]}

    def move_unseen(self, source, target):
        self.all = {moved(w, card, source, target) for w in self.all for card in w[source]}

    def draw(self, cards):
        for _ in range(cards):
            self.all = {world if world[DECK] else shuffled(world) for world in self.all}
            if self.any()[DECK]:
                self.move_unseen(DECK, HAND)

    def line(self):
        chance, world, roll = self.random, self.any(), self.random.random()
        source = chance.choice([zone for zone in range(3) if world[zone]])
        target = chance.choice(range(3)) if chance.random() < 0.85 or sum(map(len, world)) < 7 else None
        where = f"from {ZONES[source]} to {'out' if target is None else ZONES[target]}"
        if roll < 0.15 and self.supply:
            self.move(card := self.supply.pop(), None, DISCARD)
            return f"buy {card}"
        if roll < 0.3:
            self.move_unseen(source, target)
            return f"effect move ? {where}"
        if roll < 0.4:
            self.move(card := chance.choice(world[source]), source, target)
            return f"effect move {card} {where}"
        if roll < 0.43:
            self.all = set(map(shuffled, self.all))
            return "effect shuffle"
        if roll < 0.6 or not world[HAND]:
            self.draw(5 - len(world[HAND]))
            return "end; end"
        self.move(card := chance.choice(world[HAND]), HAND, DISCARD)
        return f"play {card}"

    def verdicts(self):
        """Lines to try, each with whether some world allows it."""
        allowed = {}
        for zone, name in enumerate(ZONES):
            for card in BOX:
                most = max(world[zone].count(card) for world in self.all)
                reshuffles = zone == DECK and most >= len(self.any()[DECK])
                for copies in () if reshuffles else {most or 1, most + 1}:
                    allowed[f"effect move {card} x{copies} from {name} to out"] = copies <= most
        hands = {world[HAND] for world in self.all}
        others = list(combinations_with_replacement(sorted(BOX), len(self.any()[HAND])))
        for hand in (*sorted(hands)[:4], *self.random.sample(others, min(4, len(others)))):
            allowed[f"hand {', '.join(hand) or 'none'}"] = hand in hands
        return allowed


def assert_agreement(match, worlds, moves):
    for _ in range(moves):
        entered = enter(match, worlds.line())
        assert {finding.code for finding in entered.violations} <= {"no-action"}
        match, allowed = entered.match, worlds.verdicts()
        assert {line: not enter(match, line).violations for line in allowed} == allowed
    return match


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_with_effects_a_card_is_accepted_exactly_where_some_world_has_it(seed):
    assert_agreement(collectors(cards="box.csv", files=FILES).match, Worlds(random.Random(seed)), 40)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_after_a_gap_nothing_true_is_refused_and_syncing_makes_the_check_exact_again(seed):
    worlds = Worlds(random.Random(seed))
    match = assert_agreement(collectors(cards="box.csv", files=FILES).match, worlds, 8)
    for _ in range(6):
        worlds.line()
    # A whole round follows, so that the gap can no longer hide a `hinder`.
    match = enter(match, "gap; sync turn Ana; end; end").match
    worlds.draw(5 - len(worlds.any()[HAND]))
    for _ in range(6):
        match = enter(match, worlds.line()).match
        assert not any(enter(match, line).violations for line, true in worlds.verdicts().items() if true)
    worlds.all = {world := worlds.any()}
    for name, pile in worlds.random.sample(list(zip(ZONES, world, strict=True)), 3):
        match = enter(match, f"sync {name} Ana {', '.join(pile) or 'none'}").match
    assert_agreement(match, worlds, 20)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_past_the_limit_of_arrangements_nothing_true_is_refused(seed, monkeypatch):
    monkeypatch.setattr(hidden_deck, "_MOST_ARRANGEMENTS", 2)
    monkeypatch.setattr(lots, "_MOST_WAYS", 2)
    match, worlds = collectors(cards="box.csv", files=FILES).match, Worlds(random.Random(seed))
    for _ in range(40):
        match = enter(match, worlds.line()).match
        assert len(match.state.table.holdings[0].arrangements) <= 2
        assert not any(enter(match, line).violations for line, true in worlds.verdicts().items() if true)
