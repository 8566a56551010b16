import csv
import io
import json
import os
import re
import sqlite3
import subprocess
from contextlib import closing, suppress
from datetime import timedelta
from pathlib import Path

import pytest
from freezegun import freeze_time

from tests.processes import COMMAND

PLAYTESTS = ("game1.jsonl", "game2.jsonl", "game3.jsonl")


@pytest.fixture
def playtests(recorder):
    recorder("examples", ".")
    recorder("import", *PLAYTESTS)


def groups(ran):
    return json.loads(ran.out)["groups"]


def rows(ran):
    return [re.split(r"\s{2,}", line.strip()) for line in ran.out.splitlines()]


def write_race(name, *lines, players="Ana, Ben", version="one"):
    header = ("game: freeform", "design: Race", f"players: {players}", f"version: {version}")
    Path(name).write_text("\n".join((*header, *lines)), encoding="utf-8")


def test_json_has_a_group_for_each_version(recorder, playtests):
    ran = recorder("stats", "--json")
    assert (ran.status, ran.err) == (0, "")
    assert [(it["game"], it["version"], it["matches"], it["first_player_wins"]) for it in groups(ran)] == [
        ("collectors", f"playtest {n}", 1, 1) for n in (1, 2, 3)
    ]
    assert [it["figures"]["margin"]["value"] for it in groups(ran)] == [21 - 15, 21 - 17, 20 - 6]


def test_files_need_no_store(recorder, db):
    recorder("examples", ".")
    [group] = groups(recorder("stats", "game3.jsonl", "game3.jsonl", "--json"))
    assert (group["sources"], db.exists()) == (["game3.jsonl"], False)


def test_a_match_and_its_exported_copy_get_a_caution(recorder, playtests):
    assert "game3 and game3.jsonl are copies of one match" in recorder("stats", "game3", "game3.jsonl").out


def test_versions_stand_side_by_side(recorder, playtests):
    ran = recorder("stats")
    assert ["Version", "playtest 1", "playtest 2", "playtest 3"] in rows(ran)
    assert ["art_discard", "off", "on", "off"] in rows(ran)
    assert ["First player wins", *["100% (1/1; 21–100)"] * 3] in rows(ran)
    assert ["Discards a turn", "0 (0/29)", "0.31 (11/35)", "0 (0/35)"] in rows(ran)
    assert ["size 4", "0% (0/6)", "0% (0/6)", "0% (0/5)"] in rows(ran)
    assert ["playtest 3", "5", "5", "15", "3", "50% (1/2; 9–91)"] in rows(ran)
    assert "So few games prove little" in ran.out


@pytest.mark.slow
def test_the_manual_shows_real_rows_and_explains_every_figure(recorder, playtests, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    page = (Path(__file__).parents[3] / "docs" / "statistics.md").read_text(encoding="utf-8")
    shown = re.search(r"```console\n(.*?)```", page, re.S)[1]
    assert set(shown.splitlines()) <= set(recorder("stats").out.splitlines())
    everything = groups(recorder("stats", "--json", *Path().glob("*.jsonl")))
    assert {key for it in everything for key in (*it, *it["figures"]) if f"`{key}`" not in page} == set()


@pytest.mark.parametrize("columns", [40, 80])
@pytest.mark.slow
def test_every_example_fits_the_terminal(recorder, monkeypatch, columns):
    monkeypatch.setenv("COLUMNS", str(columns))
    recorder("examples", ".")
    ran = recorder("stats", "--full", *sorted(Path().glob("*.jsonl")))
    assert ran.status == 0
    assert max(map(len, ran.out.splitlines())) <= columns
    assert not re.search(r"and \d+ more", ran.out)


def test_a_version_with_only_results_shows_no_zeros_for_its_cards(recorder):
    write_race("a.txt", "Ana: ride Mule", "winner Ana")
    write_race("b.txt", "result Ana 3, Ben 1", version="two")
    ran = recorder("stats", "a.txt", "b.txt")
    assert ["two", "–", "–", "–"] in rows(ran)
    assert "b.txt (only a result): not in length in turns" in ran.out


def test_matches_left_out_for_one_reason_are_named_together(recorder):
    write_race("a.txt", "rest")
    write_race("b.txt", "rest", version="two")
    write_race("c.txt", "rest", "winner Ana")
    matches = ("a.txt", "b.txt", "c.txt")
    assert "a.txt and b.txt (unfinished): not in first player wins" in recorder("stats", *matches).out
    assert "Left out (unfinished): a.txt and b.txt." in recorder("stats", *matches, "--behind", "turns").out


@pytest.mark.parametrize(
    ("figure", "row"),
    [
        ("margin", ["game3", "playtest 3", "14"]),
        ("Biggest comeback", ["game2", "playtest 2", "9"]),
        ("research trip", ["game2", "playtest 2", "13"]),
        ("size 3", ["game2", "playtest 2", "2"]),
        ("size 5", ["It happened in no match."]),
    ],
)
@pytest.mark.slow
def test_a_figure_leads_to_its_matches(recorder, playtests, figure, row):
    assert row in [found[:3] for found in rows(recorder("stats", "--behind", figure))]


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (("--behind", "winning margn"), 2, "Winning margin"),
        (("--card", "Mona Liza"), 2, "Mona Lisa"),
        (("--since", "soon"), 2, "soon"),
        (("--json", "--csv"), 2, "Choose one"),
        (("--player", "Anna"), 0, 'No match has the player "Anna". Did you mean'),
        (("--game", "aether"), 0, "They have collectors"),
        (("--since", "2025-01-01"), 0, "with no date: game1, game2 and game3"),
    ],
)
@pytest.mark.slow
def test_a_request_with_no_answer_says_why(recorder, playtests, arguments, status, message):
    ran = recorder("stats", *arguments)
    assert (ran.status, ran.out) == (status, "")
    assert message in " ".join(ran.err.split())


def test_filters_and_the_archive_narrow_the_count(recorder, playtests):
    recorder("archive", "game1")
    ran = recorder("stats", "--json", "--version", "playtest 1", "--version", "playtest 2", "--player", "ben")
    assert [group["sources"] for group in groups(ran)] == [["game2"]]
    assert groups(recorder("stats", "game1", "--json"))[0]["matches"] == 1


def test_no_matches_says_how_to_log_one(recorder, db):
    ran = recorder("stats")
    assert (ran.status, db.exists()) == (0, False)
    assert "`recorder new`" in ran.err
    assert groups(recorder("stats", "--json")) == []


def test_an_unreadable_file_is_named_and_the_rest_are_counted(recorder, playtests):
    Path("bad.txt").write_text("game: collectors\nplayers: Ana, Ben\ndance\n", encoding="utf-8")
    ran = recorder("stats", "game1", "bad.txt", "missing", "game2.jsonl", "--json")
    assert (ran.status, len(groups(ran))) == (2, 2)
    assert json.loads(ran.out)["unreadable"] == ["bad.txt", "missing"]
    assert "bad.txt:3" in ran.err


def test_an_unreadable_stored_match_is_named_and_the_rest_are_counted(recorder, playtests, db):
    with closing(sqlite3.connect(db)) as store, store:
        for (trigger,) in store.execute("SELECT name FROM sqlite_master WHERE type = 'trigger'").fetchall():
            store.execute(f"DROP TRIGGER {trigger}")
        store.execute("UPDATE events SET type = 'dance' WHERE n = 150")
    ran = recorder("stats")
    assert ran.status == 2
    assert ["Version", "playtest 1", "playtest 3"] in rows(ran)
    assert "1 match left out as unreadable: game2." in ran.err


def test_a_match_whose_chain_is_broken_is_named_and_not_counted(recorder, playtests):
    log = Path("game3.jsonl")
    log.write_text(log.read_text(encoding="utf-8").replace("buy Judith", "buy judith"), encoding="utf-8")
    ran = recorder("stats", log, "game1", "--json")
    assert (ran.status, [group["sources"] for group in groups(ran)]) == (2, [["game1"]])
    assert "doesn't match its hash" in " ".join(ran.err.split())


def test_the_findings_come_first_and_say_where_there_are_none(recorder, playtests):
    opening = " ".join(recorder("stats").out.split("\n\n")[1].split())
    assert opening.startswith("What stands out Nothing stands out from chance in 1 match of playtest 3")
    assert "From playtest 2 to playtest 3 (art_discard on → off), no figure moved" in opening


def test_a_card_has_its_figures_its_columns_and_what_was_said_of_it(recorder, playtests):
    recorder("log", "game2", "Ben: rate 2 mona lisa is too dear")
    recorder("log", "game2", "note a fine evening")
    ran = recorder("stats", "--card", "MONA LISA")
    assert ["prestige", "4", "4", "4"] in rows(ran)
    assert ["playtest 2", "4.7 (12%)", "1", "4.7", "4.5", "5", "0.9"] in rows(ran)
    assert "game2, rated 2, Ben: mona lisa is too dear" in ran.out
    assert "a fine evening" not in ran.out


def test_minutes_come_from_live_logging_without_its_breaks(recorder):
    write_race("sheet.txt", "Ana: rest", "Ben: rest", "winner Ana")
    with freeze_time("2025-03-01 19:00") as clock:
        recorder("import", "sheet.txt")
        recorder("new", "live", "--game", "freeform", "--players", "Ana,Ben", "--set", "design=Race")
        moves = ((20, "Ana: rest"), (4, "Ben: rest"), (600, "Ana: rest"), (3, "winner Ana"))
        for minutes, line in (*moves, (30, "fix 1 version: one")):
            clock.tick(timedelta(minutes=minutes))
            assert recorder("log", "live", line).status == 0
        recorder("log", "sheet", "note typed up afterwards")
    minutes = groups(recorder("stats", "--json"))[0]["figures"]["minutes"]
    assert (minutes["value"], minutes["matches"]) == (7, ["live"])
    assert ["Length in minutes", "7 (1 match)"] in rows(recorder("stats"))


def test_csv_has_a_row_for_each_figure(recorder, playtests):
    table = csv.DictReader(io.StringIO(recorder("stats", "--csv").out.removeprefix("\ufeff")))
    idle = [
        (row["version"], row["count"], row["of"], row["matches"])
        for row in table
        if row["figure"] == "idle_turns"
    ]
    assert idle == [
        ("playtest 1", "5", "29", "game1"),
        ("playtest 2", "3", "35", "game2"),
        ("playtest 3", "3", "35", "game3"),
    ]


def test_peoples_words_run_neither_in_a_spreadsheet_nor_in_a_terminal(recorder):
    write_race("=a.txt", 'ride "+Mule"', "note @SUM(A1) [red]", "winner Ben", version="=1+1")
    cells = {
        cell for row in csv.reader(io.StringIO(recorder("stats", "=a.txt", "--csv").out)) for cell in row
    }
    assert {"'=a.txt", "'=1+1", "'+Mule", "'@SUM(A1) [red]"} <= cells
    assert not [cell for cell in cells if cell.startswith(("=", "+", "@"))]
    write_race("b.txt", "rest", version="[red]v2")
    assert ["Version", "[red]v2"] in rows(recorder("stats", "b.txt"))


@pytest.mark.slow
def test_a_terminal_gets_a_progress_bar_and_the_json_stays_clean(playtests):
    pty = pytest.importorskip("pty", reason="this system has no pseudo-terminals")
    ours, theirs = pty.openpty()
    environment = {**os.environ, "TERM": "xterm-256color"}
    seen = b""
    with Path("out.json").open("wb") as out:
        process = subprocess.Popen([*COMMAND, "stats", "--json"], stdout=out, stderr=theirs, env=environment)
    os.close(theirs)
    with process, os.fdopen(ours, "rb", buffering=0) as terminal, suppress(OSError):
        while more := terminal.read(65536):
            seen += more
    assert b"Replaying" in seen
    assert len(json.loads(Path("out.json").read_bytes())["groups"]) == 3
