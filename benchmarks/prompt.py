"""Keystrokes and waiting at the prompt: python -m benchmarks.prompt

Keys go through the real prompt and its bindings, into a store on disk. Only the terminal is a stand-in.
"""

import gc
import io
import sqlite3
import statistics
import tempfile
import threading
import time
from contextlib import closing, contextmanager, redirect_stdout
from itertools import cycle
from pathlib import Path

from prompt_toolkit.application import create_app_session
from prompt_toolkit.data_structures import Size
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output.vt100 import Vt100_Output

from benchmarks.typist import keys_for
from recorder.files.examples import examples_folder
from recorder.files.match_files import open_file
from recorder.prompt.conversation import Conversation
from recorder.prompt.shown_match import ShownMatch
from recorder.store.service import Service

SHEET = examples_folder() / "sheets" / "game3.txt"
MOVES = 500


class Screen(io.StringIO):
    """`ready` is set whenever an empty prompt is drawn."""

    def __init__(self):
        super().__init__()
        self.ready = threading.Event()

    def write(self, text):
        if "Tab completes" in text:
            self.ready.set()
        return len(text)


@contextmanager
def prompt_on(service, name):
    """Gives a function that types a line's keys, and times Enter to the next prompt: clock and CPU."""
    screen = Screen()
    output = Vt100_Output(screen, lambda: Size(rows=24, columns=80), enable_cpr=False)

    def converse():
        with create_app_session(keyboard, output):
            Conversation(ShownMatch(service, name), stands=True).run()

    def press(keys):
        keyboard.send_text(keys.removesuffix("\r"))
        until_idle()
        screen.ready.clear()
        started, worked = time.perf_counter(), time.process_time()
        keyboard.send_text("\r")
        if not screen.ready.wait(20):
            raise RuntimeError(f"The prompt did not take {keys!r}.")
        return time.perf_counter() - started, time.process_time() - worked

    with create_pipe_input() as keyboard, redirect_stdout(io.StringIO()):
        thread = threading.Thread(target=converse, daemon=True)
        thread.start()
        screen.ready.wait(20)
        yield press
        keyboard.send_text("\x04")
        thread.join()


def until_idle():
    """A person's keys come one by one, so the prompt has dealt with them by the time of Enter."""
    worked = 0
    while time.process_time() - worked > 0.002:
        worked = time.process_time()
        time.sleep(0.1)


def keystrokes(service, sheet, lines):
    service.create("typed", sheet.match.header)
    pressed = 0
    with prompt_on(service, "typed") as press:
        for line in lines:
            keys = keys_for(line, service.load("typed").record.match)
            press(keys)
            pressed += len(keys)
    typed = service.load("typed").record
    if [event.text for event in typed.events[1:]] != [event.text for event in sheet.events[1:]]:
        raise RuntimeError("The keys did not give the sheet's lines.")
    characters = sum(len(line) + 1 for line in lines)
    print(f"{SHEET.name}, letter for letter: {pressed:,} keys for {characters:,} characters of moves")
    print(f"  {pressed / characters:.0%} (goal: at most 50%)")


def waiting(service, sheet, lines):
    """The sheet over and over, with no winning score. Its later rounds break rules, and stand."""
    header = sheet.match.header
    match = service.create("long", header._replace(options={**header.options, "target": "9999"})).match
    turns = cycle(lines)
    while len(match.frames) < MOVES:
        match = service.append("long", next(turns), stands=True).after.match
    with prompt_on(service, "long") as press:
        waits = {
            "a line": [press(next(turns)) for _ in lines],
            "undo": [press("undo") for _ in range(10)],
            "fix of move 3, replaying all": [press(f"fix 3 play Funding x{2 + n % 2}") for n in range(10)],
        }
    commit = bare_commit(service.path.with_name("bare.db"))
    print(f"From Enter to the next prompt, after {MOVES} moves (goal: within 50 ms)")
    for what, timings in waits.items():
        clock, cpu = ([seconds * 1e3 for seconds in kind] for kind in zip(*timings, strict=True))
        median = f"median {statistics.median(clock):.1f} ms (CPU {statistics.median(cpu):.1f})"
        print(f"  {what}: {median}, worst {max(clock):.1f} ms")
    print(f"  a bare SQLite commit: median {commit * 1e3:.1f} ms")


def bare_commit(path):
    seconds = []
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute("PRAGMA synchronous = EXTRA")
        db.execute("CREATE TABLE lines (text)")
        for _ in range(50):
            started = time.perf_counter()
            db.execute("INSERT INTO lines VALUES ('play Funding x3')")
            seconds.append(time.perf_counter() - started)
    return statistics.median(seconds)


def main():
    gc.set_threshold(50_000)  # As the `recorder` command does.
    sheet = open_file(SHEET).record
    written = SHEET.read_text(encoding="utf-8").splitlines()
    lines = [written[number - 1] for number in sorted({sheet.lines[event.n] for event in sheet.events[1:]})]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        service = Service(Path(folder) / "matches.db")
        keystrokes(service, sheet, lines)
        waiting(service, sheet, lines)


if __name__ == "__main__":
    main()
