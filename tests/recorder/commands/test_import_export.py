import csv
import json
from pathlib import Path

import pytest
from freezegun import freeze_time
from PIL import Image

from recorder.files.examples import examples_folder
from recorder.files.starters import starter_text
from recorder.store.service import Service

LOGS = sorted(examples_folder().glob("*.jsonl"))
GAME3 = examples_folder() / "game3.jsonl"
SHEET = "game: freeform\ndesign: Guilds\nplayers: Ana, Ben\npoints +1\n"


def write(name, text):
    Path(name).write_text(text, encoding="utf-8", newline="")
    return name


def first_lines(count):
    return "".join(GAME3.read_text(encoding="utf-8").splitlines(keepends=True)[:count])


def judged(recorder, match):
    report = json.loads(recorder("replay", match, "--json").out)
    moves = [(move["event"], move["text"], move["player"]) for move in report["moves"]]
    return report["scores"], report["winner"], moves, [(f["event"], f["code"]) for f in report["findings"]]


@pytest.mark.parametrize("log", LOGS, ids=lambda log: log.stem)
def test_a_log_is_the_same_bytes_after_import_and_export(recorder, log):
    recorder("import", log)
    assert recorder("export", log.stem, "-o", "out.jsonl").status == 0
    assert Path("out.jsonl").read_bytes() == log.read_bytes()


@pytest.mark.parametrize("log", LOGS, ids=lambda log: log.stem)
@pytest.mark.slow
def test_an_exported_sheet_replays_to_the_same_numbers_and_findings(recorder, log):
    recorder("export", log, "-o", "out.txt")
    assert judged(recorder, "out.txt") == judged(recorder, log)


def test_the_same_match_again_changes_nothing_and_a_longer_copy_appends(recorder):
    recorder("import", write("start.jsonl", first_lines(10)))
    assert "Nothing changed" in recorder("import", "start.jsonl").out
    assert 'events to "start"' in recorder("import", GAME3).out
    assert "Nothing changed" in recorder("import", "start.jsonl").out
    assert judged(recorder, "start") == judged(recorder, GAME3)


def test_a_sheet_is_known_by_its_name(recorder):
    recorder("import", write("night.txt", SHEET))
    assert "Nothing changed" in recorder("import", "night.txt").out
    assert "Added 1 event" in recorder("import", write("night.txt", f"{SHEET}end\n")).out


def test_a_diverged_copy_is_refused_at_the_first_difference_unless_both_are_kept(recorder, service):
    recorder("import", write("start.jsonl", first_lines(10)))
    recorder("log", "start", "note on this machine")
    ran = recorder("import", GAME3)
    assert ran.status == 2
    assert "at event 11" in ran.err
    assert recorder("import", GAME3, "--as", "theirs").status == 0
    assert [(match.name, match.head > 11) for match in service.store().matches()] == [
        ("start", False),
        ("theirs", True),
    ]


def test_violations_are_imported_but_a_broken_chain_or_a_bad_line_is_not(recorder, service):
    assert recorder("import", write("slip.txt", "game: collectors\nplayers: A, B\nwinner A\n")).status == 0
    assert (
        recorder("import", write("edited.jsonl", first_lines(9).replace("Ana: play", "Ana: PLAY"))).status
        == 2
    )
    assert recorder("import", write("typo.txt", f"{SHEET}Cy: end\n")).status == 2
    assert [match.name for match in service.store().matches()] == ["slip"]


def test_import_seals_a_hand_written_log(recorder):
    header = '{"type": "header", "data": {"game": "collectors", "players": ["Ana", "Ben"]}}'
    recorder("import", write("hand.jsonl", f'{header}\n{{"text": "end"}}\n'))
    assert "The chain is whole: 2 events" in recorder("verify", "hand").out


@pytest.mark.parametrize("file", ["out.jsonl", "out.txt", "out.csv"])
def test_an_export_replaces_only_an_earlier_copy_of_the_same_match(recorder, file):
    recorder("import", write("start.jsonl", first_lines(10)), write("other.txt", SHEET))
    recorder("export", "start", "-o", file)
    recorder("log", "start", "undo")
    assert recorder("export", "start", "-o", file).status == 0
    kept = Path(file).read_bytes()
    assert recorder("export", "other", "-o", file).status == 2
    assert recorder("export", "start.jsonl", "-o", file).status == 2
    assert Path(file).read_bytes() == kept
    assert recorder("export", "other", "-o", file, "--force").status == 0


def test_a_table_has_a_row_a_move_and_no_formula(recorder):
    recorder(
        "export",
        write("m.txt", "game: freeform\ndesign: Guilds\nplayers: =Ana, Ben\npoints -1; end\n"),
        "-o",
        "m.csv",
    )
    with Path("m.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [(row["event"], row["player"], row["points =Ana"]) for row in rows] == [
        ("2", "'=Ana", "-1"),
        ("3", "'=Ana", "-1"),
    ]


def test_an_export_that_cannot_be_written_leaves_nothing(recorder):
    assert recorder("export", GAME3, "-o", "nowhere/out.jsonl").status == 2
    assert recorder("export", GAME3, "-o", "out.pdf").status == 2
    assert list(Path().iterdir()) == []


def test_an_export_does_not_seal_a_broken_chain_anew(recorder):
    edited = first_lines(9).replace("Ana: play", "Ana: PLAY") + '{"text": "note by hand"}\n'
    ran = recorder("export", write("edited.jsonl", edited), "-o", "out.jsonl")
    assert (ran.status, Path("out.jsonl").exists()) == (2, False)
    assert "doesn't match its hash" in ran.err


@pytest.mark.parametrize("typed", [{}, {"text": "note something else"}])
def test_a_log_that_no_sheet_can_say_is_exported_only_as_a_log(recorder, typed):
    header = {"type": "header", "data": {"game": "collectors", "players": ["Ana", "Ben"]}}
    note = {"type": "note", "data": {"text": "x" * 4_000}, **typed}
    write("other.jsonl", f"{json.dumps(header)}\n{json.dumps(note)}\n")
    ran = recorder("export", "other.jsonl", "-o", "out.txt")
    assert (ran.status, Path("out.txt").exists()) == (2, False)
    assert "can't be written as a sheet" in ran.err
    assert recorder("export", "other.jsonl", "-o", "out.jsonl").status == 0


def test_a_move_that_would_be_misread_in_full_is_exported_as_it_was_typed(recorder):
    assert recorder("export", write("m.txt", f'{SHEET}"Ben"\n'), "-o", "out.txt").status == 0
    assert judged(recorder, "out.txt") == judged(recorder, "m.txt")


def test_examples_keeps_a_file_that_was_changed(recorder):
    recorder("examples", "here")
    write("here/game1.jsonl", "mine")
    assert "Kept your own" in recorder("examples", "here").out
    assert Path("here/game1.jsonl").read_text(encoding="utf-8") == "mine"
    assert Path("here/game3.jsonl").read_bytes() == GAME3.read_bytes()


def test_a_table_calls_the_score_what_the_designer_does(recorder):
    recorder(
        "new", "m", "--game", "freeform", "--players", "Ana", "--set", "design=X", "--set", "counters=fame"
    )
    recorder("export", "m", "-o", "m.csv")
    assert ",fame Ana," in Path("m.csv").read_text(encoding="utf-8")


def names(service):
    return [stored.name for stored in service.store().matches()]


def test_a_sheet_is_still_known_after_its_match_is_renamed(recorder, service):
    recorder("import", write("night.txt", SHEET))
    recorder("rename", "night", "friday")
    recorder("archive", "friday")
    assert '"friday" (it is archived) already holds' in recorder("import", "night.txt").out
    assert (
        recorder("import", write("night.txt", SHEET.replace("Guilds", "Dice").replace("+1", "+4"))).status
        == 0
    )
    assert names(service) == ["friday", "night"]


@pytest.mark.parametrize("log", LOGS, ids=lambda log: log.stem)
@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.slow
def test_a_log_and_its_exported_sheet_are_one_match(recorder, service, log, order):
    recorder("export", log, "-o", "out.txt")
    first, second = [log, "out.txt"][::order]
    recorder("import", first)
    recorder("rename", log.stem, "friday")
    assert "Nothing changed" in recorder("import", second).out
    assert names(service) == ["friday"]


@freeze_time("2026-03-14")
def test_a_sheet_and_its_log_are_one_match_though_sealed_in_the_same_second(recorder):
    recorder("import", write("m.txt", f"{SHEET}END\n"))
    recorder("export", "m", "-o", "out.txt")
    recorder("export", "m", "-o", "out.jsonl")
    assert "Nothing changed" in recorder("--db", "other.db", "import", "out.txt", "out.jsonl").out


def test_a_log_may_follow_the_sheet_that_it_was_made_from(recorder, service):
    recorder("import", write("night.txt", SHEET))
    recorder("export", write("longer.txt", f"name: night\n{SHEET}end\n"), "-o", "later.jsonl")
    assert 'Added 1 event to "night"' in recorder("import", "later.jsonl").out
    assert recorder("verify", "night").status == 0


@pytest.mark.parametrize("renamed", [False, True])
def test_a_log_keeps_the_name_of_its_match(recorder, renamed):
    recorder("new", "old" if renamed else "Friday / café", "--game", "collectors", "--players", "A,B")
    recorder("rename", "old", "Friday / café")
    recorder("export", "Friday / café", "-o", "out.jsonl")
    assert 'Stored as "Friday / café"' in recorder("--db", "other.db", "import", "out.jsonl").out
    assert recorder("--db", "other.db", "export", "out", "-o", "again.jsonl").status == 0
    assert Path("again.jsonl").read_bytes() == Path("out.jsonl").read_bytes()
    recorder("rename", "Friday / café", "later")
    assert recorder("export", "later", "-o", "out.jsonl").status == 0


def test_two_games_with_the_same_moves_are_both_kept_and_the_likeness_is_told(recorder, service):
    recorder("import", write("one.txt", SHEET))
    assert 'same moves as "one"' in recorder("import", write("two.txt", SHEET)).out
    assert names(service) == ["one", "two"]


TURNS = SHEET + "".join(f"end\npoints +{n}\n" for n in range(2, 9))


@pytest.mark.parametrize(
    ("mended", "lines"),
    [
        (TURNS.replace("+3", "+30"), ["fix 6 points +30"]),
        (TURNS.replace("points +3\n", ""), ["void 6"]),
        (TURNS.replace("+3\n", "+3\nnote close\n") + "end\n", ["insert 7 note close", "end"]),
        (f"version: two\n{TURNS}", ["fix 1 version: two"]),
    ],
)
def test_a_mended_sheet_is_offered_as_corrections(recorder, service, mended, lines):
    recorder("import", write("night.txt", TURNS))
    offered = recorder("import", write("night.txt", mended))
    assert (offered.status, service.find("night").head) == (2, 16)
    assert [line.strip() for line in offered.err.splitlines() if line.startswith("  ")] == lines
    assert recorder("import", "night.txt", "--mend").status == 0
    assert judged(recorder, "night")[0] == judged(recorder, "night.txt")[0]
    assert "Nothing changed" in recorder("import", "night.txt").out


@pytest.mark.parametrize("file", ["out.txt", "out.csv"])
def test_an_export_keeps_another_match_that_starts_alike(recorder, file):
    recorder("import", write("short.txt", SHEET), write("long.txt", f"{SHEET}end\n"))
    for short, long in (("short", "long"), ("short.txt", "long.txt")):
        recorder("export", short, "-o", file, "--force")
        assert recorder("export", long, "-o", file).status == 2


TABLE = """game: freeform
design: Tricks
players: Jon, Ben, Cy, Dee
team Us: Jon, Cy
team Them: Ben, Dee
turns: any
wins: lowest
Jon: points +2
round
Eve joins Them
Eve: points +1
fix 1 players: John, Ben, Cy, Dee
John: points +1
Cy leaves
winner Them
"""


@pytest.mark.parametrize("file", ["out.txt", "out.jsonl"])
def test_teams_and_players_who_join_or_are_respelled_travel(recorder, file):
    recorder("import", write("m.txt", TABLE))
    recorder("export", "m", "-o", file)
    recorder("--db", "other.db", "import", file)
    report = json.loads(recorder("--db", "other.db", "replay", "m", "--json").out)
    assert (report["team_scores"], report["winners"]) == ({"Us": 3, "Them": 1}, ["Ben", "Dee", "Eve"])
    assert (report["scores"]["John"], judged(recorder, file)) == (3, judged(recorder, "m"))


def test_a_table_has_rounds_teams_and_late_players(recorder):
    recorder("export", write("m.txt", TABLE), "-o", "m.csv")
    with Path("m.csv").open(encoding="utf-8-sig", newline="") as file:
        first, *_, last = csv.DictReader(file)
    columns = ("round", "points John", "points Eve", "points Us")
    assert [[row[column] for column in columns] for row in (first, last)] == [
        ["1", "2", "", "2"],
        ["2", "3", "1", "3"],
    ]


def test_a_hand_written_date_is_read_in_any_spelling(recorder):
    header = {"game": "collectors", "players": ["Ana", "Ben"], "date": "31 Jan 2024"}
    ran = recorder("replay", write("hand.jsonl", json.dumps({"data": header})), "--json")
    assert json.loads(ran.out)["date"] == "2024-01-31"


@pytest.mark.parametrize("file", ["out.txt", "out.jsonl"])
@pytest.mark.slow
def test_a_match_travels_with_the_rules_that_it_froze(recorder, service, file):
    rules = starter_text("whist") + "# Our own copy.\n"
    write("ours.rules", rules)
    recorder("import", write("m.txt", "rules: ours.rules\nplayers: A, B, C, D\nplay 2C\nplay 3C\n"))
    Path("ours.rules").unlink()
    recorder("export", "m", "-o", file)
    assert recorder("--db", "other.db", "import", file).status == 0
    assert Service(Path("other.db")).load("m").record.match.header.rules == rules
    assert judged(recorder, file) == judged(recorder, "m")


def test_a_hand_written_log_may_name_a_starter(recorder):
    header = json.dumps({"data": {"game": "whist", "players": ["A", "B", "C", "D"]}})
    assert judged(recorder, write("m.jsonl", f'{header}\n{{"text": "play 2C"}}'))[2] == [(2, "play 2C", "A")]


@pytest.mark.parametrize("file", ["out.txt", "out.jsonl"])
def test_the_cards_pictures_travel(recorder, file):
    Image.new("RGB", (40, 60), "red").save("mule.png")
    write("cards.csv", "name,picture\nMule,mule.png\n")
    recorder("import", write("m.txt", f"cards: cards.csv\n{SHEET}"))
    recorder("export", "m", "-o", file)
    recorder("--db", "other.db", "import", file)
    loaded = Service(Path("other.db")).load("m")
    assert loaded.photo(loaded.record.match.header.cards[0].picture).startswith(b"\xff\xd8")
    assert "Nothing changed" in recorder("import", file).out


def test_a_sheet_with_a_player_respelt_throughout_is_one_correction(recorder):
    sheet = "game: freeform\ndesign: X\nplayers: Jon, Ben\nJon: points +3\nBen: Jon points -1\n"
    recorder("import", write("night.txt", sheet))
    write("night.txt", sheet.replace("Jon", "John"))
    assert "fix 1 players: John, Ben" in recorder("import", "night.txt").err
    assert recorder("import", "--mend", "night.txt").status == 0
    assert "John 2, Ben 0" in recorder("replay", "night").out
