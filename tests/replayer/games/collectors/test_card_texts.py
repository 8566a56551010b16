"""The cards that a designer of this game invents, logged as they happened."""

from fractions import Fraction

import pytest

from replayer.engine.facts import Scored, told
from replayer.kit.card_effects import why_only_text
from tests.replayer.games.collectors.positions import collectors, hindered, holding, messages, refused, zone

ROW = "row Patron, Haystacks, Primavera, Mona Lisa, Grant"
OPENING = ("play Funding x3; buy Patron, Private Sale", "Ben: end")
"""Ana then holds four Funding, and one card of: three Funding, Patron and Private Sale."""


def with_card(effect, *lines, column="effect", **keys):
    """Ana holds seven Funding and Deed, an action with this cell."""
    return holding("Deed", *lines, defined=f'card Deed type=action cost=0 {column}="{effect}"', **keys)


def shares(played):
    facts = (fact for frame in played.match.frames for fact in (*frame.implied, *frame.facts))
    return [(share.card, share.points) for fact in facts if isinstance(fact, Scored) for share in fact.shares]


def test_a_trashed_card_is_gone_for_good():
    played = holding("Patron", "effect move Patron from hand to out", "Ben: end", "Ana: play Patron")
    assert (played.unchecked, messages(played)) == (
        ["effect"],
        ["Patron can't be in Ana's hand: Ana's deck has no such card."],
    )


def test_a_card_taken_from_the_row_costs_nothing_and_leaves_its_slot():
    played = collectors(ROW, "play Funding; effect move Mona Lisa from the auction row to discard; row Pieta")
    assert (played.violations, played.table.value) == ([], 1)
    assert zone(played, "discard-0")[0] == {"Funding": 1, "Mona Lisa": 1}


def test_art_that_comes_back_from_the_old_news_scores_again():
    pair = "Poppies, Cradle"
    played = holding(pair, f"play {pair}; effect move {pair} from old news to hand; play {pair}")
    assert (played.violations, played.scores["Ana"]) == ([], 4)


def test_an_unseen_discard_was_one_of_the_cards_that_the_hand_could_hold():
    discarded = (*OPENING, "effect move ? from hand to discard")
    assert zone(collectors(*discarded), "discard-0") == ({}, 1)
    assert collectors(*discarded, "play Funding x3, Patron").violations == []
    assert collectors(*discarded, "play Funding x4, Patron").violations == ["not-in-hand"]
    assert collectors(
        *discarded, "play Patron; effect move Private Sale from discard to hand"
    ).violations == ["not-in-discard"]


def test_a_look_at_the_deck_shows_what_is_not_in_the_hand():
    looked = (*OPENING, "effect move Patron, Funding x2 from deck to deck")
    assert collectors(*looked, "play Private Sale").violations == []
    assert messages(collectors(*looked, "play Patron")) == [
        "Patron can't be in Ana's hand: the rest of the hand is known to be Funding."
    ]


def test_an_unseen_card_that_is_stolen_is_one_that_its_owner_could_hold():
    stolen = (*OPENING, "Ben: effect move ? from Ana's hand to hand", "Ben: play Funding x5")
    assert collectors(*stolen, "play Patron").violations == []
    assert collectors(*stolen, "play Grant").violations == ["not-in-hand"]


def test_a_token_is_a_new_card():
    assert collectors("effect move Grant from out to hand; play Grant; row Grant x3").violations == []


@pytest.mark.parametrize("pile", ["play", "discard"])
@pytest.mark.parametrize("card", ["Patron", "Private Sale"])
def test_a_card_that_was_just_played_is_trashed_from_play_or_from_the_discard_pile(card, pile):
    played = holding(card, f"play {card}; effect move {card} from {pile} to out; end")
    assert (played.violations, card in zone(played, "discard-0")[0]) == ([], False)


@pytest.mark.parametrize(
    ("move", "code", "why"),
    [
        ("Grant from hand", "not-in-hand", "Grant can't be in Ana's hand: Ana's deck has no such card."),
        ("Grant from Ben's deck", "not-in-zone", "Grant is not in Ben's deck."),
        ("Grant from old news", "not-in-zone", "Grant is not in the old news."),
        ("? x4 from hand", "not-in-zone", "4 cards can't come from Ana's hand, which holds 3."),
    ],
)
def test_a_card_that_cannot_be_in_the_zone_that_it_leaves_is_a_violation(move, code, why):
    played = collectors(f"effect move {move} to out")
    assert (played.violations, messages(played)) == ([code], [why])


@pytest.mark.parametrize(
    ("lines", "advice"),
    [
        (
            ["effect move Grant from attic to hand"],
            "Use row, old news, supply, play, hand, deck, discard or out.",
        ),
        (["effect move Grant from Cy's hand to out"], "Name Ana or Ben."),
        (["effect move Grant from Ben's row to out"], "Write it without Ben."),
        (["gap", "effect move ? from hand to discard"], "Write `Ana's hand` or `Ben's hand`."),
        (["play Funding on Ben"], "Play it, then log what it did with `effect`."),
        (["play Private Sale on Grant, Patron"], "Join targets with `and`"),
    ],
)
def test_what_is_unclear_is_refused_with_what_would_work(lines, advice):
    assert advice in refused(*lines)


def test_an_effect_may_fall_on_several_players_and_last_only_the_turn():
    acted = ("play Private Sale", "effect prestige 2 on me and Ben until end of turn; effect hinder 1 on me")
    played = holding("Private Sale", *acted)
    assert (played.scores, hindered(played)) == ({"Ana": 2, "Ben": 2}, (1, 0))
    assert holding("Private Sale", *acted, "end").scores == {"Ana": 0, "Ben": 0}


def test_a_lists_effects_apply_as_the_card_is_played_with_no_finding():
    played = with_card("move TARGET from hand to out; Prestige 2.", "play Deed on Funding and Funding")
    assert (played.findings, zone(played, "hand-0")[0], shares(played)) == ([], {"Funding": 5}, [("Deed", 2)])


def test_a_target_that_is_not_there_is_a_violation_and_a_missing_one_is_told():
    assert with_card("move TARGET from hand to out", "play Deed on Grant").violations == ["not-in-hand"]
    played = with_card("move TARGET from hand to out", "play Deed")
    assert "Deed names no target" in told(played.match.frames[-1].facts, ("Ana", "Ben"))


def test_a_lists_effect_does_what_it_can_and_accuses_nobody():
    played = with_card("move ? x6 from opponent's hand to opponent's discard", "play Deed")
    assert (played.findings, zone(played, "hand-1")) == ([], ({}, 0))


def test_an_end_phase_cell_applies_for_its_owner_as_the_turn_ends():
    lines = ("play Deed", "Ben: play Funding", "Ana: end")
    assert with_card("prestige 1", *lines[:1], column="end_phase").scores == {"Ana": 0, "Ben": 0}
    assert with_card("prestige 1", *lines, column="end_phase").scores == {"Ana": 1, "Ben": 0}


def test_a_cell_that_is_prose_is_shown_and_not_applied():
    played = with_card("draw 1; then gloat", "play Deed")
    assert (played.findings, zone(played, "hand-0")[0]) == ([], {"Funding": 7})
    assert '"then" is no effect' in why_only_text("draw 1; then gloat", played.match.state.setup)


def test_a_card_with_a_target_costs_a_tap_for_it_and_one_for_the_target():
    state = with_card("move TARGET from row to discard", ROW).match.state
    offer = next(offer for offer in state.setup.game.offers(state) if len(offer.picks) == 2)
    cards, targets = ([choice.text for choice in pick.choices] for pick in offer.picks)
    assert (offer.label, cards, sorted(targets)) == ("Play", ["Deed"], sorted(ROW[4:].split(", ")))
    assert offer.line("Deed", "Grant") == "play Deed on Grant"


def test_a_name_that_holds_the_word_on_is_one_card():
    girl = 'card "Girl on Swing" type=art category=Impressionism cost=0 prestige=1'
    assert holding("Poppies, Girl on Swing", "play Poppies, Girl on Swing", defined=girl).scores["Ana"] == 2


@pytest.mark.parametrize("partner", ["Poppies", "Goldfinch"])
def test_art_of_two_categories_matches_either(partner):
    dual = 'card Pieta category="Baroque / Impressionism"'
    assert holding(f"Pieta, {partner}", dual, f"play Pieta, {partner}").findings == []
    assert holding("Pieta, Glitch", dual, "play Pieta, Glitch").violations == ["mixed-group"]


def test_art_of_two_categories_joins_the_group_that_needs_it_and_is_not_guessed_at():
    dual, four = "card Pieta category=Baroque/Impressionism", "Pieta, Poppies, Goldfinch, Milkmaid"
    assert holding(four, dual, f"play {four}").scores["Ana"] == 5
    six = f"{four}, Cradle, Judith"
    assert "Give each group its own `play`" in refused(dual, f"play {six}")


def test_prestige_on_a_card_that_is_not_art_scores_each_time_it_is_played():
    played = holding("Patron x2", "card Patron prestige=1", "play Patron x2")
    assert (played.findings, shares(played)) == ([], [("Patron", 2)])


def test_each_card_of_a_group_is_credited_with_its_prestige_and_an_equal_share_of_the_bonus():
    played = holding("Poppies, Cradle, Sunrise", "play Poppies, Cradle, Sunrise")
    third = Fraction(2, 3)
    assert shares(played) == [("Poppies", 1 + third), ("Cradle", 1 + third), ("Sunrise", 4 + third)]


def test_a_cell_in_progress_holds_up_only_the_move_that_reads_it():
    box = "name,type,cost,value\nLoan,investment,0,X\nBond,investment,,2\nPit,trap,0,\n"
    keys = {"cards": "box.csv", "files": {"box.csv": box}}
    assert collectors("row Loan, Bond, Pit; buy Loan, Pit", **keys).violations == []
    assert "`card Bond cost=...`" in refused("buy Bond", **keys)
    assert "`card Loan value=...`" in refused("play Loan", **keys)
    assert "`card Pit type=...`" in refused("play Pit", **keys)
    assert collectors("card Bond cost=0", "buy Bond", **keys).violations == []


def test_a_card_that_another_option_would_have_let_be_drawn_names_it():
    played = holding("Patron, Appraiser", "play Patron, Appraiser, Patron", played_cards="end_of_turn")
    assert [finding.option for finding in played.findings] == ["played_cards=immediate"]


def test_a_card_may_move_itself():
    played = with_card("move this from play to out; value 2", "play Deed", "end")
    assert (played.findings, zone(played, "discard-0")[0]) == ([], {"Windfall": 1})
    assert "in place of `this`" in refused("effect move this from play to out")


def test_a_whole_zone_may_move_seen_or_not():
    played = collectors(ROW, "effect move all cards from Ben's deck to Ben's discard")
    assert [zone(played, key)[1] for key in ("deck-1", "hand-1")] == [0, 0]
    played = collectors(ROW, "effect move all art from row to out")
    assert zone(played, "row") == ({"Patron": 1, "Grant": 1}, 3)
    assert "one by one" in refused("effect move all art from hand to out")


def test_an_effect_on_players_takes_no_card():
    assert holding("Private Sale", "play Private Sale; effect prestige 1 on all players").scores == {
        "Ana": 1,
        "Ben": 1,
    }
    assert "Name Ana or Ben." in refused("effect draw 1 on Grant")


def test_an_end_phase_that_a_gap_may_hide_leaves_the_next_call_unchecked():
    deed = 'card Deed type=action cost=0 end_phase="prestige 1"'
    played = collectors(deed, "gap; sync turn Ana; sync score Ana 0, Ben 0", "Ana: end", "score Ana 1")
    assert (played.violations, played.unchecked[-1]) == ([], "unchecked-call")
