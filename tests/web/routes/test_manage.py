import re

import pytest

from recorder.files.examples import examples_folder
from tests.web.stocking import example, field, said, start, upload


def test_a_log_is_exported_byte_for_byte(client, service):
    example(service, "game3")
    answer = client.get("/export/game3")
    assert answer.headers["Content-Disposition"] == "attachment; filename=game3.jsonl"
    assert answer.data == (examples_folder() / "game3.jsonl").read_bytes()


@pytest.mark.parametrize(("name", "kind"), [("game3", "txt"), ("disputed-declaration", "jsonl")])
def test_a_match_with_side_files_is_a_zip_that_imports_again(client, service, name, kind):
    example(service, name, 'a/b "#1"; é')
    answer = client.get(f"/export/a%2Fb%20%22%231%22%3B%20é?format={kind}")
    assert answer.mimetype in ("application/zip", "application/x-zip-compressed")
    assert (
        client.submit("/import", {"files": upload("m.zip", answer.data), "name": "copy"}).status_code == 200
    )
    first, copy = (service.replay(stored) for stored in service.store().matches())
    assert (copy.match.scores, copy.findings) == (first.match.scores, first.findings)


def test_an_unknown_format_is_refused_with_the_known_ones(client, service):
    start(service, "m")
    assert "jsonl, txt or csv" in said(client.get("/export/m?format=pdf"))


def test_renaming_and_archiving_change_no_event(client, service):
    start(service, "m", "end")
    before = service.load("m").record.events
    assert client.submit("/manage/m", {"name": "a/b"}).location == f"/manage/{service.find('a/b').address}"
    for wish in ("yes", "no"):
        client.submit("/manage/a%2Fb", {"archived": wish})
        assert service.find("a/b").archived == (wish == "yes")
    assert service.load("a/b").record.events == before


def test_a_taken_name_is_refused_and_kept_in_its_field(client, service):
    start(service, "m")
    start(service, "taken")
    answer = client.submit("/manage/m", {"name": "taken"})
    assert (answer.status_code, field(answer, "name")) == (400, ["taken"])
    assert "already called" in said(answer)


def test_an_old_page_and_its_links_mean_their_match_whatever_takes_its_name(client, service):
    start(service, "tonight", "adjust Ana 7")
    page = client.get("/manage/tonight").text
    service.rename("tonight", "friday")
    assert "friday" in said(client.get("/matches/tonight"))
    start(service, "tonight")
    client.submit(re.search(r'action="([^"]+)"', page)[1], {"archived": "yes"})
    assert [stored.name for stored in service.store().matches() if stored.archived] == ["friday"]
    assert "friday archived" in said(client.get(re.search(r'href="(/matches/[^"]+)"', page)[1])).replace(
        "in progress ", ""
    )


def test_only_a_match_with_no_moves_can_be_deleted(client, service):
    start(service, "empty")
    start(service, "played", "end")
    assert [field(client.get(f"/manage/{name}"), "delete") for name in ("empty", "played")] == [["yes"], []]
    statuses = [
        client.submit(f"/manage/{name}", {"delete": "yes"}).status_code for name in ("empty", "played")
    ]
    assert (statuses, [stored.name for stored in service.store().matches()]) == ([303, 400], ["played"])
