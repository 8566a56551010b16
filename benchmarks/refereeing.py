"""How often the referee agrees with a simulated table: python -m benchmarks.refereeing [GAMES]

The seeds start at 100,000, past those of the tests. A game in which a slip can't be planted is left out.
"""

import sys
from itertools import cycle

from replayer.games import GAMES, find_game
from tests.players import collectors_texts, player_of
from tests.playing import sheet

FIRST_SEED = 100_000


def is_judged_right(game):
    """The table's own scores and winner, and a violation on the line of the slip and on no other."""
    played = sheet(game.sheet, game.files)
    slipped = [] if game.slip_at is None else [game.slip_line]
    return (played.scores, played.winner, played.violation_lines) == (game.scores, game.winner, slipped)


def judged(games):
    verdicts = [is_judged_right(game) for game in games]
    return f"{sum(verdicts):,} of {len(verdicts):,}"


def main():
    seeds = range(FIRST_SEED, FIRST_SEED + (int(sys.argv[1]) if len(sys.argv) > 1 else 1000))
    for name in (name for name in GAMES if find_game(name).refereed):
        player = player_of(name)
        honest = judged(map(player.play, seeds))
        planted = map(player.play, seeds, cycle(player.SLIPS))
        slipped = judged(game for game in planted if game.slip_at is not None)
        print(f"{name:<12}honest: {honest:<18}with one of {len(player.SLIPS)} kinds of slip: {slipped}")
    texts, gaps = (judged(collectors_texts.play(seed, gaps) for seed in seeds) for gaps in (False, True))
    print(f"{'collectors':<12}honest, with card texts: {texts:<18}and with gaps: {gaps}")


if __name__ == "__main__":
    main()
