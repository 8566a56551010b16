import html
import re

import pytest
from playwright.sync_api import expect

from recorder.files.starters import BLANK_PAGE, starter_names, starter_text
from tests.web.stocking import field, picture, said, start, upload

FOUR = {f"player {seat}": name for seat, name in enumerate(("Ana", "Ben", "Cy", "Dee"))}
HEARTS = starter_text("hearts")


def text_in(page, name):
    return html.unescape(re.search(rf'name="{name}"[^>]*>\n(.*?)</textarea>', page.text, re.DOTALL)[1])


@pytest.mark.slow
@pytest.mark.parametrize("starter", [None, *starter_names()])
def test_every_starting_point_can_be_tried_at_a_scratch_table_that_stores_nothing(client, db, starter):
    page = client.get("/rules", query_string={"starter": starter})
    texts = {name: text_in(page, name) for name in ("rules", "card text")}
    assert "Read back" in said(page)
    table = client.submit("/new", {**texts, "step": "scratch"}).location
    assert "nothing here is kept" in said(client.get(table))
    assert client.post(table.replace("/log/", "/api/events/"), json={"line": "note hi"}).status_code == 201
    assert (client.get("/api/matches").json["total"], db.exists()) == (0, False)


def test_a_starter_is_started_like_any_game(client, service):
    assert "Hearts 4 players" in said(client.get("/new"))
    client.submit("/new?game=hearts", {"name": "m", **FOUR, "option target": "50"})
    header = service.load("m").record.match.header
    assert (header.rules, header.options["target"]) == (HEARTS, "50")


def test_a_mistake_is_shown_with_its_line_and_starts_no_match(client, service):
    mistaken = HEARTS.replace("to trick", "to trik", 1)
    line = mistaken[: mistaken.index("trik")].count("\n") + 1
    page = client.submit("/rules", {"rules": mistaken, "step": "check"})
    assert (f"Line {line}:" in said(page), text_in(page, "rules")) == (True, mistaken)
    assert client.submit("/new", {"rules": mistaken, "name": "m", **FOUR}).status_code == 400
    assert service.store().matches() == []


@pytest.mark.slow
def test_random_games_find_a_dead_end(client):
    rules = (
        "rules 1\ngame Stuck, for 2 players\ncounter points: each player\n"
        'phase play:\n    move rest:\n        rule never "Nobody rests": points > 0\n'
    )
    assert "dead end" in said(client.submit("/rules", {"rules": rules, "step": "trial"}))


def test_a_rematch_changes_the_rules_and_shows_what_differs(client, service):
    start(service, "m", game="hearts", players="Ana, Ben, Cy, Dee")
    changed = text_in(client.get("/rules?like=m"), "rules").replace("target = 100", "target = 60")
    form = client.submit("/new?like=m", {"rules": changed.replace("\n", "\r\n"), "step": "open"})
    assert re.search(r"− option target = 100.*\+ option target = 60", said(form))
    entry = {name: field(form, name) for name in ("rules", "name", "option target", *FOUR)}
    assert client.submit("/new?like=m", entry).status_code == 303
    header = service.load("m 2").record.match.header
    assert (header.rules, header.options["target"]) == (changed, "60")


def test_files_are_loaded_into_the_editor_and_saved_from_it(client):
    files = {"rules file": upload("h.rules", HEARTS), "card file": upload("c.csv", "Name;Count\nMule;2\n")}
    page = client.submit("/rules", {"step": "load", **files})
    assert (text_in(page, "rules"), "Mule" in text_in(page, "card text")) == (HEARTS, True)
    assert client.submit("/rules", {"rules": HEARTS, "step": "save rules"}).text == HEARTS


def test_a_sheet_is_imported_with_its_rules_file(client, service):
    sheet = "rules: my.rules\nplayers: Ana, Ben, Cy, Dee\nAna: play 2C\n"
    answer = client.submit("/import", {"files": [upload("m.txt", sheet), upload("my.rules", HEARTS)]})
    assert (answer.status_code, service.load("m").record.match.header.rules) == (200, HEARTS)


def test_the_readings_of_a_rules_game_are_its_other_legal_moves(client, service):
    hand = "2D, 3D, 4D, 5D, 6D, 7D, 8D, 9D, 10D, JD, 3C, 4C, 5C"
    start(
        service,
        "m",
        f"show Ben {hand}",
        "Ana: play 2C",
        "play 2D",
        game="hearts",
        players="Ana, Ben, Cy, Dee",
    )
    offered = field(client.get("/review/m?move=4"), "ruling")
    assert offered == [f"fix 4 play {card}" for card in ("3C", "4C", "5C")]


def test_a_mistake_is_marked_in_its_line_and_a_reload_loses_nothing(phone, service, check_page):
    phone.goto("/rules")
    rules = phone.get_by_role("textbox", name="The rules")
    typed = rules.input_value() + "zone pile: sideways\n"
    rules.fill(typed)
    phone.get_by_label("The card list").fill("name,points\nMule,2")
    expect(phone.locator("#lines .mistaken")).to_have_text("zone pile: sideways")
    phone.reload()
    expect(rules).to_have_value(typed)
    expect(phone.get_by_role("button", name="Start a match")).to_be_disabled()
    check_page(phone)
    rules.fill(typed.replace("sideways", "hidden"))
    phone.get_by_role("button", name="Start a match").click()
    phone.get_by_label("Player 1").fill("Ana")
    phone.get_by_label("Player 2").fill("Ben")
    phone.get_by_role("button", name="Start the match").dblclick()
    phone.wait_for_url("**/log/*")
    [stored] = service.store().matches()
    header = service.replay(stored).match.header
    assert ("pile: hidden" in header.rules, header.cards[0].name) == (True, "Mule")


def test_a_card_that_is_changed_for_a_rematch_keeps_its_picture(client, service):
    files = [upload("cards.csv", "name,count,picture\nMule,2,mule.png\n"), upload("mule.png", picture("red"))]
    table = {"rules": BLANK_PAGE, "player 0": "Ana", "player 1": "Ben"}
    client.submit("/new", {**table, "name": "m", "card list": files})
    changed = text_in(client.get("/rules?like=m"), "card text").replace("Mule", "Donkey")
    client.submit("/new?like=m", {**table, "name": "n", "card text": changed, "cards": "typed"})
    [card] = service.load("n").record.match.header.cards
    assert (card.name, service.store().has_photo(card.picture)) == ("Donkey", True)
