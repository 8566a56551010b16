import click
import pytest

from recorder.files.examples import examples_folder
from recorder.terminal.styling import cells, columns, joined, styled
from recorder.terminal.wrapping import fitted


def shown(line, width):
    return [click.unstyle(part) for part in fitted(line, width)]


def test_a_line_that_fits_is_left_alone():
    assert shown("    3  Ana: end           Ben draws 5.", 39) == ["    3  Ana: end           Ben draws 5."]


def test_what_a_move_did_moves_down_whole():
    line = joined(
        (styled("    5", dim=True), "  Ana: place red photo  ", styled("3 cards left.", fg="green"))
    )
    assert shown(line, 39) == ["    5  Ana: place red photo", "         3 cards left."]


def test_a_wide_last_column_wraps_under_itself():
    assert shown("  Auction row  Milkmaid (Baroque, cost 2)", 39) == [
        "  Auction row  Milkmaid (Baroque,",
        "                 cost 2)",
    ]


def test_prose_wraps_at_the_margin():
    assert shown("The cards are the invented sample list.", 20) == [
        "The cards are the",
        "invented sample",
        "list.",
    ]


def test_a_note_cannot_steer_the_terminal():
    assert "\x1b" not in "".join(fitted("    2  note a long remark, and  \x1b[2J more", 30))


def test_a_command_to_paste_is_never_broken():
    command = "recorder cards 'my long list of cards.csv' --game freeform"
    assert shown(f"See how it was read: {command}", 39) == ["See how it was read:", f"  {command}"]


@pytest.mark.parametrize("command", ["replay m", "list", "games freeform", "verify m", "log m plya"])
def test_a_window_gets_every_word_whole_and_a_pipe_every_line(recorder, monkeypatch, command):
    recorder("import", examples_folder() / "art-challenge.jsonl", "--as", "m")
    piped = recorder(*command.split())
    for module in ("recorder.commands.manage", "recorder.terminal.output"):
        monkeypatch.setattr(f"{module}.window_width", lambda err=False: 50)
    fitted = recorder(*command.split())
    assert max(map(len, (piped.out + piped.err).splitlines())) > 50
    assert max(map(len, (fitted.out + fitted.err).splitlines())) <= 50
    words = (piped.out + piped.err).split()[6 if command == "list" else 0 :]
    assert [word for word in words if word != "·"] == (fitted.out + fitted.err).replace("·", "").split()


def test_wide_characters_take_two_columns_in_wrapping_and_in_columns():
    lines = list(fitted(styled("日本語 の カード " * 6, bold=True), 20))
    assert max(map(cells, lines)) <= 20
    assert "".join(click.unstyle("".join(lines)).split()) == "日本語のカード" * 6
    assert columns([["日本", "a"], ["Ana", "b"]]) == ["日本  a", "Ana   b"]
