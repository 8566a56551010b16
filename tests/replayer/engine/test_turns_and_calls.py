"""The rules that all games share, shown on collectors."""

from tests.playing import play


def collectors(*lines, **keys):
    return play("collectors", *lines, cards="sample", **keys)


def turns(played):
    return [(frame.turn.number, frame.player) for frame in played.match.frames]


def test_a_second_end_passes_the_next_turn():
    played = collectors("end", "end", "play Funding")
    assert turns(played) == [(1, "Ana"), (2, "Ben"), (3, "Ana")]
    assert played.findings == []


def test_naming_the_other_player_ends_the_turn():
    assert turns(collectors("play Funding", "Ben: play Funding")) == [(1, "Ana"), (2, "Ben")]


def test_the_other_players_end_ends_this_turn_and_passes_theirs():
    assert turns(collectors("play Funding", "Ben: end", "play Funding"))[-1] == (3, "Ana")


def test_moving_straight_after_ones_own_end_stands_as_a_violation():
    played = collectors("play Funding; end", "Ana: play Funding")
    assert played.violations == ["out-of-turn"]
    assert turns(played)[-1] == (3, "Ana")


def test_a_call_by_the_other_player_ends_no_turn():
    assert turns(collectors("Ben: score Ana 0", "Ben: note hm", "play Funding"))[-1] == (1, "Ana")


def test_a_miscount_that_is_carried_forward_is_reported_once():
    played = collectors("score Ana 2", "score Ana 2, Ben 0")
    assert played.violations == ["wrong-score"]
    assert played.scores == {"Ana": 0, "Ben": 0}


def test_a_miscount_that_changes_is_reported_again():
    assert (
        collectors("score Ana 2", "score Ana 0", "score Ana 2", "score Ana 3").violations
        == ["wrong-score"] * 3
    )


def test_a_winner_whom_the_rules_do_not_give_is_a_violation():
    played = collectors("winner Ana")
    assert (played.violations, played.winner) == (["wrong-winner"], None)


def test_conceding_makes_the_other_player_the_winner():
    played = collectors("concede Ana")
    assert (played.status, played.winner) == ("finished", "Ben")


def test_an_abandoned_match_has_no_winner():
    played = collectors("abandon")
    assert (played.status, played.winner) == ("abandoned", None)


def test_a_result_ends_the_match_on_trust():
    played = collectors("result Ana 15, Ben 21")
    assert (played.winner, played.scores, played.unchecked) == ("Ben", {"Ana": 15, "Ben": 21}, ["result"])


def test_a_tied_result_has_no_winner():
    played = collectors("result Ana 9, Ben 9")
    assert (played.status, played.winner) == ("finished", None)


def test_only_the_first_move_of_play_after_the_end_is_a_violation():
    played = collectors("concede Ben", "note well played", "end", "row Patron", "buy Grant", "buy Grant")
    assert (played.violations, played.violation_lines, played.winner) == (["game-over"], [8], "Ana")


def test_pencil_on_a_card_counts_from_there_on():
    played = collectors("row Grant, Grant; play Funding x3", "card Grant cost=3", "buy Grant")
    assert played.violations == []
    assert collectors("row Grant; play Funding x3; buy Grant", "card Grant cost=3").violations == [
        "not-enough-value"
    ]


def test_a_log_that_starts_in_mid_game_may_start_in_the_middle_of_either_players_turn():
    opening = "sync score Ana 3, Ben 4"
    assert collectors(opening, "sync row Grant", "Ben: buy Grant").violations == []
    assert collectors(opening, "Ana: play Funding", "Ben: buy Grant").violations == ["not-enough-value"]
