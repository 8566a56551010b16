"""A match counts where it can, and is named where it can't."""

import pytest

from replayer.games import GAMES
from tests.playing import play
from tests.replayer.analysis.statistics.counted import (
    collectors,
    each,
    figures,
    fraction,
    group,
    left_out,
    race,
)

WHOLE = ("Ana: sprint; points +3", "Ben: points +5", "Ana: points +7")


@pytest.mark.parametrize(("ending", "why"), [("end", "unfinished"), ("abandon", "abandoned")])
def test_a_match_without_an_end_counts_toward_no_win(ending, why):
    counted = group(race(*WHOLE), race("Ana: sprint Mule; points +9", ending))
    assert (counted["matches"], counted["finished"], counted["first_player_wins"]) == (2, 1, 1)
    for key in ("first_player_wins", "turns", "margin", "lead_changes", "biggest_comeback"):
        assert (counted["figures"][key]["matches"], left_out(counted, key)) == (["m1"], {"m2": why})
    assert each(counted["figures"]["wins"], "of") == {"Ana": 1, "Ben": 1}
    assert each(counted["figures"]["verbs"]) == {"sprint": 2}
    assert counted["figures"]["owner_wins"]["each"] == {}


def test_a_tie_is_a_match_that_nobody_won():
    counted = figures(race("result Ana 4, Ben 4"))
    assert (fraction(counted["first_player_wins"]), each(counted["wins"])) == ((0, 1), {})


@pytest.mark.parametrize("game", GAMES)
def test_a_bare_result_gives_wins_and_a_margin_and_nothing_else(game):
    keys = {"freeform": {"design": "Race"}, "art-tcg": {"target": 10}}.get(game, {"cards": "sample"})
    counted = group(play(game, "result Ana 15, Ben 21", **keys))
    assert each(counted["figures"]["wins"]) == {"Ben": 1}
    assert counted["figures"]["margin"]["value"] == 6
    assert counted["unused_cards"] == []
    for key in ("turns", "lead_changes", "biggest_comeback", "idle_turns", "longest_idle_run"):
        assert (counted["figures"][key]["value"], left_out(counted, key)) == (None, {"m1": "only a result"})


def test_a_result_after_some_moves_gives_no_length():
    counted = group(race("Ana: sprint", "Ben: end", "result Ana 10, Ben 2"))
    assert left_out(counted, "turns") == {"m1": "a result in place of the last moves"}
    assert fraction(counted["figures"]["idle_turns"]) == (1, 2)


def test_a_game_with_no_target_is_whole_only_where_its_moves_add_up_to_the_result():
    moves = ("Ana: points +3", "Ben: points +2")
    counted = group(
        *(race(*moves, result, target="none") for result in ("result Ana 3, Ben 2", "result Ana 30, Ben 21"))
    )
    assert left_out(counted, "turns") == {"m2": "a result in place of the last moves"}
    assert counted["figures"]["margin"]["matches"] == ["m1", "m2"]


def test_a_gap_of_known_length_hides_the_lead_and_its_own_turns():
    lines = ("Ana: points +3; end", "gap 4 turns", "sync score Ana 5, Ben 6", "Ben: rest", "Ana: points +5")
    counted = group(race(*lines))
    assert [counted["figures"][key]["value"] for key in ("first_player_wins", "turns", "margin")] == [1, 7, 4]
    assert fraction(counted["figures"]["idle_turns"]) == (0, 2)
    for key in ("lead_changes", "biggest_comeback", "score_by_round", "first_turn"):
        assert left_out(counted, key) == {"m1": "a gap"}


def test_a_gap_of_unknown_length_hides_the_length_and_until_a_sync_the_margin():
    counted = group(race("Ana: points +3", "gap", "Ben: points +2", "winner Ben"))
    assert each(counted["figures"]["wins"]) == {"Ben": 1}
    assert left_out(counted, "turns") == left_out(counted, "margin") == {"m1": "a gap"}


def test_a_run_of_idle_turns_stops_at_a_gap():
    counted = figures(race("end", "end", "gap 2 turns", "Ana: end", "end", "end", "rest"))
    assert counted["longest_idle_run"]["value"] == 2


@pytest.mark.parametrize(
    "lines",
    [("sync turn Ben", "rest; end", "rest"), ("Ana: rest; end", "sync turn Ana")],
    ids=["at the start", "later"],
)
def test_a_turn_that_a_sync_skips_was_not_seen_to_be_idle(lines):
    assert fraction(figures(race(*lines))["idle_turns"]) == (0, 1)


def test_a_row_that_was_not_logged_gives_no_share_of_offers_bought():
    counted = group(collectors("play Funding x3; buy Patron"))
    assert left_out(counted, "bought_when_offered") == {"m1": "a row that was not all logged"}
    assert each(counted["figures"]["buys_by_type"]) == {"investment": 1}
