"""A line that opens with a `use` in the other player's turn. Here Ana has a Storm Rod, and Ben is to move."""

import pytest

from tests.replayer.games.aether.duels import duel, refused

BENS_TURN = "cast Storm Rod; summon Imp; end"


def last_mover(*lines):
    played = duel(BENS_TURN, *lines)
    assert played.violations == []
    return played.match.frames[-1].player


@pytest.mark.parametrize("between", ["", "effect draw 1;", "life Ben 24;", "defend none;"])
def test_its_next_own_turn_move_needs_a_name(between):
    message = refused(BENS_TURN, f"Ana: use rod on Ben; {between} summon Drake")
    assert "Put `Ana:` or `Ben:` before it" in message


@pytest.mark.parametrize("player", ["Ana", "Ben"])
def test_one_name_settles_the_rest_of_the_line(player):
    assert (
        last_mover("play Air Crystal", f"Ana: use rod on Ben; {player}: summon Drake; summon Imp") == player
    )


def test_the_next_line_needs_no_name():
    assert last_mover("Ana: use rod on Ben", "summon Drake") == "Ben"


@pytest.mark.parametrize("ending", ["end", "Ben: defend none"])
def test_no_name_is_needed_once_the_line_has_ended_the_turn(ending):
    assert last_mover(f"Ana: use rod on Ben; {ending}; attack Imp") == "Ana"


def test_an_end_settles_the_line_whoever_moves_next():
    assert last_mover("Ana: use rod on Ben; end; end; summon Drake") == "Ben"


def test_a_use_that_names_nobody_is_no_interruption():
    assert last_mover("use rod on Ben; summon Drake") == "Ben"


def test_a_use_in_ones_own_turn_is_no_interruption():
    assert last_mover("end", "Ana: use rod on Ben; summon Drake") == "Ana"


def test_once_the_game_is_won_the_line_is_not_refused():
    played = duel(BENS_TURN, "concede Ben", "Ana: use rod on Ben; summon Drake")
    assert played.violations == ["game-over"]
