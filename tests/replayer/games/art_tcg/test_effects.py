import pytest

from replayer.engine.facts import Scored
from tests.replayer.games.art_tcg.positions import LADDER, art, authors, gallery, refused, small, zone

BURY_DUSK = (LADDER, 'raise red with "Dusk" red drawing, red photo')


@pytest.mark.parametrize("cards", ["5 from hand", "5 cards from my hand", "? x5 from hand", "2 from hand, 3"])
def test_unseen_cards_are_paid_by_their_number(cards):
    played = art(f"switch with {cards}")
    assert (played.findings, zone(played, "hand").size, zone(played, "basement").size) == ([], 1, 5)


def test_a_card_that_an_effect_brings_back_can_be_placed_again():
    assert art(*BURY_DUSK, 'place "Dusk"').violations == ["not-in-hand"]
    played = art(*BURY_DUSK, 'effect move "Dusk" from basement to hand', 'place "Dusk"')
    assert (played.violations, played.unchecked, zone(played, "hand").size) == ([], ["effect"], 4)


def test_a_card_that_is_brought_back_without_its_title_may_be_the_titled_one():
    moves = ("switch with 4, blue photo", "effect move red drawing from basement to hand", 'place "Dusk"')
    assert art(*BURY_DUSK, "effect move ? x3 from deck to hand", *moves).violations == []


def test_a_stolen_card_counts_for_its_new_owner_under_its_title():
    played = art(
        LADDER,
        'Ana: place "Dusk" red photo, blue drawing',
        'Ben: effect move "Dusk" from Ana\'s gallery to gallery',
        "Ben: end; Ana: end",
        'Ben: challenge "Dusk" vs blue; resolve',
    )
    assert (played.violations, played.scores["Ben"], gallery(played, 0)) == ([], 1, ["blue drawing"])


def test_cards_that_an_effect_draws_can_be_spent():
    assert art("effect move ? x4 from deck to hand", "switch with 5; switch with 5").violations == []


def test_a_deck_that_an_effect_has_thinned_may_run_out_sooner():
    thinned = (*BURY_DUSK, "effect move ? x34 from deck to out", "end; end")
    assert art(*thinned, 'place "Dusk"').violations == []


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ("black collage from gallery to hand", "not-in-gallery"),
        ("blue photo from basement to hand", "not-in-zone"),
        ('"Dusk" from deck to hand', "not-in-zone"),
        ("? x5 from hand to basement", "hand-too-small"),
    ],
)
def test_an_effect_is_a_violation_only_where_the_card_cannot_be(move, code):
    assert art(*BURY_DUSK, f"effect move {move}").violations == [code]


def test_a_token_comes_from_out_of_the_game():
    played = art("effect move red photo x2 from out to Ben's gallery")
    assert (played.violations, gallery(played, 1), zone(played, "hand", 1).size) == ([], ["red photo"] * 2, 5)


def test_a_gallery_that_gets_an_unseen_card_is_no_longer_counted():
    assert small("effect move ? from hand to gallery", "challenge black vs blue").violations == []


def test_an_unknown_zone_is_refused_with_those_that_would_do():
    assert "gallery, hand, deck, basement or out" in refused("effect move ? from hand to attic")


def test_synced_zones_are_exact_again_after_a_gap():
    synced = ("gap", 'sync turn Ana; sync basement Ana "Dusk" red photo, 3', "end; end")
    assert small(*synced, 'place "Dusk"').violations == []
    assert small(*synced[:2], "sync deck Ana 20", synced[2], 'place "Dusk"').violations == ["not-in-hand"]


def test_a_hand_can_be_synced_with_its_cards():
    played = small("gap", "sync turn Ana; sync hand Ana red photo, ? x2")
    assert (zone(played, "hand").size, list(map(str, zone(played, "hand").seen))) == (3, ["red photo"])


def test_a_challenges_points_are_shared_by_the_artworks_as_they_counted():
    match = authors("challenge red vs blue; resolve").match
    (scored,) = (fact for fact in match.frames[-1].facts if isinstance(fact, Scored))
    assert {share.card: share.points * 12 for share in scored.shares} == {
        "red drawing": 4,
        "multi photo": 1,
        "multi multi": 1,
    }
