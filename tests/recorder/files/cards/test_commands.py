import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.recorder.files.cards.lists import workbook

FLAGS = ("--sheet", "New cards", "--column", "name=Our Name", "--where", "Set=Core")
HEADER = "game: freeform\ndesign: Guilds\nplayers: Ana, Ben\ncards: list.xlsx\n"
MOVE = "Ana: recruit mu to board\n"


@pytest.fixture(autouse=True)
def _list(tmp_path):
    rows = [["Our Name", "Set", "Qty", "Type"], ["Mule", "Core", 7, "Beast"], ["Mule", "Promo", 1, "Beast"]]
    (tmp_path / "list.xlsx").write_bytes(workbook(**{"Old": [["Our Name"], ["Fawn"]], "New cards": rows}))


def test_the_report_shows_columns_skipped_rows_and_totals_by_type(recorder):
    ran = recorder("cards", "list.xlsx", "--game", "freeform", *FLAGS)
    lines = [" ".join(line.split()) for line in ran.out.splitlines()]
    assert {"A Our Name name", "B Set kept as text", "C Qty count", "Beast 1 name 7 copies"} <= set(lines)
    assert 'row 3 left out by `where` "Mule, Promo, 1, Beast"' in lines


def test_a_type_is_totalled_once_whatever_its_letter_case(recorder):
    Path("list.csv").write_text("Name,Type\nMule,Beast\nFawn,BEAST\n")
    assert "Beast  2 names" in recorder("cards", "list.csv", "--game", "freeform").out


def test_the_json_has_each_cards_name_and_count(recorder):
    (card,) = json.loads(recorder("cards", "list.xlsx", "--game", "freeform", "--json", *FLAGS).out)["cards"]
    assert (card["name"], card["count"], card["extra"]["Set"]) == ("Mule", 7, "Core")


def test_a_refusal_exits_with_2_and_is_json_too(recorder):
    ran = recorder("cards", "list.xlsx", "--game", "freeform", "--json")
    assert ran.status == 2
    assert json.loads(ran.out)["errors"][0]["message"] in ran.err


def test_new_takes_the_flags(recorder):
    new = ("new", "one", "--game", "freeform", "--players", "Ana,Ben", "--set", "design=Guilds")
    assert recorder(*new, "--cards", "list.xlsx").status == 2
    assert recorder(*new, "--cards", "list.xlsx", *FLAGS).status == 0
    assert "Mule" in recorder("log", "one", MOVE.strip()).out


def test_replay_takes_the_flags_for_a_sheets_list_and_for_a_what_if(recorder):
    Path("game.txt").write_text(HEADER + MOVE)
    assert recorder("replay", "game.txt").status == 2
    assert "Mule" in recorder("replay", "game.txt", *FLAGS).out
    Path("bare.txt").write_text(HEADER.replace("list.xlsx", "none") + "Ana: recruit Mule\n")
    assert "WHAT IF" in recorder("replay", "bare.txt", "--cards", "list.xlsx", *FLAGS).out


def test_a_sheet_takes_them_as_header_keys_and_its_export_needs_none(recorder):
    Path("game.txt").write_text(f'{HEADER}sheet: New cards\ncolumn: name="Our Name"\nwhere: Set=Core\n{MOVE}')
    assert recorder("import", "game.txt").status == 0
    assert recorder("export", "game", "-o", "copy.txt").status == 0
    assert "Mule" in recorder("replay", "copy.txt").out


def test_the_flags_are_refused_where_there_is_no_list_to_apply_them_to(recorder):
    ran = recorder(
        "new", "one", "--game", "aether", "--players", "A,B", "--cards", "sample", "--where", "a=b"
    )
    assert ran.status == 2
    assert "a card list of your own" in ran.err


@pytest.mark.parametrize("game", ["collectors", "aether", "freeform"])
def test_a_template_reads_back(recorder, game):
    Path("start.csv").write_text(recorder("cards", "--template", "--game", game).out)
    report = json.loads(recorder("cards", "start.csv", "--game", game, "--json").out)
    assert report["cards"]
    assert all(column["key"] for column in report["columns"])


def test_a_template_opens_in_excel_as_utf8(recorder):
    recorder("cards", "start.csv", "--template", "--game", "aether")
    assert Path("start.csv").read_bytes().startswith(b"\xef\xbb\xbfname,")


def test_a_template_never_replaces_a_file(recorder):
    Path("mine.csv").write_text("Name\nImp\n")
    assert recorder("cards", "mine.csv", "--template", "--game", "freeform").status == 2
    assert Path("mine.csv").read_text() == "Name\nImp\n"


@pytest.mark.slow
def test_a_text_list_is_read_without_loading_openpyxl():
    script = (
        "import sys; from recorder.cli import cli;"
        "cli(['cards', 'sample', '--game', 'aether', '--json'], standalone_mode=False);"
        "sys.exit('openpyxl' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0
