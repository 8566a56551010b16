from recorder.prompt.status_bar import status_lines, status_parts
from tests.playing import play


def bar(played, waiting=0):
    return " · ".join(status_parts(played.match, waiting))


def test_it_gives_the_turn_the_scores_and_what_the_game_adds():
    shown = bar(play("collectors", "row Grant", "Ben: play Funding x2", cards="sample"))
    assert shown.startswith("Turn 2, Ben · Ana 0, Ben 0 · value 2")
    assert "Grant" in shown


def test_the_scores_are_given_once():
    assert bar(play("aether")).count("Ana 25") == 1


def test_a_finished_match_shows_its_result():
    assert bar(play("collectors", "concede Ben")) == "Ana wins · Ana 0, Ben 0"


def test_open_disputes_and_waiting_lines_are_in_sight():
    assert bar(play("collectors", "end", "dispute 2 too soon"), 2).endswith(
        "dispute on 2 · 2 more lines waiting"
    )


def test_it_breaks_between_parts_where_it_can():
    assert status_lines(["Turn 1, Ana", "value 0", "row: Grant, Night Watch"], 21) == [
        "Turn 1, Ana · value 0",
        "row: Grant,",
        "Night Watch",
    ]


def test_it_never_fills_the_screen():
    lines = status_lines(["word " * 100], 20)
    assert len(lines) == 5
    assert lines[-1].endswith("…")
