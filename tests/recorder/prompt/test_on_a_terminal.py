"""The whole command, on a pseudo-terminal."""

import os
import re
import select
import subprocess
import sys

import pytest

pty = pytest.importorskip("pty", reason="this system has no pseudo-terminals")
pytestmark = pytest.mark.slow


class Terminal:
    def __init__(self, *arguments, **environment):
        self.fd, child = pty.openpty()
        command = [sys.executable, "-m", "recorder", *arguments]
        environment = {**os.environ, "TERM": "xterm-256color", **environment}
        self.process = subprocess.Popen(command, stdin=child, stdout=child, stderr=child, env=environment)
        os.close(child)
        self.seen, self.read_to = b"", 0

    def answer(self, awaited, keys=""):
        while (at := self.seen.find(awaited.encode(), self.read_to)) < 0:
            assert select.select([self.fd], [], [], 60)[0], self.seen
            self.seen += os.read(self.fd, 65536)
        self.read_to = at + len(awaited)
        os.write(self.fd, keys.encode())

    def close(self):
        os.close(self.fd)
        return self.process.wait(60)


@pytest.fixture
def started(recorder):
    recorder("new", "m", "--game", "collectors", "--players", "Ana,Ben", "--cards", "sample")


def test_a_killed_prompt_has_lost_no_line_that_it_echoed(started, service):
    terminal = Terminal("log", "m")
    terminal.answer("Tab completes", "play 3 f\t\r")
    terminal.answer("Ana: play Funding x3")
    terminal.process.kill()
    terminal.close()
    assert service.load("m").record.events[-1].text == "play 3 Funding"


def test_a_closed_terminal_ends_the_prompt(started, service):
    terminal = Terminal("log", "m")
    terminal.answer("Tab completes", "end\rbuy Grant\r")
    terminal.answer("Not stored yet.")
    terminal.close()
    assert service.find("m").head == 2


def test_no_color_means_no_colour(started):
    terminal = Terminal("log", "m", NO_COLOR="1")
    terminal.answer("Tab completes", "buy Grant\rs\r\x04")
    terminal.answer("Go on with: recorder log m")
    assert terminal.process.wait(60) == 0
    terminal.close()
    codes = {code for found in re.findall(rb"\x1b\[([0-9;]*)m", terminal.seen) for code in found.split(b";")}
    assert max(int(code or 0) for code in codes) < 30


def test_one_line_with_a_violation_asks_whether_it_stands(started, service):
    terminal = Terminal("log", "m", "buy Grant")
    terminal.answer("Let it stand?", "y\r")
    assert terminal.process.wait(60) == 0
    terminal.close()
    assert service.find("m").head == 2


def test_new_asks_for_what_is_missing_and_again_after_a_bad_answer(service):
    terminal = Terminal("new")
    terminal.answer("[playtest 1]", "\r")
    terminal.answer("rules file:", "art-tcg\r")
    terminal.answer("Players", "Ana\r")
    terminal.answer("exactly 2 players")
    terminal.answer("Players", ", Ben\r")
    terminal.answer("Target", "7\r")
    terminal.answer("Cards", "\r")
    terminal.answer("Change one", "decks=40\r\r")
    terminal.answer("recorder log 'playtest 1'")
    terminal.process.wait(60)
    terminal.close()
    header = service.load("playtest 1").record.match.header
    assert (header.players, header.options["target"], header.options["decks"]) == (
        ("Ana", "Ben"),
        "7",
        "40, 40",
    )
