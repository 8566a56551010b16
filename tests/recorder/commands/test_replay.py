import json
import subprocess
import sys
from pathlib import Path

import pytest

from recorder.files.examples import examples_folder
from schemas.report import RefusalSchema, ReportSchema

GAME3 = examples_folder() / "game3.jsonl"
HEADER = "game: collectors\nplayers: Ana, Ben\ncards: sample\n"


def write(name, text):
    Path(name).write_text(text, encoding="utf-8")
    return name


@pytest.mark.parametrize(("number", "scores"), [(1, [21, 15]), (2, [21, 17]), (3, [20, 6])])
def test_the_authors_playtests_end_with_the_authors_scores(recorder, db, number, scores):
    ran = recorder("replay", examples_folder() / f"game{number}.jsonl", "--json")
    report = ReportSchema().load(json.loads(ran.out))
    assert (ran.status, report["winner"], list(report["scores"].values())) == (0, "Ana", scores)
    assert {finding["severity"] for finding in report["findings"]} <= {"unchecked"}
    assert report["invented_cards"]
    assert "simulated" in report["title"]
    assert not db.exists()


def test_narration_tells_turns_arithmetic_and_the_result(recorder):
    told = recorder("replay", GAME3).out
    assert "Turn 2 · Ben" in told
    assert "Birth of Venus costs 4, leaving 1." in told
    assert "Ana wins after" in told
    assert "\x1b" not in told


def test_several_matches_give_a_report_each_and_the_highest_status(recorder):
    slip = write("slip.txt", f"{HEADER}row Grant\nplay Funding x3; buy Grant\n")
    typo = write("typo.txt", f"{HEADER}fly\nend\nswim\n")
    assert recorder("replay", GAME3, slip).status == 1
    ran = recorder("replay", slip, typo, GAME3, "--json")
    first, second, third = map(json.loads, ran.out.splitlines())
    assert (ran.status, third["source"]) == (2, str(GAME3))
    assert [(f["code"], f["event"], f["line"]) for f in first["findings"]] == [("not-enough-value", 4, 5)]
    assert [error["line"] for error in RefusalSchema().load(second)["errors"]] == [4, 6]
    assert "typo.txt:6" in ran.err


def test_at_draws_the_table_after_an_event(recorder):
    assert "Birth of Venus" in recorder("replay", GAME3, "--at", 5).out
    assert "Birth of Venus" not in recorder("replay", GAME3, "--at", 4).out
    assert "There is no event 999" in recorder("replay", GAME3, "--at", 999).err


def test_a_missing_file_suggests_the_near_names(recorder):
    write("game3.txt", HEADER)
    assert "Did you mean game3.txt" in recorder("replay", "gmae3.txt").err
    assert "Did you mean game3.txt" in recorder("replay", "game3").err


def test_text_that_is_not_utf8_is_refused_with_its_line(recorder):
    Path("old.txt").write_bytes(f"{HEADER}note café\n".encode("latin-1"))
    ran = recorder("replay", "old.txt")
    assert ran.status == 2
    assert "old.txt:4" in ran.err


@pytest.mark.slow
def test_a_reader_that_stops_early_causes_no_complaint():
    command = [sys.executable, "-m", "recorder", "replay", *[str(GAME3)] * 40]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.slow
def test_replaying_a_log_loads_no_heavy_library():
    script = "import sys; from recorder.cli import cli; cli(standalone_mode=False); print(*sys.modules)"
    ran = subprocess.run([sys.executable, "-c", script, "replay", GAME3, "--json"], capture_output=True)
    loaded = set(ran.stdout.decode().splitlines()[-1].split())
    assert "marshmallow" in loaded
    assert not loaded & {"flask", "sqlite_utils", "rich", "prompt_toolkit", "openpyxl", "PIL"}
