"""Simulated players that hold real, shuffled, hidden cards. They share no code with the rules.

Each game has a module here, named like its folder, with `SLIPS` (the names of the slips that it can
plant) and `play(seed, slip=None)`, which gives a `Simulated`.
"""

from importlib import import_module
from typing import NamedTuple


class Simulated(NamedTuple):
    header: list[str]
    moves: list[str]
    """One typed line each."""
    scores: dict[str, float]
    winner: str | None
    slip_at: int | None
    """The index in `moves` of the planted slip; None where none was asked for, or none could be planted."""
    counts: dict
    """What the players counted for themselves, to check statistics against."""
    files: dict[str, str]
    """The text of each file that the header names."""

    @property
    def sheet(self):
        return "\n".join([*self.header, *self.moves]) + "\n"

    @property
    def slip_line(self):
        return len(self.header) + self.slip_at + 1


def player_of(game):
    return import_module(f"tests.players.{game.replace('-', '_')}")
