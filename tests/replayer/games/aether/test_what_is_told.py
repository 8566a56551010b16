import pytest

from tests.replayer.games.aether.duels import LEGAL_DECK, duel, facing, last_told


@pytest.mark.parametrize(
    ("line", "sentences"),
    [
        ("summon Imp", "Imp#2 enters with 2 attack, 1 defense and 2 HP."),
        ("defend Drake, Wisp", "Ben stands behind Drake#1 and Wisp."),
        ("attack Imp", "Imp deals 2. Ben goes from 25 to 23."),
        ("cast Spark on Ben", "Spark deals 2. Ben goes from 25 to 23."),
        ("cast Spark on Drake", "Ben's Drake#1 has 5 − 2 = 3 HP."),
        ("effect damage 3 on Ben", "Ben goes from 25 to 22."),
        ("effect damage 4 on Drake; effect heal 3 on Drake", "Ben's Drake#1's HP: 1 → 4."),
        ("effect attack +2 on Drake", "Ben's Drake#1's attack: 3 → 5."),
        ("effect defense -1 on Imp", "Ana's Imp#1's defense: 1 → 0."),
        ("effect destroy Drake", "Drake#1 goes to Ben's graveyard."),
        ("Ben: effect draw 2", "Ben draws 2 cards."),
        ("deckout Ben", "Ben has to draw from an empty deck. Ana wins."),
        (
            "cast Storm Rod; use rod on Imp",
            "Storm Rod#1 is spent until Ana's turn ends. Ana's Imp#1 has 2 − 1 = 1 HP.",
        ),
    ],
)
def test_a_move_is_told_with_its_numbers(line, sentences):
    assert last_told(duel(facing("Imp", "Drake"), line)) == sentences


@pytest.mark.parametrize(
    ("line", "message", "numbers"),
    [
        ("attack Imp; attack Imp", "Imp#1 has already attacked", {"attacks": 2, "most": 1}),
        ("defend Drake; attack Imp", "still defended by Drake#1", {"defenders": 1}),
        ("attack Imp vs Drake", "Ben declared no defenders", {}),
        ("attack Imp; defend Drake", "Ben declares after the first attack", {}),
        ("defend none; defend Drake", "Ben has already declared", {}),
        ("attack Imp#2", "Ana has no Imp#2 in play, only Imp#1.", {}),
        ("defend Drake x2", "Ben has no further Drake in play, only Drake#1.", {}),
        ("attack Wisp", "Ana has no Wisp in play.", {}),
        ("cast Spark on Wisp", "Neither player has Wisp", {}),
        ("summon Wisp; attack Imp", "Ana is in the summoning phase", {}),
        ("attack Imp; cast Foresight", "Ana is in the combat phase", {}),
        ("play Air Crystal, Fire Crystal", "already played Air Crystal", {"played": 2, "most": 1}),
        ("summon Imp x5", "copy 6 of Imp", {"copies": 6, "most": 5}),
        ("cast Storm Rod; use rod on Ben; use rod on Ben", "Storm Rod#1 has been used", {"charges": 0}),
    ],
)
def test_a_violation_says_why_and_carries_its_numbers(line, message, numbers):
    (finding,) = duel(facing("Imp", "Drake"), line).findings
    assert message in finding.message
    assert finding.numbers == numbers


@pytest.mark.parametrize(
    ("old", "new", "numbers"),
    [
        ("32 Fire", "31 Fire", {"cards": 49, "least": 50}),
        ("1 Storm Rod", "1 Mend", {"cards": 8, "names": 2}),
        ("5 Imp", "7 Imp", {"copies": 7, "most": 5}),
        ("5 Spark", "6 Spark", {"copies": 6, "most": 5}),
    ],
)
def test_a_decks_violation_carries_its_numbers_and_is_on_the_line_of_its_list(old, new, numbers):
    played = duel(files={"ana.txt": LEGAL_DECK.replace(old, new)}, **{"deck Ana": "ana.txt"})
    assert ([finding.numbers for finding in played.findings], played.violation_lines) == ([numbers], [4])
