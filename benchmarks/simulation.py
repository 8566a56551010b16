"""Random play beside its yardsticks, and looking ahead against it: python -m benchmarks.simulation [GAMES]

Speeds are in the processor time of one core. OpenSpiel is measured where `open_spiel` is installed.
"""

import sys
import time
from functools import partial
from random import Random

import chess

from benchmarks.speed import show
from recorder.files.starters import starter_names
from recorder.store.all_cores import on_all_cores
from replayer.analysis.simulation.playing import MOST_MOVES, played
from replayer.analysis.statistics.chance import wilson
from replayer.record.header import setup_of
from replayer.rules_files.playout import Playout
from tests.replayer.analysis.simulation.starters import header_of

GAMES = 60
SECONDS = 2


def moves_a_second(play_one):
    started, moves, chance = time.process_time(), 0, Random(0)
    while (taken := time.process_time() - started) < SECONDS:
        moves += play_one(chance)
    return moves / taken


def random_chess(chance):
    board = chess.Board()
    while board.ply() < 200 and not board.is_game_over():
        board.push(chance.choice(list(board.legal_moves)))
    return board.ply()


def random_spiel(game, chance):
    """Dealing a card is no move."""
    state, moves = game.new_initial_state(), 0
    while not state.is_terminal():
        moves += not state.is_chance_node()
        state.apply_action(chance.choice(state.legal_actions()))
    return moves


def random_starter(setup, cards, chance):
    playout, moves = Playout.dealt(setup, cards, chance), 0
    while not playout.over and moves < MOST_MOVES and (move := playout.random_move(chance)):
        playout, moves = playout.play(move), moves + 1
    return moves


def speeds():
    yardstick = moves_a_second(random_chess)
    show("python-chess, random play", f"{yardstick:,.0f} moves a second", "")
    try:
        import pyspiel
    except ImportError:
        show("OpenSpiel's Hearts", "not installed", "")
    else:
        hearts = pyspiel.load_game("hearts(pass_cards=false)")
        show("OpenSpiel's Hearts", f"{moves_a_second(partial(random_spiel, hearts)):,.0f} moves a second", "")
    for starter in starter_names():
        header = header_of(starter)
        speed = moves_a_second(partial(random_starter, setup_of(header), header.cards))
        show(f"{starter}, random play", f"{speed:,.0f} moves a second, {speed / yardstick:.2f} ×", "0.25 ×")


def share_of_the_win(starter, seed):
    """One side looks ahead, in each seat in turn. None where nobody won."""
    header = header_of(starter)
    setup = setup_of(header)
    side = setup.sides[seed % len(setup.sides)]
    playout, _ = played(header, set(setup.seated) - set(side.seats), Random(seed), Random(-1 - seed))
    return len(set(side.seats) & set(playout.winners)) / len(playout.winners) if playout.winners else None


def strengths(games):
    for starter in starter_names():
        if (sides := len(setup_of(header_of(starter)).sides)) > 1:
            shares = [
                it
                for it in on_all_cores(partial(share_of_the_win, starter), range(games), chunk=1)
                if it is not None
            ]
            low, high = wilson(round(sum(shares)), len(shares) or 1)
            figure = f"wins {sum(shares):g} of the {len(shares)} that were won; {low:.0%} to {high:.0%}"
            show(f"{starter}, looking ahead", figure, f"clearly above {1 / sides:.0%}")


if __name__ == "__main__":
    speeds()
    strengths(int(sys.argv[1]) if sys.argv[1:] else GAMES)
