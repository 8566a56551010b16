from tests.replayer.games.collectors.positions import holding, zone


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
    assert after_an_action("effect hinder 1; Ben: effect hinder 2").table.hinder == (0, 3)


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
