"""Commands and pages on a large match and on a tenth of it: python -m benchmarks.growth [DIVISOR [KIND...]]

The goal is at most 12 times the time, in under 200 MB. Each is a process of its own, start-up included, and
times are CPU seconds. DIVISOR shrinks all sizes, for a quick try. It needs Linux.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

FREEFORM = "game: freeform\ndesign: Large\nplayers: Ana, Ben"
ART = "game: art-tcg\nplayers: Ana, Ben\ntarget: 10"
# For each kind of large match: its size, and its sheet's lines at any size.
SHEETS = {
    "plain": (9_000, lambda n: [FREEFORM, *["end", "points +1"] * (n // 2)]),
    "fixes": (
        9_000,
        lambda n: [FREEFORM, *["points +1"] * n, *(f"fix {2 + i} points +2" for i in range(n // 10))],
    ),
    "one zone": (2_000, lambda n: [FREEFORM, *(f"play Card{i} to board" for i in range(n))]),
    "many zones": (2_000, lambda n: [FREEFORM, *(f"play Card to pile{i}" for i in range(n))]),
    "gallery": (9_900, lambda n: [ART, *(f'place "T{i}" red photo; end' for i in range(n // 2))]),
}
COMMANDS = (
    *("import m.txt", "replay m", "replay m --json", "replay m --at 5", "history m", "review m 5"),
    *("list", "stats", "verify m", "log m abandon", "backup copy.db", "publish m -o m.html"),
    *(f"export m -o out.{ending}" for ending in ("jsonl", "txt", "csv")),
)
PAGES = ("/", "/matches/m", "/log/m", "/stats", "/api/frames/m")
FETCH = """
import os, pathlib, sys
from recorder.store.service import Service
from web.app import create_app
page = create_app(Service(pathlib.Path(os.environ["RECORDER_DB"]))).test_client()
sys.exit(0 if page.get(sys.argv[1], follow_redirects=True).status_code == 200 else 2)
"""


def measured(arguments, folder):
    """Seconds and megabytes. Exit status 1 is only a violation."""
    environment = {**os.environ, "RECORDER_DB": f"{folder}/matches.db"}
    process = subprocess.Popen(
        [sys.executable, *arguments], cwd=folder, env=environment, stdout=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    assert process.returncode in (0, 1), arguments
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def costs(lines):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "m.txt").write_text("\n".join(lines), encoding="utf-8")
        of_commands = {each: measured(["-m", "recorder", *each.split()], folder) for each in COMMANDS}
        return of_commands | {page: measured(["-c", FETCH, page], folder) for page in PAGES}


def main():
    divisor = int(sys.argv[1]) if sys.argv[1:] else 1
    for kind in sys.argv[2:] or SHEETS:
        size, lines = SHEETS[kind]
        size //= divisor
        small, large = costs(lines(size // 10)), costs(lines(size))
        for what, (seconds, megabytes) in large.items():
            ratio = seconds / small[what][0]
            missed = "  MISSED" if ratio > 12 or megabytes >= 200 else ""
            figures = f"{seconds:6.2f} s{ratio:6.1f} ×{megabytes:6.0f} MB{missed}"
            print(f"{kind:<11}{size:>6,}  {what:<24}{figures}", flush=True)


if __name__ == "__main__":
    main()
