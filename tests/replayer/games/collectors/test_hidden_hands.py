import pytest

from tests.replayer.games.collectors.positions import collectors, hindered, holding, messages, zone


def hand_size(played, seat):
    known, backs = zone(played, f"hand-{seat}")
    return sum(known.values()) + backs


def test_the_first_player_starts_with_three_cards_and_the_second_with_five():
    assert collectors("play Funding x3", "Ben: play Funding x5").findings == []
    assert messages(collectors("play Funding x4")) == [
        "Ana can hold at most 3 Funding, not 4: the hand has no other card."
    ]


def test_unplayed_cards_stay_and_put_off_the_reshuffle():
    played = collectors("play Funding x2; buy Patron", "Ben: end", "Ana: play Patron")
    assert messages(played) == [
        "Patron can't be in Ana's hand: Ana bought Patron on turn 1 and has not reshuffled since."
    ]


def test_one_card_from_the_new_shuffle_is_either_purchase_but_not_both():
    opening = ("play Funding x3; buy Patron, Private Sale", "Ben: end")
    assert collectors(*opening, "play Patron").findings == []
    assert collectors(*opening, "play Private Sale").findings == []
    assert collectors(*opening, "play Patron, Private Sale").violations == ["not-in-hand"]


def test_a_hand_is_never_discarded_down_and_draws_what_there_is():
    played = holding("Poppies", "Ben: end")
    assert zone(played, "hand-0") == ({"Funding": 7, "Poppies": 1}, 0)


def test_hinder_adds_up_and_lasts_one_turn():
    scandals = ("Scandal x2", "play Scandal x2; end")
    assert hand_size(holding(*scandals), 1) == 5
    emptied = ("Scandal x2", "Ben: play Funding x5", "Ana: play Scandal x2; end")
    assert hand_size(holding(*emptied), 1) == 3
    assert hand_size(holding(*emptied, "end", "end"), 1) == 5


@pytest.mark.parametrize(("option", "violations"), [("immediate", []), ("end_of_turn", ["not-in-hand"])])
def test_a_reshuffle_brings_back_this_turns_cards_only_if_they_are_discarded_at_once(option, violations):
    played = holding("Patron, Research Trip", "play Patron, Research Trip, Patron", played_cards=option)
    assert played.violations == violations


def test_an_action_does_not_draw_itself():
    played = holding("Research Trip", "play Research Trip")
    assert zone(played, "hand-0") == ({"Funding": 7, "Windfall": 1}, 0)


@pytest.mark.parametrize(("option", "violations"), [("lazy", []), ("eager", ["not-in-hand"])])
def test_an_eager_reshuffle_leaves_out_what_is_bought_after_the_deck_ran_out(option, violations):
    turns = ("play Funding x2", "Ben: end", "play Funding x2; buy Patron", "Ben: end", "play Patron")
    assert collectors(*turns, reshuffle=option).violations == violations


def test_a_card_that_is_still_in_play_is_said_to_be():
    played = holding("Patron", "play Patron; play Patron", played_cards="end_of_turn")
    assert messages(played) == ["Patron can't be in Ana's hand: it is already in play this turn."]


def test_an_impossible_card_comes_from_the_deck_else_the_discard_pile_else_nowhere():
    from_deck = collectors("play Funding x4")
    assert (zone(from_deck, "deck-0")[1], zone(from_deck, "discard-0")[0]) == (3, {"Funding": 4})
    from_discard = collectors("play Funding x2; buy Patron; play Patron")
    assert zone(from_discard, "discard-0")[0] == {"Funding": 2, "Patron": 1}
    from_nowhere = collectors("play Grant")
    assert (zone(from_nowhere, "discard-0")[0], from_nowhere.table.value) == ({"Grant": 1}, 3)


@pytest.mark.parametrize("twice", ["play Patron x2", "play Patron; play Patron"])
def test_playing_ones_only_copy_twice_makes_no_second_copy(twice):
    played = holding("Patron", twice)
    assert (played.violations, zone(played, "discard-0")[0]["Patron"]) == (["not-in-hand"], 1)


def test_a_shown_hand_settles_what_is_in_it():
    opening = ("play Funding x3; buy Patron, Private Sale", "Ben: end", "hand Funding x4, Patron")
    assert collectors(*opening, "play Patron").findings == []
    assert collectors(*opening, "play Private Sale").violations == ["not-in-hand"]


def test_an_empty_hand_can_be_shown():
    assert collectors("play Funding x3; hand none").findings == []


@pytest.mark.parametrize("next_play", ["play Funding x3", "play Funding x2, Patron"])
def test_an_impossible_hand_is_one_finding_whether_it_was_dealt_or_typed_wrongly(next_play):
    assert collectors("hand Funding x2, Patron", next_play).violations == ["impossible-hand"]


def test_all_funding_cards_are_one_kind_in_a_hidden_hand():
    played = collectors("card Bequest type=funding value=2", "play Bequest x2, Funding", "play Bequest")
    assert (played.violation_lines, played.table.value) == ([6], 7)


def test_the_second_player_hinders_the_first():
    turns = (
        "play Funding x3",
        "Ben: play Funding x5; buy Scandal",
        "Ana: play Funding x5",
        "Ben: play Scandal",
    )
    played = collectors(*turns, "end")
    assert (played.violations, hand_size(played, 0)) == ([], 4)


def test_each_copy_of_a_card_draws_and_hinders():
    opening = "card Funding draw=1 hinder=1"
    played = collectors(opening, "play Funding x2")
    assert (hand_size(played, 0), hindered(played)) == (3, (0, 2))
    assert hindered(collectors("card Funding hinder=1", "play Funding x3")) == (0, 3)


@pytest.mark.parametrize(("option", "deck", "discards"), [("lazy", 0, 3), ("eager", 2, 1)])
def test_a_cards_draw_of_the_last_card_reshuffles_only_if_eager(option, deck, discards):
    played = collectors("Ben: play Funding x2", "card Funding draw=2", "play Funding", reshuffle=option)
    assert (zone(played, "deck-1")[1], zone(played, "discard-1")[0]) == (deck, {"Funding": discards})


def test_every_card_left_in_play_is_discarded_as_the_turn_ends():
    played = collectors("play Funding x3; end", played_cards="end_of_turn")
    assert zone(played, "discard-0")[0] == {"Funding": 3}


def test_every_copy_that_is_played_leaves_the_hand():
    assert zone(holding("Patron", "play Funding x3"), "hand-0") == ({"Funding": 4, "Patron": 1}, 0)
