"""Time and memory for invented lists of 200 and 2,000 cards: python -m benchmarks.card_lists

Reading is timed inside this process, since start-up would hide how it grows. Memory is the whole command's.
"""

import io
import subprocess
import sys
import tempfile
import time
import timeit
from functools import partial
from pathlib import Path

import openpyxl

from recorder.files.cards.card_files import read_card_list
from recorder.files.safe_csv import write_csv
from replayer.entry.new_header import CardSource
from replayer.games import find_game
from replayer.text.spelling import fold

# A child's peak memory starts at its parent's, so a small process stands between us and the command.
PEAK = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * (1 if sys.platform == "darwin" else 1024))
"""


def _rows(cards):
    yield ["Card Name", "Type", "Qty", "Element", "ATK", "DEF", "Health", "Text", "Set", "Artist"]
    for n in range(cards):
        text = f"When this is summoned, draw {n % 3} cards.\nThen discard card {n}."
        yield [f"Monster {n}", "Monster", 1 + n % 4, "fire", n % 7, n % 3, 1 + n % 9, text, "Core", "Ana"]


def _as_csv(cards):
    return write_csv(_rows(cards)).encode()


def _as_xlsx(cards):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in _rows(cards):
        book.active.append(row)
    book.save(saved)
    return saved.getvalue()


def _seconds(*contents):
    """The best of several turns each, with no spelling remembered from the turn before."""
    reads = [
        partial(read_card_list, content, CardSource("list"), find_game("aether")) for content in contents
    ]
    turns = [
        [timeit.timeit(read, fold.cache_clear, time.process_time, 1) for read in reads] for _ in range(15)
    ]
    return map(min, zip(*turns, strict=True))


def _peak_megabytes(content):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "list")
        path.write_bytes(content)
        command = (sys.executable, "-m", "recorder", "cards", path, "--game", "aether")
        return int(subprocess.check_output((sys.executable, "-c", PEAK, *command))) / 1e6


def main():
    for kind, make in (("CSV", _as_csv), ("XLSX", _as_xlsx)):
        short, long = _seconds(make(200), large := make(2_000))
        print(
            f"{kind:<5} 200 cards {short * 1e3:.0f} ms, 2,000 cards {long * 1e3:.0f} ms: "
            f"{long / short:.1f} times (goal: under 10)"
        )
        print(f"{kind:<5} 2,000 cards in {_peak_megabytes(large):.0f} MB (goal: under 100)")


if __name__ == "__main__":
    main()
