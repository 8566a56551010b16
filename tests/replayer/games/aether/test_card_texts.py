"""Invented cards whose text does more than their numbers, logged by typed effects and from the list."""

import pytest

from replayer.engine.facts import Scored
from tests.playing import play
from tests.replayer.games.aether.duels import (
    LEGAL_DECK,
    LIST,
    duel,
    facing,
    graveyard,
    hands,
    listed,
    monsters,
    refused,
)

BORROW = "effect move Ben's Drake from play to play until end of turn"


@pytest.mark.parametrize(
    ("line", "anas", "bens"),
    [
        ("effect move Ben's Drake from play to hand", {"Imp#1": 2}, {}),
        ("effect move Drake from Ben's play to Ben's deck", {"Imp#1": 2}, {}),
        ("cast Spark on Drake; effect move Ben's Drake from play to play", {"Imp#1": 2, "Drake#1": 3}, {}),
        ("effect move Imp x2 from out to play", {"Imp#1": 2, "Imp#2": 2, "Imp#3": 2}, {"Drake#1": 5}),
        ("effect damage 2 on all monsters", {}, {"Drake#1": 3}),
        ("effect damage 1 on all Ben's monsters", {"Imp#1": 2}, {"Drake#1": 4}),
        ("effect damage 1 on Imp, Drake", {"Imp#1": 1}, {"Drake#1": 4}),
        ("cast Spark on Imp and Drake", {}, {"Drake#1": 3}),
        ("effect destroy all my cards", {}, {"Drake#1": 5}),
        ("cast Rockfall on Drake", {"Imp#1": 2}, {}),
        ("cast Rockfall on Drake; effect destroy Drake", {"Imp#1": 2}, {}),
        ("cast Spark on Imp; effect move Imp from graveyard to play", {"Imp#2": 2}, {"Drake#1": 5}),
        (f"{BORROW}; attack Drake; end", {"Imp#1": 2}, {"Drake#2": 5}),
        (f"{BORROW}; effect destroy Drake; end", {"Imp#1": 2}, {}),
        ("effect move Wisp x2 from out to play until end of turn; end", {"Imp#1": 2}, {"Drake#1": 5}),
        ("effect move Imp from play to out until end of turn; end", {"Imp#2": 2}, {"Drake#1": 5}),
        ("effect hp +2 on Imp until end of turn; cast Spark on Imp", {"Imp#1": 2}, {"Drake#1": 5}),
        ("effect hp +2 on Imp until end of turn; cast Spark on Imp; end", {}, {"Drake#1": 5}),
        ("effect hp +2 on Imp until the end of the turn; cast Spark on Imp; end", {}, {"Drake#1": 5}),
    ],
)
def test_a_text_is_logged_as_it_happened(line, anas, bens):
    played = duel(facing("Imp", "Drake"), line)
    assert (played.violations, monsters(played, "Ana"), monsters(played, "Ben")) == ([], anas, bens)


@pytest.mark.parametrize(
    ("line", "anas", "bens"),
    [
        ("cast Recall on Drake", {"Imp#1": 2}, {}),
        ("cast Charm on Drake", {"Imp#1": 2, "Drake#1": 5}, {}),
        ("cast Wither on Imp", {}, {"Drake#1": 5}),
        ("cast Wither on Imp, Revive on Imp", {"Imp#2": 2}, {"Drake#1": 5}),
        ("cast Wand x2; use Wand on Imp, Wand on Drake", {"Imp#1": 1}, {"Drake#1": 4}),
        ("cast Hex on Drake", {"Imp#1": 2}, {"Drake#1": 5}),
    ],
)
def test_a_listed_text_needs_only_its_target_and_is_not_taken_on_trust(line, anas, bens):
    played = listed(facing("Imp", "Drake"), line)
    assert (played.findings, monsters(played, "Ana"), monsters(played, "Ben")) == ([], anas, bens)


def test_each_part_of_a_cell_hits_the_same_copy():
    played = listed(facing("Imp", "Drake x2"), "cast Wither on Drake", "Ben: attack Drake#1; attack Drake#2")
    assert (monsters(played, "Ben"), played.scores["Ana"]) == ({"Drake#1": 3, "Drake#2": 5}, 20)


def test_a_card_that_returns_to_its_owners_hand_is_counted_there():
    assert hands(listed(facing("Imp", "Drake"), "cast Recall on Drake", starting_hand=3)) == [3, 4]


@pytest.mark.parametrize(
    ("line", "violations"),
    [
        ("effect move Imp#1 from play to hand; summon Imp", []),
        ("effect move Imp#1 from play to hand; summon Imp x2", ["too-many-copies"]),
        ("effect move Imp from out to play; summon Imp", ["too-many-copies"]),
        ("effect move Imp from out to hand; summon Imp", []),
        ("effect move ? from Ben's hand to hand; summon Imp", []),
        ("effect move ? from Ben's hand to hand; summon Imp x2", ["too-many-copies"]),
        ("effect move Imp from deck to hand", ["too-many-copies"]),
        ("effect move Wisp from graveyard to play", ["not-in-zone"]),
        ("effect move Wisp from play to hand", ["not-in-play"]),
        ("effect move Imp#1 from play to hand; gap; Ana: summon Imp x5", []),
    ],
)
def test_the_five_copies_are_still_counted_exactly(line, violations):
    assert duel("summon Imp x5", line).violations == violations


def test_a_stolen_card_need_not_be_in_the_deck_list():
    steal = "effect move Ben's Wisp from play to my hand; summon Wisp"
    played = duel(facing("Imp", "Wisp"), steal, files={"ana.txt": LEGAL_DECK}, **{"deck Ana": "ana.txt"})
    assert played.violations == []


def test_a_cell_takes_what_there_is_but_its_target_has_to_be_there():
    played = listed("cast Rot", starting_hand=1)
    assert (played.findings, hands(played)) == ([], [1, 0])
    assert listed("cast Revive on Imp").violations == ["not-in-zone"]


def test_a_passing_change_ends_with_the_turn_on_either_side():
    rage = "effect attack +2 on all monsters until end of turn; attack Imp"
    assert duel(facing("Imp", "Drake"), rage, "Ben: attack Drake").scores == {"Ana": 22, "Ben": 21}


def test_players_who_fall_together_draw():
    played = listed("cast Doom")
    assert (played.status, played.winner) == ("finished", None)


def test_end_phase_cells_trigger_for_their_owner():
    assert listed("summon Cub", "Ben: end", "end", "end", "attack Cub").scores["Ben"] == 22
    played = listed("cast Curse", "Ben: summon Imp", "Ana: end")
    assert (played.violations, played.winner) == ([], "Ana")


@pytest.mark.parametrize("before", ["cast Curse", "gap; sync turn Ana; sync life Ana 25, Ben 25"])
def test_life_may_be_called_after_an_end_phase_that_is_not_logged_yet(before):
    assert listed(before, "life Ben 12").violations == []


def test_properties_need_no_allow():
    lines = (facing("Hawk, Twin", "Imp"), "defend Imp; attack Hawk")
    assert listed(*lines).findings == []
    assert listed(*lines, "attack Twin").violations == ["defender-left"]
    assert listed(lines[0], "attack Twin; attack Twin").findings == []
    assert listed(lines[0], "attack Twin; attack Twin; attack Twin").violations == ["attacks-twice"]


def test_crystals_pay_costs_once_a_turn_under_the_option():
    lines = ("play Crystal; summon Imp; end; end", "play Crystal; summon Imp")
    assert listed(*lines, costs="on").findings == []
    (finding,) = listed(*lines, "summon Drake", costs="on").findings
    assert (finding.code, finding.numbers) == ("not-enough-crystals", {"cost": 2, "crystals": 1})
    assert listed(*lines, f"set {finding.option}", "summon Drake", costs="on").findings == []


@pytest.mark.parametrize(
    ("line", "keys", "pencil"),
    [
        ("summon Hydra", {}, "card Hydra attack="),
        ("summon Slime", {}, "card Slime defense="),
        ("effect move Hydra from out to play", {}, "card Hydra attack="),
        ("play Pit", {}, "card Pit type="),
        ("cast Drain on Ben", {"costs": "on"}, "card Drain cost="),
        ("summon Hawk", {"costs": "on"}, "card Hawk cost="),
    ],
)
def test_an_unsettled_cell_holds_up_only_its_card_when_it_is_played(line, keys, pencil):
    assert pencil in refused(line, **LIST, **keys)
    assert (
        listed("card Hydra attack=4; summon Hydra, Imp; effect move Pit from hand to graveyard").violations
        == []
    )


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("cast Spark on Imp, Drake", "`on Imp and Drake`, or `; play Drake`"),
        ("effect move Drake from play to hand", "`from Ben's play`"),
        ("effect move Ben's Drake from Ana's play to hand", "one player's zone"),
        ("effect move Imp from play to attic", "Use play, hand, deck, graveyard or out."),
        ("effect move ? from play to hand", "face up"),
        ("effect damage 1 on all dragons", "`all` goes on with"),
        ("effect attack +1 on me", "is a player"),
        ("effect heal 1 on this", "name the one"),
        ("attack Imp vs all monsters", "one monster"),
    ],
)
def test_an_unclear_line_is_refused_with_what_would_work(line, cause):
    assert cause in refused(facing("Imp", "Drake"), line)


def test_a_card_that_is_not_in_play_is_no_second_target():
    assert monsters(duel("cast Spark on Ben, Drake"), "Ana") == {"Drake#1": 5}


def test_a_monster_that_a_pencil_leaves_without_hp_dies():
    played = duel(facing("Imp", "Drake x2"), "cast Spark on Drake#2; card Drake hp=2")
    assert (monsters(played, "Ben"), graveyard(played, "Ben")) == ({"Drake#1": 2}, {"Drake": 1})


def test_synced_hands_and_decks_are_counted_again():
    synced = "gap; sync turn Ana; sync hand Ana ?; sync deck Ben none"
    assert duel(synced, "summon Imp, Imp").violations == ["empty-hand"]
    assert duel(synced, "end").winner == "Ana"
    assert duel("gap; sync turn Ana; sync hand Ana Imp", "summon Drake").violations == ["empty-hand"]


def test_life_is_credited_to_the_cards_behind_it():
    turn = "cast Drain on Ben, Hex; effect damage 3 on Ben; attack Imp; effect heal 1 on me; end"
    frames = listed("cast Curse", facing("Imp", "Drake"), "adjust Ben 20", turn).match.frames
    scored = [fact for frame in frames[-6:] for fact in frame.facts if isinstance(fact, Scored)]
    assert [(fact.seat, *((it.card, it.points) for it in fact.shares)) for fact in scored][-6:] == [
        (1, ("Drain", -2)),
        (0, ("Drain", 2)),
        (1, ("Hex", -3)),
        (1, ("Imp", -2)),
        (0,),
        (1, ("Curse", -13)),
    ]


def test_cards_that_multiply_in_the_end_phase_come_to_a_stop():
    played = listed('card Imp end_phase="move Imp x9 from out to play"', "summon Imp", *["end"] * 40)
    assert (len(monsters(played, "Ana")), set(played.unchecked)) == (1000, {"effect"})


@pytest.mark.parametrize(
    ("line", "violations"), [("summon Wisp x5", []), ("summon Wisp x6", ["not-in-deck"])]
)
def test_a_gap_may_hide_the_theft_of_any_card_of_the_other_deck(line, violations):
    decks = {"files": {"ana.txt": LEGAL_DECK}, "deck Ana": "ana.txt"}
    assert duel("card Pilfer type=spell; gap", f"Ana: {line}", **decks).violations == violations


def test_matches_that_share_a_card_list_read_its_cells_for_their_own_players(service):
    files = {"cards.csv": "name,type,effect\nCurse,spell,damage 3 on opponent\n"}
    for name, players in (("first", "Ana, Ben"), ("second", "Ben, Ana")):
        header = play("aether", players=players, cards="cards.csv", files=files).match.written
        service.create(name, header)
        service.append(name, "cast Curse")
        assert list(service.load(name).record.match.scores.values()) == [25, 22]
