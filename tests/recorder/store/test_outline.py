"""`replay --all --json` takes a shorter way than the replay of one match, and must come to the same."""

import json

import pytest

from recorder.files.examples import examples_folder
from recorder.files.match_files import Loaded
from recorder.store.importing import import_match
from replayer.games import GAMES, find_game
from tests.players import player_of
from tests.playing import play, sheet

MENDED = (
    "play Funding x9",
    "end",
    "play Funding",
    "undo",
    "insert 3 note late",
    "fix 1 target: 30",
    "Ben: dispute 2 too many",
)


@pytest.fixture
def names(recorder, service):
    recorder("import", *map(str, sorted(examples_folder().glob("*.jsonl"))))
    simulated = (player_of(game).play(0) for game in GAMES if find_game(game).refereed)
    records = [
        *(sheet(played.sheet, played.files).record for played in simulated),
        play("collectors", *MENDED, cards="sample").record,
        play("collectors", cards="sample").record,
    ]
    for number, record in enumerate(records):
        import_match(service, Loaded(record, lambda _: None), f"made {number}")
    return [stored.name for stored in service.store().matches()]


@pytest.mark.parametrize("flags", [(), ("--at", "1"), ("--as-of", "1"), ("--suggest",)])
def test_all_matches_report_what_each_does_alone(recorder, names, flags):
    together, by_name = (recorder("replay", "--json", *flags, *which) for which in (["--all"], names))
    assert (together.status, together.out) == (by_name.status, by_name.out)
    assert [json.loads(line)["source"] for line in together.out.splitlines()] == names
