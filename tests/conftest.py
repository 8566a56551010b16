from typing import NamedTuple

import pytest
from click.testing import CliRunner
from hypothesis import settings

from recorder.cli import cli
from recorder.store.service import Service

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--thorough", action="store_true", help="The long form of the durability tests.")


@pytest.fixture
def thorough(request):
    return request.config.getoption("--thorough")


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture(autouse=True)
def db(tmp_path, monkeypatch):
    """No test can reach the user's own store."""
    path = tmp_path / "store" / "matches.db"
    monkeypatch.setenv("RECORDER_DB", str(path))
    return path


@pytest.fixture
def service(db):
    return Service(db)


@pytest.fixture
def recorder(tmp_path, monkeypatch):
    """Runs the command in an empty folder. A traceback fails the test."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, stdin=None):
        result = CliRunner().invoke(cli, [str(each) for each in arguments], stdin, catch_exceptions=False)
        return Ran(result.exit_code, result.stdout, result.stderr)

    return run


def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker(pytest.mark.browser)
