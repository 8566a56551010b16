import time

from playwright.sync_api import expect

from tests.web.tabletop import Thumb, collectors, logged, lose_the_answer, start

APPEND = "**/api/events/*"


def tap_quickly(page, name, times):
    box = page.get_by_role("button", name=name).bounding_box()
    finger, now = page.context.new_cdp_session(page), time.time()
    for at, kind in enumerate(["mousePressed", "mouseReleased"] * times):
        spot = {"x": box["x"] + 20, "y": box["y"] + 20, "button": "left", "clickCount": 1}
        finger.send("Input.dispatchMouseEvent", {"type": kind, "timestamp": now + at * 0.06, **spot})


def test_every_quick_tap_on_a_counter_counts(service, phone):
    start(service, "freeform", counters="life=20")
    Thumb(phone)
    tap_quickly(phone, "Ben life -1", 3)
    expect(phone.get_by_role("region", name="Ben").locator(".score")).to_contain_text("17life")


def test_a_double_tap_stores_once(service, phone):
    start(service, "freeform")
    thumb = Thumb(phone)
    tap_quickly(phone, "End turn", 2)
    thumb.sees("end")
    thumb.type("note done")
    thumb.sees("done")
    assert logged(service) == ["end", "note done"]


def test_lines_wait_in_order_while_the_network_is_down(service, phone, check_page):
    collectors(service)
    thumb = Thumb(phone)
    phone.context.set_offline(True)
    thumb.tap("Funding ×3")
    thumb.type("buy Judith")
    expect(phone.locator(".waiting li")).to_have_text(["unsentplay Funding x3", "unsentbuy Judith"])
    check_page(phone)
    phone.context.set_offline(False)
    thumb.sees("buy Judith")
    assert logged(service)[1:] == ["play Funding x3", "buy Judith"]


def test_a_line_whose_answer_was_lost_is_resent_under_its_key_after_a_reload(service, phone):
    start(service, "freeform")
    thumb, sent = Thumb(phone), []

    phone.on("request", lambda request: request.method == "POST" and sent.append(request.post_data_json))
    phone.route(APPEND, lose_the_answer)
    thumb.tap("Ana points +1")
    expect(phone.locator(".waiting")).to_contain_text("unsent")
    phone.goto("about:blank")
    phone.unroute_all(behavior="ignoreErrors")
    Thumb(phone).sees("points +1")
    assert len(sent) > 1
    assert len({body["key"] for body in sent}) == 1
    assert logged(service) == ["Ana points +1"]


def test_a_violation_holds_back_the_lines_behind_it_until_it_is_changed(service, phone):
    collectors(service)
    thumb = Thumb(phone)
    phone.context.set_offline(True)
    thumb.type("buy Judith")
    thumb.tap("End turn")
    phone.context.set_offline(False)
    thumb.tap("Change it")
    phone.get_by_label("The line", exact=True).fill("play Funding x3; buy Judith")
    thumb.tap("Log it")
    thumb.sees("end")
    assert logged(service)[1:] == ["play Funding x3", "buy Judith", "end"]


def test_correcting_an_earlier_move_keeps_a_half_typed_line(service, page, check_page):
    collectors(service, "play Funding x3", "buy Judith")
    thumb = Thumb(page)
    thumb.box.fill("row Birth of")
    thumb.tap(page.locator("#moves .move", has_text="play Funding x3"))
    thumb.tap("Fix")
    page.get_by_label("What really happened").fill("play Funding x4")
    check_page(page)
    page.keyboard.press("Enter")
    thumb.tap("Done")
    expect(thumb.box).to_have_value("row Birth of")
    thumb.box.press("Enter")
    thumb.sees("row Birth of Venus")
    assert logged(service)[-2:] == ["fix 3 play Funding x4", "row Birth of Venus"]


def test_a_stale_correction_shows_what_was_missed_and_keeps_both_lines(service, phone):
    collectors(service, "play Funding x3")
    thumb, sheet = Thumb(phone), phone.get_by_role("dialog")
    thumb.box.fill("note half typ")
    thumb.tap(phone.locator(".last-move"))
    thumb.tap("Fix")
    correction = phone.get_by_label("What really happened")
    correction.fill("play Funding x4")
    service.append("m", "buy Judith")
    correction.press("Enter")
    expect(sheet).to_contain_text("Ana: buy Judith")
    expect(correction).to_have_value("play Funding x4")
    assert logged(service)[-1] == "buy Judith"
    correction.press("Enter")
    thumb.tap("Done")
    expect(thumb.box).to_have_value("note half typ")
    assert logged(service)[-1] == "fix 3 play Funding x4"


def test_a_suggested_correction_stores_the_refused_line_and_mends_it(service, phone):
    collectors(service, "play Funding x2")
    thumb = Thumb(phone)
    thumb.type("buy Judith")
    thumb.tap(phone.locator(".suggestion", has_text="fix 4 buy Patron"))
    thumb.sees("buy Patron")
    assert logged(service)[2:] == ["buy Judith", "fix 4 buy Patron"]
    assert not service.load("m").record.findings


def test_a_half_typed_line_outlives_the_page(service, phone):
    collectors(service)
    Thumb(phone).box.fill("note the row is")
    expect(Thumb(phone).box).to_have_value("note the row is")


def test_the_plain_form_logs_without_javascript(service, open_page):
    collectors(service)
    page = open_page(java_script_enabled=False)
    page.goto("/log/m")
    page.get_by_label("Play: Play").select_option(label="Funding ×3")
    page.get_by_role("button", name="Play", exact=True).click()
    page.get_by_label("Any line of the notation").fill("buy Endowment")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="It stands").click()
    page.get_by_role("button", name="Undo").click()
    expect(page.locator(".events li").last).to_contain_text("play Funding x3")
    assert logged(service)[1:] == ["play Funding x3", "buy Endowment", "undo"]
