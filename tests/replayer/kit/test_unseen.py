"""The matching, against brute force over every deal of a small deck."""

import random
from itertools import combinations

import pytest

from replayer.kit.unseen import Unseen

ZONES = ("deck", "ana", "ben")


def without(cards, taken):
    rest = list(cards)
    for card in taken:
        rest.remove(card)
    return tuple(rest)


def changed(deal, **zones):
    return tuple(tuple(sorted(zones.get(zone, cards))) for zone, cards in zip(ZONES, deal, strict=True))


def cards_in(deal, zone):
    return deal[ZONES.index(zone)]


def moved(deals, source, target):
    return {
        changed(
            deal, **{source: without(cards_in(deal, source), card), target: cards_in(deal, target) + card}
        )
        for deal in deals
        for card in combinations(cards_in(deal, source), 1)
    }


def steps(seed, box, mixing):
    """Each claim of a random record: whether some deal allows it, and whether the matching does."""
    rng = random.Random(seed)
    deals, unseen, played = {(tuple(sorted(box)), (), ())}, Unseen().hiding("deck", box), []
    for event in range(30):
        hand, other = rng.sample(ZONES[1:], 2)
        action = rng.choice(["draw", "draw", "play", "lack", "swap", "reshuffle", *["give"] * mixing])
        if action in ("draw", "give") and unseen.count(source := "deck" if action == "draw" else other):
            deals, unseen = moved(deals, source, hand), unseen.moving(source, hand, 1)
        elif action == "swap":
            deals, unseen = {(d, b, a) for d, a, b in deals}, unseen.passing({hand: other, other: hand})
        elif action == "reshuffle" and (mixing or len(set(box)) == len(box)):
            deals = {changed(deal, deck=deal[0] + tuple(played)) for deal in deals}
            unseen, played = unseen.hiding("deck", played), []
        elif action == "play":
            card = rng.choice(box)
            fitting = [deal for deal in deals if card in cards_in(deal, hand)]
            yield bool(fitting), unseen.could_hold(hand, card)
            if fitting:
                deals = {changed(d, **{hand: without(cards_in(d, hand), card)}) for d in fitting}
                unseen, _ = unseen.revealing(hand, card)
                played.append(card)
        elif action == "lack":
            cards = set(rng.sample(box, 2))
            fitting = {deal for deal in deals if not cards & set(cards_in(deal, hand))}
            yield bool(fitting), unseen.could_lack(hand, cards)
            if fitting:
                deals, (unseen, _) = fitting, unseen.lacking(hand, cards, event)
        dealt = unseen.deal(rng.shuffle)
        assert mixing or changed(((), (), ()), **dealt) in deals


@pytest.mark.parametrize("box", ["abcdef", "aaabbcd"])
def test_it_allows_exactly_what_some_deal_allows(box):
    verdicts = {verdict for seed in range(150) for verdict in steps(seed, box, mixing=False)}
    assert verdicts == {(True, True), (False, False)}


@pytest.mark.parametrize("box", ["abcdef", "aaabbcd"])
def test_once_slots_are_mixed_it_still_allows_all_that_a_deal_allows(box):
    verdicts = {verdict for seed in range(150) for verdict in steps(seed, box, mixing=True)}
    assert (True, False) not in verdicts
    assert (False, False) in verdicts


def test_a_contradiction_names_what_took_part_and_forgets_only_that():
    unseen = Unseen().hiding("deck", "abcdef").moving("deck", "ana", 2).moving("deck", "ben", 2)
    unseen, _ = unseen.lacking("ana", "ab", "first")
    unseen, _ = unseen.lacking("ben", "f", "second")
    unseen, causes = unseen.revealing("ana", "a")
    assert causes == ["first"]
    assert unseen.could_hold("ana", "b")
    assert not unseen.could_hold("ben", "f")
