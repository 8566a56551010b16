"""The list of games. Each is loaded on first use, to keep start-up short."""

from importlib import import_module
from typing import Any

from replayer.engine.game import Game
from replayer.text.errors import Unreadable
from replayer.text.spelling import as_key, cited, did_you_mean, listed

GAMES = {
    "aether": "replayer.games.aether",
    "art-tcg": "replayer.games.art_tcg",
    "collectors": "replayer.games.collectors",
    "freeform": "replayer.games.freeform",
}
EXAMPLE_GAME = "collectors"
"""The one that a message names when it shows how a header is written."""


def find_game(typed: str) -> Game[Any]:
    for name, package in GAMES.items():
        if typed == name or as_key(typed) == as_key(name):
            game: Game[Any] = import_module(package).GAME
            return game
    advice = did_you_mean(typed, GAMES) or f" The games are {listed(GAMES)}."
    raise Unreadable(f"There is no game {cited(typed)}.{advice}")
