import pytest

from tests.replayer.games.aether.duels import duel, facing, graveyard, hands, monsters, refused


def test_damage_ignores_defense():
    assert monsters(duel(facing("Imp", "golem"), "cast Spark on golem"), "Ben") == {"Stone Golem#1": 2}


def test_healing_stops_at_the_printed_hp_but_life_has_no_ceiling():
    played = duel(facing("Drake", "Imp"), "cast Spark on Drake, Mend on Drake, Mend on Ana")
    assert (monsters(played, "Ana"), played.scores["Ana"]) == ({"Drake#1": 5}, 28)


def test_an_effect_is_unchecked_and_changes_neither_phase_nor_turn():
    played = duel("Ben: effect damage 2 on Ana; cast Foresight")
    assert (played.violations, played.unchecked, played.scores["Ana"]) == ([], ["effect"], 23)
    assert played.match.frames[-1].player == "Ana"


def test_changed_numbers_last():
    changes = "effect attack +2 on Imp; effect defence -1 on Drake; end; end"
    played = duel(facing("Imp", "Drake"), changes, "defend Drake; attack Imp vs Drake")
    assert monsters(played, "Ben") == {}


def test_an_attack_below_zero_gives_no_life():
    assert duel(facing("Imp", "Drake"), "effect attack -5 on Imp; attack Imp").scores["Ben"] == 25


def test_any_card_in_play_can_be_destroyed():
    assert graveyard(duel("cast Spring; effect destroy Spring"), "Ana") == {"Spring": 1}


def test_only_a_monster_has_numbers_to_change():
    assert duel("cast Spring; cast Spark on Spring").warnings == ["no-numbers"]


def test_a_named_draw_is_that_players():
    assert hands(duel("Ben: effect draw 2", starting_hand=5)) == [6, 7]


def test_a_pencil_changes_copies_in_play_and_keeps_their_damage():
    played = duel(facing("Imp", "Drake"), "cast Spark on Drake; card Drake hp=8")
    assert monsters(played, "Ben") == {"Drake#1": 6}


def test_a_turns_own_draw_is_not_logged():
    assert "`effect draw 1`" in refused("draw")


def test_an_effect_heals_life_and_monsters():
    played = duel(
        facing("Imp", "Drake"), "effect damage 3 on Drake; effect heal 1 on Drake; effect heal 2 on Ana"
    )
    assert (monsters(played, "Ben"), played.scores["Ana"]) == ({"Drake#1": 3}, 27)


@pytest.mark.parametrize(("target", "left"), [("Drake", {"Drake#1": 3, "Imp#1": 2}), ("Imp", {"Drake#1": 5})])
def test_a_card_that_harms_and_heals_harms_first_and_revives_nothing(target, left):
    played = duel(facing("Wisp", "Drake, Imp"), "card Spark damage=3 heal=1", f"cast Spark on {target}")
    assert monsters(played, "Ben") == left


@pytest.mark.parametrize("number", ["attack", "defense"])
def test_a_spell_has_no_attack_or_defense_to_change(number):
    assert duel(f"cast Spring; effect {number} +1 on Spring").warnings == ["no-numbers"]
