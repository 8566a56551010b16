"""The read model saves replays, and is never the cause of a wrong figure."""

import os
import stat

import pytest

from recorder.store import read_model
from recorder.store.read_model import ReadModel
from recorder.store.service import Service
from replayer.analysis.statistics.match_figures import digest_of
from tests.web.stocking import example, start


@pytest.fixture
def replayed(monkeypatch):
    """The names of the matches that are replayed from here on."""
    names, replay = [], Service.replay
    monkeypatch.setattr(Service, "replay", lambda self, it: names.append(it.name) or replay(self, it))
    return names


@pytest.fixture
def model(service):
    start(service, "a", "result Ana 20, Ben 15")
    start(service, "b", "play Funding")
    model = ReadModel(service)
    model.summaries()
    return model


def outcomes(service):
    """As a new process finds them."""
    return {stored.name: summary.outcome for stored, summary in ReadModel(Service(service.path)).summaries()}


def test_it_gives_back_what_a_replay_gives(service):
    example(service, "game2")
    ReadModel(service).summaries()
    assert ReadModel(service).digests() == ([digest_of(service.load("game2").record)], {})


def test_only_a_changed_match_is_replayed_again(service, model, replayed):
    service.rename("a", "first")
    assert (outcomes(service), replayed) == ({"first": "Ana wins", "b": "in progress"}, [])
    service.append("b", "concede Ana")
    assert (outcomes(service)["b"], replayed) == ("Ben wins", ["b"])
    assert (model.summaries()[1][1].winner, replayed) == ("Ben", ["b"])


@pytest.mark.parametrize(
    "damage",
    [lambda it: it[:-9], lambda it: b"", lambda it: it.replace(b"Ana wins", b"Ben wins")],
    ids=["cut short", "empty", "changed"],
)
def test_a_damaged_one_is_rebuilt(service, model, damage):
    whole = model.path.read_bytes()
    model.path.write_bytes(damage(whole))
    assert (outcomes(service)["a"], model.path.read_bytes()) == ("Ana wins", whole)


def test_that_of_another_version_of_the_product_is_rebuilt(service, model, replayed, monkeypatch):
    monkeypatch.setattr(read_model, "_product_version", lambda: 1)
    outcomes(service)
    assert replayed == ["a", "b"]


def test_it_hides_no_changed_byte_of_the_store(service, model):
    before, content = service.path.stat(), service.path.read_bytes()
    with service.path.open("r+b") as file:
        file.write(content.replace(b"Ben 15", b"Ben 95"))
    if os.name == "posix":
        os.utime(service.path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert outcomes(service) == {"a": "damaged", "b": "in progress"}
    digests, faults = model.digests()
    assert ([it.name for it in digests], [it.name for it in faults]) == (["b"], ["a"])


@pytest.mark.skipif(os.name != "posix", reason="this system has no permission bits")
def test_it_is_as_private_as_the_store(service, model):
    service.path.chmod(0o600)
    outcomes(service)
    assert stat.S_IMODE(model.path.stat().st_mode) == 0o600


def test_where_it_cannot_be_written_the_answer_is_the_same(service, model):
    model.path.unlink()
    model.path.mkdir()
    assert outcomes(service) == {"a": "Ana wins", "b": "in progress"}


def test_it_goes_when_its_store_does(service, model):
    service.store().close()
    service.path.unlink()
    assert (outcomes(service), model.path.exists()) == ({}, False)
