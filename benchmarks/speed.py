"""Replay, start-up, scaling and appends, each beside its yardstick: python -m benchmarks.speed [MATCHES]

Commands are timed as whole processes, start-up included. The two sides of a comparison take turns.
It needs Linux, to hold a command to one core or two.
"""

import os
import random
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
import timeit
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

import chess
import chess.pgn
from click.testing import CliRunner

from benchmarks.stock import stocked
from recorder.cli import cli
from recorder.files.examples import examples_folder
from recorder.files.exporting import export
from recorder.files.match_files import Loaded
from recorder.store.importing import import_match
from recorder.store.service import Service
from tests.playing import play

MATCHES = 600
RECORDER = str(Path(sys.executable).with_name("recorder"))
# For each game, a legal turn that can be repeated for ever. Where it can, it makes a zone grow.
ENDLESS = {
    "collectors": ({"cards": "sample"}, "play Funding; play Funding x2; end"),
    "art-tcg": ({"target": 10}, "place red drawing; end"),
    "aether": ({"cards": "sample"}, "play Fire Crystal; end"),
}
PEER = """
import sys, chess.pgn
with open(sys.argv[1]) as file:
    while game := chess.pgn.read_game(file):
        board = game.board()
        for move in game.mainline_moves():
            board.push(move)
"""
# A child's peak memory starts at its parent's, so a small process stands between us and the command.
PEAK = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)
"""


class Timed(NamedTuple):
    seconds: float
    megabytes: float


def side_by_side(*commands, rounds=3):
    """The median time of each command, and its peak memory."""
    times = [[] for _ in commands]
    for _ in range(rounds):
        for command, taken in zip(commands, times, strict=True):
            started = time.perf_counter()
            subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
            taken.append(time.perf_counter() - started)
    peaks = (subprocess.check_output([sys.executable, "-c", PEAK, *command]) for command in commands)
    return [Timed(statistics.median(taken), float(peak)) for taken, peak in zip(times, peaks, strict=True)]


def show(measure, figure, goal):
    print(f"{measure:<44}{figure:<52}{goal}", flush=True)


def write_chess(path, moves):
    """Random legal games of up to 80 plies, about the length of real ones. Gives the number of moves."""
    chance, games, plies = random.Random(0), [], 0
    for _ in range(100):
        board = chess.Board()
        while board.ply() < 80 and not board.is_game_over():
            board.push(chance.choice(list(board.legal_moves)))
        games.append(f"{chess.pgn.Game.from_board(board)}\n\n")
        plies += board.ply()
    times = max(1, moves // plies)
    path.write_text("".join(games) * times, encoding="utf-8")
    return plies * times


def on_cores(count, *command):
    return ["taskset", "-c", ",".join(map(str, sorted(os.sched_getaffinity(0))[:count])), *command]


def replay_all(db, cores):
    return on_cores(cores, RECORDER, "--db", db, "replay", "--all", "--json")


def throughput(folder, count):
    service = stocked(folder / "many.db", count)
    stocked(folder / "few.db", count // 10)
    matches = service.store().matches()
    logs = [export(service.load(match.name), folder / f"{match.id}.jsonl")[-1] for match in matches]
    moves = sum(match.head - 1 for match in matches)
    plies = write_chess(folder / "peer.pgn", moves)
    measures = {
        "replay --all --json, on two cores": (replay_all(folder / "many.db", 2), 1),
        "the same on one core": (replay_all(folder / "many.db", 1), 0.6),
        ".jsonl files, on two cores": (on_cores(2, RECORDER, "replay", "--json", *logs), 0.3),
        "the same files on one core": (on_cores(1, RECORDER, "replay", "--json", *logs), 0.3),
    }
    peer, few, *ours = side_by_side(
        [sys.executable, "-c", PEER, folder / "peer.pgn"],
        replay_all(folder / "few.db", 1),
        *(command for command, _ in measures.values()),
    )
    peer_rate = plies / peer.seconds
    show("python-chess, reading PGN and pushing", f"{peer_rate:,.0f} moves/s", "")
    for (measure, (_, goal)), timed in zip(measures.items(), ours, strict=True):
        rate = moves / timed.seconds
        show(
            measure, f"{rate:,.0f} moves/s, {rate / peer_rate:.2f} × ({moves:,} moves)", f"at least {goal} ×"
        )
    many = ours[1]
    figure = f"{many.seconds / few.seconds:.1f} × the time; {few.megabytes:.0f} → {many.megabytes:.0f} MB"
    show(f"{count:,} matches against {count // 10}", figure, "at most 12 ×; flat")


def start_up():
    ours, bare = side_by_side(
        [RECORDER, "replay", examples_folder() / "game3.jsonl"],
        [sys.executable, "-c", "import click, marshmallow"],
        rounds=31,
    )
    figure = f"{ours.seconds * 1000:.0f} ms, {ours.seconds / bare.seconds:.2f} ×; {ours.megabytes:.0f} MB"
    show("replay game3.jsonl, against the two imports", figure, "at most 2 ×; 80 MB")


def match_length(folder):
    """In this process, since a command's start-up would hide the growth."""
    for game, (keys, turn) in ENDLESS.items():
        replays = []
        for events in (300, 3_000):
            lines = [turn] * (events // (turn.count(";") + 1))
            path = folder / f"{game}-{events}.jsonl"
            export(Loaded(play(game, *lines, **keys).record, lambda _: None), path)
            replays.append(
                partial(CliRunner().invoke, cli, ["replay", "--json", str(path)], catch_exceptions=False)
            )
        rounds = ([timeit.timeit(replay, number=1) for replay in replays] for _ in range(9))
        ratio = statistics.median(long / short for short, long in rounds)
        show(f"{game}: replay --json, 3,000 moves to 300", f"{ratio:.1f} × the time", "at most 11 ×")


def appends(folder):
    service = Service(folder / "appends.db")
    bare = sqlite3.connect(folder / "bare.db", isolation_level=None)
    bare.executescript("PRAGMA synchronous = EXTRA; CREATE TABLE lines (text)")
    keys, turn = ENDLESS["collectors"]
    lines = turn.split("; ")
    for moves in (50, 5_000):
        record = play("collectors", *[turn] * (moves // len(lines)), **keys).record
        name = import_match(service, Loaded(record, lambda _: None), f"{moves} moves").name
        head, ours, theirs = service.load(name).record.match.head, [], []
        for number, line in enumerate(islice(cycle(lines), 100)):
            append = partial(service.append, name, line, key=str(number), head=head + number)
            ours.append(timeit.timeit(append, number=1))
            theirs.append(
                timeit.timeit(partial(bare.execute, "INSERT INTO lines VALUES (?)", [line]), number=1)
            )
        append, commit = statistics.median(ours), statistics.median(theirs)
        figure = f"{append * 1000:.2f} ms, {append / commit:.1f} × a bare commit"
        show(f"a durable append at move {moves:,}", figure, "at most 3 ×")


def main():
    with tempfile.TemporaryDirectory() as folder:
        # As in an installed copy, both sides run from bytecode, once their first run has written it.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = f"{folder}/bytecode"
        start_up()
        appends(Path(folder))
        match_length(Path(folder))
        throughput(Path(folder), int(sys.argv[1]) if sys.argv[1:] else MATCHES)


if __name__ == "__main__":
    main()
