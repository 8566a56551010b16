import pytest
from playwright.sync_api import expect

from schemas import limits
from tests.web.stocking import example, start


def file(name, content):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}


def test_the_disputed_declaration_is_ruled_on(page, service, check_page):
    example(service, "disputed-declaration", "a/../Düsk?")
    page.goto("/")
    page.get_by_role("link", name="1 open dispute").click()
    expect(page.get_by_role("img", name="Photo 1 of move 3")).not_to_have_js_property("naturalWidth", 0)
    page.get_by_text("Reply", exact=True).click()
    page.get_by_label("The reply").fill("Half of it is sea.")
    page.get_by_role("button", name="Add the reply").click()
    expect(page.locator("blockquote").last).to_contain_text("Ben replies")
    check_page(page)

    page.get_by_role("radio", name="as blue place").check()
    page.get_by_label("The reason").fill("the sea wins")
    page.get_by_role("button", name="Preview it").click()
    page.get_by_role("button", name="Change it").click()
    expect(page.get_by_role("radio", name="as blue place")).to_be_checked()
    page.get_by_role("button", name="Preview it").click()
    expect(page.get_by_text("Result: Ana wins → Ben wins.")).to_be_visible()
    check_page(page)
    assert service.load("a/../Düsk?").record.match.winner == "Ana"

    page.get_by_role("button", name="Store it").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("overturned")
    page.wait_for_load_state()
    check_page(page)
    match = service.load("a/../Düsk?").record.match
    assert (match.winner, match.entries[-1].reason) == ("Ben", "the sea wins")


def test_a_first_match_is_started_with_a_card_list_that_needs_settling(page, service, check_page):
    page.goto("/")
    check_page(page)
    page.get_by_role("link", name="Start a match").click()
    page.get_by_role("link", name="deck-builder").click()
    page.get_by_label("Player 1").fill("Ana")
    page.get_by_label("Player 2").fill("Ben")
    cards = b"Karte,Type,Count,Cost,Value\nGeld,funding,20,0,1\n"
    page.get_by_label("Your card list").set_input_files(file("karten.csv", cards))
    page.get_by_role("button", name="Start the match").click()
    expect(page.get_by_role("alert")).to_be_in_viewport()
    check_page(page)
    page.get_by_label("Column").fill("name=Karte")
    page.get_by_role("button", name="Start the match").click()
    page.wait_for_url("**/log/*")
    assert service.load("collectors 1").record.match.header.cards[0].name == "Geld"


def test_a_file_past_the_limit_is_never_sent(phone, tmp_path):
    large = tmp_path / "large.txt"
    large.write_bytes(b"#" * (limits.FILE_BYTES + 1))
    phone.goto("/import")
    field = phone.locator("[name=files]")
    field.set_input_files(large)
    expect(field).to_have_js_property("validationMessage", "large.txt is past the limit of 20 MB for a file.")


@pytest.mark.parametrize(("screen", "theme"), [("phone", "dark"), ("desktop", "light")])
def test_every_page_is_accessible_and_fits_its_screen(open_page, service, check_page, screen, theme):
    example(service, "disputed-declaration", "dusk")
    service.append("dusk", "dispute 4 and this one too")
    start(service, "W" * 200, "buy Patron", players=f"{'A' * 60}, Ben", version="v" * 80)
    page = open_page(screen, color_scheme=theme)
    forms = ["/new", "/new?game=freeform", "/import"]
    long_names = [f"/manage/{'W' * 200}", f"/review/{'W' * 200}?move=2"]
    for address in ("/", *forms, "/review/dusk", "/review/dusk?move=3", *long_names):
        page.goto(address)
        check_page(page)


@pytest.mark.parametrize(("width", "height", "text"), [(320, 568, 16), (320, 568, 28), (740, 360, 16)])
def test_every_page_fits_a_small_screen_large_text_and_a_phone_held_sideways(
    open_page, service, width, height, text
):
    example(service, "disputed-declaration", "dusk")
    page = open_page(viewport={"width": width, "height": height}, is_mobile=False)
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": text}})
    widths = {}
    for address in (
        *("/?player=Ana", "/new", "/new?game=aether", "/new?like=dusk", "/rules", "/import"),
        *("/manage/dusk", "/review/dusk?move=3", "/matches/dusk#3"),
    ):
        page.goto(address)
        widths[address] = page.evaluate("document.documentElement.scrollWidth")
    assert widths == dict.fromkeys(widths, width)
    assert page.locator("#table").bounding_box()["height"] > (0.8 * height if width > height else 170)
