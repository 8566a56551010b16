from fractions import Fraction

import pytest

from tests.replayer.games.art_tcg.positions import LADDER, MEDIUMS, art, last_told, small


@pytest.mark.parametrize(
    ("line", "sentences"),
    [
        ("place black collage", "4 cards left in hand."),
        ("raise green with ? x2", "Green climbs past black, to a bonus of 2."),
        ("raise red with ? x2", "Red is on top already."),
        ("switch with ? x5", "The criterion flips to medium."),
        (
            f"switch with ? x5; {MEDIUMS}",
            "Challenges go by medium: digital +4, photo +3, drawing +2, traditional +1, collage +0.",
        ),
        ("challenge red vs blue", "So far red 5 against blue 4."),
        ("challenge red vs blue; defend multi photo", "So far red 5 against blue 4½."),
        ("challenge red vs blue; offense red photo", "So far red 6 against blue 4."),
        (
            "challenge red vs blue; defend multi photo; resolve",
            "red: 1 + 4 = 5, against blue 4½ (1 + ½ + 3). Ana wins the challenge by ½. Ana goes from 0 to ½.",
        ),
    ],
)
def test_a_move_is_told_with_its_numbers(line, sentences):
    assert last_told(small(line)) == sentences


def test_a_called_count_after_a_gap_shows_what_was_not_logged():
    told = last_told(small("gap", "Ana: challenge red vs blue; popularity 5.5 vs 3; resolve"))
    assert told.startswith("red: 1 + 4 + ½ unlogged = 5½, against blue 3 (1 + 3 - 1 unlogged).")


def test_a_dropped_challenge_is_told():
    played = small(
        "challenge red vs blue; switch with ? x4, yellow photo from gallery", defensive_switch="cancel"
    )
    assert last_told(played) == "The criterion flips to medium, and the challenge is dropped."


def test_a_redeclaration_recalls_the_old_one():
    assert last_told(art('place "Dusk" red photo; redeclare "Dusk" blue photo')) == "It was red photo."


@pytest.mark.parametrize(
    ("line", "numbers", "option"),
    [
        ("raise red with red photo", {"worth": 1, "cost": 2}, None),
        (
            "raise red with red photo x2, multi photo",
            {"worth": Fraction(5, 2), "cost": 2},
            "raise_overpay=on",
        ),
        ("raise red with red photo, blue photo", {"worth": 1, "cost": 2}, None),
        ("raise red with ?", {"worth": 1, "cost": 2}, None),
        ("raise red with ? x5", {"worth": Fraction(5, 2), "cost": 2}, "raise_overpay=on"),
        ("switch with ? x4", {"paid": 4, "cost": 5}, None),
        (
            "challenge red vs blue; popularity 7 vs 6",
            {"called_attacker": 7, "called_defender": 6, "attacker": 5, "defender": 4},
            None,
        ),
        ("challenge red vs blue; discard red photo from hand", {}, "winner_discard=gallery_or_hand"),
        ("place purple as green photo", {}, "relatives=purple = red/blue/green"),
        ("place red as green photo", {}, None),
    ],
)
def test_a_violation_carries_its_numbers_and_the_option_that_would_allow_it(line, numbers, option):
    (finding,) = small(line).findings
    assert (finding.numbers, finding.option) == (numbers, option)


def test_a_decks_violation_gives_its_size_on_its_header_line():
    played = art(LADDER, decks="40, 51")
    assert ([finding.numbers for finding in played.findings], played.violation_lines) == ([{"size": 51}], [4])
