"""Teams, cooperative games, rounds, and players who come and go."""

from playwright.sync_api import expect

from tests.web.tabletop import Thumb, in_force, logged, start

TEAMS = {"players": "Ana, Ben, Cy, Dee", "team Us": "Ana, Cy", "team Them": "Ben, Dee", "turns": "any"}


def test_two_teams_log_tricks_in_any_order_and_share_a_win(service, phone, check_page):
    cards = {"cards": "c.csv", "files": {"c.csv": "Name\nAce\nKing\nQueen\nJack"}}
    start(service, "freeform", counters="tricks", **TEAMS, **cards)
    thumb = Thumb(phone)
    thumb.tap(phone.locator("#movers").get_by_role("button", name="Cy"))
    for card in ("Ace", "King", "Queen", "Jack"):
        thumb.tap(thumb.chip(card))
        thumb.sees(card)
    assert [move.partition(":")[0] for move in in_force(service)] == ["Cy", "Dee", "Ana", "Ben"]
    thumb.tap("Cy tricks +1")
    expect(phone.locator(".team")).to_have_text(["Us1", "Them0"])
    check_page(phone)
    for tapped in ("More", "Next round"):
        thumb.tap(tapped)
    expect(phone.locator("#status")).to_contain_text("Round 2")
    for tapped in ("More", "Winner", "Us", "Log it"):
        thumb.tap(tapped)
    expect(phone.locator(".seat.lit .turn-badge")).to_have_text(["Us · wins"] * 2)


def test_a_cooperative_table_has_one_score_and_wins_together(service, phone):
    start(service, "freeform", wins="together", shared="rescued=0, water=2")
    thumb = Thumb(phone)
    for tapped in ("shared rescued +1", "shared water -1"):
        thumb.tap(tapped)
    expect(phone.locator(".score b")).to_have_text(["1"])
    expect(phone.locator(".middle .counter b")).to_have_text("1")
    for tapped in ("Winner", "Everyone"):
        thumb.tap(tapped)
    expect(phone.locator(".seat.lit")).to_have_count(2)
    assert service.load("m").record.match.state.standing.winners == (0, 1)


def test_a_player_joins_and_another_leaves(service, phone):
    start(service, "freeform", players="Ana, Ben, Cy")
    thumb = Thumb(phone)
    thumb.tap("A player joins")
    phone.keyboard.type("Dee\n")
    thumb.tap("Dee points +1")
    for tapped in ("A player leaves", thumb.chip("Ben")):
        thumb.tap(tapped)
    expect(phone.get_by_role("region", name="Ben")).to_contain_text("has left")
    assert logged(service) == ["Dee joins", "Dee points +1", "Ben leaves"]


def test_each_player_rates_the_match_whatever_came_in_meanwhile(service, phone, check_page):
    start(service, "freeform", "winner Ana")
    thumb = Thumb(phone)
    thumb.tap("Rate it")
    phone.get_by_label("Who says so").select_option("Ben")
    phone.get_by_role("radio", name="4").check()
    phone.get_by_label("What would you change").fill("less gold; more mules")
    check_page(phone)
    service.append("m", "Ana: rate 5")
    thumb.tap("Send")
    expect(phone.locator("#ratings")).to_have_text("Ana 5/5 · Ben 4/5")
    assert logged(service)[-1] == "Ben: rate 4 less gold; more mules"


def test_a_trick_of_four_cards_is_four_taps_with_no_end_and_no_scrolling(service, phone, check_page):
    start(service, "whist", players="Ana, Ben, Cy, Dee")
    thumb = Thumb(phone)
    for label, card in (("2♣", "2C"), ("A♣", "AC"), ("K♠", "KS"), ("10♦", "10D")):
        expect(thumb.chip(label)).to_be_in_viewport(ratio=1)
        thumb.tap(thumb.chip(label))
        thumb.sees(card)
    expect(phone.locator("#status")).to_contain_text("Cy to move")
    expect(thumb.chip("A♣")).to_contain_class("dimmed")
    expect(phone.locator("#end-turn")).to_be_hidden()
    assert (len(logged(service)), thumb.taps) == (4, 4)
    check_page(phone)


def test_offline_a_free_turn_passes_round_the_table(service, phone):
    start(service, "freeform", "bid 1", **TEAMS)
    thumb = Thumb(phone)
    phone.context.set_offline(True)
    for tapped in ("bid …", "2", "bid …", "3"):
        thumb.tap(tapped)
    phone.context.set_offline(False)
    thumb.sees("bid 3")
    assert in_force(service) == ["Ana: bid 1", "Ben: bid 2", "Cy: bid 3"]
