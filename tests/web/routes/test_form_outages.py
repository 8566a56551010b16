"""Two phones log one game by turns, through random outages, lost answers, reloads and restarts."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.web.tabletop import Thumb, in_force, lose_the_answer, start

PLAYERS = ("Ana", "Ben", "Cy")
SPELLS = 6


class Table:
    """Each turn is a bid of its own number, then the end of the turn."""

    def __init__(self, service):
        self.service, self.played = service, []

    def play_turn(self, phone):
        number = len(self.played) // 2
        phone.type(f"bid {number}")
        phone.tap("End turn")
        self.played += [f"{PLAYERS[number % len(PLAYERS)]}: {words}" for words in (f"bid {number}", "end")]

    def play_online(self, phone, turns):
        for _ in range(turns):
            self.catch_up(phone)
            self.play_turn(phone)
            expect(phone.page.locator(".last-move")).to_be_visible()

    def catch_up(self, phone):
        phone.page.evaluate("dispatchEvent(new Event('online'))")
        last = self.service.load("m").record.match.frames[-1:]
        if last:
            expect(phone.page.locator(".last-move .number")).to_have_text(str(last[0].slot.n))

    def answer(self, phone, next_bid):
        """If the phone asks where its moves go, they go before the bid that really followed them."""
        expect(phone.page.locator("#question .way, .last-move").first).to_be_visible()
        if not phone.way("").count():
            return
        slots = [frame.slot for frame in self.service.load("m").record.match.frames]
        words = [slot.move.words for slot in slots]
        if next_bid not in words:
            way = phone.way(" now")
        else:
            way = phone.way(f"after move {slots[words.index(next_bid) - 1].n}")
        phone.tap(way if way.count() else phone.way("tapped"))
        expect(phone.page.locator(".last-move")).to_be_visible()


@pytest.mark.parametrize("seed", range(3))
def test_each_move_is_stored_once_as_its_players_in_the_order_played(service, server, open_page, seed):
    random, table = Random(seed), Table(service)
    start(service, "freeform", players=", ".join(PLAYERS))
    phones = [Thumb(open_page()), Thumb(open_page())]
    for _ in range(SPELLS):
        unlucky, other = random.sample(phones, 2)
        trouble = random.choice(["offline", "offline", "lost answers", "server down"])
        table.catch_up(unlucky)
        if trouble == "lost answers":
            unlucky.page.route("**/api/events/*", lose_the_answer)
        else:
            unlucky.page.context.set_offline(True)
            table.play_online(other, random.randint(0, 1))
        if trouble == "server down":
            server.stop()
            unlucky.page.context.set_offline(False)

        for _ in range(random.randint(1, 2)):
            table.play_turn(unlucky)
        expect(unlucky.page.locator(".waiting")).to_contain_text("unsent")
        next_bid = f"bid {len(table.played) // 2}"

        if trouble == "server down":
            server.start()
        else:
            table.play_online(other, random.randint(0, 2))
        unlucky.page.unroute_all(behavior="ignoreErrors")
        unlucky.page.context.set_offline(False)
        for phone in phones:
            if random.random() < 0.4:
                phone.page.reload()
        table.answer(unlucky, next_bid)
        assert in_force(service) == table.played, trouble
