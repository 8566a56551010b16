"""`recorder review`, `history` and `attach`."""

import json
from pathlib import Path

import pytest
from freezegun import freeze_time

from recorder.files.examples import examples_folder
from tests.recorder.files.pictures import png_that_claims, saved, stripes

FIXTURE = examples_folder() / "disputed-declaration.jsonl"
AS_BLUE = 'place "Dusk" purple as blue drawing, green photo'


@pytest.fixture
def dusk(recorder, monkeypatch):
    """The example dispute is stored as `dusk`, and there is a picture to attach."""
    monkeypatch.setenv("COLUMNS", "80")
    Path("card.png").write_bytes(saved(stripes("red", "blue", "blue", "blue")))
    assert recorder("import", FIXTURE, "--as", "dusk").status == 0
    return recorder


def prose(ran):
    assert ran.status == 0, ran.err
    return " ".join(ran.out.split())


def reviewed(recorder, *arguments):
    return json.loads(recorder("review", *arguments, "--json").out)


def test_with_no_move_it_lists_the_disputes(dusk):
    assert "Move 3 · dispute open" in prose(dusk("review", "dusk"))
    dusk("log", "dusk", "uphold 3")
    assert "Move 3 · upheld at event 30" in prose(dusk("review", "dusk"))
    assert [(d["move"], d["ruling"]) for d in reviewed(dusk, "dusk")["disputes"]] == [(3, "uphold")]


def test_a_match_with_no_dispute_says_so(recorder):
    assert "No move of this match is disputed." in prose(recorder("review", FIXTURE.parent / "game3.jsonl"))


def test_a_review_shows_all_that_a_ruling_needs_in_order(dusk):
    text = prose(dusk("review", "dusk", "Dusk"))
    parts = (
        'Ana: place "Dusk" purple as red drawing',
        "closest relative (purple: red or blue)",
        "red > blue > black",
        "Ben: The sky is violet",
        "Ana: It is a sunset",
        "a hint, not a verdict",
        "nearest in hue",
        "as red as blue as multi",
        "turn 3 red 6 vs blue 5 red 5 vs blue 5 red 5½ vs blue 5",
        "Result Ana wins Ben wins Ana wins",
        "Move 23: Ben had won before this move.",
        "might have played differently",
        "uphold 3",
        f"overturn 3 {AS_BLUE}",
        'settle 3 Ana: redeclare "Dusk"',
    )
    places = [text.index(part) for part in parts]
    assert places == sorted(places)


@pytest.mark.parametrize("width", [60, 80, 120])
def test_reviews_and_the_history_fit_the_terminal_but_for_lines_to_copy(dusk, monkeypatch, width):
    monkeypatch.setenv("COLUMNS", str(width))
    for command in (("review", "dusk", 3), ("review", "dusk", 23), ("history", "dusk")):
        lines = dusk(*command).out.splitlines()
        assert [line for line in lines if len(line) >= width and line.split()[0] != "overturn"] == []


def test_the_json_has_each_reading_and_the_evidence(dusk):
    report = reviewed(dusk, FIXTURE, 3)
    assert [(r["label"], r["winner"], r["scores"], r["illegal_moves"]) for r in report["readings"]] == [
        ("as red", "Ana", {"Ana": 6, "Ben": 4}, []),
        ("as blue", "Ben", {"Ana": 0, "Ben": 5}, [23, 24, 25]),
        ("as multi", "Ana", {"Ana": 5, "Ben": 3.5}, []),
    ]
    [photo] = report["photos"]
    assert Path(photo["file"]).is_file()
    assert list(photo["hint"]["shares"])[:2] == ["red", "blue"]


def test_reviewing_a_file_makes_no_store(recorder, db):
    assert recorder("review", FIXTURE, 3).status == 0
    assert not db.exists()


def test_a_refusal_is_json_too(dusk):
    assert "There is no event 99" in reviewed(dusk, "dusk", 99)["errors"][0]["message"]


def test_what_a_player_said_cannot_steer_the_terminal(dusk):
    dusk("log", "dusk", "reply 3 look \x1b[2J here")
    for command in ("review", "history"):
        assert "look \\x1b[2J here" in dusk(command, "dusk", 3).out


def test_history_says_who_changed_what_when_and_why(dusk):
    with freeze_time("2027-01-02T19:30:05Z"):
        dusk("log", "dusk", f"Ben: overturn 3 {AS_BLUE} because both agree")
        dusk("log", "dusk", "Ana: takeback")
    text = prose(dusk("history", "dusk"))
    assert f"2027-01-02, times in UTC 30 19:30:05 Ben: overturn 3 {AS_BLUE} because both agree" in text
    assert '↳ Replaces move 3: Ana: place "Dusk" purple as red drawing' in text
    assert "↳ Result: Ana wins → Ben wins." in text
    assert "(discard yellow drawing) ↳ Taken back by Ana at event 31." in text


def test_the_history_of_one_event_is_all_that_bears_on_its_move(dusk):
    for line in ("uphold 3", "undo", "void 30"):
        dusk("log", "dusk", line)
    for event in (3, 32, "Dusk"):
        lines = dusk("history", "dusk", event).out.splitlines()
        assert [int(line[:5]) for line in lines if line[:5].strip().isdigit()] == [3, 27, 28, 29, 30, 32]


def test_the_history_of_the_header_shows_its_mends(dusk):
    dusk("log", "dusk", "fix 1 target: 20")
    assert "fix 1 target: 20 ↳ `target` was 5." in prose(dusk("history", "dusk", 1))


@pytest.mark.parametrize("command", ["review", "history"])
def test_a_broken_chain_is_pointed_out(recorder, command):
    Path("edited.jsonl").write_bytes(FIXTURE.read_bytes().replace(b"plainly", b"hardly"))
    assert "This record can't be trusted." in recorder(command, "edited.jsonl", 3).err


@pytest.mark.parametrize("file", ["out.jsonl", "out.txt"])
def test_a_photo_survives_export_and_import(dusk, service, file):
    assert dusk("attach", "dusk", 5, "card.png").status == 0
    dusk("export", "dusk", "-o", file)
    assert dusk("--db", "other.db", "import", file, "--as", "copy").status == 0
    [photo] = json.loads(dusk("--db", "other.db", "review", "copy", 5, "--json").out)["photos"]
    assert (photo["missing"], photo["hint"]["shares"]["blue"]) == (False, 75)
    assert Path(f"out.photos/{photo['sha256']}.jpg").read_bytes() == service.store().photo(photo["sha256"])


def test_a_missing_photo_is_a_warning(recorder):
    Path("alone.jsonl").write_bytes(FIXTURE.read_bytes())
    assert "It is missing" in prose(recorder("review", "alone.jsonl", 3))
    assert recorder("verify", "alone.jsonl").status == 0


def test_the_same_photo_again_changes_nothing(dusk, service):
    dusk("attach", "dusk", "Dusk", "card.png")
    assert "Nothing changed." in prose(dusk("attach", "dusk", 3, "card.png"))
    assert service.find("dusk").head == 30


def test_voiding_a_photo_takes_it_out_of_the_review(dusk):
    dusk("log", "dusk", "void 29")
    assert reviewed(dusk, "dusk", 3)["photos"] == []


@pytest.mark.parametrize("file", ["out.jsonl", "out.txt"])
def test_a_photo_on_a_file_adds_a_line_and_lies_beside_it(dusk, file):
    dusk("export", "dusk", "-o", file)
    before = Path(file).read_bytes().rstrip()
    Path(file).write_bytes(before)
    assert dusk("attach", file, 5, "card.png").status == 0
    assert Path(file).read_bytes().startswith(before)
    assert json.loads(dusk("replay", file, "--json").out)["findings"] == []
    assert not reviewed(dusk, file, 5)["photos"][0]["missing"]


@pytest.mark.parametrize(
    ("move", "content", "cause"),
    [
        (3, b"a letter", "card.png is no picture"),
        (3, png_that_claims(9_000, 9_000), "64 megapixels"),
        (99, None, "There is no event 99"),
        (1, None, "Event 1 is the header"),
    ],
    ids=["no picture", "too large", "no such move", "the header"],
)
def test_a_refused_photo_stores_nothing(dusk, db, move, content, cause):
    if content:
        Path("card.png").write_bytes(content)
    before = db.read_bytes()
    ran = dusk("attach", "dusk", move, "card.png")
    assert (ran.status, cause in ran.err, db.read_bytes() == before) == (2, True, True)
