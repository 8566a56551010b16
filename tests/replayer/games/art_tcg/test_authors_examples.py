from fractions import Fraction

import pytest

from tests.replayer.games.art_tcg.positions import (
    art,
    authors,
    gallery,
    last_told,
)


def test_the_worked_challenge_scores_half_a_point():
    played = authors(
        "challenge red drawing vs blue digital; popularity 7 vs 6.5",
        "defend blue photo; popularity 7 vs 7.5",
        "offense red digital; popularity 8 vs 7.5",
        "discard green multi",
    )
    assert played.findings == []
    assert played.scores == {"Ana": Fraction(1, 2), "Ben": 0}
    assert gallery(played, 0) == ["multi multi", "multi photo", "red drawing", "red drawing"]
    assert "blue photo" in gallery(played, 1)
    assert last_told(played).startswith("red: 3 + 2×½ + 4 = 8, against blue 7½")


@pytest.mark.parametrize(
    ("second", "violations"),
    [("red photo", ["category-twice"]), ("blue drawing", ["category-twice"]), ("red drawing", [])],
)
def test_after_a_blue_photograph_neither_blue_nor_a_photograph_may_follow(second, violations):
    assert art("place blue photograph", f"place {second}").violations == violations


def test_the_worked_raise_lifts_red_from_third_last_to_fourth_last():
    played = art(
        "order blue, black, red, green, yellow",
        "raise red with red drawing, multicolor drawing, multicolor multimedium",
    )
    assert played.findings == []
    assert played.table.ladder.ranks == ("blue", "red", "black", "green", "yellow")


@pytest.mark.parametrize(("color", "violations"), [("blue", []), ("red", []), ("yellow", ["not-a-relative"])])
def test_a_purple_drawing_is_blue_or_red_but_not_yellow(color, violations):
    assert art(f"place purple as {color} drawing").violations == violations
