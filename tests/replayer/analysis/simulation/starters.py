"""Each starter's header, with the fewest players that it takes."""

from recorder.files.header_files import HeaderFiles
from recorder.files.starters import starter_text
from replayer.entry.new_header import Key, make_header
from replayer.games import game_by_rules

NAMES = ("Ana", "Ben", "Cy", "Dee")


def header_of(starter, **keys):
    return header_by(
        starter_text(starter), **({"cards": "sample"} if starter == "collectors" else {}), **keys
    )


def header_by(rules, **keys):
    players = NAMES[: max(2, game_by_rules(rules).player_counts[0])]
    given = {"rules": "game.rules", "players": ", ".join(players), **keys}
    files = HeaderFiles.uploaded({"game.rules": rules.encode()})
    return make_header([Key(key, str(value)) for key, value in given.items()], files)
