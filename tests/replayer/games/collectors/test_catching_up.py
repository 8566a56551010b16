import random

import pytest

from tests.players import collectors as players
from tests.playing import sheet
from tests.replayer.games.collectors.positions import collectors, hindered, zone

ROW = "row Patron, Haystacks, Primavera, Appraiser, Grant"


def test_a_gap_hides_the_hands_the_row_and_this_turns_value_and_actions():
    played = collectors(ROW, "gap", "Ben: effect draw 1; Ben: buy Mona Lisa; play Endowment x2; row Grant x3")
    assert played.violations == []
    assert [zone(played, key)[1] for key in ("hand-0", "deck-1", "old-news")] == [None] * 3


def test_value_is_checked_again_from_the_first_whole_turn_after_a_gap():
    assert collectors("gap", "Ben: buy Grant", "Ana: buy Grant").violation_lines == [6]


def test_what_no_gap_can_explain_is_still_found():
    assert collectors("gap", "Ana: play Pieta, Judith").violations == ["mixed-group"]
    assert collectors("play Funding x3; buy Pieta", "gap", "row Pieta").violations == ["too-many-copies"]


def test_sync_row_adopts_the_row():
    synced = ("play Funding; row Pieta", ROW.replace("row", "sync row"), "play Funding x2")
    assert collectors(*synced, "buy Haystacks / Pieta").violations == []
    assert collectors(*synced, "buy Pieta").violations == ["not-in-row"]
    assert zone(collectors(ROW, "sync row none"), "row")[0] == {}


def test_a_log_can_start_in_mid_game():
    start = ("sync score Ana 12, Ben 17", "sync turn Ben", "sync row Grant, Pieta")
    played = collectors(*start, "buy Grant; play Poppies, Haystacks", "score Ana 12, Ben 20; winner Ben")
    assert (played.violations, played.warnings, played.winner) == ([], [], "Ben")


@pytest.mark.parametrize("seed", range(30))
def test_an_honest_game_with_lines_missed_gets_no_violation(seed):
    game, chance = players.play(seed), random.Random(seed)
    start = chance.randrange(len(game.moves))
    stop = start + chance.randint(1, 25)
    definitions = [line for line in game.moves[start:stop] if line.startswith("card ")]
    moves = [*game.moves[:start], *definitions, "gap", *game.moves[stop:]]
    assert sheet(game._replace(moves=moves).sheet, game.files).violations == []


def test_a_row_that_opens_a_log_in_mid_game_is_kept():
    assert collectors(ROW, "sync score Ana 12, Ben 17", "buy Pieta").violations == ["not-in-row"]


def test_a_win_is_final_where_the_winners_own_score_is_known():
    win = "Ana: play Poppies, Haystacks"
    assert collectors("gap", "sync score Ana 18", win, "play Funding").violations == ["game-over"]
    assert collectors("gap", "adjust Ana 18", win, "play Funding").violations == []


def test_a_gap_forgets_who_was_hindered():
    assert hindered(collectors("card Funding hinder=1", "play Funding", "gap")) == (0, 0)


def test_a_sync_is_no_move_of_play():
    assert collectors("concede Ben", "sync row Grant").violations == []
