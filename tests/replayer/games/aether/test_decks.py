import json

import pytest

from tests.replayer.games.aether.duels import LEGAL_DECK, decks, duel, refused


def with_list(text, *lines, **keys):
    return duel(*lines, files={"ana.txt": text}, **{"deck Ana": "ana.txt"}, **keys)


def read(text):
    return with_list(text).match.state.setup.options["deck Ana"]


def test_a_deck_below_50_is_a_violation_on_its_header_line():
    played = duel(decks="50, 49")
    assert (played.violations, played.violation_lines) == (["small-deck"], [4])


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("32 Fire", "31 Fire", "small-deck"),
        ("1 Storm Rod", "1 Mend", "too-few-spells"),
        ("5 Spark", "1 Spark\n4 Air Crystal", "too-few-spells"),
        ("2 Stone Golem", "2 Drake", "too-few-monsters"),
        ("5 Imp", "6 Imp", "too-many-copies"),
    ],
)
def test_a_deck_list_is_checked(old, new, code):
    assert with_list(LEGAL_DECK).findings == []
    assert with_list(LEGAL_DECK.replace(old, new)).violations == [code]


def test_a_sixth_copy_is_a_violation_but_crystals_have_no_limit():
    assert duel("summon Imp x5; Ben: summon Imp").violations == []
    assert duel("summon Imp x5; summon Imp").violations == ["too-many-copies"]
    assert duel(*["play Fire Crystal; end; end"] * 6).violations == []


@pytest.mark.parametrize("line", ["summon Drake x4", "summon Wisp", "play Air Crystal"])
def test_a_card_beyond_the_list_is_a_violation(line):
    assert with_list(LEGAL_DECK, line).violations == ["not-in-deck"]


def test_a_sixth_copy_that_the_list_holds_is_reported_once():
    assert with_list(LEGAL_DECK + "1 Imp", "summon Imp x6").violation_lines == [4]


def test_a_list_gives_the_decks_size():
    assert with_list(LEGAL_DECK, "effect draw 45", starting_hand=5).winner == "Ben"


def test_a_list_and_a_size_that_disagree_are_a_warning():
    assert with_list(LEGAL_DECK, decks="52, 50").warnings == ["deck-sizes-differ"]


def test_hands_are_counted_only_where_the_starting_hand_is_known():
    assert duel("summon Imp x3", starting_hand=1).violations == ["empty-hand"]
    assert duel("summon Wisp, Imp x2", starting_hand=1).violations == []
    assert duel("summon Imp x5, Drake x5").violations == []


@pytest.mark.parametrize(
    "text",
    [
        "4 Stone Golem\n1 Imp\n",
        "\ufeff4x stone golem\r\n\r\nimp\r\n",
        "Ana's big deck\nMonsters:\n- Stone Golem x3  # tough\n- Imp\n- golem\nTotal: 5\n",
        "Stone Golem 4\nImp (1)\n5 cards\n",
        "4\tStone Golem\n1\tImp\n",
        "4 Stone Golem, 1 Imp",
        "Stone Golem;4\nImp;1\n",
        "My deck,,\n,,\nQty,Type,Card Name\n4.0,monster,Stone Golem\n1,monster,Imp\n0,spell,Mend\n",
        "Name\tNotes\tCopies\nStone Golem\tslow, but tough\t4\nImp\t\t1\nTotal\t\t5\n",
        "Type;Name;Count\nmonster;Stone Golem;4\nmonster;Imp;1\n",
        "| Type | Name | Count |\n| monster | Stone Golem | 4 |\n| monster | Imp | 1 |\n",
        "# for Friday\nName,Count\nStone Golem,4\n# cheap\nImp,1\n",
        "Friday's deck\nCount Name\n4 Stone Golem\n1 Imp\n",
        "Name\n4 Stone Golem\nImp\n",
        "Big beasts\nStone Golem x4, Imp\n",
        "| Name | Count |\n|---|---|\n| Stone Golem | 4 |\n| Imp | 1 |\n",
    ],
)
def test_a_deck_list_reads_as_people_type_and_save_it(text):
    assert read(text) == {"Stone Golem": 4, "Imp": 1}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1 Imp\n4 Stone Golm", 'line 2 of the deck list: No card is called "Stone Golm"'),
        ("Stone Golm\n1 Imp", "line 1 of the deck list"),
        ("Name,Count\nImp,\n", "line 2 of the deck list: A number is missing"),
        ("Name,Count\nImp,n/a\n", '"n/a" is not a number'),
        ("Name,Count\nImp\n", "line 2 of the deck list: A number is missing"),
        ("1 Unicorn\n1 Imp", "line 1 of the deck list"),
        ("Unicorn x2\n1 Imp", "line 1 of the deck list"),
        ("Unicorn", "line 1 of the deck list"),
        ("Name,Count\n", "holds no cards"),
        ("900 Imp\n900 Drake", "limit of 1,000"),
    ],
)
def test_an_unreadable_deck_list_names_the_cause(text, cause):
    assert cause in refused(files={"ana.txt": text}, **{"deck Ana": "ana.txt"})


@pytest.mark.parametrize("exported", ["out/copy.txt", "out/copy.jsonl"])
def test_a_deck_list_survives_export(recorder, tmp_path, exported):
    (tmp_path / "out").mkdir()
    (tmp_path / "ben.txt").write_text(LEGAL_DECK, "utf-8")
    header = "game: aether\nplayers: Ana, Ben\ncards: sample\ndeck Ben: ben.txt\n"
    (tmp_path / "duel.txt").write_text(header + "Ana: summon Wisp\nBen: summon Imp; summon Wisp\n", "utf-8")
    assert recorder("import", "duel.txt").status == recorder("export", "duel", "-o", exported).status == 0
    (tmp_path / "ben.txt").unlink()
    findings = json.loads(recorder("replay", exported, "--json").out)["findings"]
    assert [(finding["code"], finding["event"]) for finding in findings] == [("not-in-deck", 4)]


def test_five_spells_and_five_monsters_of_three_names_are_enough():
    fewest = "3 Imp\n1 Drake\n1 Wisp\n3 Spark\n1 Mend\n1 Spring\n40 Fire Crystal"
    assert with_list(fewest).findings == []


def test_a_spell_has_the_limit_of_five_copies_too():
    assert duel("cast Foresight x6").violations == ["too-many-copies"]


@pytest.mark.parametrize(("stated", "violations", "deck"), [(49, ["small-deck"], 50), (52, [], 52)])
def test_of_a_list_and_a_size_that_disagree_the_larger_is_counted(stated, violations, deck):
    played = with_list(LEGAL_DECK, decks=f"{stated}, 50", starting_hand=0, first_player_draws="off")
    assert (played.violations, decks(played)[0]) == (violations, deck)
    assert played.findings[0].numbers == {"stated": stated, "listed": 50}


def test_a_size_of_fifty_is_not_small_beside_a_longer_list():
    assert with_list(LEGAL_DECK + "1 Air Crystal", decks="50, 50").violations == []


def test_a_list_may_hold_a_thousand_cards():
    assert read("1000 Fire Crystal") == {"Fire Crystal": 1000}


def test_a_name_with_a_bar_survives_being_frozen():
    files = {"box.csv": "name,type\nIce|Fire,crystal\nMud,crystal\n", "ana.txt": "4 Ice|Fire\n46 Mud"}
    played = duel(cards="box.csv", files=files, **{"deck Ana": "ana.txt"})
    assert played.match.state.setup.options["deck Ana"] == {"Ice|Fire": 4, "Mud": 46}
