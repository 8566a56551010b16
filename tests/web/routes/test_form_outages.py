"""Two phones log one game by turns, through random outages, lost answers, reloads and restarts."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.web.tabletop import Thumb, in_force, start

PLAYERS = ("Ana", "Ben", "Cy")
TURNS = 12
WRITES = "**/api/{events,late}/*"


class Phone(Thumb):
    """`backlog` holds the moves of the turns that it has logged since it was last seen to be up to date."""

    def __init__(self, page):
        super().__init__(page)
        self.backlog, self.is_cut_off = [], False

    def log(self, moves):
        for move in moves:
            words = move.partition(": ")[2]
            self.tap("End turn") if words == "end" else self.type(words)
        self.backlog += moves

    def cut_off(self, loses_answers):
        self.is_cut_off = True
        if loses_answers:
            self.page.route(WRITES, self.lose_the_answer)
        else:
            self.page.context.set_offline(True)

    def lose_the_answer(self, route):
        self.page.evaluate("([url, body]) => void 0", [route.request.url, route.request.post_data])
        route.fetch()
        route.abort("internetdisconnected")

    def catch_up(self, service, played, reloads):
        """Asked where its moves go, its owner picks the place that they really had."""
        self.page.unroute_all(behavior="ignoreErrors")
        self.page.context.set_offline(False)
        if reloads:
            self.page.reload()
        settled = self.page.locator("#question .way, .last-move, #latest > p")
        expect(settled.first).to_be_visible()
        asked = self.page.locator("#question .way").count() > 0
        if asked:
            self.tap(self.right_way(service, played))
            expect(self.page.locator(".last-move")).to_be_visible()
        self.backlog, self.is_cut_off = [], False
        return asked

    def right_way(self, service, played):
        frames = service.load("m").record.match.frames
        bids = [move.partition(": ")[2] for move in played]
        later = bids[played.index(self.backlog[0]) + len(self.backlog) :]
        following = next((at for at, frame in enumerate(frames) if frame.slot.move.words in later[:1]), None)
        if following is None:
            return self.way(" now")
        between = self.way(f"after move {frames[following - 1].slot.n}") if following else None
        return between if between and between.count() else self.way("tapped")


@pytest.mark.parametrize("seed", range(3))
def test_each_move_is_stored_once_as_its_players_in_the_order_played(service, server, open_page, seed):
    random, played = Random(seed), []
    start(service, "freeform", players=", ".join(PLAYERS))
    phones = [Phone(open_page()), Phone(open_page())]
