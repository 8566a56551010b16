import pytest

from recorder.files.examples import examples_folder
from replayer.games import GAMES


@pytest.fixture(autouse=True)
def two_matches(recorder):
    recorder("import", examples_folder() / "game1.jsonl", examples_folder() / "game3.jsonl")


def test_the_list_shows_each_matchs_score(recorder):
    rows = recorder("list").out.splitlines()[1:]
    assert [row.split()[0] for row in rows] == ["game1", "game3"]
    assert "Ana 20, Ben 6" in rows[1]


def test_renaming_and_archiving_change_no_event(recorder, service):
    events = service.load("game3").record.events
    recorder("rename", "game3", "Friday / café")
    recorder("archive", "Friday / café")
    assert "café" not in recorder("list").out
    assert "café" in recorder("list", "--archived").out
    recorder("archive", "friday / cafe", "--restore")
    assert "café" in recorder("list").out
    assert service.load("Friday / café").record.events == events


def test_a_match_cannot_take_anothers_name(recorder):
    assert recorder("rename", "game3", "GAME1").status == 2
    assert recorder("rename", "game3", "GAME3").status == 0


@pytest.mark.parametrize("game", GAMES)
def test_games_explains_the_verbs_and_options_of_each(recorder, game):
    assert game in recorder("games").out
    assert "sync score" in recorder("games", game).out


def test_a_command_that_newcomers_expect_names_the_real_one(recorder):
    assert "`archive` hides" in recorder("remove", "m").err
    assert "`recorder log NAME undo`" in recorder("undo").err


def test_a_near_file_is_named_with_its_folder(recorder):
    recorder("examples")
    assert "Did you mean game3.jsonl in examples?" in recorder("replay", "examples/game3").err


def test_delete_takes_only_a_match_with_no_moves(recorder):
    recorder("new", "slip", "--game", "collectors", "--players", "Ana,Ben")
    assert recorder("delete", "slip").status == 0
    assert "can only be archived" in recorder("delete", "game3").err
    assert [row.split()[0] for row in recorder("list").out.splitlines()[1:]] == ["game1", "game3"]
