"""`recorder stats` beside `replay --all --json`, and the page: python -m benchmarks.stats [MATCHES]

Commands are timed as whole processes, start-up included, and take turns.
"""

import compileall
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.speed import MATCHES, RECORDER, replay_all, show, side_by_side
from benchmarks.stock import stocked
from web.app import create_app


def commands(db):
    forms = ([], ["--json"], ["--csv"])
    replay, *timings = side_by_side(replay_all(db), *([RECORDER, "--db", db, "stats", *it] for it in forms))
    show("replay --all --json", f"{replay.seconds:.1f} s; {replay.megabytes:.0f} MB", "")
    for form, timed in zip(forms, timings, strict=True):
        figure = f"{timed.seconds:.1f} s, {timed.seconds / replay.seconds:.2f} ×; {timed.megabytes:.0f} MB"
        show(" ".join(["stats", *form]), figure, f"for {MATCHES:,}: 15 s, 1.5 ×; 200 MB")


def page(service):
    client = create_app(service).test_client()

    def load(occasion):
        started = time.perf_counter()
        assert client.get("/stats").status_code == 200
        show(f"the page, {occasion}", f"{time.perf_counter() - started:.2f} s", "")

    load("for the first time")
    load("again")
    service.append(service.store().matches()[0].name, "note one match has changed")
    load("after a move")


def main(matches):
    for package in ("recorder", "replayer", "schemas"):
        compileall.compile_dir(Path(__file__).parents[1] / package, quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        service = stocked(Path(folder) / "many.db", matches)
        print(f"{matches:,} simulated matches")
        commands(service.path)
        page(service)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else MATCHES)
