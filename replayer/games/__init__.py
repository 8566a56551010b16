"""The list of games. Each is loaded on first use, to keep start-up short."""

from collections.abc import Sequence
from importlib import import_module
from typing import Any

from replayer.engine.game import Game
from replayer.text.errors import Unreadable
from replayer.text.spelling import as_key, cited, did_you_mean, listed
from schemas.header import Header

GAMES = {
    "aether": "replayer.games.aether",
    "art-tcg": "replayer.games.art_tcg",
    "collectors": "replayer.games.collectors",
    "freeform": "replayer.games.freeform",
}
EXAMPLE_GAME = "collectors"
"""The one that a message names when it shows how a header is written."""


def game_of(header: Header) -> Game[Any]:
    return game_by_rules(header.rules) if header.rules else find_game(header.game)


def game_by_rules(text: str) -> Game[Any]:
    """The language and its parser are loaded only for a match that has a rules file."""
    from replayer.rules_files.load import game_from

    return game_from(text)


def find_game(typed: str, starters: Sequence[str] = ()) -> Game[Any]:
    """A game that is written in Python. The `starters` are only named in a refusal."""
    for name, package in GAMES.items():
        if typed == name or as_key(typed) == as_key(name):
            game: Game[Any] = import_module(package).GAME
            return game
    known = dict.fromkeys((*GAMES, *starters))
    advice = did_you_mean(typed, known) or f" The games are {listed(known, most=30)}."
    raise Unreadable(f"There is no game {cited(typed)}.{advice}")
