import pytest

from replayer.analysis.slips import suggest, survey
from replayer.entry.enter import enter
from schemas import limits
from tests.playing import play

pytestmark = pytest.mark.slow

ROW = "row Patron, Scandal, Grant, Cradle, Judith"
LADDER = "order red, blue, black, green, yellow"
IMPS = ("Ana: play Imp", "Ben: play Wisp", "Ana: attack Imp", "Ben: attack Wisp")


def collectors(*lines):
    return play("collectors", ROW, *lines, cards="sample").match


def aether(*lines):
    return play("aether", *lines, cards="sample").match


def art(*lines):
    return play("art-tcg", *lines, target=30).match


def violations(match):
    return [finding for finding in match.findings if finding.severity == "violation"]


def suggested(match):
    return [line for line, _ in suggest(match, violations(match)[0])]


def test_a_missed_buy_is_found_turns_before_the_card_is_played():
    opening = ("Ana: play Funding x3", "Ben: play Funding x5", "Ana: play Funding x5", "Ben: play Funding x2")
    in_either_turn = {"insert 4 Ana: buy Patron", "insert 6 Ana: buy Patron"}
    assert in_either_turn.intersection(suggested(collectors(*opening, "Ana: play Patron")))


def test_a_move_logged_twice_is_voided():
    match = aether(*IMPS[:3], "attack Imp", "score Ben 23")
    assert suggest(match, violations(match)[0])[0] == ("void 5", "`attack Imp` was logged twice")


def test_a_wrong_count_is_fixed():
    assert "fix 4 Ben: play Funding x4" in suggested(collectors("end", "Ben: play Funding x3; buy Grant"))


def test_a_wrong_count_is_offered_beside_a_missed_move_with_the_same_effect():
    lines = ("Ana: sow", "Ben: sow; points +1", "Ana: harvest; points +2", "note slow", "score Ana 3, Ben 1")
    found = suggested(play("freeform", *lines, design="Orchard").match)
    assert "fix 6 points +3" in found
    assert any(line.startswith("insert") for line in found)


def test_a_wrong_card_is_fixed_where_it_was_placed():
    placed = ("Ana: place green photo", "Ben: place blue photo", "Ana: challenge red photo vs blue photo")
    match = art(LADDER, *placed, "popularity 5 vs 4", "discard red photo")
    assert suggested(match)[0] == "fix 3 Ana: place red photo"


def test_a_missed_end_is_inserted():
    match = collectors(
        "play Funding x3; buy Judith", "play Funding x5; buy Grant; end", "Ana: play Funding x5"
    )
    assert suggested(match)[0] == "insert 5 end"


def test_a_missed_pass_is_inserted():
    assert "insert 5 end" in suggested(collectors("Ana: play Funding x3; end", "Ana: play Funding x4"))


def test_a_wrong_player_is_fixed():
    match = play("freeform", "Ana: points +2", "Ana points +3", "score Ana 2, Ben 3", design="Guilds").match
    assert suggested(match)[0] in ("fix 3 Ben points +3", "fix 3 Ben: Ben points +3")


def test_a_missed_change_of_a_counter_gets_the_amount_that_the_call_needs():
    match = play(
        "freeform", "Ana: raid", "score Ana 7.5", "Ben: raid", "score Ana 7.5", design="Guilds"
    ).match
    assert suggested(match)[0].endswith("points +7.5")


def test_a_missed_move_of_several_cards_is_pieced_together_from_later_moves():
    match = aether("Ana: end", "Ben: end", "Ana: attack Imp; attack Drake; attack Wisp")
    assert violations(enter(match, suggested(match)[0]).match) == []


def test_a_call_that_the_next_call_contradicts_was_mistyped():
    match = aether(*IMPS[:3], "score Ben 32", IMPS[3], "score Ana 24, Ben 23")
    assert suggested(match) == ["fix 5 score Ben 23"]


def test_rewriting_the_last_call_comes_after_the_slips_that_explain_it():
    first, *_, last = suggested(aether(*IMPS, "Ana: play Drake", "score Ana 24, Ben 21"))
    assert first.startswith("insert")
    assert last == "fix 7 score Ana 24, Ben 23"


def test_a_call_that_the_next_call_bears_out_is_not_rewritten():
    lines = suggested(aether(*IMPS, "Ana: play Drake", "score Ben 21", "Ben: attack Wisp", "score Ben 21"))
    assert lines
    assert [line for line in lines if "score" in line or line.startswith("void")] == []


def test_a_wrongly_called_winner_is_renamed_rather_than_struck():
    lines = ("Ana: points +5", "score Ana 5", "winner Ben")
    match = play("freeform", *lines, design="Guilds", target=5, wins="highest").match
    assert "fix 4 winner Ana" in suggested(match)
    assert "void 4" not in suggested(match)


def test_the_same_move_is_not_suggested_for_several_places():
    lines = suggested(aether(*IMPS, "Ana: play Drake; play Wisp; play Imp", "score Ben 21"))
    assert len({line.split(" ", 2)[2] for line in lines}) == len(lines) == 3


def test_a_second_slip_does_not_hide_the_first_and_is_mentioned():
    match = aether(*IMPS[:3], "attack Imp", IMPS[3], "Ana: play Fire Crystal; play Air Crystal")
    line, why = suggest(match, violations(match)[0])[0]
    assert line == "void 5"
    assert why.endswith("move 8 would not fit")


def test_a_move_under_dispute_is_left_alone():
    match = collectors("end", "Ben: play Funding x3; buy Grant", "Ana: dispute 4 it was three")
    lines = suggested(match)
    assert lines
    assert [line for line in lines if line.startswith(("fix 4", "void 4"))] == []


def test_a_move_that_was_wrongly_inserted_is_voided():
    assert "void 6" in suggested(aether(*IMPS, "insert 5 attack Imp"))


def test_nothing_is_suggested_for_what_is_no_violation_of_a_move():
    header = play("art-tcg", target=10, decks="12, 40").match
    allowed = collectors("buy Grant", "allow 3")
    assert suggest(header, header.findings[0]) == suggest(allowed, allowed.findings[0]) == []


def test_nothing_is_suggested_to_a_match_that_can_take_no_more_events(monkeypatch):
    match = aether(*IMPS[:3], "attack Imp")
    monkeypatch.setattr(limits, "LAST_EVENT", match.head)
    assert suggested(match) == []


def test_violations_that_one_slip_caused_share_one_search():
    match = aether(*IMPS[:3], "attack Imp", "score Ben 23")
    first, second = violations(match)
    surveyed = [(finding, found[0].line, cause) for finding, found, cause in survey(match, searches=1)]
    assert surveyed == [(first, "void 5", first), (second, "void 5", first)]


def test_an_option_that_would_clear_the_violation_is_suggested_as_its_set():
    match = play("collectors", "gap", "discard Judith", cards="sample").match
    [finding] = [finding for finding in match.findings if finding.option]
    line, _ = suggest(match, finding)[-1]
    assert line == "insert 3 set art_discard=on"
    assert [f for f in enter(match, line).match.findings if f.severity == "violation"] == []
