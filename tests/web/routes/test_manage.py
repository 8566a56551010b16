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
    assert client.submit("/manage/m", {"name": "a/b"}).location == "/manage/a%2Fb"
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
