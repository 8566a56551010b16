import pytest

import recorder as api
from recorder.files.examples import examples_folder


def test_frames_give_each_move_and_the_table_after_it():
    match = api.replay(examples_folder() / "game3.jsonl")
    frame = match.frames[2]
    assert (match.winner, match.scores, match.findings) == ("Ana", {"Ana": 20, "Ben": 6}, ())
    assert (frame.event, frame.turn, frame.player, frame.text) == (4, 1, "Ana", "buy Judith")
    assert any(card["name"] == "Patron" for zone in frame.table()["zones"] for card in zone["cards"])


def test_a_finding_is_on_its_frame_with_its_line(tmp_path):
    (tmp_path / "m.txt").write_text("game: collectors\nplayers: Ana, Ben\nwinner Ben\n", encoding="utf-8")
    match = api.replay(str(tmp_path / "m.txt"))
    assert match.frames[0].findings == match.findings
    assert [(f.severity, f.code, f.line) for f in match.findings] == [("violation", "wrong-winner", 3)]


def test_an_unreadable_file_names_its_lines(tmp_path):
    (tmp_path / "m.txt").write_text("game: collectors\nplayers: Ana, Ben\nfly\n", encoding="utf-8")
    with pytest.raises(api.Unreadable, match=r"m\.txt:3"):
        api.replay(tmp_path / "m.txt")
