"""An impossible `hand` was dealt wrongly or typed wrongly, and both are followed until a move tells which."""

import pytest

from tests.replayer.games.collectors.positions import collectors, messages, zone

SLIP = "hand Funding x2, Patron"
"""Ana's first hand can only be three Funding."""
TO_TURN_5 = (
    "play Funding x2; buy Private Sale, Appraiser; end; end",
    "play Funding x4; buy Grant; end; end",
    "play Private Sale",
)
"""These fit either reading."""


def anas_cards(played):
    return [zone(played, key) for key in ("hand-0", "deck-0", "discard-0")]


@pytest.mark.parametrize(
    ("reshuffle", "moves"),
    [
        ("lazy", "play Funding x4"),
        ("lazy", "effect draw 1; play Funding x2; play Funding x3"),
        ("lazy", "effect draw 5; play Funding x3; effect draw 1; hand Funding x5, Appraiser, Grant"),
        ("lazy", "play Funding x2; effect fetch Funding; play Funding x3"),
        ("lazy", "play Funding; effect shuffle; play Funding x3"),
        ("eager", "hand Funding x3, Appraiser"),
    ],
)
def test_once_it_proves_mistyped_the_cards_lie_as_if_it_had_not_been_typed(moves, reshuffle):
    clean = collectors(*TO_TURN_5, moves, reshuffle=reshuffle)
    slipped = collectors(SLIP, *TO_TURN_5, moves, reshuffle=reshuffle)
    assert (clean.violations, slipped.violations) == ([], ["impossible-hand"])
    assert anas_cards(slipped) == anas_cards(clean)


def test_once_it_proves_dealt_the_other_reading_excuses_nothing():
    played = collectors(SLIP, *TO_TURN_5, "play Patron", "play Funding x4")
    assert played.violations == ["impossible-hand", "not-in-hand"]


def test_a_card_that_neither_reading_allows_is_a_violation_of_its_own():
    assert collectors(SLIP, "play Grant").violations == ["impossible-hand", "not-in-hand"]


def test_the_second_players_shown_hand_is_their_own():
    played = collectors("Ben: hand Funding x5")
    assert (zone(played, "hand-0"), zone(played, "hand-1")) == (({}, 3), ({"Funding": 5}, 0))


@pytest.mark.parametrize(
    ("hand", "why"),
    [
        ("Funding x4", "Ana holds 5 cards, not 4."),
        ("Funding x3, Patron, Private Sale", "Ana's hand must also hold Funding."),
        ("Funding x4, Grant", "Grant can't be in Ana's hand: Ana's deck has no such card."),
    ],
)
def test_the_finding_says_why_the_hand_is_impossible(hand, why):
    played = collectors("play Funding x3; buy Patron, Private Sale", "Ben: end", f"hand {hand}")
    assert messages(played) == [why]


def test_a_named_hand_opens_that_players_turn():
    assert collectors("Ben: hand Funding x5").match.turns == 2
