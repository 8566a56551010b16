"""A move that can't be sent at once knows whose it is, and where it goes."""

from playwright.sync_api import expect

from tests.web.tabletop import Thumb, in_force, logged, lose_the_answer, start

APPEND = "**/api/events/*"


def test_a_turn_tapped_offline_is_put_back_as_its_players(service, open_page, check_page):
    start(service, "aether", "end", cards="sample")
    ana, ben = Thumb(open_page()), Thumb(open_page())
    ben.page.context.set_offline(True)
    for thumb, monster in ((ben, "Drake"), (ana, "Imp")):
        thumb.tap("Summon")
        thumb.tap(thumb.chip(monster))
        thumb.tap("End turn")
    ana.sees("end")
    ben.page.context.set_offline(False)
    there = ben.way("where they were tapped")
    expect(there).to_contain_text("Ben: play Drake")
    expect(there).to_contain_text("Now Ana's, not Ben's")
    check_page(ben.page)
    ben.tap(there)
    for thumb in (ana, ben):
        expect(thumb.card("Drake", "Ben: Monsters")).to_be_visible()
        expect(thumb.card("Imp", "Ana: Monsters")).to_be_visible()


def test_a_line_begun_before_another_phones_move_is_asked_about(service, phone):
    start(service, "freeform")
    thumb = Thumb(phone)
    thumb.box.fill("bid 1")
    service.append("m", "bid 2")
    expect(phone.locator("#news")).to_contain_text("Ana: bid 2")
    thumb.box.press("Enter")
    thumb.tap(thumb.way("Log it now"))
    thumb.sees("bid 1")
    assert in_force(service) == ["Ana: bid 2", "Ana: bid 1"]


def test_an_offline_undo_strikes_the_move_that_was_last_on_its_phone(service, phone):
    start(service, "freeform", "bid 1", "bid 2")
    thumb = Thumb(phone)
    phone.context.set_offline(True)
    thumb.tap("Undo")
    service.append("m", "bid 3")
    phone.context.set_offline(False)
    thumb.sees("bid 3")
    assert in_force(service) == ["Ana: bid 1", "Ana: bid 3"]


def test_undoing_an_unsent_move_just_drops_it(service, phone):
    start(service, "freeform", "bid 1")
    thumb = Thumb(phone)
    phone.context.set_offline(True)
    for line in ("bid 2", "bid 3"):
        thumb.type(line)
    thumb.tap("Undo")
    thumb.tap("Undo")
    thumb.type("bid 4")
    phone.context.set_offline(False)
    thumb.sees("bid 4")
    assert logged(service) == ["bid 1", "bid 4"]


def test_undoing_a_move_whose_answer_was_lost_strikes_it(service, phone):
    start(service, "freeform", "bid 1")
    thumb = Thumb(phone)
    phone.route(APPEND, lose_the_answer)
    thumb.type("bid 2")
    expect(phone.locator(".waiting")).to_contain_text("unsent")
    thumb.tap("Undo")
    thumb.type("bid 3")
    phone.unroute_all(behavior="ignoreErrors")
    thumb.sees("bid 3")
    assert in_force(service) == ["Ana: bid 1", "Ana: bid 3"]


def test_a_phone_that_has_lost_the_server_says_so(service, server, phone):
    start(service, "freeform")
    Thumb(phone)
    server.stop()
    expect(phone.locator("#offline")).to_contain_text("No connection")
    server.start()
    expect(phone.locator("#offline")).to_be_hidden()


def test_unsent_lines_follow_their_match_through_a_rename(service, phone):
    start(service, "freeform")
    thumb = Thumb(phone)
    phone.context.set_offline(True)
    thumb.type("bid 1")
    service.rename("m", "old")
    start(service, "freeform", players="Cy, Dee")
    phone.context.set_offline(False)
    phone.reload()
    thumb.sees("bid 1")
    assert (in_force(service, "old"), in_force(service)) == (["Ana: bid 1"], [])


def test_two_tabs_send_one_waiting_line_once(service, phone):
    start(service, "freeform")
    first, second = Thumb(phone), Thumb(phone.context.new_page())
    phone.context.set_offline(True)
    first.type("bid 1")
    expect(first.page.locator(".waiting")).to_contain_text("unsent")
    second.type("bid 2")
    phone.context.set_offline(False)
    second.sees("bid 2")
    assert logged(service) == ["bid 1", "bid 2"]


def test_a_line_for_a_store_that_was_restored_meanwhile_is_asked_about(service, recorder, server, phone):
    start(service, "freeform")
    recorder("backup", "old.db")
    service.append("m", "bid 1")
    thumb = Thumb(phone)
    server.stop()
    thumb.type("bid 2")
    assert recorder("restore", "old.db").status == 0
    service.append("m", "bid 7")
    server.start()
    expect(phone.locator("#question")).to_contain_text("store was replaced")
    thumb.tap("Log it anyway")
    thumb.sees("bid 2")
    assert logged(service) == ["bid 7", "bid 2"]


def test_a_browser_that_refuses_storage_still_logs(service, phone):
    start(service, "freeform")
    phone.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('no') } })"
    )
    thumb = Thumb(phone)
    thumb.type("bid 1")
    thumb.sees("bid 1")


def test_a_tap_that_only_just_lost_a_race_is_logged_unasked_where_order_is_no_matter(service, phone):
    start(service, "freeform")
    phone.clock.set_fixed_time(0)
    phone.route("**/api/offers/*", lambda route: route.fulfill(status=304))
    thumb = Thumb(phone)
    service.append("m", "Ana points +1")
    with phone.expect_response("**/api/late/*"):
        phone.get_by_role("button", name="Ben points +1").click()
    assert (service.load("m").record.match.scores, thumb.way("").count()) == ({"Ana": 1, "Ben": 1}, 0)


def test_a_correction_made_offline_waits_like_a_move(service, phone):
    start(service, "freeform", "bid 1")
    thumb = Thumb(phone)
    phone.context.set_offline(True)
    for tapped in (phone.locator(".last-move"), "Fix"):
        thumb.tap(tapped)
    phone.keyboard.type("0\n")
    expect(phone.locator(".waiting")).to_contain_text("fix 2 bid 10")
    phone.context.set_offline(False)
    thumb.sees("bid 10")
