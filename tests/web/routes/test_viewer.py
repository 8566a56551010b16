import re

import pytest
from playwright.sync_api import expect

from tests.web.tabletop import collectors, example, logged, start

MARKUP = "</script><img src=x onerror=alert(1)>"


def is_at(page, event):
    expect(page.locator(".caption-move .number")).to_have_text(str(event))


def press(page, name):
    page.get_by_role("button", name=name).first.click()


@pytest.mark.parametrize("sheet", ["game3", "art-challenge", "aether-fight", "three-players"])
def test_every_frame_of_a_match_shows_the_table_that_the_rules_give(service, desktop, sheet):
    match = example(service, f"sheets/{sheet}.txt").match
    desktop.goto("/matches/m")
    is_at(desktop, 1)
    shown = desktop.evaluate(
        """(moves) => Array.from({ length: moves }, () => {
            document.querySelector("[data-step=next]").click();
            return [...document.querySelectorAll("#table .card-name")].map((it) => it.textContent).sort();
        })""",
        len(match.frames),
    )
    views = (match.game.view(frame.state) for frame in match.frames)
    assert shown == [sorted(f.name for z in v.zones if z.layout != "pile" for f in z.faces) for v in views]


def test_buttons_and_keys_step_through_a_fixture_without_a_page_load(service, page, check_page):
    head = example(service, "game3.jsonl").match.head
    page.goto("/matches/m")
    is_at(page, 1)
    page.evaluate("window.samePage = true")
    for button, event in (("Next move", 2), ("Next turn", 5), ("Next turn", 8), ("Previous move", 7)):
        press(page, button)
        is_at(page, event)
    expect(page.locator("#moves [aria-current]")).to_contain_text("buy Birth of Venus")
    check_page(page)
    for key, event in (
        ("ArrowUp", 5),
        ("End", head),
        ("ArrowLeft", head - 1),
        ("Home", 1),
        ("ArrowRight", 2),
    ):
        page.keyboard.press(key)
        is_at(page, event)
    expect(page).to_have_url(re.compile("#2$"))
    assert page.evaluate("window.samePage")


@pytest.mark.parametrize("sheet", ["art-challenge", "aether-fight", "three-players", "disputed-declaration"])
def test_the_dark_theme_is_as_readable(service, open_page, check_page, sheet):
    example(service, f"sheets/{sheet}.txt")
    page = open_page(color_scheme="dark")
    page.goto("/matches/m#25")
    is_at(page, 25)
    check_page(page)


def test_a_swipe_steps_and_autoplay_runs_to_the_end(service, phone):
    start(service, "freeform", "points +1", "end", "points +2")
    phone.goto("/matches/m#1")
    is_at(phone, 1)
    fingers = phone.context.new_cdp_session(phone)
    for kind, x in (("touchStart", 280), ("touchMove", 200), ("touchMove", 100), ("touchEnd", 100)):
        fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": 300}]})
    is_at(phone, 2)
    press(phone, "Autoplay")
    is_at(phone, 4)
    expect(phone.get_by_role("button", name="Autoplay")).to_have_attribute("aria-pressed", "false")


def test_a_move_highlights_what_it_changed_and_a_score_shows_its_sum(service, desktop):
    example(service, "game3.jsonl")
    desktop.goto("/matches/m#5")
    expect(desktop.locator(".card.changed .card-name")).to_have_text(["Birth of Venus"])
    desktop.goto("/matches/m#132")
    score = desktop.get_by_role("region", name="Ana").locator(".score")
    expect(score).to_have_text("14= 3 + 5 + 6+6")
    score.click()
    expect(desktop.get_by_role("dialog", name="Ana's prestige")).to_contain_text("2 + 4 = 6")


def test_a_click_on_the_graph_goes_to_that_move(service, desktop):
    start(service, "freeform", *["points +1"] * 4)
    desktop.goto("/matches/m")
    is_at(desktop, 5)
    desktop.locator("#graph svg").click()
    is_at(desktop, 3)


def test_next_finding_leads_to_a_violation_and_its_suggested_correction(service, page, check_page):
    collectors(service, "play Funding x2", "buy Judith", "end")
    page.goto("/matches/m#1")
    press(page, "Next finding")
    is_at(page, 4)
    page.locator(".suggestion").first.click()
    check_page(page)
    press(page, "Correct it")
    expect(page.get_by_role("dialog")).to_contain_text("Cleared at event 4")
    expect(page.get_by_text("No findings")).to_be_visible()


def test_a_slip_is_stepped_over_and_a_takeback_is_shown(service, desktop):
    start(service, "freeform", "points +1", "undo", "points +2", "takeback", "end")
    desktop.goto("/matches/m#1")
    press(desktop, "Next move")
    expect(desktop.locator(".caption-move")).to_contain_text("points +2taken back")
    desktop.goto("/matches/m#3")
    expect(desktop.locator(".caption-move")).to_contain_text("points +1undone")
    press(desktop, "Restore")
    desktop.keyboard.press("Enter")
    expect(desktop.get_by_role("dialog")).to_contain_text("Ana's score: 0 → 1")


def test_a_live_match_is_followed_from_its_last_move_and_not_from_another(service, desktop):
    start(service, "freeform", "points +1", "points +2")
    desktop.goto("/matches/m")
    is_at(desktop, 3)
    service.append("m", "points +4")
    is_at(desktop, 4)
    press(desktop, "Previous move")
    service.append("m", "insert 2 points +10")
    expect(desktop.get_by_role("region", name="Ana").locator(".score b")).to_have_text("13")
    is_at(desktop, 3)


def test_any_move_takes_a_note_a_fix_an_insert_and_a_dispute(service, page):
    start(service, "freeform", "points +1", "end")
    page.goto("/matches/m#2")
    for count, (action, words) in enumerate((("Note", "a; b"), ("Fix", "points +2"), ("Insert", "roll")), 1):
        press(page, action)
        page.get_by_role("textbox").fill(words)
        page.keyboard.press("ArrowLeft")
        page.keyboard.press("Enter")
        expect(page.locator("#moves .badge")).to_have_count(count)
        page.keyboard.press("Escape")
    assert logged(service)[2:] == ["insert 3 note a; b", "fix 2 points +2", "insert 2 roll"]
    page.get_by_role("link", name="Dispute").click()
    expect(page).to_have_url(re.compile(r"/review/@\w+\?move=2$"))


def test_names_notes_and_cards_stay_text(service, desktop):
    lines = (f'play "{MARKUP}" to board', f"note {MARKUP}")
    start(service, "freeform", *lines, players="<b>Ana, Ben", name="a/b <é>")
    for address in ("/matches/a%2Fb%20%3C%C3%A9%3E", "/log/a%2Fb%20%3C%C3%A9%3E"):
        desktop.goto(address)
        expect(desktop.locator(".card-name")).to_have_text(MARKUP)
        expect(desktop.locator("#moves .note")).to_contain_text(MARKUP)
        expect(desktop.locator("main img")).to_have_count(0)


def test_a_live_viewer_shows_that_its_server_is_out_of_reach(service, phone):
    start(service, "freeform", "points +1")
    phone.goto("/matches/m")
    phone.context.set_offline(True)
    expect(phone.get_by_role("status")).to_contain_text("out of reach")
    phone.context.set_offline(False)
    expect(phone.locator("#stale")).to_be_hidden()


def test_a_live_update_leaves_the_list_where_it_was_scrolled_to(service, desktop):
    start(service, "freeform", *["points +1"] * 80)
    desktop.goto("/matches/m")
    is_at(desktop, 81)
    desktop.locator("#moves").evaluate("(list) => (list.scrollTop = 100)")
    service.append("m", "end")
    is_at(desktop, 82)
    expect(desktop.locator("#moves")).to_have_js_property("scrollTop", 100)


def test_a_correction_names_who_made_it(service, desktop):
    start(service, "freeform", "points +1")
    desktop.goto("/matches/m")
    press(desktop, "Fix")
    desktop.get_by_role("combobox").select_option("Ben")
    desktop.get_by_role("textbox").fill("points +2")
    desktop.keyboard.press("Enter")
    expect(desktop.locator("#caption .remark").last).to_contain_text("Ben: fix 2 points +2")


def test_rounds_are_stepped_through_and_a_late_player_has_their_sum(service, desktop):
    start(service, "freeform", "points +1", "round", "Cy joins", "Cy: points +2", "round", "end")
    desktop.goto("/matches/m#1")
    expect(desktop.locator(".round-heading")).to_have_text(["Round 2", "Round 3"])
    for event in (3, 6):
        press(desktop, "Next round")
        is_at(desktop, event)
    expect(desktop.get_by_role("region", name="Cy").locator(".score")).to_have_text("2= 0 + 2")
