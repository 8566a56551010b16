import json

import pytest

from replayer.games import find_game
from replayer.record.codec import decode, encode
from replayer.text.errors import Unreadable
from tests.replayer.games.aether.duels import duel, facing, refused


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("cast 2 spark on ben, foresight", "play Spark x2 on Ben, Foresight"),
        ("attack imp versus life", "attack Imp"),
        ("attack imp #1 v. ben's dra", "attack Imp#1 vs Ben's Drake"),
        ("effect damage 0 on ben", "effect damage 0 on Ben"),
        ("sync play ben none", "sync play Ben none"),
        ("sync play ben 2 imp, drake #3", "sync play Ben Imp x2, Drake#3"),
        ("sync play ben imp defence=-1 attack=0 hp=1", "sync play Ben Imp hp=1 attack=0 defense=-1"),
        (
            "sync play ben rod charged=off, rod charged=on",
            "sync play Ben Storm Rod charged=no, Storm Rod charged=yes",
        ),
    ],
)
def test_a_move_is_written_back_with_all_that_was_stated(typed, written):
    assert duel(facing("Imp", "Drake"), typed).match.entries[-1].text == written


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("attack Imp#0", "1 or more"),
        ("effect damage -1 on Ben", "0 or more"),
        ("attack Cy's Imp", '"Cy" is not playing'),
        ("attack Imp vs Ana's Imp", "can't be attacked"),
        ("end; attack Drake vs Ben", "can't be attacked"),
        ("defend Ana's Imp", "can't defend"),
        ("cast Spark on Dragon", "No card is called"),
        ("summon Imp x60, Drake x41", "limit of 100"),
        ("defend Imp x60, Drake x41", "limit of 100"),
        ("draw 2", "`effect draw 1`"),
        ("sync play Cy Imp", '"Cy" is not playing'),
        ("sync play Ben Imp hp=0", "1 or more"),
        ("sync play Ben Imp speed=2", "once each"),
        ("sync play Ben Imp hp=1 hp=2", "once each"),
        ("sync play Ben Imp#2, Imp#2", "same number"),
    ],
)
def test_an_unreadable_line_names_its_cause(line, cause):
    assert cause in refused(facing("Imp", "Drake"), line)


@pytest.mark.parametrize(
    "data",
    [
        {"attacker": {"player": "Ana"}},
        {"attacker": {"card": "Imp"}, "vs": {}},
        {"attacker": {"card": "Imp"}, "vs": {"player": "Ben", "copy": 2}},
    ],
)
def test_a_stored_attack_must_name_its_cards(data):
    with pytest.raises(Unreadable, match="Must name a card"):
        decode(find_game("aether"), "attack", json.dumps(data), None)


@pytest.mark.parametrize(
    "line",
    ["sync play Ben Imp#1 hp=1", "sync play Ben none", "sync graveyard Ben none", "effect heal 0 on Ben"],
)
def test_the_least_that_can_be_typed_can_be_stored(line):
    match = duel(line).match
    (move,) = match.entries
    event = encode(move, 2, line)
    assert decode(match.game, event.type, event.data, event.player) == move
