"""Each limit is refused by name. `benchmarks/limits.py` measures how soon, and in how much memory."""

import io
import json
from pathlib import Path

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output.plain_text import PlainTextOutput

from recorder.prompt.conversation import Conversation
from recorder.prompt.shown_match import ShownMatch
from schemas import limits
from tests.oversized import CARD_LISTS, FILES, HEADER, PHOTOS, TYPED

pytestmark = pytest.mark.slow


def saved(make):
    name, content, limit = make()
    Path(name).write_bytes(content)
    return name, limit


@pytest.mark.parametrize("what", FILES)
def test_a_match_file_past_a_limit_is_refused(recorder, db, what):
    name, limit = saved(FILES[what])
    ran = recorder("import", name)
    assert (ran.status, db.exists()) == (2, False)
    assert limit in ran.err


@pytest.mark.parametrize("what", CARD_LISTS)
def test_a_card_list_past_a_limit_is_refused(recorder, db, what):
    name, limit = saved(CARD_LISTS[what])
    Path("m.txt").write_text(HEADER.replace("sample", name), encoding="utf-8")
    ran = recorder("import", "m.txt")
    assert (ran.status, db.exists()) == (2, False)
    assert limit in ran.err


@pytest.mark.parametrize("what", PHOTOS)
def test_a_photo_past_a_limit_is_refused(recorder, what):
    name, limit = saved(PHOTOS[what])
    Path("m.txt").write_text(f"{HEADER}end\n", encoding="utf-8")
    ran = recorder("attach", "m.txt", 2, name)
    assert (ran.status, Path("m.photos").exists()) == (2, False)
    assert limit in ran.err


@pytest.mark.parametrize("what", TYPED)
def test_a_line_past_a_limit_is_refused_wherever_it_is_typed(recorder, service, capsys, what):
    line, limit, before = TYPED[what]
    Path("m.txt").write_text(before, encoding="utf-8")
    Path("long.txt").write_text(f"{before}{line}\n", encoding="utf-8")
    recorder("import", "m.txt")
    head = service.find("m").head
    recorder("export", "m", "-o", "long.jsonl")
    with Path("long.jsonl").open("a", encoding="utf-8") as log:
        log.write(json.dumps({"text": line}))
    typed = (recorder("log", "m", line), recorder("log", "m", stdin=line))
    for ran in (*typed, recorder("replay", "long.txt"), recorder("replay", "long.jsonl")):
        assert ran.status == 2
        assert limit in ran.err
    screen = io.StringIO()
    with create_pipe_input() as keys, create_app_session(keys, PlainTextOutput(screen)):
        keys.send_text(f"{line}\r")
        keys.close()
        Conversation(ShownMatch(service, "m"), stands=False).run()
    assert limit in capsys.readouterr().out + screen.getvalue()
    assert service.find("m").head == head


CLOSING = ["undo", "uphold 2", "void 3", "abandon"]


def still_travels(recorder, name):
    assert recorder("export", name, "-o", "closed.jsonl").status == 0
    assert recorder("--db", "other.db", "import", "closed.jsonl").status == 0
    assert json.loads(recorder("--db", "other.db", "replay", name, "--json").out)["status"] == "abandoned"


def test_a_match_at_the_limit_of_events_takes_only_what_closes_it(recorder):
    Path("m.txt").write_text(HEADER + "end\nend\ndispute 2 no\n" + "note\tx\n" * 9_995)
    recorder("import", "m.txt")
    assert "10,000 events" in recorder("log", "m", "end; end").err
    assert recorder("log", "m", "end").status == 0
    assert [recorder("log", "m", line).status for line in ("note x", *CLOSING)] == [2, 0, 0, 0, 0]
    still_travels(recorder, "m")
    assert recorder("export", "m", "-o", "closed.txt").status == 0


def test_a_match_at_the_limit_of_bytes_takes_only_what_closes_it(recorder, monkeypatch):
    Path("m.txt").write_text(HEADER + "end\nend\ndispute 2 no\nend\n")
    recorder("import", "m.txt")
    recorder("export", "m", "-o", "full.jsonl")
    monkeypatch.setattr(limits, "FILE_BYTES", Path("full.jsonl").stat().st_size)
    assert [recorder("log", "m", line).status for line in ("end", *CLOSING)] == [2, 0, 0, 0, 0]
    still_travels(recorder, "m")
