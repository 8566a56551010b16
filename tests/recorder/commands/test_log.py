"""`recorder log` without a terminal."""

import pytest


@pytest.fixture
def stored(recorder, service):
    recorder("new", "m", "--game", "collectors", "--players", "Ana,Ben", "--cards", "sample")
    return lambda: [event.text for event in service.load("m").record.events[1:]]


def test_each_event_is_echoed_with_its_number_and_player(recorder, stored):
    status, out, _ = recorder("log", "m", "play 3 fund; end")
    assert (status, stored()) == (0, ["play 3 fund", "end"])
    assert "2  Ana: play Funding x3" in out
    assert "3  Ana: end" in out


def test_the_words_of_a_line_need_no_quotes(recorder, stored):
    assert recorder("log", "m", "adjust", "Ana", "-2").status == 0
    assert stored() == ["adjust Ana -2"]


def test_a_line_is_stored_whole_or_not_at_all(recorder, stored):
    status, _, err = recorder("log", "m", "play Funding; bye Grant")
    assert (status, stored()) == (2, [])
    assert '"bye" is no verb' in err


def test_a_violation_is_refused_unless_it_stands(recorder, stored):
    status, _, err = recorder("log", "m", "buy Grant")
    assert (status, stored()) == (1, [])
    assert "--stands" in err
    assert recorder("log", "m", "buy Grant", "--stands").status == 0
    assert stored() == ["buy Grant"]


def test_a_refused_violation_comes_with_corrections_that_would_clear_it(recorder, stored):
    err = recorder("log", "m", "row Patron; play Funding; buy Patron").err
    mend = err.partition("make it fit:\n")[2].splitlines()[0]
    recorder("log", "m", "--stands", "row Patron; play Funding; buy Patron")
    assert recorder("log", "m", mend).status == recorder("replay", "m").status == 0


def test_a_refused_line_shows_the_numbers_that_its_corrections_go_by(recorder, stored):
    err = recorder("log", "m", "row Patron; play Funding; buy Patron").err
    assert "3  Ana: play Funding" in err
    assert "fix 3 " in err


def test_a_correction_is_never_refused_for_what_it_does_to_later_moves(recorder, stored):
    recorder("log", "m", "play Funding x2; buy Patron")
    assert recorder("log", "m", "void 2").status == 0
    assert stored()[-1] == "void 2"


def test_piped_lines_may_come_as_an_editor_saves_them(recorder, stored):
    status, _, _ = recorder("log", "m", stdin="\ufeffplay Funding\r\n\r\n# a remark\r\nend".encode())
    assert (status, stored()) == (0, ["play Funding", "end"])


@pytest.mark.parametrize(("line", "expected"), [("buy Grant", 1), ("bye Grant", 2)])
def test_piped_lines_are_stored_whole_or_not_at_all(recorder, stored, line, expected):
    status, _, err = recorder("log", "m", stdin=f"end\n{line}\nend\n")
    assert (status, stored()) == (expected, [])
    assert "No line was stored" in err
    assert recorder("log", "m", stdin="end\nplay Funding\nend\n").status == 0
    assert stored() == ["end", "play Funding", "end"]


@pytest.mark.parametrize("flag", ["--stand", "-s", "--stand=yes", "—stands"])
def test_a_mistyped_flag_is_no_part_of_the_move(recorder, stored, flag):
    status, _, err = recorder("log", "m", "note too slow", flag)
    assert (status, stored()) == (2, [])
    assert "No such option" in err
    assert recorder("log", "m", "--", "note", flag).status == 0


def test_an_old_name_leads_to_the_match_and_says_so(recorder, stored):
    recorder("rename", "m", "friday")
    assert 'is now called "friday"' in recorder("log", "m", "end").err
    assert stored() == ["end"]


def test_every_unreadable_piped_line_is_named(recorder, stored):
    status, _, err = recorder("log", "m", stdin="buy Grant\nbye\nend\nplay Nothing\n")
    assert status == 2
    assert "stdin:2" in err
    assert "stdin:4" in err


def test_piped_violations_can_stand(recorder, stored):
    assert recorder("log", "m", "--stands", stdin="buy Grant\nend\n").status == 0
    assert stored() == ["buy Grant", "end"]


def test_an_unknown_match_is_refused_with_the_nearest(recorder, stored):
    status, _, err = recorder("log", "mm", "end")
    assert status == 2
    assert "Did you mean m?" in err


def test_a_flag_inside_the_quotes_is_no_part_of_the_move(recorder, stored):
    status, _, err = recorder("log", "m", "play Funding --stands")
    assert (status, stored(), "outside the quotes" in err) == (2, [], True)
