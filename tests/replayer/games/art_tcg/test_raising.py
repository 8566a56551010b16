import pytest

from tests.replayer.games.art_tcg.positions import (
    LADDER,
    SMALL_GALLERIES,
    art,
    gallery,
    last_told,
    refused,
    small,
    zone,
)


@pytest.mark.parametrize(
    ("cards", "exact", "overpaying"),
    [
        ("blue photo x2", [], []),
        ("blue photo, multi photo x2", [], []),
        ("blue photo, multi photo", ["raise-cost"], ["raise-cost"]),
        ("blue photo x2, multi photo", ["raise-cost"], []),
        ("blue photo x2, red photo", ["raise-cost"], ["raise-cost"]),
        ("? x2", ["unseen-payment"], ["unseen-payment"]),
        ("? x4", ["unseen-payment"], ["unseen-payment"]),
        ("? x5", ["raise-cost"], ["unseen-payment"]),
        ("multi photo, ?", ["raise-cost"], ["raise-cost"]),
        ("blue photo x2, ?", ["raise-cost"], ["unseen-payment"]),
    ],
)
def test_a_raise_costs_two_and_moves_the_ladder_either_way(cards, exact, overpaying):
    for option, codes in (("off", exact), ("on", overpaying)):
        played = art(LADDER, f"raise blue with {cards}", raise_overpay=option)
        assert [finding.code for finding in played.findings] == codes
        assert played.table.ladder.ranks[:2] == ("blue", "red")


def test_on_top_nothing_moves():
    played = art(LADDER, "raise red with red photo x2")
    assert (played.findings, last_told(played)) == ([], "Red is on top already.")


def test_a_raise_is_in_the_current_criterion():
    assert art(LADDER, "raise photo with red photo x2").violations == ["wrong-criterion"]


def test_a_player_raises_once_in_their_turn():
    assert art(LADDER, "raise blue with ? x2; raise blue with ? x2").violations == ["second-raise"]


def test_a_defensive_raise_leaves_the_defenders_own():
    played = small(
        "challenge red vs blue; raise blue with ? x2; popularity 4 vs 5; discard yellow photo",
        "raise black with ? x2",
    )
    assert played.violations == []


def test_a_card_with_no_zone_is_ambiguous_where_the_gallery_has_one_like_it():
    assert "`from hand` or `from gallery`" in refused(
        *SMALL_GALLERIES, "raise red with red drawing, red photo"
    )


def test_a_zone_belongs_to_the_one_item_before_it():
    played = small("raise red with red collage, red drawing from gallery")
    assert (played.findings, zone(played, "hand", 0).size, gallery(played, 0)) == ([], 4, ["green photo"])


def test_a_zone_named_for_one_card_does_not_settle_its_twin():
    line = "raise red with red drawing, red drawing from gallery"
    assert "`from hand` or `from gallery`" in refused(LADDER, "place red drawing", line)


def test_a_titled_card_with_no_zone_is_ambiguous_only_while_it_hangs():
    assert "`from hand` or `from gallery`" in refused(
        LADDER, 'place "Dusk" red photo; raise red with "Dusk", ?'
    )
    played = art(LADDER, 'raise red with "Dusk" red photo, ?; end; end', 'raise red with "Dusk", ?')
    assert played.violations == ["not-in-hand"]


def test_a_titled_gallery_card_is_paid_before_an_untitled_mention_can_take_it():
    hung = ('place "Dusk" red photo; end; end', 'place "Dawn" red photo')
    played = art(LADDER, *hung, 'raise red with red photo from gallery, "Dusk" from gallery')
    assert (played.violations, gallery(played, 0)) == ([], [])


def test_placing_between_two_raises_does_not_allow_the_second():
    played = small("raise red with ? x2; place black collage; raise red with ? x2")
    assert played.violations == ["second-raise"]
