import html
import re
import threading

import pytest
from playwright.sync_api import expect

from recorder.store import all_cores, simulating
from tests.web.stocking import said, start

FORM = "/stats/simulate?like=real&card=Giant"


@pytest.fixture(autouse=True)
def duel(service, monkeypatch):
    monkeypatch.setattr(all_cores, "cores", lambda: 1)
    start(service, "real", "concede Ben", game="duel", version="v1", life_total="3")


def result_of(client, app, address):
    app.extensions["simulations"].get(address.rpartition("/")[2]).wait()
    return client.get(address)


@pytest.mark.slow
def test_a_changed_card_stands_beside_the_real_matches_and_nothing_is_stored(client, app, service):
    asked = {"card cost": "1", "games": "2", "seed": "1", "players": "random"}
    page = said(result_of(client, app, client.submit(FORM, asked).location))
    assert "v1 simulated v1 simulated v1 changed" in page
    assert "Giant: cost551" in page
    assert "None is stored, or counted with a real one" in page
    assert len(service.store().matches()) == 1


def test_it_shows_its_progress_and_can_be_stopped(client, app, monkeypatch):
    play, second, may_go_on = simulating._played, threading.Event(), threading.Event()

    def held_at_the_second(job):
        if job.name.endswith("2"):
            second.set()
            may_go_on.wait()
        return play(job)

    monkeypatch.setattr(simulating, "_played", held_at_the_second)
    address = client.submit(FORM, {"games": "9", "seed": "1", "players": "random"}).location
    second.wait()
    assert "1 of 9 simulated matches played" in said(client.get(address))
    client.submit(address)
    may_go_on.set()
    assert "Stopped after 1 of 9 matches" in said(result_of(client, app, address))


@pytest.mark.parametrize(
    ("fields", "cause"),
    [({"card cost": "cheap"}, "cheap"), ({"card cost": ""}, "is blank"), ({"games": "5000"}, "up to 1,000")],
)
def test_a_bad_field_is_refused_and_the_form_keeps_the_rest(client, fields, cause):
    answer = client.submit(FORM, {"games": "2", "seed": "77", **fields})
    assert (answer.status_code, 'value="77"' in answer.text) == (400, True)
    assert cause in said(answer)


def test_an_option_with_a_few_values_offers_them(client, service):
    start(service, "auction")
    assert '<select name="option art_discard">' in client.get("/stats/simulate?like=auction").text


def test_only_a_game_with_rules_is_offered(client, service):
    start(service, "fight", game="aether", cards="sample")
    [link] = re.findall(r'href="(/stats/simulate[^"]*)"', client.get("/stats?game=duel").text)
    assert client.get(html.unescape(link)).status_code == 200
    assert "/stats/simulate" not in client.get("/stats?game=aether").text
    assert "can't be simulated" in said(client.get("/stats/simulate?like=fight"))
    assert client.get("/stats/simulations/gone").status_code == 404


def test_a_designer_tries_a_change_from_the_statistics(page, check_page):
    page.goto("/stats")
    page.get_by_role("link", name="Try a change").click()
    page.get_by_label("To change a card").select_option("Giant")
    page.get_by_role("button", name="Choose").click()
    page.get_by_label("cost").fill("2")
    page.get_by_label("Matches a version").fill("4")
    check_page(page)
    page.get_by_role("button", name="Simulate").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Simulated matches")
    expect(page.get_by_text("Giant: cost 5 → 2")).to_be_visible()
    check_page(page)
