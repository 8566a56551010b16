"""The games that come with the recorder: those written in Python, and the starters."""

from typing import Any

from recorder.files.header_files import HeaderFiles
from recorder.files.starters import starter_names
from replayer.engine.game import Game
from replayer.entry.new_header import choose_game
from replayer.games import GAMES


def game_names() -> list[str]:
    return list(dict.fromkeys((*GAMES, *starter_names())))


def game_named(typed: str) -> Game[Any]:
    return choose_game(typed, "", HeaderFiles.uploaded({})).game
