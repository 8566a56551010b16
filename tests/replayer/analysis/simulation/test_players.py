from random import Random

import pytest

from replayer.analysis.simulation.players import looking_ahead
from replayer.analysis.simulation.playing import played
from replayer.record.header import setup_of
from replayer.rules_files.playout import Playout
from tests.replayer.analysis.simulation.starters import header_by, header_of

GUESSING = """rules 1
game Guessing, for 2 players
the highest points win
column worth: number
card Low: worth = 1
card High: worth = 2
zone deck: hidden, holds all cards
zone hand: each player, hidden
zone shown
counter points: each player
setup:
    deal 1 from deck to {holder}
move guess N:
    rule range "Guess 1 or 2": N = 1 or N = 2
    move {holder} to shown
    points += 1 if sum(shown.worth) = N
    end the game
"""


def guesses(holder):
    """On each deal, by the card that was dealt: what the first player guesses, always on the same whim."""
    header, by_card = header_by(GUESSING.format(holder=holder)), {}
    for seed in range(8):
        playout = Playout.dealt(setup_of(header), header.cards, Random(seed))
        move = looking_ahead(playout, Random(0))
        by_card.setdefault(playout.play(move).scores[0], set()).add(move.words)
    return by_card


def test_the_player_that_looks_ahead_uses_its_own_hand():
    assert guesses("hand") == {1: {"guess 1", "guess 2"}}


def test_it_cannot_see_another_players_hand():
    by_points = guesses("after(mover)'s hand")
    assert by_points.keys() == {0, 1}
    assert by_points[0] == by_points[1]
    assert len(by_points[0]) == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("starter", "keys", "games"),
    [
        ("collectors", {"target": 6}, 6),
        ("duel", {}, 6),
        ("night-market", {"rounds": 1}, 12),
        ("oh-hell", {"hands": "3, 3"}, 16),
        ("hearts", {"target": 1}, 8),
    ],
)
def test_it_ends_ahead_of_the_random_player(starter, keys, games):
    """benchmarks.simulation plays enough whole matches to say by how much, in every starter."""
    header, lead = header_of(starter, **keys), 0
    seats = range(len(header.players))
    for seed in range(games):
        seat = seed % len(seats)
        playout, _ = played(header, set(seats) - {seat}, Random(seed), Random(seed + 100))
        lead += playout.scores[seat] - sum(playout.scores) / len(seats)
    assert (-lead if starter == "hearts" else lead) > games / 2
