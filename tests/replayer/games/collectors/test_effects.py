import pytest

from tests.replayer.games.collectors.positions import collectors, hindered, holding, zone


def after_an_action(*lines, **keys):
    return holding("Private Sale, Patron", "play Private Sale", *lines, **keys)


def test_an_effect_is_taken_on_trust():
    played = after_an_action("effect value 3; buy Pieta")
    assert (played.violations, played.warnings, played.unchecked) == ([], [], ["effect"])


def test_an_effect_needs_an_action_in_this_turn_and_stands_without_one():
    played = after_an_action("end", "effect prestige 2")
    assert (played.violations, played.scores["Ben"]) == (["no-action"], 2)


def test_an_effect_that_repeats_the_actions_own_column_is_a_warning():
    played = holding("Appraiser", "play Appraiser; effect draw 1; effect value 1")
    assert (played.violations, played.warnings) == ([], ["repeated-effect"])


def test_a_named_effect_applies_to_that_player_and_ends_no_turn():
    played = after_an_action("Ben: effect discard Funding; Ben: effect prestige 2", "play Patron")
    assert (played.violations, played.scores["Ben"], played.match.turns) == ([], 2, 3)
    assert zone(played, "discard-1")[0] == {"Funding": 1}


def test_hinder_falls_on_the_player_whose_turn_it_is_not():
    assert hindered(after_an_action("effect hinder 1; Ben: effect hinder 2")) == (0, 3)


def test_an_action_stays_out_of_the_discard_pile_until_its_effects_are_done():
    assert after_an_action("effect draw 5", "play Private Sale").violations == ["not-in-hand"]
    assert zone(after_an_action("play Patron"), "discard-0")[0]["Private Sale"] == 1


def test_fetch_takes_a_card_from_the_discard_pile_to_the_hand():
    assert (
        holding(
            "Private Sale, Patron", "play Patron, Private Sale; effect fetch Patron; play Patron"
        ).violations
        == []
    )
    assert after_an_action("effect fetch Grant; play Grant").violations == ["not-in-discard"]


def test_shuffle_puts_the_discard_pile_into_the_deck():
    played = holding("Private Sale", "play Funding x7, Private Sale; effect shuffle")
    assert (zone(played, "deck-0")[1], zone(played, "discard-0")[0]) == (8, {})


def test_remove_takes_a_card_out_of_the_row_and_the_game():
    played = after_an_action("row Pieta, Grant; effect remove Pieta")
    assert (played.violations, zone(played, "row")) == ([], ({"Grant": 1}, 4))
    assert after_an_action("effect remove Pieta; row Pieta").violations == ["too-many-copies"]


@pytest.mark.parametrize(
    ("column", "effect", "warnings"),
    [
        ("value=1", "effect value 1", ["repeated-effect"]),
        ("hinder=1", "effect hinder 1", ["repeated-effect"]),
        ("hinder=1", "Ben: effect hinder 1", ["repeated-effect"]),
        ("draw=1", "Ben: effect draw 1", []),
    ],
)
def test_an_effect_repeats_a_column_only_where_it_falls_on_the_same_player(column, effect, warnings):
    played = holding("Private Sale", f"card Private Sale {column}", "play Private Sale", effect)
    assert played.warnings == warnings


def test_an_effect_may_follow_a_buy():
    assert after_an_action("play Patron; buy Poppies; effect value 1").violations == []


def test_an_effect_takes_value_down_to_nothing_and_no_further():
    assert after_an_action("play Patron; effect value -3").table.value == 0


@pytest.mark.parametrize(
    ("effects", "hand", "deck", "discards"),
    [
        (["draw 1"], 6, 1, {}),
        (["discard Funding x2", "fetch Funding"], 4, 2, {"Funding": 1}),
        (["discard Funding x2", "shuffle"], 3, 4, {}),
    ],
)
def test_an_effect_on_the_opponent_moves_their_cards_alone(effects, hand, deck, discards):
    played = after_an_action(*(f"Ben: effect {effect}" for effect in effects))
    known, unseen = zone(played, "hand-1")
    assert (sum(known.values()) + unseen, zone(played, "deck-1")[1]) == (hand, deck)
    assert (played.violations, zone(played, "discard-1")[0]) == ([], discards)
    assert zone(played, "hand-0") == ({"Funding": 7, "Patron": 1}, 0)


@pytest.mark.parametrize(("drawn", "deck"), [(0, 1), (1, 0), (2, 0)])
def test_a_fetched_card_that_is_no_discard_comes_from_the_deck_else_nowhere(drawn, deck):
    played = after_an_action(*["Ben: effect draw 1"] * drawn, "Ben: effect fetch Funding")
    known, unseen = zone(played, "hand-1")
    assert (played.violations, zone(played, "deck-1")[1]) == (["not-in-discard"], deck)
    assert known["Funding"] + unseen == 5 + drawn + 1


def test_a_shuffle_leaves_the_hand_as_it_is():
    played = holding("Private Sale", "play Funding x5, Private Sale; effect shuffle")
    assert zone(played, "hand-0") == ({"Funding": 2}, 0)


def test_after_a_gap_any_card_may_be_fetched_and_a_shuffle_reveals_nothing():
    played = collectors("gap", "Ana: play Private Sale; effect fetch Grant; effect shuffle; play Endowment")
    assert (played.violations, zone(played, "deck-0")[1]) == ([], None)


@pytest.mark.parametrize("use", ["play Patron", "play Funding x2; buy Patron"])
def test_an_effect_may_follow_any_card_that_has_a_text(use):
    assert holding("Patron", "end; end", use, "effect draw 1").violations == ["no-action"]
    assert (
        holding("Patron", 'card Patron text="Draw a card."', "end; end", use, "effect draw 1").violations
        == []
    )
