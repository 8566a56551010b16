"""Nothing that was picked or typed is dropped."""

import pytest
from playwright.sync_api import expect

from tests.web.tabletop import RESTED, Thumb, collectors, in_force, logged, start

LADDER = ("blue", "red", "green", "black", "yellow")


@pytest.fixture
def half_picked(service, phone):
    """Two cards of a group of art are picked."""
    collectors(service, "gap", "sync turn Ana")
    thumb = Thumb(phone)
    thumb.tap("Play art")
    for card in ("Judith", "Cradle"):
        thumb.tap(thumb.chip(card))
    return thumb


@pytest.mark.parametrize(("answer", "kept"), [("Log it", ["Ana: play Judith, Cradle"]), ("Drop it", [])])
def test_end_turn_asks_about_what_is_picked(service, half_picked, answer, kept):
    half_picked.tap("End turn")
    half_picked.tap(answer)
    if kept:
        half_picked.tap("It stands")
    half_picked.sees("end")
    assert in_force(service)[3:] == [*kept, "Ana: end"]
    expect(half_picked.page.locator(".progress")).to_have_count(0)


def test_a_pick_stays_in_its_turn_when_another_phone_ends_it(service, half_picked):
    service.append("m", "end")
    expect(half_picked.page.locator("#question")).to_contain_text("The turn has passed")
    half_picked.tap("Log it")
    half_picked.tap(half_picked.way("where it was tapped"))
    half_picked.sees("end")
    assert in_force(service)[3:] == ["Ana: play Judith, Cradle", "Ana: end"]


def test_a_pick_outlives_another_tab_and_a_reload(half_picked):
    half_picked.tap("More")
    half_picked.page.reload()
    expect(half_picked.page.locator(".progress")).to_contain_text("play Judith, Cradle")
    expect(half_picked.page.locator("#choices [aria-pressed=true]")).to_have_count(2)


def test_more_leaves_a_half_typed_line_alone(service, phone):
    start(service, "freeform")
    thumb = Thumb(phone)
    thumb.box.fill("bid 1")
    thumb.tap("Note")
    phone.keyboard.type("slow, because of the draft\n")
    thumb.sees("slow")
    expect(thumb.box).to_have_value("bid 1")
    assert logged(service) == ["note slow, because of the draft"]


def test_a_sheet_keeps_its_words_through_a_switch_a_tap_outside_and_a_reload(service, phone):
    start(service, "freeform", "bid 1", "bid 2")
    thumb, first = Thumb(phone), phone.locator("#moves .move", has_text="bid 1")
    thumb.tap(first)
    thumb.tap("Note")
    phone.keyboard.type("low because of the rain")
    thumb.tap("Fix")
    expect(phone.get_by_label("What really happened")).to_have_attribute("autocorrect", "off")
    phone.keyboard.type("0")
    phone.wait_for_function(RESTED)
    phone.mouse.click(5, 5)
    expect(phone.get_by_role("dialog")).to_be_hidden()
    phone.reload()
    thumb.tap(first)
    expect(phone.get_by_label("Your remark")).to_have_value("low because of the rain")
    phone.get_by_label("Who says so").select_option("Ben")
    thumb.tap("Add the note")
    expect(phone.locator("#moves")).to_contain_text("rain")
    thumb.tap(first)
    expect(phone.get_by_label("What really happened")).to_have_value("bid 10")
    thumb.tap(phone.get_by_role("dialog").locator("[type=submit]"))
    thumb.tap("Done")
    assert logged(service)[2:] == ["insert 3 Ben: note low because of the rain", "Ben: fix 2 bid 10"]


def test_an_insert_is_confirmed_as_its_speakers(service, client):
    start(service, "freeform", "bid 1")
    (row,) = client.post("/api/events/m", json={"line": "Ben: insert 2 bid 0"}).json["events"]
    assert (row["player"], row["text"]) == ("Ben", "insert 2 bid 0")


@pytest.fixture
def plain(open_page):
    return open_page(java_script_enabled=False)


def test_without_javascript_the_ladder_keeps_its_order_and_the_box_its_text(service, plain):
    start(service, "art-tcg")
    plain.goto("/log/m")
    plain.get_by_label("Any line of the notation").fill("note half")
    for place, colour in enumerate(LADDER, 1):
        plain.get_by_label(f"Order colours: The ladder, top first {place}").select_option(colour)
    plain.get_by_role("button", name="End turn").click()
    expect(plain.locator("#news")).to_contain_text("Something is picked")
    plain.get_by_role("button", name="Order colours").click()
    expect(plain.get_by_label("Any line of the notation")).to_have_value("note half")
    assert logged(service) == [f"order {', '.join(LADDER)}"]


def test_without_javascript_a_monster_shows_its_numbers(service, client):
    start(service, "aether", "summon Imp", cards="sample")
    assert "Imp#1 (attack " in client.get("/log/m").text


def test_without_javascript_a_stale_move_is_put_where_it_was_tapped(service, plain):
    start(service, "freeform")
    plain.goto("/log/m")
    service.append("m", "end")
    plain.get_by_label("Any line of the notation").fill("bid 1")
    plain.keyboard.press("Enter")
    plain.get_by_role("button", name="Put it where it was tapped").click()
    expect(plain.get_by_label("Any line of the notation")).to_have_value("")
    assert in_force(service) == ["Ana: bid 1", "Ana: end"]
