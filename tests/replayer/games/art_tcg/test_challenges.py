import pytest

from tests.replayer.games.art_tcg.positions import (
    AUTHORS_GALLERIES,
    LADDER,
    art,
    authors,
    gallery,
    refused,
    small,
)


def test_nobody_challenges_in_their_first_turn():
    played = art(
        LADDER, "Ana: place red photo", "Ben: place blue photo; challenge blue vs red; discard red photo"
    )
    assert (played.violations, played.scores["Ana"]) == (["early-challenge"], 1)


def test_a_tie_goes_to_the_attacker_who_scores_nothing_and_discards():
    played = small("challenge red vs blue; defend blue collage; discard green photo")
    assert (played.findings, played.scores, gallery(played, 0)) == ([], {"Ana": 0, "Ben": 0}, ["red drawing"])


def test_a_multi_card_needs_a_category():
    assert "`multi photo in CATEGORY`" in refused(*AUTHORS_GALLERIES, "challenge multi photo vs blue")
    assert authors("challenge multi photo in black vs blue; popularity 3 vs 6.5").findings == []


@pytest.mark.parametrize(
    ("pairing", "code", "count"),
    [
        ("red collage vs blue", "not-in-gallery", "5 vs 4"),
        ("black vs blue", "not-in-gallery", "2 vs 4"),
        ("red drawing in green vs blue", "wrong-category", "2 vs 4"),
        ("drawing vs photo", "wrong-criterion", "1 vs 1"),
    ],
)
def test_a_wrong_pairing_is_one_violation_and_is_counted(pairing, code, count):
    assert small(f"challenge {pairing}; popularity {count}").violations == [code]


def test_discarding_the_absent_challenger_is_no_second_violation():
    assert small("challenge red collage vs blue; discard red collage; end").violations == ["not-in-gallery"]


@pytest.mark.parametrize(
    ("moves", "code"),
    [
        ("defend blue photo; defend red photo", "extra-defense"),
        ("defend blue photo; raise green with green photo x2", "extra-defense"),
        ("offense red photo; defend blue photo", "extra-defense"),
        ("offense red photo; offense red collage", "second-offense"),
        ("Ana: raise blue with blue photo x2", "wrong-side"),
        ("Ana: defend red photo", "wrong-side"),
        ("Ben: offense blue photo", "wrong-side"),
        ("count green vs yellow", "count-not-due"),
        ("popularity 5 vs 4.5", "wrong-popularity"),
        ("resolve; popularity 4 vs 5", "wrong-popularity"),
        ("resolve; defend blue photo", "no-challenge"),
        ("challenge green vs yellow", "second-challenge"),
    ],
)
def test_a_slip_in_a_challenge_is_one_violation(moves, code):
    assert small(f"challenge red vs blue; {moves}").violations == [code]


@pytest.mark.parametrize(
    "move", ["defend red photo", "offense red photo", "popularity 1 vs 2", "resolve", "count red vs blue"]
)
def test_the_moves_of_a_challenge_need_one(move):
    assert small(move).violations == ["no-challenge"]


def test_the_challenge_goes_on_when_the_defender_pays_away_the_named_card():
    played = authors(
        "challenge red drawing vs blue digital",
        "raise blue with blue digital x2 from gallery; popularity 6 vs 5.5",
    )
    assert played.findings == []


def test_a_counted_challenge_closes_the_turn():
    won = "challenge red vs blue; discard green photo"
    for closing in ([], ["end"]):
        assert "black collage" in gallery(small(won, *closing, "place black collage"), 1)
    assert small(won, "Ana: place black collage").violations == ["out-of-turn"]


def test_the_defender_can_win_the_game_in_the_attackers_turn():
    played = small("challenge green vs blue; score Ben 2; discard yellow photo; winner Ben", target=2)
    assert (played.findings, played.winner) == ([], "Ben")


def test_only_the_first_move_after_the_win_is_a_violation():
    won = "challenge red vs blue; discard green photo"
    assert small(won, "switch with ? x2", LADDER, LADDER, "discard red photo", target=1).violations == [
        "game-over"
    ]
    assert small(won, LADDER, "place red photo", target=1).violations == ["order-not-due"]


def test_ana_defends_when_ben_attacks():
    played = small("end", "challenge blue vs red; defend red photo; popularity 4 vs 6")
    assert (played.violations, played.match.frames[-2].player) == ([], "Ana")


def test_an_offense_by_the_defender_stands_and_counts_for_them():
    played = small("challenge red vs blue; Ben: offense blue photo; popularity 5 vs 5")
    assert played.violations == ["wrong-side"]


def test_a_needless_count_stands_for_both_sides_and_is_one_violation():
    played = small("challenge red drawing vs blue digital; count green vs yellow", "popularity 2 vs 1")
    assert played.violations == ["count-not-due"]


@pytest.mark.parametrize(
    "line",
    [
        "popularity 5 vs 4",
        "resolve",
        "sync gallery Ana none",
        LADDER.replace("order", "sync ladder"),
        "sync hand Ana 2",
    ],
)
def test_calls_and_syncs_after_the_winning_count_are_no_moves_of_play(line):
    played = small("challenge red vs blue; resolve", line, target=1)
    assert (played.winner, played.violations) == ("Ana", [])
