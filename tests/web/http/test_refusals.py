import html
import re

import pytest
from flask import url_for
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from recorder.store.errors import StoreFault
from tests.web.stocking import example, field, said, start
from web.http.security import UPLOAD_BYTES

NAMES = ["a/b", "a/../b", "/a//b/", "é 50% #1?", "%2F", "..a", "a/log", "a\\b+c&d", "<script>\"'"]
ODD_TEXT = (
    st.sampled_from(["", "3", "-1", "1e9", "\0", "\n", '"', "`", "{", "²", "9" * 5000, "same"]) | st.text()
)
FORMS = {
    "/new?game=aether": ["name", "player 0", "player 1", "date", "cards", "option life", "option decks"],
    "/new?like=dusk": ["name", "player 0", "title", "option target", "option colors", "option relatives"],
    "/import": ["name", "held files"],
    "/review/dusk?move=3": ["step", "ruling", "own move", "reason", "statement", "key", "head", "caption"],
}


@pytest.mark.parametrize("name", NAMES)
def test_every_link_of_a_match_works_whatever_its_name(app, client, service, name):
    example(service, "disputed-declaration", name)
    with app.test_request_context():
        pages = ["/", url_for("shelf.manage", name=name), url_for("disputes.review", name=name, move=3)]
    texts = [client.get(page).text for page in pages]
    assert not any('<script>"' in text for text in texts)
    for link in {
        html.unescape(link) for text in texts for link in re.findall(r'href="(/\w+[/?][^"]*)', text)
    }:
        assert "/../" not in link.split("?")[0]
        with client.get(link, follow_redirects=True) as answer:
            assert answer.status_code == 200, link


def test_an_unknown_match_is_answered_with_the_nearest_name(client, service):
    start(service, "playtest 3")
    answer = client.get("/matches/playtest3")
    assert answer.status_code == 404
    assert "Did you mean playtest 3?" in said(answer)


def test_a_request_past_the_limit_is_refused_unread(client):
    claim = {"CONTENT_LENGTH": str(UPLOAD_BYTES + 1), "CONTENT_TYPE": "multipart/form-data; boundary=x"}
    answer = client.post("/import", environ_overrides=claim)
    assert answer.status_code == 413
    assert "20 MB a file" in said(answer)


def test_a_store_that_is_no_database_is_explained_and_left_alone(client, db):
    db.write_text("my shopping list, " * 20)
    page, api = client.get("/"), client.get("/api/matches")
    assert (page.status_code, api.status_code, db.read_text()[:11]) == (503, 503, "my shopping")
    assert "is no database" in said(page)


def test_a_full_disk_is_explained_on_the_form_that_was_filled_in(client, service, monkeypatch):
    def full(*_):
        raise StoreFault("The disk is full.")

    monkeypatch.setattr(service, "create", full)
    answer = client.submit("/new?game=collectors", {"name": "m", "player 0": "Ana", "player 1": "Ben"})
    assert (answer.status_code, field(answer, "player 0")) == (503, ["Ana"])
    assert "The disk is full." in said(answer)


@pytest.mark.parametrize("address", FORMS)
@pytest.mark.slow
def test_no_entry_in_a_form_gives_a_server_error(client, service, address):
    example(service, "disputed-declaration", "dusk")
    sound = {"name": "m", "player 0": "Ana", "player 1": "Ben", "kind": "reply", "ruling": "settle"}
    forms = st.sampled_from(["ruling", "statement", "photo"])

    @settings(max_examples=60, suppress_health_check=list(HealthCheck))
    @given(st.dictionaries(st.sampled_from(FORMS[address]), ODD_TEXT, max_size=3), forms)
    def check(entry, form):
        assert client.submit(address, {**sound, "form": form, **entry}).status_code < 500

    check()


@pytest.mark.parametrize("address", ["/", "/new", "/review/dusk", "/export/dusk", "/api/events/dusk"])
def test_no_query_gives_a_server_error(client, service, address):
    example(service, "disputed-declaration", "dusk")
    keys = ["q", "page", "game", "like", "move", "instead", "another", "format", "after", "secret"]

    @settings(max_examples=40, suppress_health_check=list(HealthCheck))
    @given(st.dictionaries(st.sampled_from(keys), ODD_TEXT))
    def check(query):
        assert client.get(address, query_string={"move": "3", **query}).status_code < 500

    check()
