import pytest

from replayer.engine.facts import told
from tests.replayer.games.art_tcg.positions import LADDER, MEDIUMS, art, zone

BURY_DUSK = (LADDER, 'raise red with "Dusk" red drawing, red photo')


def passes(rounds):
    return ["end; end"] * rounds


def test_the_first_hand_holds_six_cards():
    five = ("switch with ? x5", MEDIUMS)
    assert art(*five, "place red photo").findings == []
    played = art(*five, "place red photo, blue drawing")
    assert played.violations == ["hand-too-small"]
    assert played.findings[0].numbers == {"used": 2, "held": 1}


def test_the_second_player_holds_five_until_their_turn():
    assert [zone(art(), "hand", seat).size for seat in (0, 1)] == [6, 5]


def test_an_overdrawn_hand_is_empty_and_then_draws_as_usual():
    played = art("switch with ? x5; switch with ? x5", *passes(1), "place red photo")
    assert played.violations == ["hand-too-small"]


def test_a_card_in_the_gallery_is_not_in_the_hand():
    assert art('place "Dusk" red photo', *passes(1), 'place "Dusk"').violations == ["not-in-hand"]


def test_one_card_is_not_paid_twice():
    assert art(LADDER, 'raise red with "Dusk" red photo, "Dusk"').violations == ["not-in-hand"]


@pytest.mark.parametrize(
    ("keys", "first_turn_back"), [({}, 36), ({"decks": "40, 50"}, 36), ({"decks": "47, 40"}, 43)]
)
def test_a_basement_card_is_back_only_once_the_deck_may_have_run_out(keys, first_turn_back):
    def placed_in(turn):
        return art(*BURY_DUSK, *passes(turn - 1), 'place "Dusk"', **keys).violations

    assert placed_in(first_turn_back - 1) == ["not-in-hand"]
    assert placed_in(first_turn_back) == []


@pytest.mark.parametrize(("keys", "hand"), [({"decks": "40, 40"}, 39), ({}, 49)])
def test_with_deck_and_basement_empty_there_is_no_draw(keys, hand):
    assert zone(art("place red photo", *passes(60), **keys), "hand", 0).size == hand


def test_the_basement_becomes_a_deck_of_its_size():
    played = art("switch with ? x5", *["end"] * 70, decks=40)
    sizes = [zone(played, name).size for name in ("hand", "deck", "basement")]
    assert (played.violations, sizes) == ([], [36, 4, 0])
    assert "Ana shuffles the basement into a new deck of 5." in told(
        played.match.frames[-1].facts, ["Ana", "Ben"]
    )


def test_an_overdrawn_hand_holds_nothing():
    assert zone(art("switch with ? x5; switch with ? x5"), "hand", 0).size == 0


def test_a_hand_and_gallery_stop_growing_at_the_largest_deck():
    assert zone(art("place red photo, blue drawing", *["end"] * 120), "hand", 0).size == 48


def test_a_card_that_cannot_be_in_the_hand_leaves_the_basement_and_not_the_hand():
    played = art(*BURY_DUSK, 'place "Dusk"')
    assert (zone(played, "hand").size, list(map(str, zone(played, "basement").seen))) == (4, ["red photo"])


@pytest.mark.parametrize("move", ['defend "Fog"', 'offense "Dusk"'])
def test_a_card_added_to_a_challenge_comes_from_the_hand(move):
    opening = (LADDER, 'Ana: place "Dusk" red drawing', 'Ben: place "Fog" blue photo; end')
    assert art(*opening, f"challenge red vs blue; {move}").violations == ["not-in-hand"]
