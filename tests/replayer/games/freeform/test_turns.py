import pytest

from tests.playing import refusal
from tests.replayer.games.freeform.guilds import guilds, refused


def test_a_name_starts_that_players_turn():
    played = guilds("Ana: raid", "Ben: raid; points +2")
    assert (played.scores["Ben"], played.findings) == (2, [])


def test_skipping_a_player_is_a_warning():
    played = guilds("Ana: raid", "Cy: raid")
    assert (played.warnings, played.violations) == (["skipped-player"], [])


def test_a_reaction_leaves_the_turn_where_it_is():
    assert guilds("raid", "Cy! points +1", "points +2").scores == {"Ana": 2, "Ben": 0, "Cy": 1}


def test_one_to_eight_can_play():
    assert guilds("raid; end; raid", players="Ana").match.turns == 2
    assert "1 to 8" in refused(players=", ".join("ABCDEFGHI"))


def test_the_target_ends_the_match_but_the_round_may_be_finished():
    played = guilds("Cy points +10", "raid", target=10)
    assert (played.winner, played.status, played.findings) == ("Cy", "finished", [])


def test_without_a_target_the_table_names_the_winner():
    played = guilds("points +50", "winner Ben")
    assert (played.winner, played.unchecked) == ("Ben", ["unchecked-call"])


def test_the_design_must_be_named():
    assert "`design` is missing" in refusal("freeform")


def test_a_named_change_of_a_counter_starts_that_players_turn():
    assert guilds("Ben: gold +1", "points +1").scores == {"Ana": 0, "Ben": 1, "Cy": 0}


def test_the_target_may_be_a_half_and_a_sync_may_follow_the_win():
    played = guilds("points +2.5", "sync gold Ana 1", target=2.5)
    assert (played.winner, played.violations) == ("Ana", [])


@pytest.mark.parametrize("key", ["design", "counters"])
def test_the_design_and_its_counters_are_mended_in_the_header(key):
    assert f"fix 1 {key}" in refused(f"set {key}=wood")


def test_the_last_of_the_players_may_follow_an_and():
    assert guilds(players="Ana, Ben, and Cy").match.players == ("Ana", "Ben", "Cy")


def test_everyone_wins_is_not_said_where_one_has_left():
    assert guilds("Cy leaves", "winner Ana, Ben").match.outcome == "Ana and Ben win"
