"""Small screens, large text, and older iPhones."""

import pytest
from playwright.sync_api import expect

from tests.web.tabletop import Thumb, collectors, start

# What Safari gained after iOS 15.4.
IOS_15 = """
delete AbortSignal.timeout; delete AbortSignal.any; delete Object.groupBy; delete Map.groupBy;
delete Promise.withResolvers; delete Array.fromAsync; delete URL.canParse; delete HTMLElement.prototype.inert;
delete HTMLFormElement.prototype.requestSubmit; delete Element.prototype.checkVisibility;
for (const name of ["toSorted", "toReversed", "toSpliced", "with"]) delete Array.prototype[name];
for (const name of ["union", "intersection", "difference"]) delete Set.prototype[name];
for (const name of ["map", "filter", "find", "toArray"]) delete Iterator.prototype[name];
"""
GALLERY = [f"{colour} photo" for colour in ("red", "blue", "green")]
LADDER = "order red, blue, black, green, yellow"


def test_held_sideways_the_table_keeps_the_screens_height(service, open_page, check_page):
    collectors(service)
    page = open_page(viewport={"width": 740, "height": 360})
    thumb = Thumb(page)
    assert page.locator("#table").bounding_box()["height"] > 290
    expect(thumb.chip("Funding ×3")).to_be_in_viewport(ratio=1)
    expect(page.locator("#end-turn")).to_be_in_viewport(ratio=1)
    check_page(page)


@pytest.mark.parametrize("text", [16, 24, 32])
def test_nothing_overflows_320_px_even_in_large_text(service, open_page, text):
    start(service, "freeform", "winner Ana", players="Ana, Ben, Cy, Dee", counters="points, gold")
    page = open_page(viewport={"width": 320, "height": 640})
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": text}})
    Thumb(page)
    edges = page.locator(":is(.masthead, .entry, .ending, .seat) :is(a, button, input):visible")
    assert max(edges.evaluate_all("all => all.map(it => it.getBoundingClientRect().right)")) <= 320
    expect(page.locator("#undo")).to_be_in_viewport(ratio=1)


def test_a_move_is_sent_with_only_what_ios_15_has(service, phone):
    collectors(service)
    phone.add_init_script(IOS_15)
    thumb = Thumb(phone)
    for tapped, move in (("Funding ×3", "Funding"), ("Buy: Judith", "Judith"), ("End turn", "end")):
        thumb.tap(tapped)
        thumb.sees(move)


def test_short_labels_tell_a_tables_numbers_apart(service, phone):
    collectors(service)
    Thumb(phone)
    numbers = [[label, "1"] for label in ("attack", "defense", "damage", "draw", "hp", "heal")]
    shorten = """async (numbers) => {
        const { shortLabels } = await import("/static/js/table/cards.js");
        return [...shortLabels([{ numbers }]).values()];
    }"""
    assert phone.evaluate(shorten, numbers) == ["a", "de", "da", "dr", "hp", "he"]


def test_a_discard_gilds_no_other_card_and_the_header_names_whom_the_buttons_log(service, phone):
    turns = [line for card in GALLERY for line in (f"Ana: place {card}", "Ben: place blue drawing")]
    start(service, "art-tcg", LADDER, *turns, "Ana: challenge red photo vs blue drawing")
    thumb = Thumb(phone)
    thumb.type("resolve")
    thumb.tap(phone.locator(".card-move", has_text="Discard").first)
    thumb.sees("discard")
    assert phone.locator(".card.changed").count() <= 1
    expect(phone.locator("#status")).to_contain_text("Ben to move")


def test_another_phones_move_leaves_the_list_where_it_was_scrolled(service, desktop):
    start(service, "freeform", *["points +1"] * 20)
    thumb, moves = Thumb(desktop), desktop.locator("#moves")
    moves.evaluate("list => (list.scrollTop = 30)")
    service.append("m", "end")
    thumb.sees("end")
    expect(moves).to_have_js_property("scrollTop", 30)
