from replayer.analysis.slips.options import option_that_clears
from replayer.entry.enter import enter
from tests.playing import play


def suggested(played):
    (violation,) = (finding for finding in played.findings if finding.severity == "violation")
    return option_that_clears(played.match, violation)


def test_an_option_that_makes_the_move_legal_is_set_just_before_it():
    played = play("collectors", "sync turn Ana", "discard Annunciation", cards="sample")
    line = suggested(played).line
    assert line == "insert 3 set art_discard=on"
    assert [f for f in enter(played.match, line).match.findings if f.severity == "violation"] == []


def test_an_option_that_shapes_the_start_is_mended_in_the_header():
    played = play("freeform", "result Ana 40, Ben 12", "winner Ben", design="Golf", wins="highest")
    assert suggested(played).line.startswith("fix 1 wins: ")


def test_no_option_is_suggested_where_none_helps():
    assert suggested(play("collectors", "score Ana 5", cards="sample")) is None
