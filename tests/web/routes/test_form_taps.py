from playwright.sync_api import expect

from tests.web.tabletop import Thumb, collectors, logged, start

GALLERIES = (
    "order red, blue, black, green, yellow",
    "Ana: place red photo",
    "Ben: place blue drawing",
    "end",
)


def test_three_funding_a_buy_and_the_end_of_the_turn_take_three_taps(service, page, check_page):
    collectors(service)
    thumb = Thumb(page)
    thumb.tap("Funding ×3")
    thumb.sees("play Funding x3")
    check_page(page)
    thumb.tap("Buy: Judith")
    thumb.sees("buy Judith")
    thumb.tap("End turn")
    thumb.sees("end")
    assert (logged(service)[1:], thumb.taps) == (["play Funding x3", "buy Judith", "end"], 3)


def test_a_counter_goes_up_or_down_in_one_tap(service, page, check_page):
    start(service, "freeform", players="Ana, Ana Lu, Cy", counters="life=20, gold=3")
    thumb = Thumb(page)
    thumb.tap("Ana Lu life -1")
    expect(page.get_by_role("region", name="Ana Lu").locator(".score b")).to_have_text("19")
    thumb.tap("Cy gold +1")
    expect(page.get_by_role("region", name="Cy").locator(".counter b")).to_have_text("4")
    assert (len(logged(service)), thumb.taps) == (2, 2)
    check_page(page)


def test_a_challenge_and_its_discard_take_three_taps(service, page, check_page):
    start(service, "art-tcg", *GALLERIES)
    thumb = Thumb(page)
    thumb.tap("Challenge: red photo")
    check_page(page)
    thumb.tap(thumb.card("blue drawing", "Ben: Gallery"))
    thumb.sees("challenge red photo vs blue drawing")
    thumb.tap("Discard: red photo")
    thumb.sees("discard red photo")
    assert thumb.taps == 3
    assert service.load("m").record.match.scores["Ana"] > 0


def test_a_colour_and_a_medium_place_a_card_in_either_order(service, phone):
    start(service, "art-tcg", GALLERIES[0])
    thumb = Thumb(phone)
    thumb.tap("photo")
    thumb.tap("green")
    thumb.sees("place green photo")
    expect(thumb.card("green photo", "Ana: Gallery")).to_contain_class("changed")


def test_the_ladder_is_logged_in_the_order_of_the_taps(service, phone):
    start(service, "art-tcg")
    thumb = Thumb(phone)
    for tapped in ("blue", "red", "green", "red", "black", "yellow", "red"):
        thumb.tap(phone.locator("#choices .chip", has_text=tapped))
    thumb.sees("order blue, green, black, yellow, red")


def test_an_attack_on_a_declared_defender_takes_two_taps(service, page, check_page):
    start(service, "aether", "summon Imp", "Ben: summon Drake", "end", "defend Drake", cards="sample")
    thumb = Thumb(page)
    thumb.tap("Attack: Imp#1")
    thumb.tap(thumb.card("Drake", "Ben: Monsters"))
    thumb.sees("attack Imp#1 vs Drake#1")
    assert thumb.taps == 2
    check_page(page)


def test_a_tap_on_a_card_never_starts_an_effect(service, phone):
    start(service, "aether", "play Fire Crystal", cards="sample")
    thumb = Thumb(phone)
    thumb.tap(thumb.card("Fire Crystal", "Ana: Crystals"))
    expect(phone.get_by_role("dialog", name="Fire Crystal")).to_be_visible()
    assert len(logged(service)) == 1


def test_a_match_without_cards_opens_on_defining_one_and_not_on_losing(service, phone):
    start(service, "aether")
    thumb = Thumb(phone)
    expect(phone.get_by_role("button", name="Ana", exact=True)).to_have_count(0)
    thumb.tap("New card")
    expect(phone.get_by_role("dialog")).to_contain_text("Old Mill type=crystal")
    phone.keyboard.type("Imp type=monster element=fire attack=2 defense=1 hp=2\n")
    thumb.sees("card Imp")
    expect(phone.get_by_role("button", name="Summon")).to_be_visible()


def test_a_whole_game_is_logged_by_taps(service, page):
    start(service, "freeform", target=2)
    thumb = Thumb(page)
    for tapped, move in (("Ana points +1", "+1"), ("End turn", "end"), ("Ana points +1", "+1")):
        thumb.tap(tapped)
        thumb.sees(move)
    thumb.tap("End turn")
    expect(page.locator("#status")).to_have_text("Ana wins")


def test_a_dimmed_card_can_be_chosen_and_its_violation_can_stand(service, page, check_page):
    collectors(service)
    thumb = Thumb(page)
    expect(page.get_by_role("button", name="Buy: Judith")).to_contain_class("dimmed")
    thumb.tap("Buy: Judith")
    expect(page.locator("#question")).to_contain_text("Judith costs")
    check_page(page)
    assert len(logged(service)) == 1
    thumb.tap("It stands")
    thumb.sees("buy Judith")
    expect(page.locator("#latest").get_by_role("img", name="violation")).to_be_visible()
    assert [finding.code for finding in service.load("m").record.findings] == ["not-enough-value"]


def test_a_violation_can_be_changed_by_typing_or_by_another_tap(service, phone):
    collectors(service)
    thumb = Thumb(phone)
    thumb.tap("Buy: Judith")
    thumb.tap("Change it")
    expect(thumb.box).to_have_value("buy Judith")
    thumb.tap("Funding ×3")
    thumb.sees("play Funding x3")
    expect(thumb.box).to_have_value("")
    assert logged(service)[1:] == ["play Funding x3"]


def test_undo_is_one_tap_and_keeps_a_half_typed_line(service, phone):
    collectors(service, "play Funding x3")
    thumb = Thumb(phone)
    thumb.box.fill("note too sl")
    thumb.tap("Undo")
    expect(phone.locator("#news")).to_contain_text("Undone: play Funding x3")
    expect(thumb.box).to_have_value("note too sl")
    assert logged(service)[-1] == "undo"


def test_the_text_box_completes_a_line(service, phone):
    collectors(service, "play Funding x3")
    thumb = Thumb(phone)
    thumb.box.fill("buy jud")
    thumb.tap(phone.locator("#completions").get_by_role("button", name="Judith"))
    expect(thumb.box).to_have_value("buy Judith")
    thumb.tap("Log the line")
    thumb.sees("buy Judith")


def test_an_unreadable_line_stays_in_the_box_with_its_cause(service, phone):
    collectors(service)
    thumb = Thumb(phone)
    thumb.type("byu <b>Judith</b>")
    expect(phone.locator("#news")).to_contain_text("Did you mean")
    expect(thumb.box).to_have_value("byu <b>Judith</b>")


def test_the_opening_row_is_turned_up_with_one_tap_a_card(service, phone):
    start(service, "collectors", cards="sample")
    thumb = Thumb(phone)
    for card in ("Scandal", "Patron", "Patron", "Cradle", "Judith"):
        thumb.tap(phone.locator("#choices").get_by_role("button", name=card, exact=True))
        thumb.sees(f"row {card}")
    thumb.tap("Funding ×3")
    thumb.sees("play Funding x3")


def test_long_names_are_whole_beside_their_counters(service, page, check_page):
    players = "Maximiliane von Hohenzollern, Bartholomew O'Shaughnessy, Cy, Di, Ed"
    start(service, "freeform", players=players, counters="victory points, gold, wood, reputation")
    Thumb(page)
    assert page.locator(".seat h2").evaluate_all("all => all.every(it => it.scrollWidth <= it.clientWidth)")
    check_page(page)
