import pytest

from tests.replayer.games.aether.duels import duel, facing, monsters, refused


@pytest.mark.parametrize(
    "after",
    [
        "Ana: attack Drake",
        "Ana: attack Imp vs Drake#3",
        "Ana: attack Imp; attack Imp",
        "Ana: use Storm Rod on Ben; use Storm Rod on Ben",
        "end; defend Drake; Ana: attack Imp vs Drake",
        "defend Imp; attack Drake vs Ana's Imp",
        "Ana: summon Imp x4",
        "life Ana 3, Ben 40",
        "deckout Ben",
    ],
)
def test_nothing_that_a_gap_could_explain_is_a_violation(after):
    assert duel(facing("Imp", "Drake"), "gap", after, starting_hand=1, decks=50).violations == []


@pytest.mark.parametrize(
    ("after", "code"),
    [
        ("Ana: play Fire Crystal, Air Crystal", "second-crystal"),
        ("Ana: summon Drake; cast Foresight", "wrong-phase"),
        ("Ana: summon Imp x5", "too-many-copies"),
        ("Ana: attack Imp#1; attack Imp#1", "attacks-twice"),
    ],
)
def test_what_no_gap_could_explain_is_still_found(after, code):
    assert duel(facing("Imp", "Drake"), "gap", after).violations == [code]


def test_an_attack_by_a_monster_that_a_gap_may_have_changed_leaves_life_unchecked():
    lines = [facing("Imp", "Drake"), "gap; sync turn Ana; sync life Ana 20, Ben 20"]
    assert duel(*lines, "attack Imp; life Ben 17").violations == []
    assert duel(*lines, "sync play Ana Imp; attack Imp; life Ben 17").violations == ["wrong-score"]


def test_a_synced_play_zone_is_checked_again():
    synced = "sync turn Ana; sync play Ana Imp attack=4, Storm Rod charged=no; sync play Ben Drake hp=4"
    played = duel("gap", synced, "defend Drake; attack Imp vs Drake; use rod on Ben; attack Wisp")
    assert (played.violations, monsters(played, "Ben")) == (["not-charged", "not-in-play"], {})


def test_a_number_that_a_gap_may_have_shifted_is_taken_on_trust():
    synced = "gap; sync turn Ana; sync play Ana Imp; sync graveyard Ana Imp"
    assert duel(synced, "attack Imp#2").violations == []


def test_synced_zones_count_toward_the_five_copies():
    synced = "gap; sync turn Ana; sync play Ana Imp x2; sync graveyard Ana Imp x3"
    assert duel(synced, "summon Imp").violations == ["too-many-copies"]


def test_a_match_can_start_in_mid_game():
    played = duel("sync score Ana 4, Ben 3; sync play Ana Drake; sync turn Ana", "attack Drake")
    assert (played.violations, played.winner) == ([], "Ana")


def test_an_option_that_shapes_the_start_is_mended_in_the_header():
    assert "fix 1 life: 30" in refused("set life=30")
    assert duel("cast Spark on Ben", "fix 1 life: 30").scores == {"Ana": 30, "Ben": 28}
