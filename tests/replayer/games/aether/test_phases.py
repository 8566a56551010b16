import pytest

from tests.replayer.games.aether.duels import duel, facing, graveyard, monsters


def test_a_turn_runs_spells_combat_summons():
    turn = "cast Spark on Ben; defend none; attack Imp; summon Drake, Wisp; play Air Crystal"
    assert duel(facing("Imp", "Imp"), turn).violations == []


@pytest.mark.parametrize("earlier", ["defend none", "attack Imp", "summon Drake"])
def test_a_spell_after_its_phase_is_a_violation_that_stands(earlier):
    played = duel(facing("Imp", "Imp"), earlier, "cast Spark on Ana")
    assert (played.violations, played.scores["Ana"]) == (["wrong-phase"], 23)


@pytest.mark.parametrize("late", ["attack Imp", "defend none"])
def test_combat_after_a_summons_is_a_violation_and_leaves_the_phase(late):
    played = duel(facing("Imp", "Imp"), "summon Drake", late)
    assert (played.violations, played.table.phase) == (["wrong-phase"], "summoning")


def test_a_late_spell_does_not_end_combat():
    played = duel(facing("Imp x2", "Imp"), "attack Imp; cast Foresight; attack Imp")
    assert played.violations == ["wrong-phase"]


def test_a_crystal_before_combat_leaves_the_spell_phase_open():
    assert duel("play Fire Crystal; cast Foresight").violations == []


def test_a_crystal_in_combat_begins_the_summoning_phase():
    assert duel(facing("Imp", "Imp"), "defend none; play Fire Crystal; attack Imp").violations == [
        "wrong-phase"
    ]


def test_one_crystal_is_played_a_turn():
    assert duel("play Fire Crystal; summon Imp; play Air Crystal").violations == ["second-crystal"]
    assert duel("play Fire Crystal; end; play Fire Crystal; end; play Fire Crystal").violations == []


def test_a_temporary_spell_is_buried_and_a_permanent_one_stays():
    played = duel("cast Foresight, Spring")
    assert (graveyard(played, "Ana"), list(played.table.play[0].runs)) == ({"Foresight": 1}, ["Spring"])


def test_declaring_defenders_in_ones_own_turn_ends_it():
    played = duel("Ana: summon Imp; Ben: summon Drake", "Ben: defend Drake; attack Imp vs Drake")
    assert (played.violations, monsters(played, "Ben")) == ([], {"Drake#1": 3})


def test_a_move_straight_after_ones_own_end_is_out_of_turn():
    assert duel("Ana: summon Imp; end", "Ana: attack Imp").violations == ["out-of-turn"]


@pytest.mark.parametrize("combat", ["defend none", "attack Imp"])
def test_a_crystal_before_combat_is_still_the_turns_one_after_it(combat):
    played = duel(facing("Imp", "Imp"), f"play Fire Crystal; {combat}; play Air Crystal")
    assert played.violations == ["second-crystal"]
