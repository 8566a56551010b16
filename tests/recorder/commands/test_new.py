"""`recorder new` without a terminal, and the match names that shells complete."""

import os
import shlex
import subprocess
import sys

import pytest
from click.testing import CliRunner
from freezegun import freeze_time

from recorder.cli import cli
from recorder.files.starters import starter_text

COLLECTORS = ("--game", "collectors", "--players", "Ana,Ben")


def test_all_that_is_missing_is_named_at_once_and_nothing_is_stored(recorder, db):
    status, _, err = recorder("new", "--game", "art-tcg")
    assert (status, db.exists()) == (2, False)
    assert all(needed in err for needed in ("a NAME", "--players", "--set target="))


def test_a_name_that_is_taken_is_refused_with_the_way_to_go_on(recorder):
    recorder("new", "game 1", *COLLECTORS)
    status, _, err = recorder("new", "game 1", *COLLECTORS)
    assert status == 2
    assert "already called" in err
    assert "recorder log " in err


def test_it_counts_the_cards_and_gives_the_command_that_explains_skipped_rows(recorder, tmp_path):
    cards = tmp_path / "my cards.csv"
    cards.write_text("Draft 2\nName,Type,Count,Outlay,Value\nLoan,investment,2,1,3\nBond,investment,3,1,2\n")
    told = recorder("new", "m", *COLLECTORS, "--cards", cards, "--column", "cost=Outlay").out
    assert "Read 2 cards (5 copies)" in told
    command = told.partition("1 row skipped. See how it was read: recorder ")[2].splitlines()[0]
    assert "above the header" in recorder(*shlex.split(command)).out


def test_a_list_that_was_read_whole_needs_no_second_look(recorder, tmp_path):
    cards = tmp_path / "cards.csv"
    cards.write_text("Name,Type,Cost,Value\nLoan,investment,1,3\n")
    told = recorder("new", "m", *COLLECTORS, "--cards", cards).out
    assert "Read 1 card from" in told
    assert "recorder cards" not in told


def test_a_rematch_needs_no_card_file_and_is_a_match_of_its_own_day(recorder, service, tmp_path):
    cards = tmp_path / "cards.csv"
    cards.write_text("Name,Type,Count,Cost,Value\nLoan,investment,2,1,3\n")
    recorder("new", "first", *COLLECTORS, "--cards", cards, "--set", "target=9", "--set", "date=2026-01-01")
    cards.unlink()
    with freeze_time("2026-03-04 12:00"):
        assert recorder("new", "second", "--like", "first", "--players", "Ben,Ana").status == 0
    first, second = (service.load(name).record.match.header for name in ("first", "second"))
    assert second == first._replace(id=second.id, name="second", players=("Ben", "Ana"), date="2026-03-04")
    assert second.id != first.id


@pytest.mark.skipif(os.name == "nt", reason="shlex reads POSIX command lines")
@pytest.mark.parametrize("name", ["game 1", "Ana's $(game); *", "-h"])
def test_the_command_that_is_printed_can_be_pasted(recorder, name):
    out = recorder("--db", "other store.db", "new", *COLLECTORS, "--", name).out
    program, *arguments = shlex.split(out.partition("with: ")[2])
    assert program == "recorder"
    assert "2  Ana: end" in recorder(*arguments, "end").out


def completed(shell, *words):
    environment = {
        "_RECORDER_COMPLETE": f"{shell}_complete",
        "COMP_WORDS": "\n".join(("recorder", *words)),
        "COMP_CWORD": str(len(words)),
    }
    return CliRunner().invoke(cli, env=environment).stdout.splitlines()


def test_shells_complete_match_names_newest_first_and_then_files(recorder):
    for name in ("Play1", "play2", "play3", "other"):
        recorder("new", name, *COLLECTORS)
    recorder("archive", "play3")
    assert completed("bash", "log", "pl") == ["plain,play2", "plain,Play1"]
    assert completed("bash", "replay", "fix") == ["file,fix"]


def test_a_name_is_quoted_for_bash_alone(recorder):
    recorder("new", "a $b", *COLLECTORS)
    assert completed("bash", "log", "a") == [r"plain,a\\ \\$b"]
    assert completed("bash", "log", "'a") == ["plain,a $b"]
    assert completed("zsh", "log", "a")[1] == "a $b"


@pytest.mark.slow
def test_a_starter_or_a_rules_file_is_frozen_into_the_match(recorder, service, tmp_path):
    mine = tmp_path / "mine.rules"
    mine.write_text(starter_text("oh-hell"), "utf-8")
    recorder("new", "starter", "--game", "Oh Hell", "--players", "Ana,Ben,Cy")
    recorder("new", "mine", "--rules", mine, "--players", "Ana,Ben,Cy")
    mine.unlink()
    headers = [service.load(name).record.match.header for name in ("starter", "mine")]
    assert [(header.game, header.rules) for header in headers] == [("oh-hell", starter_text("oh-hell"))] * 2


def test_rules_with_a_mistake_start_no_match(recorder, service, tmp_path):
    (tmp_path / "bad.rules").write_text("rules 1\ngame Bad, for 2 players\nzonk\n")
    assert recorder("new", "m", "--rules", tmp_path / "bad.rules", "--players", "Ana,Ben").status == 2
    assert service.store().matches() == []


@pytest.mark.slow
def test_a_match_with_no_rules_file_loads_no_parser(tmp_path):
    (tmp_path / "m.txt").write_text("game: freeform\ndesign: Guilds\nplayers: Ana\n")
    code = "import sys, recorder; recorder.replay(sys.argv[1]); print('lark' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code, tmp_path / "m.txt"], text=True) == "False\n"
