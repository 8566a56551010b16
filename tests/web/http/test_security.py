"""The network is played by the test client's remote address, so no socket is opened."""

import os
from pathlib import Path

import pytest
from freezegun import freeze_time

from tests.web.stocking import example, field, said, start
from web.app import create_app
from web.http.access import Access, key_beside

ACCESS = Access(b"k" * 32, ("192.168.1.5",))
LAN = "http://192.168.1.5:8000"


def phone_of(app):
    phone = app.test_client()
    phone.environ_base["REMOTE_ADDR"] = "192.168.1.77"
    return phone


@pytest.fixture
def on_lan(service):
    start(service, "m")
    return create_app(service, ACCESS)


@pytest.mark.parametrize("query", ["", "?secret=", "?secret=wrong", "?secret=é"])
def test_without_the_secret_the_network_can_neither_read_nor_write(on_lan, service, query):
    phone = phone_of(on_lan)
    for rule in on_lan.url_map.iter_rules():
        if rule.endpoint != "static":
            _, path = rule.build(dict.fromkeys(rule.arguments, "m"))
            for method in rule.methods:
                answer = phone.open(path + query, base_url=LAN, method=method, json={"line": "end"})
                assert answer.status_code == 403, (method, path)
    assert service.find("m").head == 1


def test_the_secret_lets_a_phone_in_and_stays_in_the_address_for_its_other_browser(on_lan):
    phone = phone_of(on_lan)
    assert "Scan the QR code" in said(phone.get("/", base_url=LAN))
    welcome = phone.get(f"/?secret={ACCESS.secret}", base_url=LAN, follow_redirects=True)
    assert "HttpOnly" in welcome.headers["Set-Cookie"]
    assert phone.post("/api/events/m", base_url=LAN, json={"line": "end"}).status_code == 201
    assert phone_of(on_lan).get(welcome.request.url).status_code == 200


def test_the_tab_that_was_invited_keeps_the_secret_in_every_address(phone):
    phone.goto("/?secret=abc")
    phone.get_by_role("link", name="Start a match").click()
    phone.wait_for_url("**/new?secret=abc")


def test_a_script_gives_the_secret_as_a_bearer_token(on_lan):
    bearer = {"Authorization": f"Bearer {ACCESS.secret}"}
    assert phone_of(on_lan).get("/api/matches", base_url=LAN, headers=bearer).status_code == 200


def test_a_header_cannot_make_a_phone_this_machine(on_lan):
    claim = {"X-Forwarded-For": "127.0.0.1", "Host": "localhost"}
    assert phone_of(on_lan).get("/", headers=claim).status_code == 403


def test_without_lan_even_the_secret_lets_nobody_in(service):
    phone = phone_of(create_app(service, Access(ACCESS.key)))
    bearer = {"Authorization": f"Bearer {ACCESS.secret}"}
    assert phone.get(f"/?secret={ACCESS.secret}", headers=bearer).status_code == 403


@pytest.mark.parametrize("path", ["/", "/api/matches", "/static/icon.svg", "/nowhere"])
def test_a_host_that_is_not_ours_is_refused(client, path):
    answer = client.get(path, headers={"Host": "rebound.example"})
    assert (answer.status_code, answer.mimetype) == (400, "text/plain")


@pytest.mark.parametrize("origin", ["http://other.example", "http://localhost:3000", "null"])
def test_another_sites_page_stores_nothing(client, service, origin):
    start(service, "m")
    assert client.post("/api/events/m", json={"line": "end"}, headers={"Origin": origin}).status_code == 403
    assert client.submit("/manage/m", {"name": "n"}, headers={"Origin": origin}).status_code == 403
    assert service.find("m").head == 1


def test_the_api_takes_nothing_that_a_plain_form_could_send(client, service):
    start(service, "m")
    assert client.post("/api/events/m", data='{"line": "end"}', content_type="text/plain").status_code == 415


def test_a_form_without_its_token_stores_nothing_and_can_be_sent_again(client, service):
    start(service, "m")
    refused = client.post("/manage/m", data={"name": "<b>new</b>"})
    assert (refused.status_code, service.find("m").name) == (400, "m")
    again = {name: field(refused, name)[0] for name in ("name", "csrf_token")}
    assert client.post("/manage/m", data=again).status_code == 303
    assert service.find("<b>new</b>")


def test_an_open_form_outlives_a_restart_and_a_month(service):
    start(service, "m")
    with freeze_time("2026-03-01"):
        page = create_app(service).test_client().get("/manage/m")
    assert "Expires" in page.headers["Set-Cookie"]
    with freeze_time("2026-04-01"):
        answer = (
            create_app(service)
            .test_client(use_cookies=False)
            .post(
                "/manage/m",
                data={"name": "n", "csrf_token": field(page, "csrf_token")[0]},
                headers={"Cookie": page.headers["Set-Cookie"].split(";")[0]},
            )
        )
    assert answer.status_code == 303


def test_the_key_is_private_and_deleting_it_changes_the_secret(db):
    key, file = key_beside(db), Path(f"{db}.key")
    assert key_beside(db) == key
    assert os.name == "nt" or file.stat().st_mode & 0o077 == 0
    file.unlink()
    assert Access(key_beside(db)).secret != Access(key).secret


@pytest.mark.parametrize("path", ["/", "/matches/game3", "/api/report/game3", "/nowhere"])
def test_every_answer_carries_the_strict_policy(client, service, path):
    example(service, "game3")
    headers = client.get(path).headers
    assert headers["Content-Security-Policy"].startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert headers["X-Content-Type-Options"] == "nosniff"
