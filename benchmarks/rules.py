"""Rules files: replay, a tap, the trial and start-up, beside their yardsticks: python -m benchmarks.rules"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.speed import PEER, RECORDER, on_cores, replay_all, show, side_by_side, write_chess
from recorder.files.exporting import export
from recorder.files.match_files import Loaded
from recorder.files.starters import starter_names, starter_text
from recorder.store.importing import import_match
from recorder.store.service import Service
from tests.replayer.rules_files.tables import random_game, starter

MOVES = 30_000


def games_of(name, moves):
    """Random games, logged with their hands hidden."""
    games = []
    while sum(len(game.record.events) for game in games) < moves:
        lines = random_game(starter(name), len(games), most=600).lines
        games.append(starter(name, *lines, version=f"seed {len(games)}"))
    return games


def replay(folder, name, games, peer_rate):
    service = Service(folder / f"{name}.db")
    for number, game in enumerate(games):
        import_match(service, Loaded(game.record, lambda _: None), f"{name} {number}")
    (timed,) = side_by_side(replay_all(folder / f"{name}.db", 1))
    rate = sum(len(game.match.frames) for game in games) / timed.seconds
    show(
        f"{name}: replay --all, on one core",
        f"{rate:,.0f} moves/s, {rate / peer_rate:.2f} ×",
        "at least 0.3 ×",
    )


def tap(name, games):
    """What a rules file adds to the answer to a tap: the table, and the next offers."""
    times = []
    for frame in [frame for game in games for frame in game.match.frames][:200]:
        started = time.perf_counter()
        games[0].match.game.view(frame.state)
        games[0].match.game.offers(frame.state)
        times.append(1000 * (time.perf_counter() - started))
    figure = f"median {statistics.median(times):.1f} ms, slowest {max(times):.1f} ms"
    show(f"{name}: the table and the offers", figure, "at most 50 ms")


def trial_and_start_up(folder):
    (folder / "hearts.rules").write_text(starter_text("hearts"), encoding="utf-8")
    started = time.perf_counter()
    subprocess.run([RECORDER, "rules", folder / "hearts.rules"], stdout=subprocess.DEVNULL, check=True)
    show("recorder rules hearts.rules", f"{time.perf_counter() - started:.1f} s", "at most 5 s")
    export(Loaded(games_of("whist", 1)[0].record, lambda _: None), folder / "whist.jsonl")
    bare = [sys.executable, "-c", "import click, marshmallow, lark"]
    ours, theirs = side_by_side([RECORDER, "replay", folder / "whist.jsonl"], bare, rounds=15)
    figure = f"{ours.seconds * 1000:.0f} ms, {ours.seconds / theirs.seconds:.2f} ×"
    show("replay whist.jsonl, against the three imports", figure, "at most 2.5 ×")


def main():
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        trial_and_start_up(folder)
        plies = write_chess(folder / "peer.pgn", 4 * MOVES)
        (peer,) = side_by_side(on_cores(1, sys.executable, "-c", PEER, folder / "peer.pgn"))
        show("python-chess, reading PGN and pushing", f"{plies / peer.seconds:,.0f} moves/s", "")
        for name in sys.argv[1:] or starter_names():
            games = games_of(name, MOVES)
            replay(folder, name, games, plies / peer.seconds)
            tap(name, games)


if __name__ == "__main__":
    main()
