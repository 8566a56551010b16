from io import BytesIO
from random import Random
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest

from recorder.files.examples import examples_folder
from recorder.files.photos import attach_line
from recorder.store.service import Service
from schemas import limits
from tests.web.stocking import field, said, start, upload
from web.app import create_app

SHEET = "game: collectors\nplayers: Ana, Ben\ncards: lists/my cards.txt\n\nplay Coin\n"
CARDS = "name,type,count,cost,value\nCoin,funding,20,0,1\n"
PLAIN = "game: collectors\nplayers: Ana, Ben\n\n"


@pytest.fixture
def send(client):
    return lambda *files, **more: client.submit("/import", {"files": [upload(*f) for f in files], **more})


def names(service):
    return [stored.name for stored in service.store().matches()]


def zipped(files, method=ZIP_DEFLATED):
    buffer = BytesIO()
    with ZipFile(buffer, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def test_a_sheet_finds_its_card_list_in_the_same_upload_even_one_that_ends_in_txt(send, service):
    answer = send(("My Cards.txt", CARDS), ("one.txt", SHEET), name="first")
    assert (answer.status_code, names(service)) == (200, ["first"])
    assert 'Stored as "first": 2 events. No violations' in said(answer)


def test_a_forgotten_card_list_can_be_sent_after_its_sheet(send, service):
    refused = send(("one.txt", SHEET))
    assert refused.status_code == 400
    assert 'Line 3: "lists/my cards.txt" is not among the uploaded files' in said(refused)
    assert send(("my cards.txt", CARDS), **{"held files": field(refused, "held files")}).status_code == 200
    assert names(service) == ["one"]


def test_a_sheet_cannot_name_a_file_of_the_server(send, service, tmp_path):
    (tmp_path / "cards.csv").write_text(CARDS)
    answer = send(("one.txt", SHEET.replace("lists/my cards.txt", str(tmp_path / "cards.csv"))))
    assert (answer.status_code, names(service)) == (400, [])


def test_a_log_brings_its_photos_whatever_they_are_called(send, service):
    [photo] = (examples_folder() / "disputed-declaration.photos").iterdir()
    log = (examples_folder() / "disputed-declaration.jsonl").read_bytes()
    send(("dusk.jsonl", log), ("IMG_1.jpg", photo.read_bytes()))
    assert service.store().has_photo(photo.stem)


def test_one_bad_file_stops_no_other_and_has_each_bad_line_named(send, service):
    answer = send(("bad.txt", PLAIN + "fly\nend\nswim\n"), ("good.txt", PLAIN + "end\n"))
    assert (answer.status_code, names(service)) == (400, ["good"])
    assert "Line 4:" in said(answer)
    assert "Line 6:" in said(answer)


def test_a_diverged_copy_is_kept_under_another_name(send, service):
    send(("one.txt", PLAIN + "end\n"))
    refused = send(("one.txt", PLAIN + "abandon\n"))
    assert "To keep both, import it under another name." in said(refused)
    send(name="other", **{"held files": field(refused, "held files")})
    assert names(service) == ["one", "other"]


def test_a_zip_made_on_a_mac_imports(send, service):
    files = {"a/one.txt": SHEET, "a/lists/my cards.txt": CARDS, "__MACOSX/a/._one.txt": b"\0\5\x16\7"}
    assert send(("a.zip", zipped(files))).status_code == 200
    assert names(service) == ["one"]


REFUSED = {
    "Choose a log": lambda: [("cards.csv", CARDS)],
    "not UTF-8": lambda: [("one.txt", PLAIN.encode("utf-16"))],
    "20 MB for a file": lambda: [("one.txt", b"#" * (limits.FILE_BYTES + 1))],
    "10,000 events": lambda: [("one.txt", PLAIN + "end\n" * limits.EVENTS)],
    "16": lambda: [("one.jsonl", "[" * 100_000)],
    "Two different files": lambda: [("one.txt", PLAIN), ("ONE.txt", PLAIN + "end")],
    "can't be opened as a zip": lambda: [("a.zip", zipped({"one.txt": PLAIN})[:-9])],
    "Unpack it": lambda: [("a.zip", zipped({"one.txt": PLAIN}, ZIP_BZIP2))],
    "Unpacked, a.zip is past": lambda: [("a.zip", zipped({"one.txt": b"#" * (limits.FILE_BYTES + 1)}))],
    "15,000 files": lambda: [("a.zip", b"PK\1\2" * 15_001)],
}


@pytest.mark.slow
@pytest.mark.parametrize("cause", REFUSED)
def test_a_refused_upload_names_its_cause_on_the_form(send, service, cause):
    answer = send(*REFUSED[cause](), name="kept")
    assert (answer.status_code, names(service), field(answer, "name")) == (400, [], ["kept"])
    assert cause in said(answer)


def test_one_name_is_refused_for_two_matches(send, service):
    assert "A name fits one match" in said(send(("a.txt", PLAIN), ("b.txt", PLAIN), name="both"))
    assert names(service) == []


@pytest.mark.slow
def test_an_export_with_more_photos_than_one_file_may_hold_imports(send, client, service, tmp_path):
    start(service, "m", "end")
    photos = [Random(seed).randbytes(4_200_000) for seed in range(15)]
    for photo in photos:
        service.append("m", attach_line(2, photo), photo=photo)
    elsewhere = Service(tmp_path / "elsewhere.db")
    exported = client.get("/export/m").data
    client.application.extensions.update(create_app(elsewhere).extensions)
    assert send(("m.zip", exported)).status_code == 200
    assert elsewhere.load("m").record.findings == []


def test_a_forgotten_photo_can_be_sent_after_its_log(send, service):
    [photo] = (examples_folder() / "disputed-declaration.photos").iterdir()
    send(("dusk.jsonl", (examples_folder() / "disputed-declaration.jsonl").read_bytes()))
    assert send(("IMG_1.jpg", photo.read_bytes())).status_code == 200
    assert service.store().has_photo(photo.stem)


def test_a_mended_sheet_is_offered_as_corrections_to_its_match(send, service):
    send(("one.txt", PLAIN + "adjust Ana 1\nend\nend\nend\n"))
    offered = send(("one.txt", PLAIN + "adjust Ana 2\nend\nend\nend\n"))
    assert "fix 2 adjust Ana" in said(offered)
    send(mend=field(offered, "mend"), **{"held files": field(offered, "held files")})
    assert service.load("one").record.match.scores["Ana"] == 2


def test_each_sheet_of_a_zip_reads_the_card_list_of_its_own_folder(send, service):
    files = {f"{name}/{name}.txt": SHEET.replace("Coin", name) for name in ("Euro", "Yen")}
    files |= {f"{name}/lists/my cards.txt": CARDS.replace("Coin", name) for name in ("Euro", "Yen")}
    assert send(("a.zip", zipped(files))).status_code == 200
    assert [service.load(name).record.match.header.cards[0].name for name in names(service)] == [
        "Euro",
        "Yen",
    ]
