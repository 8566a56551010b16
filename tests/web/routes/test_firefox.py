"""The main journeys again, in the Firefox that is installed, over WebDriver BiDi."""

import pytest
from playwright.sync_api import expect

from tests.web.conftest import installed
from tests.web.tabletop import Thumb, collectors, in_force, logged, start

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module")
def firefox(playwright):
    browser = playwright.firefox.launch(
        channel="moz-firefox", executable_path=installed("firefox-esr", "firefox")
    )
    yield browser
    browser.close()


@pytest.fixture
def page(firefox, live):
    context, errors = firefox.new_context(base_url=live, viewport={"width": 360, "height": 740}), []
    context.on("weberror", lambda error: errors.append(error.error))
    yield context.new_page()
    context.close()
    assert errors == []


def test_a_turn_is_tapped_corrected_and_stepped_through(service, page):
    collectors(service)
    thumb = Thumb(page)
    for tapped, move in (("Funding ×3", "Funding"), ("Buy: Judith", "Judith")):
        thumb.tap(tapped)
        thumb.sees(move)
    for tapped in (page.locator(".last-move"), "Fix"):
        thumb.tap(tapped)
    page.get_by_label("What really happened").fill("buy Patron")
    page.keyboard.press("Enter")
    thumb.tap("Done")
    thumb.sees("buy Patron")
    assert logged(service)[1:] == ["play Funding x3", "buy Judith", "fix 4 buy Patron"]
    page.get_by_role("link", name="Replay").click()
    page.locator("#moves .move", has_text="buy Patron").click()
    expect(page.locator("#caption")).to_contain_text("Patron costs 2")


def test_a_match_is_started_found_and_counted(service, page):
    page.goto("/new?game=collectors")
    page.get_by_label("Player 1").fill("Ana")
    page.get_by_label("Player 2").fill("Ben")
    page.get_by_role("button", name="Start the match").click()
    page.get_by_label("Any line of the notation").fill("result Ana 20, Ben 3")
    page.keyboard.press("Enter")
    expect(page.locator("#status")).to_have_text("Ana wins")
    page.goto("/?q=Ben")
    expect(page.locator("main")).to_contain_text("Ana wins")
    page.get_by_role("link", name="Statistics").first.click()
    expect(page.locator("main")).to_contain_text("1 match")


def test_a_line_waits_for_the_server_and_goes_where_it_was_typed(service, server, page):
    start(service, "freeform")
    thumb = Thumb(page)
    server.stop()
    thumb.type("bid 1; end")
    expect(page.locator("#offline")).to_be_visible()
    service.append("m", "bid 2")
    server.start()
    page.reload()
    thumb.tap(thumb.way("where it was tapped"))
    thumb.sees("bid 2")
    assert in_force(service) == ["Ana: bid 1", "Ana: end", "Ben: bid 2"]
