"""Rules and matches for tests, written as users write them."""

import random
from textwrap import dedent

import pytest

from recorder.files.starters import starter_text
from replayer.engine.facts import told
from replayer.rules_files.load import RulesError, game_from
from replayer.rules_files.playout import Playout
from tests.playing import sheet

NAMES = ("Ana", "Ben", "Cy", "Dee", "Eli")
CARDS = """
cards: color = red, blue; number = 1, 2, 3
zone deck: hidden, holds all cards
zone hand: each player, hidden
zone pile
"""
"""Six invented cards."""


def rules(*parts):
    return "rules 1\ngame Test\n" + "\n".join(dedent(part).strip("\n") for part in parts) + "\n"


def played(text, *lines, players=2, files=None, **keys):
    header = {"rules": "test.rules", "players": ", ".join(NAMES[:players]), **keys}
    typed = [*(f"{key}: {value}" for key, value in header.items()), *lines]
    return sheet("\n".join(typed), {"test.rules": text, **(files or {})})


def starter(name, *lines, **keys):
    players = {"hearts": 4, "whist": 4, "collectors": 2, "duel": 2}.get(name, 3)
    listed = {"cards": "sample"} if name == "collectors" else {}
    return played(starter_text(name), *lines, **{"players": players, **listed, **keys})


def blamed(match):
    """Each violation's code, and its move, counted from 1."""
    return [
        (finding.code, finding.event - 1) for finding in match.findings if finding.severity == "violation"
    ]


def movers(match):
    return [frame.player for frame in match.match.frames]


def last_told(match):
    return told(match.match.frames[-1].facts, match.match.players)


def mistakes(text):
    with pytest.raises(RulesError) as refused:
        game_from(text)
    return refused.value.mistakes


def random_game(opened, seed, most=400):
    """From a match without moves."""
    chance = random.Random(seed)
    playout = Playout.dealt(opened.match.opening.setup, opened.match.header.cards, chance)
    for _ in range(most):
        if playout.over:
            break
        playout = playout.play(playout.random_move(chance))
    return playout
