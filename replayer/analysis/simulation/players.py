"""The two simulated players. Each gives its move, or None where it has no legal one."""

from replayer.engine.moves import Move
from replayer.engine.shared_verbs import END
from replayer.engine.winning import side_score
from replayer.language.play.position import Chance
from replayer.language.playout import Playout

_MOST_CANDIDATES = 8
_STEPS_A_TURN = 100
_LONGEST_LOOK = 60
_A_WIN = 10
"""What winning is worth, in points."""
_ENDS_EARLY = 20
"""One time in so many, `end` may win a tie, so that a move which can be repeated for nothing ends some day."""


def at_random(playout: Playout, chance: Chance) -> Move | None:
    return playout.random_move(chance)


def looking_ahead(playout: Playout, chance: Chance) -> Move | None:
    """It tries each move on deals that fit what it has seen, plays on at random, and takes the best.

    Where a turn is one move it looks as far as the next score. Where it is several, to the turn's end.
    """
    seat, moves = playout.mover, playout.legal_moves()
    if len(moves) < 2:
        return next(iter(moves), None)
    within_the_turn = any(move.verb is END for move in moves)
    chance.shuffle(moves)
    if chance.randrange(_ENDS_EARLY):
        moves.sort(key=lambda move: move.verb is END)
    merits, steps = [0.0] * len(moves[:_MOST_CANDIDATES]), 0
    while steps < (1 if within_the_turn else _STEPS_A_TURN):
        guess = playout.as_seen_by(seat, chance)
        for place, move in enumerate(moves[:_MOST_CANDIDATES]):
            end, taken = _played_on(guess, move, within_the_turn, chance)
            merits[place] += _merit(end, seat)
            steps += taken
    return moves[merits.index(max(merits))]


def _played_on(start: Playout, move: Move, within_the_turn: bool, chance: Chance) -> tuple[Playout, int]:
    """Where it leads, and in how many steps."""
    playout, steps = start.play(move), 1
    while not playout.over and steps < _LONGEST_LOOK:
        if move.verb is END if within_the_turn else playout.scores != start.scores:
            break
        if not (following := playout.random_move(chance)):
            break
        playout, move, steps = playout.play(following), following, steps + 1
    return playout, steps


def _merit(playout: Playout, seat: int) -> float:
    """Its side's lead over the average of the others, by what wins."""
    setup = playout.state.setup
    own = setup.side_of(seat)
    others = [side_score(setup, side, playout.scores) for side in setup.sides if side != own]
    lead = float(side_score(setup, own, playout.scores) - (sum(others) / len(others) if others else 0))
    result = 0 if not playout.over else _A_WIN if seat in playout.winners else -_A_WIN
    return (-lead if setup.wins == "lowest" else lead) + result
