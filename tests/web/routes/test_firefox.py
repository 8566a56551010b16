"""The main journeys again, in Firefox."""

from contextlib import closing

import pytest

from tests.web.conftest import installed
from tests.web.firefox import ENTER, Firefox
from tests.web.tabletop import collectors, example, in_force, logged, start

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    with closing(Firefox(installed("firefox-esr", "firefox"), tmp_path_factory.mktemp("profile"))) as firefox:
        firefox.connect()
        yield firefox


def test_a_match_is_started_finished_found_and_counted(live, firefox):
    firefox.goto(f"{live}/new?game=collectors")
    firefox.type("[name='player 0']", "Ana")
    firefox.type("[name='player 1']", "Ben")
    firefox.click("button", "Start the match")
    firefox.sees(".seat", "Ben")
    firefox.type("#line", f"result Ana 20, Ben 3{ENTER}")
    firefox.sees("#status", "Ana wins")
    firefox.goto(f"{live}/?q=Ben")
    firefox.sees("main", "Ana wins")
    firefox.click("nav a", "Statistics")
    firefox.sees("main", "1 match")


def test_a_turn_is_tapped_corrected_and_stepped_through(service, live, firefox):
    collectors(service)
    firefox.goto(f"{live}/log/m")
    for tapped, move in (("Funding ×3", "play Funding x3"), ("Buy: Judith", "buy Judith")):
        firefox.click("button", tapped)
        firefox.sees(".last-move", move)
    firefox.click(".last-move")
    firefox.click("dialog button", "Fix")
    firefox.type("dialog input", f"buy Patron{ENTER}")
    firefox.click("dialog button", "Done")
    assert logged(service)[1:] == ["play Funding x3", "buy Judith", "fix 4 buy Patron"]
    firefox.click("header a", "Replay")
    firefox.click("a.move", "buy Patron")
    firefox.sees("#caption", "Patron costs 2")


def test_a_line_waits_for_the_server_and_goes_where_it_was_typed(service, server, live, firefox):
    start(service, "freeform")
    firefox.goto(f"{live}/log/m")
    firefox.sees(".seat")
    server.stop()
    firefox.type("#line", f"bid 1; end{ENTER}")
    firefox.sees("#offline", "No connection")
    service.append("m", "bid 2")
    server.start()
    firefox.goto(f"{live}/log/m")
    firefox.click(".way", "where it was tapped")
    firefox.sees(".last-move", "Ben bid 2")
    assert in_force(service) == ["Ana: bid 1", "Ana: end", "Ben: bid 2"]


def test_a_dispute_is_ruled_on(service, live, firefox):
    example(service, "disputed-declaration.jsonl")
    firefox.goto(live)
    firefox.click("a", "1 open dispute")
    firefox.click("label", "as blue place")
    for button in ("Preview it", "Store it"):
        firefox.click("button", button)
    firefox.sees("h1", "overturned")
    assert service.load("m").record.match.winner == "Ben"
