import pytest

from replayer.text.errors import Unreadable
from tests.playing import sheet

HEADER = "game: collectors\nplayers: Ana, Ben\ncards: sample\n"


def problems(text):
    with pytest.raises(Unreadable) as refused:
        sheet(text)
    return {problem.line: problem.message for problem in refused.value.problems}


def test_text_above_the_header_is_the_title():
    assert sheet(f"Playtest 3: kitchen table\n\n{HEADER}").match.header.title == "Playtest 3: kitchen table"


def test_keys_are_read_in_any_case_and_spelling():
    header = sheet("GAME : Collectors\r\nPlayers:Ana,Ben\r\nArt Discard: YES\r\n").match.header
    assert (header.game, header.players) == ("collectors", ("Ana", "Ben"))
    assert header.options["art_discard"] == "on"


def test_the_header_freezes_the_defaults_too():
    match = sheet(HEADER).match
    assert match.header.options.keys() == {option.key for option in match.game.options}


def test_an_unknown_key_is_refused_with_the_near_one():
    assert "Did you mean target" in problems(f"{HEADER}targte: 10\n")[4]


@pytest.mark.parametrize("key", ["\u0301", "\u0301 \u0301", "¨"])
def test_a_key_that_is_only_a_stray_accent_is_refused_at_its_line(key):
    assert list(problems(f"{HEADER}{key}: 10\n")) == [4]


def test_a_sheet_needs_its_game_and_players():
    assert "`players` is missing" in problems("game: collectors\nend\n")[1]
    assert "no header" in problems("end\n")[1]
    assert "exactly 2" in problems("game: collectors\nplayers: Ana, Ben, Cy\n")[2]


def test_every_unreadable_line_is_reported():
    assert problems(f"{HEADER}date: soon\nfly\nend\nbuy Unicorn\n").keys() == {4, 5, 7}


def test_events_are_numbered_by_move_and_know_their_lines():
    record = sheet(f"{HEADER}\nplay Funding; end\n# thinking\nBen: end\n").record
    assert record.lines == {1: 1, 2: 5, 3: 5, 4: 7}


def test_a_wrong_event_number_makes_its_line_unreadable():
    assert problems(f"{HEADER}@2 end; end\n@3 end\n") == {
        5: "This line is event 4, not 3. Mend or remove the `@3`."
    }


def test_a_refused_line_does_not_take_the_numbers_after_it_along():
    assert problems(f"{HEADER}@2 fly\n@3 end\n").keys() == {4}


INTERRUPTED = (
    "game: aether\nplayers: Ana, Ben\ncards: sample\n"
    "Ana: cast Storm Rod\nBen: summon Drake\nAna: use Storm Rod on Ben; summon Imp\n"
)


def test_a_missed_move_that_is_inserted_later_shows_whose_line_it_was():
    mended = sheet(f"{INTERRUPTED}insert 4 Ana: play Air Crystal")
    assert (mended.match.frames[-1].player, mended.findings) == ("Ana", [])


def test_a_correction_elsewhere_leaves_an_ambiguous_line_refused():
    assert list(problems(f"{INTERRUPTED}fix 3 summon Wisp")) == [6]
