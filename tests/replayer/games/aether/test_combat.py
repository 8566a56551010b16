import pytest

from tests.replayer.games.aether.duels import duel, facing, monsters, refused


def test_damage_stays_and_defense_never_wears():
    fight = "defend golem; attack serpent vs golem"
    played = duel(facing("Tide Serpent", "Stone Golem"), fight, "end; end")
    assert monsters(played, "Ben") == {"Stone Golem#1": 2}
    assert monsters(duel(facing("Tide Serpent", "Stone Golem"), fight, "end; end", fight), "Ben") == {}


def test_both_strike_at_once_and_no_excess_reaches_life():
    played = duel(facing("Tide Serpent", "Tide Serpent"), "defend serpent; attack serpent vs serpent")
    assert (monsters(played, "Ana"), monsters(played, "Ben")) == ({}, {})
    assert duel(facing("Drake", "Wisp"), "defend Wisp; attack Drake vs Wisp").scores["Ben"] == 25


def test_an_attack_below_the_defense_heals_nothing():
    played = duel(facing("Wisp", "Stone Golem"), "defend golem; attack Wisp vs golem")
    assert monsters(played, "Ben") == {"Stone Golem#1": 4}


@pytest.mark.parametrize("words", ["", " vs life", " vs Ben", " vs Ben's life"])
def test_with_no_defenders_an_attack_takes_life(words):
    played = duel(facing("Drake", "Imp"), f"attack Drake{words}")
    assert (played.violations, played.scores["Ben"]) == ([], 22)


def test_a_second_attack_is_a_violation_and_is_fought():
    played = duel(facing("Drake", "Imp"), "attack Drake; attack Drake")
    assert (played.violations, played.scores["Ben"]) == (["attacks-twice"], 19)


def test_a_monster_that_attacked_can_still_defend():
    assert (
        duel(facing("Drake", "Imp"), "attack Drake; end; defend Drake; attack Imp vs Drake").violations == []
    )


@pytest.mark.parametrize("declared", ["defend none;", "defend Imp;", ""])
def test_only_a_declared_defender_can_be_attacked(declared):
    played = duel(facing("Drake", "Imp, Wisp"), f"{declared} attack Drake vs Wisp")
    assert (played.violations, monsters(played, "Ben")) == (["not-a-defender"], {"Imp#1": 2})


def test_life_is_open_once_every_defender_is_dead():
    assert duel(facing("Drake x2", "Imp"), "defend Imp; attack Drake vs Imp; attack Drake").violations == []


def test_a_defender_killed_by_a_card_no_longer_guards():
    lines = ["cast Storm Rod", facing("Drake", "Wisp"), "defend Wisp; use rod on Wisp; attack Drake"]
    assert duel(*lines).violations == []


def test_all_engaged_opens_life_once_each_defender_was_attacked():
    lines = [facing("Imp x2", "Drake"), "defend Drake; attack Imp vs Drake; attack Imp"]
    (finding,) = duel(*lines).findings
    assert (finding.code, finding.option) == ("defender-left", "direct_attack=all_engaged")
    assert duel(*lines, direct_attack="all_engaged").violations == []
    assert duel("set direct_attack=all_engaged", *lines).violations == []


def test_all_engaged_still_guards_life_with_an_untouched_defender():
    (finding,) = duel(
        facing("Imp", "Drake"), "defend Drake; attack Imp", direct_attack="all_engaged"
    ).findings
    assert (finding.code, finding.option) == ("defender-left", None)


@pytest.mark.parametrize("earlier", ["defend none", "attack Drake"])
def test_late_defenders_are_one_violation(earlier):
    played = duel(facing("Drake x3", "Drake"), earlier, "defend Drake; attack Drake; attack Drake vs Drake")
    assert played.violations == ["late-defenders"]


def test_a_monster_not_in_play_fights_as_printed_and_is_gone():
    played = duel(facing("Imp", "Stone Golem"), "defend golem; attack Tide Serpent vs golem")
    assert played.violations == ["not-in-play"]
    assert (monsters(played, "Ana"), monsters(played, "Ben")) == ({"Imp#1": 2}, {"Stone Golem#1": 2})


def test_a_defender_not_in_play_is_reported_once():
    played = duel(facing("Drake x2", "Wisp"), "defend Imp; attack Drake vs Imp; attack Drake")
    assert (played.violations, monsters(played, "Ana")) == (["not-in-play"], {"Drake#1": 3, "Drake#2": 5})


def test_only_monsters_fight():
    assert duel("play Fire Crystal; attack Fire Crystal").violations == ["not-a-monster"]


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("attack Imp, Imp", "move of its own"),
        ("attack Imp x2", "move of its own"),
        ("attack Imp on Drake", "after `vs`"),
        ("attack Ben's Drake", "It is Ana's turn"),
        ("defend", "write `none`"),
    ],
)
def test_an_unreadable_attack_says_what_would_work(line, advice):
    assert advice in refused(facing("Imp x2", "Drake"), line)


@pytest.mark.parametrize("declared", ["Drake, Drake#1", "Drake#1, Drake"])
def test_beside_a_numbered_defender_a_name_alone_means_another_copy(declared):
    played = duel(facing("Imp", "Drake x2"), f"defend {declared}; attack Imp vs Drake#2")
    assert played.findings == []


def test_naming_one_numbered_defender_twice_declares_it_once():
    assert duel(facing("Imp", "Drake"), "defend Drake#1, Drake#1").violations == []


def test_a_name_alone_means_the_declared_copy_even_once_it_was_attacked():
    played = duel(facing("Imp x2", "Drake x2"), "defend Drake#2; attack Imp vs Drake; attack Imp vs Drake")
    assert (played.violations, monsters(played, "Ben")) == ([], {"Drake#1": 5, "Drake#2": 1})


def test_of_one_real_and_one_absent_defender_the_real_one_is_fought():
    played = duel(facing("Imp", "Drake"), "defend Drake x2; attack Imp vs Drake")
    assert (played.violations, monsters(played, "Ben")) == (["not-in-play"], {"Drake#1": 3})


def test_another_copy_of_a_defender_is_no_defender():
    played = duel(facing("Imp", "Drake x2"), "defend Drake#1; attack Imp vs Drake#2")
    assert played.violations == ["not-a-defender"]


@pytest.mark.parametrize("harm", ["attack Drake vs Wisp", "attack Drake vs golem"])
def test_life_stays_defended_while_any_defender_stands(harm):
    played = duel(facing("Drake x2", "Wisp, golem"), f"defend Wisp, golem; {harm}; attack Drake")
    assert played.violations == ["defender-left"]


def test_only_monsters_defend():
    assert duel("play Fire Crystal; end; defend Fire Crystal").violations == ["not-a-monster"]


def test_a_move_that_breaks_several_rules_is_blamed_for_the_first():
    played = duel(facing("Imp", "Drake"), "summon Wisp; attack Tide Serpent vs Drake")
    assert played.violations == ["wrong-phase"]


@pytest.mark.parametrize("between", ["summon Wisp", "play Air Crystal"])
def test_the_defenders_are_remembered_for_an_attack_that_comes_too_late(between):
    played = duel(facing("Imp", "Drake"), f"defend Drake; {between}; attack Imp vs Drake")
    assert (played.violations, played.table.combat.defenders) == (["wrong-phase"], (("Drake", 1),))


def test_the_right_owners_may_be_stated_in_either_players_turn():
    fight = "defend Ana's Drake; attack Ben's Drake vs Ana's Drake"
    played = duel(facing("Drake", "Drake"), "attack Ana's Drake; end", fight)
    assert (played.findings, monsters(played, "Ana")) == ([], {"Drake#1": 2})


def test_a_card_whose_definition_was_struck_is_not_accused_of_being_no_monster():
    played = duel(
        "card Yeti type=monster attack=1 defense=0 hp=1", "summon Yeti; end; end; attack Yeti", "void 2"
    )
    assert "not-a-monster" not in played.violations
