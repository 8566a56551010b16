from io import BytesIO

import pytest
from PIL import Image

from tests.web.stocking import example, field, said, start, upload

PAGE = "/review/dusk?move=3"
AS_BLUE = 'overturn 3 place "Dusk" purple as blue drawing, green photo'


@pytest.fixture(autouse=True)
def match(service):
    example(service, "disputed-declaration", "dusk")
    return lambda: service.load("dusk").record.match


def stored_from(preview, client):
    entry = {
        name: field(preview, name)[0] for name in ("form", "ruling", "own move", "reason", "key", "head")
    }
    return client.submit(PAGE, {**entry, "step": "store"})


def test_the_page_holds_the_evidence_both_sides_and_every_reading(client):
    page = client.get("/review/dusk", follow_redirects=True)
    for words in (
        "A hint, not a verdict",
        "plainly blue",
        "It is a sunset",
        "as blue Ben wins",
        "as multi Ana wins",
    ):
        assert words in said(page)
    assert page.text.count('<figure class="graph">') == 3


def test_a_ruling_is_previewed_and_then_stored_once(client, match):
    head = match().head
    preview = client.submit(PAGE, {"form": "ruling", "ruling": AS_BLUE, "reason": "the sea; #1"})
    assert "Result: Ana wins → Ben wins." in said(preview)
    assert match().head == head
    assert [stored_from(preview, client).status_code for _ in range(2)] == [303, 303]
    assert (match().head, match().winner, match().correction(head + 1).reason) == (
        head + 1,
        "Ben",
        "the sea; #1",
    )


def test_a_ruling_previewed_before_the_match_went_on_is_previewed_again(client, service, match):
    preview = client.submit(PAGE, {"form": "ruling", "ruling": "uphold 3"})
    service.append("dusk", "Ben: reply 3 look again")
    again = stored_from(preview, client)
    assert (again.status_code, len(match().open_disputes)) == (409, 1)
    assert "look again" in said(again)
    assert stored_from(again, client).status_code == 303


def test_the_table_can_settle_with_a_move_of_its_own(client, match):
    preview = client.submit(PAGE, {"form": "ruling", "ruling": "settle", "own move": "note we split it"})
    stored_from(preview, client)
    assert (match().open_disputes, match().winner) == ([], "Ana")


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ({}, "Choose a ruling"),
        ({"ruling": "overturn"}, "Type the move"),
        ({"ruling": "overturn", "own move": "plaec red"}, "plaec"),
        ({"ruling": "uphold 3", "ruled by": "Cy"}, "Only a player"),
    ],
)
def test_a_refused_ruling_keeps_its_reason(client, entry, cause):
    answer = client.submit(PAGE, {"form": "ruling", "reason": "we agree", **entry})
    assert (answer.status_code, field(answer, "reason")) == (400, ["we agree"])
    assert cause in said(answer)


def test_a_reply_may_be_typed_over_several_lines(client, match):
    client.submit(
        PAGE, {"form": "statement", "kind": "reply", "speaker": "Ben", "statement": "no\r\n<b>way</b>"}
    )
    assert match().entries[-1].text == "Ben: reply 3 no <b>way</b>"
    assert "no <b>way</b>" in said(client.get(PAGE))


def test_a_reply_that_comes_after_the_ruling_is_kept_and_reopens_nothing(client, service, match):
    service.append("dusk", "uphold 3")
    answer = client.submit(PAGE, {"form": "statement", "kind": "reply", "statement": "one more thing"})
    assert (answer.status_code, match().open_disputes) == (400, [])
    assert "one more thing" in said(answer)


def test_any_move_of_any_game_can_be_disputed_and_read_another_way(client, service):
    start(service, "m", "adjust Ana 2")
    assert "No move is disputed" in said(client.get("/review/m"))
    client.submit("/review/m?move=2", {"form": "statement", "kind": "dispute", "statement": "it was 1"})
    page = client.get("/review/m?move=2&another=adjust Ana 1")
    assert "overturn 2 adjust Ana 1" in field(page, "ruling")
    assert field(page, "instead") == ["adjust Ana 1"]


@pytest.mark.parametrize("typed", ["plaec red", "note " + "x" * 4000], ids=["unknown", "too long"])
def test_an_unreadable_reading_stays_in_its_box(client, typed):
    answer = client.get(f"{PAGE}&another={typed}")
    assert (answer.status_code, field(answer, "another"), field(answer, "instead")) == (400, [typed], [])


def test_a_phones_photo_is_stored_upright_without_its_location(client, match):
    exif, shot = Image.Exif(), BytesIO()
    exif[0x0112], exif.get_ifd(0x8825)[1] = 6, "N"
    Image.new("RGB", (60, 40), "blue").save(shot, "JPEG", exif=exif)
    for _ in range(2):
        client.submit(PAGE, {"form": "photo", "key": "k", "photo": upload("IMG.jpg", shot.getvalue())})
    _, attached = match().timeline.photos.values()
    served = client.get(f"/photos/{attached.sha256}.jpg")
    picture = Image.open(BytesIO(served.data))
    assert (served.mimetype, picture.size, dict(picture.getexif())) == ("image/jpeg", (40, 60), {})
    assert "blue 100%" in said(client.get(PAGE))


def test_what_is_no_picture_is_refused_with_its_caption_kept(client, match):
    answer = client.submit(PAGE, {"form": "photo", "caption": "front", "photo": upload("a.jpg", "<svg/>")})
    assert (answer.status_code, field(answer, "caption"), len(match().timeline.photos)) == (400, ["front"], 1)
    assert "a.jpg is no picture" in said(answer)


def test_a_missing_photo_is_said_to_be_missing(client, service):
    service.append("dusk", f"attach 3 {'0' * 64}")
    assert "This photo is missing" in said(client.get(PAGE))
    assert client.get(f"/photos/{'0' * 64}.jpg").status_code == 404


def test_every_event_of_a_mended_match_has_a_page_or_a_reason(client, service, match):
    for line in ("overturn 3", "insert 4 note missed", "dispute 4 too many", "fix 1 version: 3"):
        service.append("dusk", line)
    statuses = [client.get(f"/review/dusk?move={n}").status_code for n in range(match().head + 2)]
    assert statuses == [400, 400, *[200] * (match().head - 2), 400, 400]
    assert "Move 3" in said(client.get("/review/dusk"))


def test_a_reading_that_only_earns_a_warning_is_not_called_illegal(client, service):
    start(service, "m", "card Oddity type=funding value=1 cost=0", "play Oddity", cards="none")
    page = said(client.get("/review/m?move=2&instead=note nothing"))
    assert "Move 3 would get a warning" in page
    assert page.count("Move 3 would be illegal") == 1


def test_taking_a_ruling_back_is_offered_and_previewed_in_words(client, service, match):
    service.append("dusk", "uphold 3")
    page = client.get(PAGE)
    assert "Take the ruling back" in said(page)
    assert "void" not in said(page)
    preview = client.submit(PAGE, {"form": "ruling", "ruling": field(page, "ruling")[-1], "ruled by": "Ben"})
    assert "Ben takes back “uphold 3”" in said(preview)


def test_a_photo_and_a_dispute_can_be_withdrawn(client, match):
    for line in field(client.get(PAGE), "ruling")[:2]:
        stored_from(client.submit(PAGE, {"form": "ruling", "ruling": line}), client)
    assert (match().timeline.photos, match().timeline.disputes) == ({}, ())


def test_a_cards_earlier_declarations_and_rulings_are_shown(client, service, recorder):
    service.append("dusk", "uphold 3 because it is a sunset")
    lines = ("order red, blue, black, green, yellow", 'Ana: place "dusk" blue drawing')
    start(service, "next week", *lines, game="art-tcg", target="5")
    told = "red drawing (dusk, move 3); uphold 3 because it is a sunset"
    assert told in said(client.get("/review/next week?move=3"))
    assert told in " ".join(recorder("review", "next week", "3").out.split())
