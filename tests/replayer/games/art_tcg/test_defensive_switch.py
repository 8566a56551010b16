import pytest

from tests.replayer.games.art_tcg.positions import (
    LADDER,
    MEDIUMS,
    SMALL_GALLERIES,
    art,
    gallery,
    refused,
    small,
)

SWITCH = f"switch with ? x4, yellow photo from gallery; {MEDIUMS}"


def test_the_named_cards_meet_in_the_new_criterion():
    played = small(
        f"challenge red drawing vs blue digital; {SWITCH}; popularity 3 vs 5; discard blue digital"
    )
    assert (played.findings, played.scores["Ben"]) == ([], 2)


def test_count_is_needed_where_the_cards_do_not_settle_the_categories():
    switched = (*SMALL_GALLERIES, f"place red multi; challenge red multi vs blue digital; {SWITCH}")
    assert "`count CATEGORY vs CATEGORY`" in refused(*switched, "resolve")
    assert art(*switched, "count photo vs digital; popularity 4.5 vs 5").findings == []
    assert art(*switched, "count photo vs collage").violations == ["wrong-category"]


def test_the_short_form_needs_no_count_where_it_can_mean_only_one_medium():
    assert small(f"challenge red vs blue; {SWITCH}; popularity 3 vs 5").findings == []


def test_the_count_needs_the_new_ladder():
    played = small(
        "challenge red vs blue; switch with ? x4, yellow photo from gallery", "discard red drawing"
    )
    assert (played.violations, played.violation_lines) == (["missing-order"], [8])


def test_under_cancel_the_turn_stays_open():
    played = small(
        f"challenge red vs blue; {SWITCH}",
        "place black collage; challenge photo vs digital",
        defensive_switch="cancel",
    )
    assert played.findings == []
    assert "black collage" in gallery(played, 0)


def test_counting_a_dropped_challenge_names_the_option():
    played = small(f"challenge red vs blue; {SWITCH}; discard blue digital", defensive_switch="cancel")
    assert [(f.code, f.option) for f in played.findings] == [("no-challenge", "defensive_switch=recount")]


def test_a_switch_back_to_colours_settles_the_short_form_too():
    played = small(
        f"switch with ? x5; {MEDIUMS}",
        f"challenge drawing vs digital; switch with ? x4, yellow photo from gallery; {LADDER}",
        "popularity 5 vs 4",
    )
    assert played.findings == []


@pytest.mark.parametrize("placed", ["red photo", "red multi"])
def test_the_short_form_needs_a_count_where_it_could_mean_several_mediums(placed):
    lines = (*SMALL_GALLERIES, f"place {placed}; challenge red vs blue; {SWITCH}")
    assert "`count CATEGORY vs CATEGORY`" in refused(*lines, "resolve")
    assert art(*lines, "count drawing vs digital; resolve").violations == []


def test_under_cancel_only_the_defenders_switch_drops_the_challenge():
    played = small("challenge red vs blue; Ana: switch with ? x5", defensive_switch="cancel")
    assert (played.violations, played.table.challenge is None) == (["wrong-side"], False)


def test_an_absent_challenger_is_reported_once_across_a_switch():
    played = small(f"challenge red digital vs yellow photo; {SWITCH}; Ana: discard red digital")
    assert played.violations == ["not-in-gallery"]
