from pathlib import Path

from tests.playing import sheet
from tests.replayer.games.aether.duels import duel, facing, graveyard, last_told, monsters


def test_monster_1_dies_and_leaves_monster_2_with_3_hp():
    played = duel(facing("Imp", "Drake"), "defend Drake; attack Imp vs Drake")
    assert (monsters(played, "Ana"), monsters(played, "Ben")) == ({}, {"Drake#1": 3})
    assert graveyard(played, "Ana") == {"Imp": 1}
    assert (played.findings, played.scores) == ([], {"Ana": 25, "Ben": 25})


def test_the_fight_is_told_with_its_arithmetic():
    assert last_told(duel(facing("Imp", "Drake"), "defend Drake; attack Imp vs Drake")) == (
        "Imp#1 strikes: 2 attack − 0 defense = 2. Ben's Drake#1 has 5 − 2 = 3 HP. "
        "Drake#1 strikes: 3 attack − 1 defense = 2. Ana's Imp#1 had 2 HP, and dies."
    )


def test_a_card_used_on_the_other_turn_is_spent_until_its_owners_end_phase():
    lines = ["cast Storm Rod; use Storm Rod on Ben; end", "Ana: use Storm Rod on Ben; Ben: end"]
    assert duel(*lines, "end", "Ana: use Storm Rod on Ben").violations == []
    assert duel(*lines, "use Storm Rod on Ben").violations == ["not-charged"]


def test_the_example_match_holds_the_fight_and_is_played_to_its_end():
    played = sheet((Path(__file__).parents[4] / "fixtures/sheets/aether-fight.txt").read_text("utf-8"))
    assert "attack Imp vs Drake" in [frame.slot.move.text for frame in played.match.frames]
    assert (played.violations, played.warnings) == ([], [])
    assert (played.winner, played.scores) == ("Ana", {"Ana": 21, "Ben": 0})
