"""Stored matches for the viewer and the form, and a thumb that counts its taps."""

from playwright.sync_api import expect

from recorder.files.examples import examples_folder
from recorder.files.match_files import Loaded, open_file
from recorder.store.importing import import_match
from tests.playing import play

ROW = "row Endowment, Scandal, Patron, Cradle, Judith"
# The form ignores a quick second tap on one spot, so a thumb rests between taps, by the page's own clock.
NOTE_TAPS = "addEventListener('click', (tap) => (window.lastTap = tap.timeStamp), true)"
RESTED = "() => !(performance.now() - window.lastTap < 400)"
REQUIRED = {"freeform": {"design": "Guilds"}, "art-tcg": {"target": 10}}


def played(game, *lines, **keys):
    return play(game, *lines, **REQUIRED.get(game, {}) | keys).record


def start(service, game, *lines, name="m", **keys):
    import_match(service, Loaded(played(game, *lines, **keys), lambda _: None), name)


def collectors(service, *lines, **keys):
    start(service, "collectors", ROW, *lines, cards="sample", **keys)


def example(service, file, name="m"):
    import_match(service, open_file(examples_folder() / file), name)
    return service.load(name).record


def logged(service, name="m"):
    """Every event after the header, in whole words."""
    return [entry.text for entry in service.load(name).record.match.entries]


def in_force(service, name="m"):
    """The moves in play order, each with its player."""
    frames = service.load(name).record.match.frames
    return [f"{frame.player}: {frame.slot.move.words}" for frame in frames]


def lose_the_answer(route):
    route.fetch()
    route.abort("internetdisconnected")


class Thumb:
    """Logs on the form of the match `m`. It waits for each move to be stored, as a person would."""

    def __init__(self, page):
        self.page, self.taps = page, 0
        self.box = page.get_by_label("Any line of the notation")
        page.add_init_script(NOTE_TAPS)
        page.goto("/log/m")
        expect(page.locator(".seat").first).to_be_visible()

    def tap(self, target):
        if isinstance(target, str):
            target = self.page.locator("main").get_by_role("button", name=target, exact=True)
        self.page.wait_for_function(RESTED)
        target.click()
        self.taps += 1

    def card(self, name, zone):
        return self.page.get_by_role("group", name=zone).locator(".card", has_text=name)

    def chip(self, name):
        return self.page.locator("#choices").get_by_role("button", name=name, exact=True)

    def way(self, label):
        return self.page.locator("#question .way > b", has_text=label).locator("..")

    def type(self, line):
        self.box.fill(line)
        self.box.press("Enter")

    def sees(self, move):
        expect(self.page.locator(".last-move .words")).to_contain_text(move)
