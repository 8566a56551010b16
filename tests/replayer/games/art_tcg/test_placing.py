import pytest

from tests.replayer.games.art_tcg.positions import LADDER, SMALL_GALLERIES, art, gallery, refused, small


@pytest.mark.parametrize(
    ("cards", "legal_under"),
    [
        ("multi photo, red drawing", {"own", "free"}),
        ("multi photo, multi drawing", {"free"}),
        ("multi photo, red photo", set()),
        ("multi multi", {"own", "free", "all"}),
    ],
)
def test_multi_placement_says_what_multi_uses_up(cards, legal_under):
    legal = {
        rule for rule in ("own", "free", "all") if not art(f"place {cards}", multi_placement=rule).violations
    }
    assert legal == legal_under


def test_the_finding_names_the_option_that_would_allow_it():
    assert art("place multi photo, multi drawing").findings[0].option == "multi_placement=free"


def test_a_card_placed_against_the_limit_stays():
    played = art("place red photo, red drawing, red collage")
    assert played.violations == ["category-twice"]
    assert len(gallery(played, 0)) == 3


def test_a_card_paid_away_still_counts_toward_the_limit():
    played = art(
        LADDER, "place red photo; raise red with red photo from gallery, red collage; place red digital"
    )
    assert played.violations == ["category-twice"]


def test_the_limit_starts_afresh_each_turn():
    assert art("Ana: place red photo", "Ben: place red photo", "Ana: place red photo").findings == []


def test_defense_and_offense_are_outside_the_limit():
    played = small(
        "place red photo; challenge red vs blue; defend blue photo; offense red photo; discard red photo",
        "place blue photo",
    )
    assert played.findings == []


@pytest.mark.parametrize("name", ["", "Ana: ", "Ben: "])
def test_place_is_ambiguous_in_an_open_challenge(name):
    message = refused(*SMALL_GALLERIES, "challenge red vs blue", f"{name}place blue photo")
    assert all(f"`{verb}`" in message for verb in ("defend", "offense", "resolve"))


def test_a_place_that_a_correction_leaves_in_a_challenge_opens_the_next_turn():
    played = small("challenge red vs blue; discard green photo", "place black collage", "void 7")
    assert (played.warnings, played.violations) == (["ambiguous"], ["missed-discard"])
    assert "black collage" in gallery(played, 1)


def test_the_limit_counts_every_card_of_the_turn():
    assert art("place red drawing; place blue photo; place red collage").violations == ["category-twice"]


def test_a_dropped_challenge_does_not_start_the_limit_afresh():
    dropped = "challenge red vs blue; switch with ? x4, yellow photo from gallery"
    played = small(f"place black collage; {dropped}; place black digital", defensive_switch="cancel")
    assert played.violations == ["category-twice"]
