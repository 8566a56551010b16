import pytest

from tests.playing import refusal
from tests.replayer.games.aether.duels import LIST, duel, facing, graveyard, monsters, refused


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


def after_a_gap(*lines):
    """Ana's turn. Before the gap she had two Imps, and Ben a Drake."""
    return duel(facing("Imp x2", "Drake"), "gap; sync turn Ana", *lines)


def test_a_card_that_a_gap_may_have_put_in_play_keeps_its_stated_number():
    played = after_a_gap("cast Spark on Ben's Drake#3")
    assert (played.violations, played.unchecked[-1]) == ([], "unseen-card")
    assert monsters(played, "Ben") == {"Drake#1": 5, "Drake#3": 3}


@pytest.mark.parametrize(("synced", "owner"), [("sync play Ana none", "Ben"), ("sync play Ben none", "Ana")])
def test_an_unseen_target_is_on_the_side_that_was_not_synced(synced, owner):
    played = after_a_gap(synced, "cast Spark on golem")
    assert (played.violations, monsters(played, owner)["Stone Golem#1"]) == ([], 2)


def test_a_target_is_the_copy_that_is_certainly_in_play():
    played = after_a_gap("sync play Ana Drake", "cast Spark on Drake")
    assert (monsters(played, "Ana"), monsters(played, "Ben")) == ({"Drake#1": 3}, {"Drake#1": 5})


def test_a_target_that_was_last_seen_on_one_side_is_that_sides():
    assert monsters(after_a_gap("effect damage 1 on Imp"), "Ana") == {"Imp#1": 1, "Imp#2": 2}


def test_a_shifted_number_is_on_the_side_that_has_the_name():
    played = after_a_gap("sync play Ana Imp; sync play Ben Drake", "effect damage 1 on Imp#4")
    assert (played.violations, monsters(played, "Ana")["Imp#4"]) == ([], 1)


def test_copies_that_a_gap_may_have_changed_need_no_number():
    assert after_a_gap("effect damage 1 on Imp#2; attack Imp").violations == []


@pytest.mark.parametrize(("attacked", "violations"), [("Drake#2", []), ("Wisp", ["not-a-defender"])])
def test_a_declaration_after_a_gap_binds_by_name_alone(attacked, violations):
    assert after_a_gap(f"defend Drake; attack Imp vs {attacked}").violations == violations


@pytest.mark.parametrize("blow", ["attack Imp vs Drake", "effect destroy Drake#1"])
def test_a_defender_whose_hp_a_gap_hides_may_be_the_one_that_fell(blow):
    assert after_a_gap(f"defend Drake x2; {blow}; attack Imp").violations == []


@pytest.mark.parametrize("synced", ["sync play Ana Imp x2", "sync play Ben Drake"])
def test_a_fight_with_a_monster_that_a_gap_may_have_changed_puts_both_sides_in_doubt(synced):
    played = after_a_gap(synced, "defend Drake; attack Imp vs Drake", "attack Wisp; end; attack Wisp")
    assert played.violations == []


def test_a_named_declaration_shows_whose_turn_it_is():
    played = duel("gap", "Ben: defend none; play Air Crystal; play Fire Crystal")
    assert (played.violations, played.match.frames[-1].player) == (["second-crystal"], "Ana")


def test_an_unnamed_declaration_after_a_gap_binds_nobody():
    assert duel(facing("Imp", "Drake"), "gap", "defend Drake", "Ana: attack Imp").violations == []


def test_while_the_turn_is_unknown_a_spent_card_may_have_recharged():
    assert duel("gap", "sync play Ana rod charged=no", "sync turn Ana; use rod on Ben").violations == []
    assert duel("gap", "sync play Ana rod", "Ana: use rod on Ben", "Ana: use rod on Ben").violations == []


def test_after_a_gap_a_use_is_the_movers_unless_their_synced_zone_lacks_the_card():
    assert after_a_gap("use rod on Ben").match.frames[-1].player == "Ana"
    assert after_a_gap("sync play Ana none", "use rod on Ben").match.frames[-1].player == "Ben"
    assert after_a_gap("sync play Ana rod", "use rod on Ben").match.frames[-1].player == "Ana"


@pytest.mark.parametrize(
    ("zone", "in_play"),
    [
        ("Imp hp=1", {"Imp#1": 1}),
        ("Imp hp=1, Imp#1", {"Imp#1": 2, "Imp#2": 1}),
        ("Imp#2, Drake", {"Imp#2": 2, "Drake#1": 5}),
        ("Imp x3", {"Imp#1": 2, "Imp#2": 2, "Imp#3": 2}),
        ("none", {}),
    ],
)
def test_a_synced_copy_keeps_a_number_in_play_or_gets_the_next(zone, in_play):
    assert monsters(after_a_gap(f"sync play Ana {zone}"), "Ana") == in_play


def test_a_synced_monster_fights_with_its_stated_numbers():
    synced = "sync play Ana Imp attack=3 defense=2; sync play Ben Drake"
    played = after_a_gap(synced, "defend Drake; attack Imp vs Drake")
    assert (monsters(played, "Ana"), monsters(played, "Ben")) == ({"Imp#1": 1}, {"Drake#1": 2})


def test_the_zones_may_be_synced_in_either_order_and_give_the_next_number():
    played = after_a_gap("sync graveyard Ben Imp x3; sync play Ben Imp", "Ben: summon Imp")
    assert (played.violations, list(monsters(played, "Ben"))[-1]) == ([], "Imp#5")
    assert graveyard(played, "Ben") == {"Imp": 3}


def test_a_copy_that_is_in_neither_synced_zone_may_have_gone_back_to_the_hand():
    played = after_a_gap("sync play Ana Imp; sync graveyard Ana none", "summon Imp x4")
    assert played.violations == []


def test_one_synced_zone_is_not_added_to_what_was_last_seen_in_the_other():
    played = after_a_gap("sync graveyard Ana Imp x2", "sync play Ana none", "summon Imp x3")
    assert played.violations == []


def test_a_sync_is_no_move_of_play():
    assert duel("concede Ben", "sync play Ana Imp; sync graveyard Ana none").violations == []


@pytest.mark.parametrize(
    "lines",
    [
        ("sync play Ana Hydra", "attack Hydra"),
        ("sync play Ana Imp", "sync play Ben Slime", "defend Slime", "attack Imp vs Slime"),
    ],
)
def test_a_monster_with_an_unsettled_number_does_not_fight(lines):
    assert "Settle that first" in refusal("aether", *lines, **LIST)


def test_a_monster_that_a_gap_may_have_brought_could_be_a_second_target():
    lines = ("gap", "sync turn Ana", "Ana: cast Spark on Imp, Drake")
    assert "a second target, or a second card" in refusal("aether", *lines, cards="sample")


def test_a_sync_numbers_copies_in_the_order_in_which_they_are_typed():
    played = duel("gap", "sync play Ana Drake hp=1, Drake, Drake hp=1")
    assert monsters(played, "Ana") == {"Drake#1": 1, "Drake#2": 5, "Drake#3": 1}


@pytest.mark.parametrize(
    ("row", "edit"),
    [("Hex,spell,,,,,", "card Hex damage=1"), ("Hex,monster,1,1,1,,Remove a card from play", "end; end")],
)
def test_a_text_that_may_have_moved_cards_excuses_a_sixth_copy_after_a_gap(row, edit):
    files = {"cards.csv": f"name,type,attack,defense,hp,damage,end phase\nImp,monster,2,1,2,,\n{row}\n"}
    played = duel("summon Imp x5", edit, "gap", "Ana: summon Imp", cards="cards.csv", files=files)
    assert played.violations == []
