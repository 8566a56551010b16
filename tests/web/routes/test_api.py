import json

import pytest

from recorder.files.exporting import log_of
from tests.oversized import LINES
from tests.web.stocking import example, start

ROW = "row Patron, Mona Lisa, Scandal, Night Watch, Grant"


@pytest.fixture
def send(client, service):
    start(service, "m", ROW)
    return lambda line, **more: client.post("/api/events/m", json={"line": line, **more})


def head(service):
    return service.find("m").head


def test_a_line_is_stored_and_echoed_in_whole_words(send):
    answer = send("play 3 fund; buy pat", head=2)
    assert (answer.status_code, answer.json["outcome"], answer.json["head"]) == (201, "stored", 4)
    events = [(event["event"], event["player"], event["text"]) for event in answer.json["events"]]
    assert events == [(3, "Ana", "play Funding x3"), (4, "Ana", "buy Patron")]


def test_a_resent_request_stores_once_even_after_the_match_went_on(send, service):
    first = send("end", key="k", head=2)
    send("end")
    again = send("end", key="k", head=2)
    assert (again.status_code, again.json) == (200, first.json | {"outcome": "repeated"})
    assert head(service) == 4


def test_a_violation_is_stored_only_once_it_stands(send, service):
    refused = send("buy Patron", key="k")
    assert (refused.status_code, refused.json["outcome"], refused.json["head"]) == (422, "violation", 2)
    assert refused.json["events"][0]["findings"][0]["code"] == "not-enough-value"
    assert head(service) == 2
    assert send("buy Patron", key="k", stands=True).status_code == 201


def test_a_stale_line_is_told_what_it_missed(send, service):
    send("play Funding; end")
    stale = send("play Funding", head=2)
    assert (stale.status_code, stale.json["head"]) == (409, 4)
    assert [event["text"] for event in stale.json["events"]] == ["play Funding", "end"]
    assert head(service) == 4


def test_a_preview_tells_what_a_correction_would_change_and_stores_nothing(send, service):
    send("adjust Ana 2")
    preview = send("void 3", preview=True)
    assert (preview.status_code, preview.json["head"], head(service)) == (200, 3, 3)
    assert "Ana's score: 2 → 0." in preview.json["changes"]
    assert send("void 3").json["changes"] == preview.json["changes"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"line": "by Patron"}, "by"),
        ({"line": "# only a comment"}, "no move"),
        *(({"line": line}, limit) for line, limit in LINES.values()),
        ({"line": "end\nend"}, "one line"),
        ({"line": "note \ud800"}, "not text"),
        ({"line": 7}, "`line`"),
        ({}, "`line`"),
        ([], "Invalid input"),
        ({"line": "end", "head": 2.5}, "`head`"),
        ({"line": "end", "stands": "no"}, "`stands`"),
        ({"line": "end", "key": "k" * 101}, "`key`"),
        ({"line": "end", "haed": 2}, "`haed`"),
        ({"line": "end", "\ud800": 2}, "Unknown field"),
    ],
)
def test_an_unreadable_request_names_its_cause(send, client, service, body, cause):
    answer = client.post("/api/events/m", data=json.dumps(body), content_type="application/json")
    assert (answer.status_code, answer.json["outcome"], head(service)) == (400, "unreadable", 2)
    assert cause in answer.json["message"]


@pytest.mark.parametrize(
    ("body", "status"), [("{", 400), ("[" * 100_000, 400), (b"\xff", 400), (" " * 300_000, 413)], ids=range(4)
)
def test_a_body_that_is_no_json_is_refused_in_json(send, client, body, status):
    answer = client.post("/api/events/m", data=body, content_type="application/json")
    assert (answer.status_code, answer.json["outcome"]) == (status, "refused")


def test_the_report_is_that_of_the_command(client, service, recorder):
    example(service, "game3")
    assert client.get("/api/report/game3").json == json.loads(recorder("replay", "game3", "--json").out)


def test_the_events_are_those_of_the_log(client, service):
    example(service, "game3")
    log = [json.loads(line) for line in log_of(service.load("game3").record).splitlines()]
    assert client.get("/api/events/game3").json == {"head": len(log), "events": log}
    assert client.get("/api/events/game3?after=100").json["events"] == log[100:]
    assert client.get("/api/events/game3?after=last").status_code == 400


@pytest.mark.parametrize("address", ["/api/matches", "/api/report/m", "/api/frames/m", "/api/events/m"])
def test_a_poll_gets_no_body_until_the_match_goes_on(send, client, address):
    seen = {"If-None-Match": client.get(address).headers["ETag"]}
    assert client.get(address, headers=seen).status_code == 304
    send("end")
    assert client.get(address, headers=seen).status_code == 200


def test_over_http_a_match_is_never_a_file(client, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "sheet.txt").write_text("game: collectors\nplayers: Ana, Ben\n")
    answer = client.get("/api/report/sheet.txt")
    assert (answer.status_code, answer.json["outcome"]) == (404, "refused")


def test_a_body_that_is_nested_without_end_is_told_the_limit(send, client):
    answer = client.post("/api/events/m", data="[" * 100_000, content_type="application/json")
    assert "16 levels deep" in answer.json["message"]


def test_a_line_typed_after_an_event_that_the_store_lacks_is_stale_at_the_same_head(send):
    first = send("end").json
    assert send("end", after="3-" + "0" * 16).status_code == 409
    second = send("end", after=first["fingerprint"]).json
    assert (second["outcome"], second["follows"]) == ("stored", first["fingerprint"])
