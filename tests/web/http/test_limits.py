"""Each limit is refused by name, by every page and route that takes such input."""

import pytest

from tests.oversized import CARD_LISTS, FILES, PHOTOS, TYPED
from tests.web.stocking import said, start, upload

pytestmark = pytest.mark.slow


def refuses(answer, limit):
    return answer.status_code in (400, 413) and limit in said(answer)


@pytest.mark.parametrize("what", FILES)
def test_a_match_file_past_a_limit_is_refused(client, service, what):
    name, content, limit = FILES[what]()
    assert refuses(client.submit("/import", {"files": upload(name, content)}), limit)
    assert not list(service.store().matches())


@pytest.mark.parametrize("what", CARD_LISTS)
def test_a_card_list_past_a_limit_is_refused(client, service, what):
    name, content, limit = CARD_LISTS[what]()
    form = {"name": "m", "player 0": "Ana", "player 1": "Ben", "card list": upload(name, content)}
    assert refuses(client.submit("/new?game=collectors", form), limit)
    assert not list(service.store().matches())


@pytest.mark.parametrize("what", PHOTOS)
def test_a_photo_past_a_limit_is_refused(client, service, what):
    name, content, limit = PHOTOS[what]()
    start(service, "m", "end")
    assert refuses(
        client.submit("/review/m?move=2", {"form": "photo", "photo": upload(name, content)}), limit
    )
    assert service.find("m").head == 2


@pytest.mark.parametrize("what", TYPED)
def test_a_line_past_a_limit_is_refused(client, service, what):
    line, limit, before = TYPED[what]
    client.submit("/import", {"files": upload("m.txt", before)})
    head = service.find("m").head
    assert refuses(client.post("/api/events/m", json={"line": line}), limit)
    assert refuses(client.submit("/log/m", {"line": line}), limit)
    assert service.find("m").head == head


@pytest.mark.parametrize("depth", [17, 100_000])
def test_a_body_that_is_nested_too_deep_is_refused(client, service, depth):
    start(service, "m")
    body = f'{{"line": {"[" * depth}{"]" * depth}}}'
    assert client.post("/api/events/m", data=body, content_type="application/json").status_code == 400
