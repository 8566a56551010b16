"""Simulated matches to measure on: an even mix of the refereed games, from the tests' own players."""

from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

from recorder.files.match_files import Loaded
from recorder.store.importing import import_match
from recorder.store.service import Service
from replayer.games import GAMES, find_game
from tests.players import player_of
from tests.playing import sheet


def simulated(count: int) -> Iterator[Loaded]:
    games = cycle(name for name in GAMES if find_game(name).refereed)
    for seed, game in enumerate(islice(games, count)):
        played = player_of(game).play(seed)
        record = sheet(played.sheet, played.files).record
        yield Loaded(record._replace(name=f"{game} {seed}"), lambda _: None)


def stocked(path: Path, count: int) -> Service:
    service = Service(path)
    for loaded in simulated(count):
        import_match(service, loaded)
    return service
