import json
from pathlib import Path

import pytest

from recorder.files.examples import examples_folder

GAME3 = examples_folder() / "game3.jsonl"
LINES = GAME3.read_bytes().splitlines(keepends=True)


@pytest.fixture
def fingerprint(recorder):
    return json.loads(recorder("replay", GAME3, "--json").out)["fingerprint"]


def test_an_edit_is_named_even_if_it_makes_the_move_unreadable(recorder):
    Path("m.jsonl").write_bytes(b"".join(LINES).replace(b'"type":"buy"', b'"type":"sell"', 1))
    ran = recorder("verify", "m.jsonl")
    assert ran.status == 1
    assert "m.jsonl:4  Event 4" in ran.out


def test_only_a_fingerprint_shows_a_cut_off_tail(recorder, fingerprint):
    Path("m.jsonl").write_bytes(b"".join(LINES[:-1]))
    assert recorder("verify", "m.jsonl").status == 0
    assert recorder("verify", "m.jsonl", "--head", fingerprint).status == 1


def test_only_a_fingerprint_shows_a_rebuilt_chain(recorder, fingerprint):
    recorder("import", examples_folder() / "sheets" / "game3.txt")
    assert recorder("verify", "game3").status == 0
    assert "rebuilt" in recorder("verify", "game3", "--head", fingerprint).out


def test_a_fingerprint_still_holds_when_the_match_has_gone_on(recorder, fingerprint):
    recorder("import", GAME3)
    recorder("log", "game3", "note afterwards")
    assert recorder("verify", "game3", "--head", fingerprint).status == 0
    assert recorder("verify", "game3", "--head", "nonsense").status == 2


def test_all_finds_the_one_stored_match_that_was_tampered_with(recorder, db):
    recorder("import", GAME3, examples_folder() / "three-players.jsonl")
    db.write_bytes(db.read_bytes().replace(b"buy Judith", b"buy Patron"))
    ran = recorder("verify", "--all")
    assert ran.status == 1
    assert "game3  Event 4 doesn't match its hash" in ran.out
    assert "three-players  The chain is whole" in ran.out
