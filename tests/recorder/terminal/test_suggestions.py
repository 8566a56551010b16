import json
from pathlib import Path

import pytest

from recorder.terminal.suggestions import advice_lines
from replayer.analysis.slips import Suggestion
from schemas.report import ReportSchema

HEADER = "game: aether\nplayers: Ana, Ben\ncards: sample\n"
DOUBLED = f"{HEADER}Ana: play Imp\nBen: play Wisp\nAna: attack Imp\nattack Imp\nscore Ben 23\n"


@pytest.fixture
def sheet(recorder):
    path = Path("m.txt")
    path.write_text(DOUBLED, encoding="utf-8")
    return path


def findings(ran):
    return ReportSchema().load(json.loads(ran.out))["findings"]


def test_a_suggested_line_can_be_pasted_whole_onto_the_sheet(recorder, sheet):
    told = recorder("replay", sheet).out.splitlines()
    first = told[next(at for at, line in enumerate(told) if line.endswith("would make it fit:")) + 1]
    sheet.write_text(DOUBLED + first, encoding="utf-8")
    assert recorder("replay", sheet).status == 0


def test_a_violation_that_follows_from_the_same_slip_points_back_to_it(recorder, sheet):
    told = recorder("replay", sheet).out
    assert told.count("would make it fit") == 1
    assert "`void 5`, suggested above, would clear this too." in told


@pytest.mark.slow
def test_only_the_first_few_violations_are_searched(recorder, sheet):
    turns = "Ana: play Fire Crystal; play Fire Crystal\nBen: play Wisp\n" * 5
    sheet.write_text(HEADER + turns, encoding="utf-8")
    told = recorder("replay", sheet).out
    assert (told.count("violation:"), told.count("would make it fit")) == (5, 3)


@pytest.mark.slow
def test_it_says_so_where_nothing_was_found(recorder, sheet):
    sheet.write_text(f"{HEADER}score Ana 3, Ben 4\nscore Ana 3, Ben 4\n", encoding="utf-8")
    assert "No single correction was found. `allow 2`" in recorder("replay", sheet).out


def test_a_report_has_suggestions_only_when_asked(recorder, sheet):
    assert all("suggestions" not in finding for finding in findings(recorder("replay", sheet, "--json")))
    best = {"line": "void 5", "why": "`attack Imp` was logged twice"}
    asked = findings(recorder("replay", sheet, "--json", "--suggest"))
    assert [finding["suggestions"][0] for finding in asked] == [best, best]


@pytest.mark.parametrize("other", [("--set", "life=30"), ("--as-of", "5")])
def test_there_are_none_for_a_record_other_than_the_present_one(recorder, sheet, other):
    told = recorder("replay", sheet, *other).out
    assert "violation:" in told
    assert "void 5" not in told + recorder("replay", sheet, "--json", "--suggest", *other).out


def test_a_long_line_has_its_reason_under_it():
    line = f"insert 9 play {', '.join(['Stone Golem'] * 6)}"
    assert advice_lines([Suggestion(line, "a missed move")])[1:] == [f"  {line}", "    # a missed move"]
