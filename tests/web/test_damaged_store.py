"""A running server, when its store is changed behind its back."""

import shutil

import pytest

from tests.web.stocking import said, start

PAGES = ("/", "/matches/m", "/manage/m", "/review/m?move=2", "/published/m")


@pytest.fixture(autouse=True)
def seen(service, client):
    start(service, "m", "result Ana 20, Ben 15", "note last")
    for page in PAGES:
        client.get(page)


@pytest.mark.parametrize("page", PAGES)
def test_one_changed_byte_is_noticed_by_every_page(client, db, page):
    db.write_bytes(db.read_bytes().replace(b"Ben 15", b"Ben 95"))
    assert "This record can't be trusted" in said(client.get(page))


def test_a_store_that_is_put_back_is_served_at_once(client, service, db, tmp_path):
    shutil.copy(db, tmp_path / "backup.db")
    service.append("m", "fix 2 result Ana 20, Ben 44")
    start(service, "later")
    address = service.find("later").address
    assert "Ben wins 44" in said(client.get("/"))
    (tmp_path / "backup.db").replace(db)
    assert "Ana wins 20 Ben 15" in said(client.get("/"))
    assert client.get("/api/frames/m").json["outcome"] == "Ana wins"
    assert client.post(f"/api/events/{address}", json={"line": "end"}).status_code == 404
