import sqlite3

import pytest

from recorder.store.service import Service
from tests.web.stocking import example, said, start
from web.payloads.listing import PAGE_SIZE


@pytest.fixture
def names(client):
    return lambda query="": [row["name"] for row in client.get(f"/api/matches?{query}").json["matches"]]


@pytest.fixture
def shelf(service):
    example(service, "disputed-declaration")
    start(service, "slipped", "buy Patron", players="Zoë, Ben", version="cheaper actions", date="2026-03-14")
    start(service, "put away")
    service.archive("put away")


def test_an_empty_store_says_what_to_do_and_stays_unmade(client, db):
    assert "Start a match" in said(client.get("/"))
    assert not db.exists()


def test_a_match_shows_its_game_players_date_version_score_and_marks(shelf, client):
    page = said(client.get("/"))
    assert "deck-builder · 2026-03-14 · version cheaper actions Zoë 0 Ben 0" in page
    assert "1 violation" in page
    assert "Ana wins 6 Ben 4 1 open dispute" in page


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("", ["slipped", "disputed-declaration"]),
        ("q=ZOE+cheap", ["slipped"]),
        ("q=2026-03-14+slip", ["slipped"]),
        ("q=%25", []),
        ("game=art-tcg", ["disputed-declaration"]),
        ("show=in_progress", ["slipped"]),
        ("show=finished", ["disputed-declaration"]),
        ("show=violations", ["slipped"]),
        ("show=disputes", ["disputed-declaration"]),
        ("show=archived", ["put away"]),
        ("show=disputes&game=collectors", []),
    ],
)
def test_search_and_filters_narrow_the_list(shelf, names, query, found):
    assert names(query) == found


def test_pages_hold_each_match_once_and_keep_the_search(service, client, names):
    for number in range(PAGE_SIZE + 2):
        start(service, f"m{number}")
    assert names() + names("page=2") == [f"m{number}" for number in reversed(range(PAGE_SIZE + 2))]
    assert names("page=99") == names("page=2")
    assert 'href="/?q=ana&amp;page=2"' in client.get("/?q=ana").text


@pytest.mark.parametrize("query", ["page=0", "page=two", "game=chess", "show=all", "q=%00"])
def test_a_bad_query_is_explained_above_the_list(shelf, client, query):
    answer = client.get(f"/?{query}")
    assert answer.status_code == 400
    assert f"{query.split('=')[0]}: " in said(answer)
    assert "slipped" in said(answer)


def test_the_list_follows_a_match_that_goes_on_elsewhere(shelf, client, db):
    client.get("/")
    Service(db).append("slipped", "adjust Ben 3")
    assert "Zoë 0 Ben 3" in said(client.get("/"))


@pytest.mark.parametrize(
    ("keys", "lines", "shown"),
    [
        ({"team Us": "Ana, Cy"}, ("Cy points +4", "winner Us"), "Us Ana, Cy wins 4 Ben 0"),
        (
            {"wins": "together", "shared": "saved"},
            ("shared saved +3", "winner none"),
            "Ana, Ben, Cy 3 a loss",
        ),
        ({"wins": "lowest"}, ("result Ana 1, Ben 1, Cy 9", "winner Ana, Ben"), "Ana wins 1 Ben wins 1 Cy 9"),
        ({"simulated": "yes"}, ("end", "round 2"), "simulated round 2"),
    ],
)
def test_every_kind_of_table_has_its_score_card(service, client, keys, lines, shown):
    start(service, "m", *lines, game="freeform", players="Ana, Ben, Cy", design="D", **keys)
    assert shown in said(client.get("/"))
    assert shown in said(client.get("/manage/m"))


def test_a_match_that_cannot_be_read_leaves_the_others_listed(shelf, client, db):
    with sqlite3.connect(db) as newer_recorder:
        newer_recorder.execute(
            "INSERT INTO events (match, n, type, data, text, at, prev, hash, v)"
            " VALUES (2, 3, 'end', '{}', 'end', '', '', 'x', 2)"
        )
    newer_recorder.close()
    page = client.get("/")
    assert page.status_code == 200
    assert "Format version 2 is unknown" in said(page)
    assert "Ana wins" in said(page)
    assert "Upgrade" in client.get("/api/matches").json["matches"][0]["error"]
    assert client.submit("/manage/slipped", {"archived": "yes"}, follow_redirects=True).status_code == 200


@pytest.fixture
def evenings(service):
    start(service, "match 2", players="Diana, Ben", version="v10", date="2026-03-20")
    start(service, "match 20", players="Ana, Ben", version="v1", date="2026-01-05")
    start(service, "20 match", "abandon", players="Ana Lu, Cy", version="v1.2", date="2026-02-01")


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("q=match 20", ["match 20", "20 match"]),
        ('q="match 20"', ["match 20"]),
        ("q=“ana lu”", ["20 match"]),
        ("q=match 26", []),
        ("q=v1", ["match 20"]),
        ("q=Ana", ["20 match", "match 20"]),
        ("q=dian", ["match 2"]),
        ("q=2026-03", ["match 2"]),
        ("player=ana", ["match 20"]),
        ("version=V10", ["match 2"]),
        ("since=2026-02-01&until=2026-03-19", ["20 match"]),
        ("sort=played", ["match 2", "20 match", "match 20"]),
        ("show=abandoned", ["20 match"]),
    ],
)
def test_a_match_can_be_found(evenings, names, query, found):
    assert names(query) == found


def test_a_search_says_when_what_it_misses_is_archived(shelf, client):
    assert "1 archived match fits." in said(client.get("/?q=put away"))
