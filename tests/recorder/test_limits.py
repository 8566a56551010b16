"""Each limit is refused by name. `benchmarks/limits.py` measures how soon, and in how much memory."""

import json
from pathlib import Path

import pytest

from tests.oversized import FILES, HEADER, LINES


@pytest.mark.parametrize("what", FILES)
def test_a_file_past_a_limit_is_refused(recorder, db, what):
    name, content, limit = FILES[what]()
    Path(name).write_bytes(content)
    Path("listed.txt").write_text(f"game: collectors\nplayers: Ana, Ben\ncards: {name}\n", encoding="utf-8")
    ran = recorder("import", "listed.txt" if name.endswith(".csv") else name)
    assert (ran.status, db.exists()) == (2, False)
    assert limit in ran.err


@pytest.mark.parametrize("what", LINES)
def test_a_line_past_a_limit_is_refused_wherever_it_is_typed(recorder, service, what):
    line, limit = LINES[what]
    Path("m.txt").write_text(HEADER, encoding="utf-8")
    Path("long.txt").write_text(f"{HEADER}{line}\n", encoding="utf-8")
    recorder("import", "m.txt")
    recorder("export", "m", "-o", "long.jsonl")
    with Path("long.jsonl").open("a", encoding="utf-8") as log:
        log.write(json.dumps({"text": line}))
    typed = (recorder("log", "m", line), recorder("log", "m", stdin=line))
    for ran in (*typed, recorder("replay", "long.txt"), recorder("replay", "long.jsonl")):
        assert ran.status == 2
        assert limit in ran.err
    assert service.find("m").head == 1


def test_a_match_at_the_limit_of_events_takes_no_more_and_still_opens(recorder):
    Path("m.txt").write_text(HEADER + "note\tx\n" * 9_998, encoding="utf-8")
    recorder("import", "m.txt")
    assert "10,000 events" in recorder("log", "m", "end; end").err
    assert recorder("log", "m", "end").status == 0
    assert recorder("replay", "m", "--json").status == 0
