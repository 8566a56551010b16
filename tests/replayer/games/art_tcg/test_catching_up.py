import pytest

from replayer.games.art_tcg.categories import MEDIUM
from tests.replayer.games.art_tcg.positions import (
    LADDER,
    MEDIUMS,
    SMALL_GALLERIES,
    art,
    gallery,
    refused,
    small,
    zone,
)

SYNCS = (
    "sync gallery Ana 2 red photos",
    'sync gallery Ben "Fog" blue digital',
    "sync ladder blue, red, black, green, yellow",
    "sync score Ana 3, Ben 4",
    "sync turn Ben",
)


@pytest.mark.parametrize("before", [(), (LADDER,), (*SMALL_GALLERIES, "gap 3 turns")])
def test_syncs_make_the_count_exact_again_also_at_the_start_of_a_log(before):
    played = art(
        *before, *SYNCS, 'challenge "Fog" vs red; popularity 5 vs 5; discard "Fog"', "place red drawing"
    )
    assert (played.violations, set(played.unchecked) - {"gap"}) == ([], {"synced"})
    assert art(*before, *SYNCS, "challenge blue vs red; popularity 5 vs 6").violations == ["wrong-popularity"]


@pytest.mark.parametrize(
    "moves",
    [
        "challenge black collage vs green multi; popularity 9 vs 1; discard black collage; score Ana 30",
        f"{MEDIUMS}; challenge photo vs collage; end",
        "challenge photo vs collage; resolve",
        "switch with ? x5; switch with ? x5; switch with ? x5",
        'challenge "Unheard of" vs "Fog"; discard "Fog"',
        "defend red photo; offense blue photo; popularity 2 vs 3; discard red photo; place red photo",
    ],
)
def test_no_finding_rests_on_what_a_gap_could_have_changed(moves):
    assert small("gap", moves).violations == []


def test_a_gap_may_hide_a_reshuffle_and_a_new_declaration():
    assert art('place "Dusk" red photo', "gap", 'Ana: place "Dusk" blue photo').violations == []


def test_what_a_gap_cannot_explain_is_still_found():
    assert small("gap", "Ana: place red photo, red drawing").violations == ["category-twice"]


def test_after_a_gap_a_hand_still_holds_no_more_than_a_deck():
    assert small("gap", "Ana: place red photo", *["switch with 5"] * 9).violations == []
    assert small("gap", "Ana: place red photo", *["switch with 5"] * 10).violations == ["hand-too-small"]


def test_a_card_that_was_hung_since_the_gap_is_not_in_the_hand():
    played = small("gap", 'Ana: place "Dusk" red photo', "Ben: place red photo", 'Ana: place "Dusk"')
    assert played.violations == ["not-in-hand"]


@pytest.mark.parametrize("hung", ['"Dusk" red photo', '"Dusk" red photo; end; end; place "Dawn" red photo'])
def test_a_card_paid_from_a_gallery_that_a_gap_hides_need_not_be_the_titled_one(hung):
    paid = "Ana: place blue collage; raise red with red photo from gallery, ?"
    assert art(LADDER, f"place {hung}", "gap", paid, 'place "Dusk"').violations == []


def test_the_called_count_is_scored_where_a_gap_hides_the_galleries():
    played = small(
        "gap", "Ana: challenge red vs blue; popularity 6 vs 8; offense red photo; discard black collage"
    )
    assert (played.violations, played.scores) == ([], {"Ana": 0, "Ben": 1})


def test_a_gallery_can_be_synced_to_none():
    assert small("sync gallery Ben none", "challenge red vs blue").violations == ["not-in-gallery"]


def test_a_synced_hand_is_counted_again():
    assert art(*SYNCS, "sync hand Ben 1", "place red photo, blue collage").violations == ["hand-too-small"]
    assert "`sync turn NAME`" in refused("gap", "sync hand Ben 1")


@pytest.mark.parametrize(
    "moves",
    [
        "challenge red vs blue; Ana: defend red photo; Ben: offense blue photo",
        "place red photo; Ana: place red drawing",
        "Ben: raise blue with blue photo x2; end; Ben: place red photo",
    ],
)
def test_no_finding_rests_on_whose_turn_a_gap_hides(moves):
    assert small("gap", moves).violations == []


def test_no_finding_rests_on_who_discarded_where_a_gap_hides_who_won():
    played = small(
        "gap; sync turn Ana; sync gallery Ana red photo, green photo",
        "sync gallery Ben blue photo, green photo",
        "challenge red vs blue; discard green photo",
        "Ben: challenge blue vs green photo",
    )
    assert played.violations == []


def test_a_title_is_not_refused_for_the_card_that_the_other_player_calls_so():
    opening = (LADDER, 'Ana: place "Fog" red photo', 'Ben: place "Fog" multi photo; end')
    assert art(*opening, "gap", f'{LADDER}; challenge blue vs "Fog"').violations == []


@pytest.mark.parametrize(
    "moves",
    [
        'place "Dawn"; challenge "Dawn" vs red; popularity 9 vs 1; discard "Dawn"',
        'challenge "Dawn" vs red; popularity 9 vs 1',
        'challenge "Fog" vs "Fog"; popularity 1 vs 9; discard "Fog"',
        'raise red with "Dawn" from gallery, "Noon"; challenge green vs red',
        'sync gallery Ben "Dawn"; challenge green vs red',
    ],
)
def test_a_title_from_a_gap_needs_no_categories_even_after_a_sync(moves):
    played = small("gap", *SYNCS, moves)
    assert (played.violations, "unseen-declaration" in played.unchecked) == ([], True)


def test_a_ladder_that_opens_a_log_in_mid_game_is_kept():
    galleries = "sync gallery Ana red photo; sync gallery Ben blue photo"
    played = art(LADDER, galleries, "challenge red vs blue; popularity 9 vs 4; resolve")
    assert (played.violations, played.scores) == (["wrong-popularity"], {"Ana": 1, "Ben": 0})


def test_a_sync_that_agrees_with_the_moves_keeps_the_hand_counted():
    assert zone(small("sync gallery Ana red drawing, green photo"), "hand", 0).size == 5


def test_a_gallery_that_the_moves_do_not_explain_puts_the_hand_in_doubt():
    assert zone(small("sync gallery Ana red drawing"), "hand", 0).size is None


def test_a_synced_hand_outlasts_the_sync_of_its_gallery():
    assert zone(small("gap", "sync turn Ana; sync hand Ana 2; sync gallery Ana none"), "hand", 0).size == 2


@pytest.mark.parametrize(("size", "violations"), [(4, ["not-in-hand"]), (7, [])])
def test_a_hand_that_the_moves_do_not_explain_puts_the_basement_in_doubt(size, violations):
    played = art(LADDER, 'raise red with "Dusk" red photo, ?', f"sync hand Ana {size}", 'place "Dusk"')
    assert (played.violations, played.table.sure) == (violations, True)


def test_a_raise_by_nobody_known_does_not_use_up_the_next_players_own():
    assert small("gap", "raise red with ? x2", "Ana: raise red with ? x2").violations == []


@pytest.mark.parametrize("shown", ["sync gallery Ana none", "sync gallery Ben none", "place black collage"])
def test_once_no_challenge_can_be_hidden_a_second_raise_is_found(shown):
    played = small("gap", f"sync turn Ana; {shown}", "raise red with ? x2; raise red with ? x2")
    assert played.violations == ["second-raise"]


def test_a_defense_after_a_placed_card_belongs_to_no_hidden_challenge():
    assert small("gap", "Ana: place black collage; defend blue photo").violations == ["no-challenge"]


def test_a_challenge_from_a_gap_may_end_the_turn_unseen():
    played = small("gap", "sync turn Ana; defend blue photo", "place red photo", "Ana: place red photo")
    assert played.violations == []


def test_a_switch_after_a_gap_leaves_the_criterion_unknown():
    assert small("gap", "Ana: place black collage; switch with ? x5", LADDER).violations == []


def test_a_category_of_the_other_criterion_shows_that_a_gap_hid_a_switch():
    played = small("gap", "Ana: place black collage; raise photo with ? x2")
    assert (played.violations, played.table.ladder.criterion, played.table.ladder.ranks) == ([], MEDIUM, ())


def test_a_title_from_a_gap_is_redeclared_for_the_player_who_is_named():
    played = small("gap", 'Ben: place "Fog"', 'Ben: redeclare "Fog" black collage')
    assert (played.violations, gallery(played, 1)) == (
        [],
        ['"Fog" black collage', "blue digital", "yellow photo"],
    )


def test_two_titles_from_a_gap_share_no_category():
    assert small("gap", 'Ana: place "Dusk", "Dawn"').violations == []


def test_a_titled_card_that_is_placed_again_after_a_gap_hangs_once():
    played = art('place "Dusk" red photo', "gap", 'Ana: place "Dusk"')
    assert (played.violations, gallery(played, 0)) == ([], ['"Dusk" red photo'])
