from fractions import Fraction
from pathlib import Path

import pytest

from tests.playing import sheet
from tests.replayer.games.art_tcg.positions import (
    LADDER,
    art,
    small,
)

SHEETS = Path(__file__).parents[4] / "fixtures" / "sheets"


def readings(played, n):
    match = played.match
    return [
        move.text for move in match.game.disputes.readings(match.state_before(n), match.frame_of(n).slot.move)
    ]


def test_an_unlisted_colour_could_be_its_other_relative_or_multi():
    assert readings(art('Ana: place green photo, "Dusk" purple as red drawing'), 2) == [
        'Ana: place green photo, "Dusk" purple as blue drawing',
        'Ana: place green photo, "Dusk" purple as multi drawing',
    ]


def test_a_plain_card_could_be_of_any_other_colour_or_medium():
    found = readings(art("place red drawing"), 2)
    assert len(found) == 10
    assert {"place multi drawing", "place red photo"} < set(found)


def test_a_reading_that_would_break_a_rule_is_given_too():
    assert readings(art("place blue photo, purple as red drawing"), 2) == [
        "place blue photo, purple as blue drawing",
        "place blue photo, purple as multi drawing",
    ]


def test_a_move_that_declares_nothing_has_no_other_reading():
    assert readings(small("challenge red drawing vs blue digital"), 6) == []


def test_a_challenger_that_a_ruling_makes_multi_counts_in_its_best_category():
    played = art(
        LADDER,
        'Ana: place "Dusk" purple as red drawing',
        "Ben: place blue photo",
        'Ana: challenge "Dusk" vs blue; discard "Dusk"',
        'fix 3 place "Dusk" purple as multi drawing',
    )
    assert (played.violations, played.warnings, played.scores["Ana"]) == ([], ["ambiguous"], Fraction(1, 2))


def test_the_readings_of_the_example_dispute_give_different_winners():
    text = (SHEETS / "disputed-declaration.txt").read_text(encoding="utf-8")
    played = sheet(text)
    (dispute,) = played.match.open_disputes
    ruled = [sheet(f"{text}overturn {dispute.target} {move}") for move in readings(played, dispute.target)]
    assert played.findings == []
    assert [each.winner for each in (played, *ruled)] == ["Ana", "Ben", "Ana"]
    assert [each.violations for each in ruled] == [["game-over"], []]


def test_the_example_game_holds_the_worked_challenge():
    played = sheet((SHEETS / "art-challenge.txt").read_text(encoding="utf-8"))
    assert (played.violations, played.status) == ([], "finished")
    assert "popularity 8 vs 7.5" in [frame.slot.move.words for frame in played.match.frames]


def test_a_reading_is_settled_by_redeclaring_its_titled_card():
    match = art('Ana: place purple as red photo, "Dusk" green drawing').match
    move = match.frames[0].slot.move
    settlements = [
        match.game.disputes.settlement(move, other)
        for other in match.game.disputes.readings(match.opening, move)
    ]
    assert settlements[0] is None
    assert settlements[-1].text == 'Ana: redeclare "Dusk" green multi'


def test_the_rule_behind_a_declaration_names_the_relatives():
    match = art("place purple as red photo", LADDER).match
    placing, ordering = (
        match.game.disputes.rule_behind(match.opening, frame.slot.move) for frame in match.frames
    )
    assert ("(purple: red or blue)" in placing, ordering) == (True, "")


def test_a_counted_challenge_is_summed_up_in_a_few_words():
    match = small("challenge red vs blue; resolve").match
    assert [match.game.disputes.count_in(fact) for fact in match.frames[-1].facts] == ["red 5 vs blue 4", ""]


def test_a_card_added_to_a_challenge_has_other_readings():
    assert readings(small("challenge red vs blue; defend purple as blue photo"), 7) == [
        "defend purple as red photo",
        "defend purple as multi photo",
    ]


def test_only_a_payments_declared_hand_cards_have_other_readings():
    switch = "switch with ? x3, red drawing from gallery, {} from hand"
    found = readings(small(switch.format("blue photo")), 6)
    assert len(found) == 10
    assert switch.format("multi photo") in found


@pytest.mark.parametrize(
    ("side", "scores"), [("Ana", {"Ana": 1.5, "Ben": 0}), ("Ben", {"Ana": 0, "Ben": 1.5})]
)
def test_the_best_category_of_a_multi_card_need_not_be_the_first_listed(side, scores):
    """Blue is on top, for 4½. The other side has black, for 1 + 2."""
    placed = {"Ana": "black photo", "Ben": "black photo", side: "green photo"}
    played = art(
        "order blue, red, black, green, yellow",
        f'Ana: place "A" {placed["Ana"]}',
        f'Ben: place "B" {placed["Ben"]}',
        'Ana: challenge "A" vs "B"; resolve',
        f'fix {3 if side == "Ana" else 4} place "{side[0]}" multi photo',
    )
    assert (played.violations, played.scores) == ([], scores)
