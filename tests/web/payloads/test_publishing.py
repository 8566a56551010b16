import re
from base64 import b64decode

import pytest
from playwright.sync_api import expect

from recorder.files.examples import examples_folder
from recorder.files.exporting import log_of
from tests.web.tabletop import example, start

DISPUTED = "disputed-declaration.jsonl"


def test_the_published_file_steps_through_a_match_with_no_request(
    service, recorder, page, tmp_path, check_page
):
    example(service, DISPUTED)
    record = service.append("m", "uphold 3 because the sky is red").after
    assert recorder("publish", "m", "-o", "m.html").status == 0
    address, requests = (tmp_path / "m.html").as_uri(), []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(f"{address}#2")
    page.get_by_role("button", name="Next move").click()
    expect(page.locator("#table .card.changed").first).to_contain_text("Dusk")
    expect(page.locator("#caption img")).not_to_have_js_property("naturalWidth", 0)
    expect(page.locator("#record")).to_contain_text("because the sky is red")
    expect(page.locator("#record")).to_contain_text(record.events[-1].fingerprint)
    expect(page.get_by_role("button", name="Fix")).to_have_count(0)
    assert [url.partition("#")[0] for url in requests] == [address]
    check_page(page)


def test_when_asked_the_file_holds_the_log_byte_for_byte(service, client):
    record = example(service, DISPUTED)
    download = client.get("/published/m?log=yes")
    assert download.headers["Content-Disposition"] == "attachment; filename=m.html"
    held = re.search(r'data:application/jsonl;base64,([^"]+)', download.text)[1]
    assert b64decode(held).decode() == log_of(record)


def test_a_note_cannot_add_markup_to_the_file(service, client):
    start(service, "freeform", "note </script><!--<h6>", "dispute 2 <h6>", version="<h6>")
    assert "<h6>" not in client.get("/published/m").text


def test_a_sheet_is_published_without_a_store(recorder, db, tmp_path):
    assert (
        recorder("publish", examples_folder() / "sheets/game1.txt", "-o", "one.html", "--with-log").status
        == 0
    )
    assert "sealed as this page was made" in (tmp_path / "one.html").read_text(encoding="utf-8")
    assert not db.exists()


def test_only_an_earlier_page_of_the_same_match_is_replaced_unasked(service, recorder):
    start(service, "freeform", "end")
    start(service, "freeform", "points +1", name="other")
    assert [recorder("publish", "m", "-o", "m.html").status for _ in range(2)] == [0, 0]
    refused = recorder("publish", "other", "-o", "m.html")
    assert (refused.status, "--force" in refused.err) == (2, True)
    assert recorder("publish", "other", "-o", "m.html", "--force").status == 0


def test_a_file_that_is_no_page_is_refused(service, recorder):
    start(service, "freeform")
    for output, reason in (("m.jsonl", "must end in .html"), ("nowhere/m.html", "can't be written")):
        refused = recorder("publish", "m", "-o", output)
        assert (refused.status, reason in refused.err) == (2, True)


def test_a_page_holds_only_what_it_shows(service, recorder, tmp_path):
    (tmp_path / "cards.csv").write_text("name,text,Royalty\nMule,Carries,owed to Cy\nUnplayed Dragon,,none\n")
    sheet = "game: freeform\ndesign: D\nplayers: Ana, Ben\ncards: cards.csv\nplay Mule to board\n"
    (tmp_path / "m.txt").write_text(f"{sheet}dispute 2 Ana cheats\nreply 2 I never cheat\nvoid 3\n")
    assert recorder("publish", "m.txt", "-o", "m.html").status == 0
    page = (tmp_path / "m.html").read_text(encoding="utf-8")
    assert "Carries" in page
    assert [words for words in ("owed to", "Unplayed", "cheat", "application/jsonl") if words in page] == []


@pytest.mark.parametrize("query", ["", "?log=yes"])
def test_a_withdrawn_photo_is_not_published(service, client, query):
    [attached] = example(service, DISPUTED).match.timeline.photos
    assert "data:image/jpeg" in client.get(f"/published/m{query}").text
    service.append("m", f"void {attached}")
    assert "data:image/jpeg" not in client.get(f"/published/m{query}").text


def test_neither_a_namesake_nor_an_older_copy_replaces_a_page(recorder, tmp_path):
    def publish(*moves):
        (tmp_path / "game.txt").write_text(
            "\n".join(("game: freeform", "design: D", "players: A, B", *moves))
        )
        return recorder("publish", "game.txt", "-o", "game.html").status

    assert [publish("points +1"), publish("points +1", "end")] == [0, 0]
    assert [publish("points +1"), publish("points +2", "end", "end")] == [2, 2]


@pytest.mark.parametrize(
    ("game", "cards", "move"),
    [
        ("aether", "name,type,attack,defense,hp,Royalty\nImp,monster,1,1,1,owed to Cy", "summon Imp x2"),
        ("collectors", 'name,type,cost,value,Royalty\nImp,funding,1,1,"dear,\nowed to Cy"', "row Imp"),
    ],
)
def test_no_game_publishes_the_designers_own_columns_unasked(recorder, tmp_path, game, cards, move):
    (tmp_path / "cards.csv").write_text(cards)
    (tmp_path / "m.txt").write_text(f"game: {game}\nplayers: Ana, Ben\ncards: cards.csv\n{move}\n")
    recorder("publish", "m.txt", "-o", "plain.html")
    recorder("publish", "m.txt", "-o", "whole.html", "--with-log")
    pages = [(tmp_path / name).read_text(encoding="utf-8") for name in ("plain.html", "whole.html")]
    assert ["owed to Cy" in page for page in pages] == [False, True]
