"""What is told as standing out, and what is left to chance."""

import random

import pytest

from replayer.analysis.statistics.chance import Estimate, at_least, beyond
from replayer.analysis.statistics.figures import Figure, Part
from replayer.analysis.statistics.peers import WORTH_TELLING, Sample, judged
from tests.replayer.analysis.statistics.counted import collectors, group, groups, race

COSTS = {"Ant": 1, "Bee": 1, "Cat": 2, "Dog": 2, "Elk": 3, "Fox": 3, "Gnu": 4, "Hen": 4}
LIST = "Name,Cost\n" + "".join(f"{card},{cost}\n" for card, cost in COSTS.items())


def evening(*lines, version="one", wins="highest", **planted):
    """Each card scores twice its cost, and as much more as is planted on it."""
    plays = (f"play {card}; points +{2 * cost + planted.get(card, 0)}" for card, cost in COSTS.items())
    return race(
        *plays, *lines, version=version, wins=wins, target="none", cards="c.csv", files={"c.csv": LIST}
    )


def told(counted, key="standouts"):
    return [(it["kind"], it["card"]) for it in counted[key]]


@pytest.mark.parametrize(
    ("t", "freedom", "tail"), [(2.228, 10, 0.025), (3.182, 3, 0.025), (3.385, 30, 0.001)]
)
def test_students_t_agrees_with_the_tables(t, freedom, tail):
    assert beyond(t, freedom) == pytest.approx(tail, rel=0.06)
    assert Estimate(0, 1, 10).interval[1] == pytest.approx(2.228, rel=0.01)


def test_eight_heads_in_ten():
    assert at_least(8, 10, 0.5) == pytest.approx(56 / 1024)


def test_a_dear_card_is_judged_by_cards_of_its_cost():
    assert told(group(evening(), evening())) == []
    counted = group(evening(Ant=4), evening(Ant=4))
    assert told(counted) == [("strong", "Ant")]
    assert "it gave 6 points a play, where cards that cost 1 give 2" in counted["standouts"][0]["why"]
    assert counted["standouts"][0]["matches"] == ["m1", "m2"]


def test_one_play_proves_nothing():
    assert told(group(evening(Ant=9))) == []


def test_one_outlier_hides_no_other_and_the_clearest_comes_first():
    assert told(group(*[evening(Elk=-4, Cat=9)] * 2)) == [("strong", "Cat"), ("weak", "Elk")]


def test_where_the_lowest_wins_more_points_are_a_weakness():
    assert told(group(*[evening(Ant=9, wins="lowest")] * 2)) == [("weak", "Ant")]


@pytest.mark.parametrize("cards", [10, 80])
def test_a_longer_fair_list_gets_no_more_false_alarms(cards):
    chance = random.Random(cards)

    def sample(number):
        cost, worth = number % 4, chance.gauss(0, 0.5)
        parts = [Part(None, cost + worth + chance.gauss(0, 1), 1) for _ in range(chance.randint(1, 5))]
        return Sample.of(str(number), cost, Figure("mean", sum(it.amount for it in parts), len(parts), parts))

    def alarms():
        samples = [sample(number) for number in range(cards)]
        verdicts = judged(samples, cards)
        return any(verdicts[it.card].doubt < WORTH_TELLING and it.value > it.cost for it in samples)

    assert sum(alarms() for _ in range(100)) <= 15


def test_a_card_that_nobody_takes():
    match = collectors("row Patron, Scandal, Poppies, Cradle", "buy Patron, Poppies, Cradle")
    assert told(group(match)) == []
    [standout] = group(*[match] * 4)["standouts"]
    assert standout["why"].startswith("Nobody takes Scandal: it was offered 4 times and never taken")


def test_a_seat_that_wins_too_often_may_be_a_player_who_does():
    first = race("points +10")
    assert told(group(*[first] * 4), "findings") == []
    [finding] = group(*[first] * 8)["findings"]
    assert "first wins too often: 8 of the 8" in finding["why"]
    assert "always Ana" in finding["why"]


def test_a_rule_that_is_often_broken_and_a_stall():
    slip, stuck = collectors("buy Grant"), collectors(*["play Funding; end"] * 8)
    assert told(group(slip, collectors(), stuck), "findings") == []
    findings = group(slip, slip, slip, stuck, stuck)["findings"]
    assert {it["kind"]: it["matches"] for it in findings} == {
        "rule": ["m1", "m2", "m3"],
        "stall": ["m4", "m5"],
    }


def test_the_last_change_is_told_with_what_it_did():
    short, long = (
        [race(*["rest; end"] * turns, "points +10", version=str(turns), target=turns)] * 4 for turns in (2, 8)
    )
    [change] = groups(*short, *long)[1]["findings"]
    assert change["why"] == "From 2 to 8 (target 2 → 8), length in turns went from 3 to 9."


def test_an_earlier_versions_standout_is_told_until_its_card_changes():
    earlier = [evening(Ant=4)] * 2
    assert told(groups(*earlier, evening(version="two"))[0], "findings") == [("strong", "Ant")]
    dearer = race("card Ant cost=3", version="two", cards="c.csv", files={"c.csv": LIST})
    assert told(groups(*earlier, dearer)[0], "findings") == []


def test_no_more_than_five_are_told():
    lines = ("buy Grant", "play Mona Lisa", "discard Pieta", "effect draw 1", "row Funding", "score Ana 9")
    assert len(group(*[collectors(*lines)] * 4)["findings"]) == 5
