"""`list` and `stats` with the read model warm and cold, and the page: python -m benchmarks.stats [MATCHES]

Commands are timed as whole processes, start-up included, and take turns.
"""

import compileall
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.speed import RECORDER, show, side_by_side
from benchmarks.stock import stocked
from recorder.store.read_model import ReadModel
from web.app import create_app

MATCHES = 1_000


def commands(service):
    recorder = [RECORDER, "--db", service.path]
    one_match = service.store().matches()[0].name
    afresh = ["sh", "-c", 'rm -f "$0"; exec "$@"', ReadModel(service).path, *recorder, "stats"]
    [cold] = side_by_side(afresh)
    show("stats, cold", f"{cold.seconds:.1f} s; {cold.megabytes:.0f} MB", "200 MB")
    forms = (["stats"], ["stats", "--json"], ["stats", "--csv"])
    for form, warm in zip(forms, side_by_side(*([*recorder, *form] for form in forms)), strict=True):
        figure = f"{warm.seconds:.2f} s, {warm.seconds / cold.seconds:.2f} × cold; {warm.megabytes:.0f} MB"
        show(f"{' '.join(form)}, warm", figure, "0.2 ×; 200 MB")
    replay, listing = side_by_side([*recorder, "replay", one_match], [*recorder, "list"], rounds=7)
    show("list, warm", f"{listing.seconds:.2f} s, {listing.seconds / replay.seconds:.2f} × one replay", "2 ×")


def pages(service):
    client = create_app(service).test_client()

    def load(address, occasion):
        started = time.perf_counter()
        assert client.get(address).status_code == 200
        show(f"{address}, {occasion}", f"{time.perf_counter() - started:.2f} s", "")

    load("/stats", "after a restart")
    load("/stats", "again")
    load("/?q=ana", "warm")
    service.append(service.store().matches()[0].name, "note one match has changed")
    load("/stats", "after a move")


def main(matches):
    for package in ("recorder", "replayer", "schemas"):
        compileall.compile_dir(Path(__file__).parents[1] / package, quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        service = stocked(Path(folder) / "many.db", matches)
        print(f"{matches:,} simulated matches")
        commands(service)
        pages(service)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else MATCHES)
