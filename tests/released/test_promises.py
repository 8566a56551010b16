"""Each folder here was written by that version, with `tools/pin_release.py`, and never changes."""

import json
import shutil
from pathlib import Path

import pytest

from recorder.files.match_files import open_file
from tests.released.offered import offered, result


@pytest.fixture(params=sorted(Path(__file__).parent.glob("*/offered.txt")), ids=lambda path: path.parent.name)
def release(request):
    return request.param.parent


@pytest.fixture
def results(release):
    return json.loads((release / "results.json").read_text(encoding="utf-8"))


@pytest.fixture
def old_store(release, db, service):
    db.parent.mkdir()
    shutil.copy(release / "store.sqlite", db)
    return service


def test_all_that_was_offered_still_is(release, service):
    assert set((release / "offered.txt").read_text(encoding="utf-8").splitlines()) <= set(offered(service))


@pytest.mark.parametrize("ending", ["jsonl", "txt"])
def test_its_logs_and_sheets_replay_the_same(release, results, ending):
    for name in (log.stem for log in release.glob("*.jsonl")):
        assert result(open_file(release / f"{name}.{ending}").record) == results[name]


def test_its_store_replays_the_same(old_store, results):
    stored = old_store.store().matches()
    assert {match.name: result(old_store.replay(match)) for match in stored} == results
    assert [match.name for match in stored if match.archived] == ["three-players"]


def test_its_store_exports_the_same_log_and_photo(old_store, release, recorder):
    assert recorder("export", "disputed-declaration", "-o", "disputed-declaration.jsonl").status == 0
    (photo,) = Path().glob("*.photos/*")
    for file in ("disputed-declaration.jsonl", photo):
        assert Path(file).read_bytes() == (release / file).read_bytes()


def test_its_store_can_be_logged_into(old_store, recorder):
    assert old_store.append("aether-fight", "undo", key="undo").repeated
    assert recorder("log", "aether-fight", "note years later").status == 0
    assert recorder("verify", "--all").status == 0
