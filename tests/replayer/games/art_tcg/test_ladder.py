import pytest

from tests.replayer.games.art_tcg.positions import LADDER, MEDIUMS, SMALL_GALLERIES, art, small


def test_a_missing_ladder_is_one_violation_and_gives_no_bonus():
    played = art(
        *SMALL_GALLERIES[1:],
        "challenge red vs blue; offense red photo; popularity 2 vs 1; discard green photo",
        "challenge blue vs red; discard yellow photo",
    )
    assert played.violations == ["missing-order"]
    assert played.scores == {"Ana": 1, "Ben": 0}


def test_a_call_that_counts_a_ladder_which_was_not_logged_is_no_second_violation():
    played = art(
        *SMALL_GALLERIES[1:], "challenge red vs blue; popularity 3 vs 5; discard yellow photo; score Ben 2"
    )
    assert played.violations == ["missing-order"]


def test_the_ladder_may_wait_until_it_is_needed():
    assert (
        art(*SMALL_GALLERIES[1:], MEDIUMS, "challenge drawing vs digital; popularity 3 vs 5").findings == []
    )


def test_an_order_that_is_not_due_stands():
    played = small("order yellow, green, black, blue, red", "challenge red vs blue; popularity 1 vs 2")
    assert played.violations == ["order-not-due"]


def test_a_switch_flips_the_criterion():
    assert (
        small(
            "switch with ? x5", MEDIUMS, "challenge red drawing vs blue digital; popularity 3 vs 5"
        ).findings
        == []
    )
    assert small("switch with ? x5", LADDER).violations == ["wrong-criterion"]
    assert small("switch with ? x5", "challenge drawing vs digital").violations == ["missing-order"]


@pytest.mark.parametrize("cards", ["? x4", "? x5, red drawing from gallery"])
def test_a_switch_at_the_wrong_price_stands(cards):
    assert small(f"switch with {cards}", MEDIUMS).violations == ["switch-cost"]


def test_a_player_may_switch_twice_in_a_turn():
    assert art(LADDER, *["end"] * 8, "switch with ? x5", MEDIUMS, "switch with ? x5", LADDER).findings == []


@pytest.mark.parametrize("move", ["raise red with ? x2", "challenge red vs blue"])
def test_a_raise_and_a_challenge_each_need_the_ladder(move):
    assert art(*SMALL_GALLERIES[1:], move).violations == ["missing-order"]


def test_a_call_after_a_switch_needs_the_new_ladder():
    challenge = "challenge red drawing vs blue digital; switch with ? x4, yellow photo from gallery"
    assert small(challenge, "popularity 1 vs 1").violations == ["missing-order"]


def test_a_colour_is_of_the_wrong_criterion_once_mediums_count():
    assert art(MEDIUMS, "raise red with red photo x2").violations == ["wrong-criterion"]
