import pytest

from tests.replayer.games.aether.duels import duel

COUNTED = {"starting_hand": 5, "decks": "50, 50"}


def passes(turns):
    return "; ".join(["end"] * turns)


def test_a_player_loses_at_once_on_no_life():
    played = duel("cast Spark on Ben, Spark on Ben", "winner Ana", life=3)
    assert (played.findings, played.winner, played.scores) == ([], "Ana", {"Ana": 3, "Ben": -1})


def test_healing_later_in_the_same_move_comes_too_late():
    assert duel("cast Spark on Ana, Mend on Ana", life=2).winner == "Ben"


def test_play_after_the_end_is_one_violation_and_changes_no_score():
    played = duel("cast Spark on Ben", "cast Mend on Ben; cast Mend on Ben", life=2)
    assert (played.violations, played.scores["Ben"]) == (["game-over"], 0)


def test_a_penalty_can_end_the_game():
    assert duel("adjust Ana -25").winner == "Ben"


def test_life_is_a_call_of_the_score():
    assert duel("cast Spark on Ben; life Ana 25, Ben 23").violations == []
    assert duel("Life Ben 23").violations == ["wrong-score"]


def test_the_failed_draw_is_found_unaided():
    assert duel(passes(89), **COUNTED).winner is None
    assert duel(passes(90), **COUNTED).winner == "Ben"


def test_without_the_first_draw_the_second_player_runs_out_first():
    assert duel(passes(91), first_player_draws="off", **COUNTED).winner == "Ana"


def test_a_cards_draw_can_lose_the_game():
    assert duel("effect draw 43; cast Foresight", **COUNTED).winner == "Ben"
    assert duel("effect draw 42; cast Foresight", **COUNTED).winner is None


@pytest.mark.parametrize("turns", [89, 90])
def test_a_deckout_may_come_before_or_after_the_end_that_causes_it(turns):
    played = duel(passes(turns), "deckout Ana", **COUNTED)
    assert (played.findings, played.winner) == ([], "Ben")


@pytest.mark.parametrize("keys", [COUNTED, {"starting_hand": 5}])
def test_a_deckout_that_the_starting_hand_disproves_is_a_violation_that_stands(keys):
    played = duel("deckout Ben", **keys)
    assert (played.violations, played.winner) == (["false-deckout"], "Ana")


def test_a_deckout_is_taken_on_trust_while_hands_are_unknown():
    played = duel("deckout Ben", decks="50, 50")
    assert (played.violations, played.unchecked, played.winner) == ([], ["unchecked-deckout"], "Ana")


@pytest.mark.parametrize(("loser", "winner"), [("Ana", "Ben"), ("Ben", "Ana")])
def test_one_life_is_enough_and_none_is_not(loser, winner):
    assert duel(f"adjust {loser} -24").winner is None
    assert duel(f"adjust {winner} -24; adjust {loser} -25").winner == winner


@pytest.mark.parametrize(("drawn", "cards"), [(0, [44]), (43, [1]), (44, []), (60, [])])
def test_a_deck_of_no_stated_size_is_taken_to_hold_at_least_fifty(drawn, cards):
    played = duel(*[f"effect draw {drawn}"] * bool(drawn), "deckout Ana", starting_hand=5)
    assert [found.numbers["cards"] for found in played.findings if found.code == "false-deckout"] == cards


def test_a_deckout_after_the_end_changes_nothing_and_is_false_of_the_winner():
    of_winner, of_loser = (duel("concede Ben", f"deckout {player}") for player in ("Ana", "Ben"))
    assert (of_winner.violations, of_winner.winner) == (["false-deckout"], "Ana")
    assert (of_loser.violations, of_loser.warnings) == ([], ["already-final"])


def test_defending_against_a_player_whose_draw_failed_is_one_violation():
    played = duel(passes(89), "Ben: defend none", "Ana: attack Imp", **COUNTED)
    assert (played.violations, played.winner) == (["game-over"], "Ben")
    assert played.violation_lines == [7]
