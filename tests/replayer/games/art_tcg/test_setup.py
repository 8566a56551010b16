import pytest

from tests.playing import refusal
from tests.replayer.games.art_tcg.positions import LADDER, art, gallery, refused, small


def test_the_target_is_required():
    assert "target" in refusal("art-tcg")


@pytest.mark.parametrize(
    ("decks", "violations"), [("40, 50", []), ("39, 50", ["deck-size"]), ("51, 3", ["deck-size"])]
)
def test_a_deck_holds_40_to_50_artworks(decks, violations):
    assert art(decks=decks).violations == violations


def test_listing_black_and_white_is_one_violation_on_its_header_line():
    played = art("order white, red, black", "place white photo", colors="red, black, white")
    assert (played.violations, played.violation_lines) == (["black-and-white"], [4])


def test_white_alone_on_the_list_means_black():
    assert gallery(art("order white, red", "place black photo", colors="red, white"), 0) == ["black photo"]


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"colors": "red, Red"}, "twice"),
        ({"colors": "red, multi"}, "can't be a category"),
        ({"mediums": ", ".join(f"m{n}" for n in range(21))}, "1 to 20"),
        ({"relatives": "green/blue"}, "teal = green/blue"),
    ],
)
def test_a_list_that_moves_could_not_name_is_refused(keys, cause):
    assert cause in refused(**keys)


def test_a_new_category_in_mid_game_allows_a_new_ladder():
    played = small(
        "set colors=red, blue, black, green, yellow, pink",
        f"{LADDER}, pink",
        "challenge red vs blue; popularity 6 vs 5",
    )
    assert played.findings == []


def test_a_list_holds_one_to_twenty_categories():
    shades = [f"shade {letter}" for letter in "abcdefghijklmnopqrstu"]
    for most in (1, 20):
        assert art("place shade a photo", colors=", ".join(shades[:most])).findings == []
    assert "1 to 20" in refused(colors=", ".join(shades))


def test_a_list_of_only_black_and_white_is_a_violation_too():
    assert art(colors="black, white").violations == ["black-and-white"]


def test_a_word_on_both_lists_is_in_the_current_criterion():
    keys = {"colors": "red, charcoal", "mediums": "photo, charcoal"}
    played = art("order photo, charcoal", "raise charcoal with red charcoal x2", **keys)
    assert (played.findings, played.table.ladder.ranks) == ([], ("charcoal", "photo"))
    assert art("order red, charcoal", "raise charcoal with charcoal photo x2", **keys).findings == []


@pytest.mark.parametrize("relatives", ["teal", "teal =", "= green", "teal = green = blue"])
def test_a_relative_needs_a_name_on_each_side(relatives):
    assert "`teal = green/blue`" in refused(relatives=relatives)


def test_a_second_entry_for_a_category_adds_to_the_first():
    for color in ("red", "black"):
        assert art(f"place purple as {color} photo", relatives="purple = black").findings == []


def test_the_target_may_be_a_half_and_the_decks_cannot_change():
    assert art("adjust Ana 2.5", target=2.5).winner == "Ana"
    assert "fix 1 decks" in refused("set decks=45")
