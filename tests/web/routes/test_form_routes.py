from urllib.parse import quote

import pytest

from tests.web.tabletop import collectors, logged, start


def test_a_resent_form_stores_once(service, client):
    collectors(service)
    for _ in range(2):
        assert client.submit("/log/m", {"line": "end", "key": "k", "head": 2}).status_code == 303
    assert logged(service)[1:] == ["end"]


@pytest.mark.parametrize(
    ("sent", "status", "reason"),
    [
        ({"line": "buy <i>"}, 400, "&lt;i&gt;"),
        ({"line": "buy Judith"}, 422, "It stands"),
        ({"line": "note late", "head": 1}, 409, "row Endowment"),
        ({"line": "end", "head": "soon"}, 400, "head"),
        ({"line": "end", "after": "soon"}, 400, "fingerprint"),
        ({"line": "end", "after": "9-" + "0" * 16}, 409, "was replaced"),
        ({"line": "end", "way": "here", "refused": "end"}, 400, "fingerprint"),
        ({"line": ""}, 400, "no move"),
        ({"line": "", "offer": "gone"}, 400, "no longer on offer"),
    ],
)
def test_a_refused_line_comes_back_in_its_box_with_the_reason(service, client, sent, status, reason):
    collectors(service)
    page = client.submit("/log/m", sent)
    assert page.status_code == status
    assert reason in page.text.partition('id="news"')[2].partition('id="latest"')[0]
    assert f'name="line" value="{sent["line"].replace("<i>", "&lt;i&gt;")}' in page.text
    assert len(logged(service)) == 1


def test_a_button_of_the_plain_form_keeps_a_half_typed_line(service, client):
    collectors(service)
    moved = client.submit("/log/m", {"line": "note slo", "tap": "end"}, follow_redirects=True)
    assert 'name="line" value="note slo"' in moved.text
    assert logged(service)[1:] == ["end"]


def test_offers_tell_what_a_phone_missed(service, client):
    collectors(service, "play Funding x3", "buy Judith")
    seen = service.load("m").record.events[2].fingerprint
    missed = client.get(f"/api/offers/m?after={seen}").json["missed"]
    assert [(row["event"], row["player"], row["text"]) for row in missed] == [(4, "Ana", "buy Judith")]


def test_a_completion_is_the_whole_line(service, client):
    collectors(service)
    found = client.get("/api/completions/m", query_string={"typed": "end; buy jud"}).json["completions"]
    assert [each["line"] for each in found] == ["end; buy Judith"]


@pytest.mark.parametrize("page", ["log", "matches", "published", "api/offers", "api/completions"])
def test_every_page_takes_an_awkward_name_and_refuses_an_unknown_one(service, client, page):
    collectors(service, name="été 1/2?")
    assert client.get(f"/{page}/{quote('été 1/2?', safe='')}").status_code == 200
    assert client.get(f"/{page}/other").status_code == 404


def test_a_refused_line_gets_suggestions_but_never_that_of_striking_itself(service, client):
    collectors(service, "play Funding x2")

    def suggested(line, head=3):
        answer = client.get("/api/suggestions/m", query_string={"line": line, "head": head})
        return [each["line"] for each in answer.json["suggestions"]]

    assert "fix 4 buy Patron" in suggested("buy Judith")
    assert "void 5" not in suggested("end; buy Endowment")
    assert suggested("buy Judith", head=2) == []


def test_what_is_typed_already_is_no_completion(service, client):
    collectors(service)
    assert client.get("/api/completions/m?typed=abandon").json["completions"] == []


def test_the_score_goes_by_the_designers_name_for_it(service, client):
    start(service, "freeform", counters="fame, gold")
    assert client.get("/api/frames/m").json["score_name"] == "fame"


@pytest.mark.parametrize("game", ["collectors", "aether", "freeform"])
def test_the_example_of_a_new_card_can_be_logged(service, client, game):
    start(service, game)
    hints = {each["label"]: each["hint"] for each in client.get("/api/offers/m").json["typed_moves"]}
    example = hints["New card"].split("`")[1]
    assert client.post("/api/events/m", json={"line": f"card {example}"}).status_code == 201


def test_every_download_of_a_match_has_the_same_harmless_name(service, client):
    start(service, "freeform", name="../a?b")
    for address, file in (("published", "a-b.html"), ("export", "a-b.jsonl")):
        assert client.get(f"/{address}/..%2Fa%3Fb").headers["Content-Disposition"].endswith(f"={file}")
