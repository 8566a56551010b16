import random

import pytest

from tests.players import collectors as players
from tests.playing import sheet
from tests.replayer.games.collectors.positions import collectors, hindered, messages, zone

ROW = "row Patron, Haystacks, Primavera, Appraiser, Grant"


def test_a_gap_hides_the_hands_the_row_and_this_turns_value_and_actions():
    played = collectors(ROW, "gap", "Ben: effect draw 1; Ben: buy Mona Lisa; play Endowment x2; row Grant x3")
    assert played.violations == []
    assert [zone(played, key)[1] for key in ("hand-0", "deck-1", "old-news")] == [None] * 3


def test_value_is_checked_again_from_the_first_whole_turn_after_a_gap():
    assert collectors("gap", "Ben: buy Grant", "Ana: buy Grant").violation_lines == [6]


def test_what_no_gap_can_explain_is_still_found():
    assert collectors("gap", "Ana: play Pieta, Judith").violations == ["mixed-group"]
    assert collectors("play Funding x3; buy Pieta", "gap", "row Pieta").violations == ["too-many-copies"]


def test_sync_row_adopts_the_row():
    synced = ("play Funding; row Pieta", ROW.replace("row", "sync row"), "play Funding x2")
    assert collectors(*synced, "buy Haystacks / Pieta").violations == []
    assert collectors(*synced, "buy Pieta").violations == ["not-in-row"]
    assert zone(collectors(ROW, "sync row none"), "row")[0] == {}


def test_a_log_can_start_in_mid_game():
    start = ("sync score Ana 12, Ben 17", "sync turn Ben", "sync row Grant, Pieta")
    played = collectors(*start, "buy Grant; play Poppies, Haystacks", "score Ana 12, Ben 20; winner Ben")
    assert (played.violations, played.warnings, played.winner) == ([], [], "Ben")


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(20))
def test_an_honest_game_with_lines_missed_gets_no_violation(seed):
    game, chance = players.play(seed), random.Random(seed)
    start = chance.randrange(len(game.moves))
    stop = start + chance.randint(1, 25)
    definitions = [line for line in game.moves[start:stop] if line.startswith("card ")]
    moves = [*game.moves[:start], *definitions, "gap", *game.moves[stop:]]
    assert sheet(game._replace(moves=moves).sheet, game.files).violations == []


def test_a_row_that_opens_a_log_in_mid_game_is_kept():
    assert collectors(ROW, "sync score Ana 12, Ben 17", "buy Pieta").violations == ["not-in-row"]


def test_a_win_is_final_where_the_winners_own_score_is_known():
    win = "Ana: play Poppies, Haystacks"
    assert collectors("gap", "sync score Ana 18", win, "play Funding").violations == ["game-over"]
    assert collectors("gap", "adjust Ana 18", win, "play Funding").violations == []


def test_a_gap_forgets_who_was_hindered():
    assert hindered(collectors("card Funding hinder=1", "play Funding", "gap")) == (0, 0)


def test_a_sync_is_no_move_of_play():
    assert collectors("concede Ben", "sync row Grant").violations == []


PLAYED_BEFORE = ("Ana: play Funding x3; buy Pieta", "gap; sync turn Ben")
UNEXPLAINED = 'card Appraiser text="Draw a card, then take one from any player\'s hand."'


def test_after_a_gap_a_hand_holds_no_more_than_the_box_leaves():
    assert collectors("gap", "Ana: play Funding x7, Grant x3").violations == []
    assert messages(collectors("gap", "Ana: play Grant x4")) == [
        "Ana can hold at most 3 Grant, not 4: the box has no more that could be there."
    ]
    assert collectors("gap", "row Grant", "Ana: play Grant x3").violations == ["not-in-hand"]
    assert collectors("gap", "Ana: play Endowment x2; row Endowment").violations == ["too-many-copies"]


def test_after_a_gap_a_card_that_was_just_played_is_not_in_the_hand_again():
    assert collectors("gap", "Ana: play Endowment x2; play Endowment").violations == ["not-in-hand"]
    assert collectors("gap", "Ana: play Endowment x2", "Ben: end", "play Endowment").violations == []


@pytest.mark.parametrize("line", ["play Funding x8", "play Pieta, Primavera"])
def test_a_players_cards_stay_theirs_through_a_gap_unless_some_text_could_move_them(line):
    assert collectors(*PLAYED_BEFORE, line).violations == ["not-in-hand"]
    assert collectors(UNEXPLAINED, *PLAYED_BEFORE, line).violations == []
    assert collectors("effect move ? from hand to hand", *PLAYED_BEFORE, line).violations == []


def test_old_news_stays_old_news_through_a_gap_unless_some_text_could_bring_it_back():
    lines = ("gap", "Ana: play Poppies, Cradle", "gap", "Ben: play Poppies, Cradle")
    assert collectors(*lines).violations == ["not-in-hand"]
    assert collectors(UNEXPLAINED, *lines).violations == []
    assert collectors(*lines[:3], "sync old news none", "sync discard Ana none", lines[3]).violations == []


def test_a_move_that_may_be_either_players_proves_nothing_about_whose_cards_they_are():
    assert collectors("gap", "play Funding x5, Grant x3", "Ana: play Funding x5").violations == []


def test_a_synced_hand_is_checked_by_its_size():
    synced = "gap; sync turn Ben; sync hand Ben ? x4"
    assert collectors(synced, "play Funding x3, Grant").violations == []
    assert collectors(synced, "play Funding x5").violations == ["not-in-hand"]


@pytest.mark.parametrize("mover", ["Ana", "Ben"])
def test_a_hand_that_was_synced_before_the_turn_was_known_may_still_be_drawn_up(mover):
    synced = f"gap; sync hand {mover} ? x2"
    assert collectors(synced, f"{mover}: play Funding x5").violations == []
    assert collectors(synced, f"{mover}: hand Funding x2").violations == []
    assert collectors(synced, f"{mover}: play Funding x6").violations == ["not-in-hand"]


def test_unseen_cards_that_were_synced_are_known_once_they_have_been_played():
    synced = "gap; sync turn Ana; sync hand Ana ? x3; sync deck Ana none; sync discard Ana Funding x5"
    lines = (synced, "play Funding x2, Patron", "Ben: end")
    assert collectors(*lines, "play Patron").violations == []
    assert collectors(*lines, "play Grant").violations == ["not-in-hand"]


def test_a_sync_that_the_record_cannot_explain_casts_doubt_on_the_other_zones():
    assert collectors("play Funding x3", "sync discard Ana Grant", "play Patron").violations == []
    assert collectors("play Funding x3", "sync discard Ana Funding x3", "play Patron").violations == [
        "not-in-hand"
    ]


def test_a_zone_is_synced_by_its_heading_too():
    played = collectors("sync auction row Grant; sync discard pile Ben Patron")
    assert (zone(played, "row")[0], zone(played, "discard-1")[0]) == ({"Grant": 1}, {"Patron": 1})


@pytest.mark.parametrize(
    "card", ['Appraiser text="Zieh eine Karte, dann stiehl eine."', 'Patron effect="Swap it!"']
)
def test_any_text_that_the_list_leaves_open_may_have_moved_cards_in_a_gap(card):
    assert collectors(f"card {card}", *PLAYED_BEFORE, "play Funding x8").violations == []


def test_each_zone_that_a_gap_hides_can_be_synced_by_taps():
    state = collectors("gap; sync turn Ana; sync discard Ana none").match.state
    offers = {offer.label: offer for offer in state.setup.game.offers(state) if offer.group == "Sync"}
    assert ("Ana's discard" in offers, "the old news" in offers) == (False, True)
    assert offers["Ben's hand"].line(offers["Ben's hand"].picks[0].choices[4].text) == "sync hand Ben ? x4"
