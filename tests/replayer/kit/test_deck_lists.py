import pytest

from replayer.engine.catalog import Catalog
from replayer.kit.deck_lists import DECK_LIST
from schemas.header import Card

CARDS = Catalog.of(Card(name, "monster") for name in ("Imp", "Drake", "Side"))


@pytest.mark.parametrize(
    "text",
    [
        "3 x Imp\nSIDEBOARD:\n2 Drake\n1 Imp",
        "3 Imp\n\nSideboard (3)\nMonsters:\n2 Drake\n1 Not listed yet",
        "3 Imp\n// Sideboard\n2 Drake",
        "3 Imp\nSB: 2 Drake",
        "3 Imp\nSideboard: 2 Drake, 1 Imp",
        "Side deck\n2 Drake\nMain deck\n3 Imp",
        "Name,Count\nImp,3\nSideboard,\nDrake,2",
        "Name,Count,Board\nDrake,2,sideboard\nImp,3,main",
    ],
)
def test_a_sideboard_is_not_in_the_deck(text):
    assert DECK_LIST.read(text, CARDS) == {"Imp": 3}


def test_a_card_that_is_called_like_a_heading_is_a_card():
    assert DECK_LIST.read("Side\nSide x2\n1 Imp", CARDS) == {"Side": 3, "Imp": 1}
