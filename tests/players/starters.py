"""A starter played at random with its hands hidden. Unlike the other players, it runs on the rules."""

from random import Random

from replayer.rules_files.playout import Playout
from tests.players import Simulated
from tests.playing import sheet

_SHORT = {"hearts": ["target: 20"], "oh-hell": ["hands: 3, 5"]}
_MOST_MOVES = 400


def play(name, seed):
    chance = Random(seed)
    header = [
        f"game: {name}",
        "players: Ana, Ben" + ("" if name == "duel" else ", Cy, Dee"),
        *_SHORT.get(name, ()),
    ]
    match = sheet("\n".join(header)).match
    game = Playout.dealt(match.opening.setup, match.header.cards, chance)
    for _ in range(_MOST_MOVES):
        if game.over or not (move := game.random_move(chance)):
            break
        game = game.play(move)
    return Simulated(
        header, game.lines, dict(zip(match.players, game.scores, strict=True)), None, None, {}, {}
    )
