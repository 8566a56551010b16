"""Keep what this version stores and offers, for later ones to be held to: python -m tools.pin_release"""

import json
import tempfile
from importlib.metadata import version
from pathlib import Path

from recorder.files.examples import examples_folder
from recorder.files.exporting import export
from recorder.files.match_files import Loaded, open_file
from recorder.files.starters import starter_names
from recorder.store.backups import back_up
from recorder.store.importing import import_match
from recorder.store.service import Service
from replayer.games import GAMES, find_game
from tests.playing import play
from tests.released.offered import offered, result
from tests.replayer.rules_files.tables import random_game, starter
from tests.replayer.unruly import plain_match

RELEASED = Path(__file__).parents[1] / "tests" / "released"
MENDED = {
    "disputed-declaration": (
        'Ben: overturn "Dusk" place "Dusk" blue drawing because the sea is blue',
        "dispute 5 Was this placed at all?",
        "uphold 5",
        "dispute 6 It was agreed to cost a point.",
        "settle 6 adjust Ben -0.5",
    ),
    "aether-fight": (
        "undo",
        "takeback because Zoë's cat sat on it",
        "insert 4 note = the crystal was tapped; #2",
        "fix 1 version: second draft",
        "score Ana 1",
        "void 3",
        "fix 5 end",
        "allow 6",
    ),
}
TABLE = (
    "Cy: pick Plum to board; Ana points +3; shared water -1; round 2",
    "Eli joins Them; Ben leaves",
    "fix 1 players: Anna, Ben, Cy, Dee",
    "score Us 3, Them 0; winner Us; Anna: rate 4 close to the end",
)
TABLE_KEYS = {
    **{"players": "Ana, Ben, Cy, Dee", "design": "Orchard", "team Us": "Ana, Cy", "team Them": "Ben, Dee"},
    **{"turns": "any", "shared": "water=2"},
}
EXPORTED = (*MENDED, "two-teams", "rules-of-duel")


def stock(service: Service) -> None:
    """Simulated matches that hold a photo, teams, each correction and ruling, each verb and each starter."""
    for name, lines in MENDED.items():
        import_match(service, open_file(examples_folder() / f"{name}.jsonl"))
        for line in lines:
            service.append(name, line, stands=True, key=line)
    import_match(service, open_file(examples_folder() / "three-players.jsonl"))
    service.archive("three-players")
    matches = {"two-teams": play("freeform", *TABLE, **TABLE_KEYS)}
    for name in starter_names():
        lines = random_game(starter(name), seed=0, most=70).lines
        matches[f"rules-of-{name}"] = starter(name, *lines, "gap", simulated="yes")
    for name, match in matches.items():
        import_match(service, Loaded(match.record, lambda _: None), name)
    service.rename("rules-of-whist", "renamed")
    for game in map(find_game, GAMES):
        name = f"verbs of {game.name}"
        service.create(name, plain_match(game).written)
        # The examples of the shared verbs name the cards and options of collectors.
        for verb in game.all_verbs if game.name == "collectors" else game.verbs:
            service.append(name, verb.example or verb.name, stands=True)


def pin(folder: Path) -> None:
    folder.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        service = Service(Path(scratch) / "matches.db")
        stock(service)
        matches = {stored.name: service.load(stored.name) for stored in service.store().matches()}
        back_up(service.store(), folder / "store.sqlite")
        for name in EXPORTED:
            export(matches[name], folder / f"{name}.jsonl")
            export(matches[name], folder / f"{name}.txt")
        results = {name: result(loaded.record) for name, loaded in matches.items()}
        (folder / "results.json").write_text(json.dumps(results, indent=1) + "\n", "utf-8", newline="\n")
        (folder / "offered.txt").write_text("\n".join(offered(service)) + "\n", "utf-8", newline="\n")
        service.store().close()


if __name__ == "__main__":
    pin(RELEASED / version("recorder"))
