import random

import pytest

from recorder.files.starters import starter_names
from tests.replayer.rules_files.tables import blamed, played, random_game, rules, starter


@pytest.mark.slow
@pytest.mark.parametrize("name", starter_names())
def test_no_gap_gets_an_honest_player_accused(name):
    for seed in range(6):
        chance, lines = random.Random(seed), random_game(starter(name), seed, most=130).lines
        first = chance.randrange(len(lines))
        lines[first : first + chance.randint(1, 9)] = ["gap"]
        assert blamed(starter(name, *lines)) == []


def test_a_gap_hides_only_what_it_could_have_changed():
    opening = ("Ana: play Funding x3", "gap 1 turn", "sync turn Ana")
    group = "Ben: play Mona Lisa, Creation of Adam"
    assert blamed(starter("collectors", *opening, "play Funding x40")) == [("not-in-hand", 4)]
    assert blamed(starter("collectors", *opening, group, "Ana: end", group)) == [("not-in-hand", 6)]


def test_the_next_deal_is_exact_again():
    revoke = "Ana: play 2C; play 9D; play 5C; play AC; play 3C; play 4C; play KC"
    match = starter("hearts", "Ana: play 2C", "gap", "sync phase deal", revoke)
    assert blamed(match) == [("follow-suit", 10)]


def test_synced_zones_are_exact_again():
    hands = "; ".join(f"sync hand {name} ? x2" for name in ("Ana", "Ben", "Cy", "Dee"))
    synced = ("play 2C", "gap", hands, "sync trick none; sync turn Ben; sync score Ana 5, Ben 6, Cy 0, Dee 0")
    match = starter(
        "whist", *synced, "play AH; play 3H; play 4H; play 2D", "play 5H; play 6H; play 7H; play 8H"
    )
    assert [code for code, _ in blamed(match)] == ["follow-suit"]
    assert (match.scores["Ben"], match.status) == (7, "finished")


def test_a_counter_is_unknown_after_a_gap_until_it_is_synced():
    assert blamed(starter("hanabi", "hint Ben red", "gap", "Ben: discard red 1")) == []
    assert blamed(starter("hanabi", "hint Ben red", "gap", "sync hints 8", "Ben: discard red 1")) == [
        ("hints-full", 4)
    ]


def test_where_a_go_to_may_have_been_reached_the_lines_after_it_settle_nothing():
    text = rules(
        """
        counter heat
        phase calm:
            move stoke:
                heat += 1
                go to checking
        phase checking:
            go to fire if heat > 2
            go to calm
        phase fire:
            move douse: go to calm
        """
    )
    assert blamed(played(text, "stoke", "gap", "Ana: stoke", "Ben: douse")) == []
    assert blamed(played(text, "stoke", "douse")) == [("wrong-phase", 2)]
