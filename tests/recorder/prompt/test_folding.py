import click

from recorder.prompt.folding import folded
from recorder.terminal import joined, styled


def shown(line, width):
    return [click.unstyle(part) for part in folded(line, width)]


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
    assert "\x1b" not in "".join(folded("    2  note a long remark, and  \x1b[2J more", 30))
