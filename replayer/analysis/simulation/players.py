"""The two simulated players. Each gives its move, or None where it has no legal one."""

from collections.abc import Callable
from functools import partial

from replayer.engine.moves import Move
from replayer.engine.shared_verbs import END
from replayer.engine.winning import side_score
from replayer.kit.facts import TURNED_UP, Moved
from replayer.kit.measures import NO_USE, cost_of, is_a_buy
from replayer.language.play.position import Chance
from replayer.language.playout import Playout

_MOST_CANDIDATES = 8
_STEPS_A_TURN = 100
_LONGEST_LOOK = 60
_A_WIN = 10
"""What winning is worth, in points."""
_BREAKS_HABIT = 20
"""One time in so many, so that a move which changes nothing isn't repeated for ever."""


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
    del moves[_MOST_CANDIDATES:]
    merits, steps = [0.0] * len(moves), 0
    while steps < (1 if within_the_turn else _STEPS_A_TURN):
        guess = playout.as_seen_by(seat, chance)
        tried = [guess.play(move) for move in moves]
        for place, after in enumerate(tried):
            end, taken = _played_on(
                after, _is_an_end if within_the_turn else partial(_has_scored, guess), chance
            )
            merits[place] += _merit(end, seat)
            steps += taken
    habits = list(map(_habit, tried)) if chance.randrange(_BREAKS_HABIT) else [()] * len(moves)
    return moves[max(range(len(moves)), key=lambda place: (merits[place], habits[place]))]


def _played_on(
    playout: Playout, far_enough: Callable[[Playout], bool], chance: Chance
) -> tuple[Playout, int]:
    """Where it leads, and in how many steps."""
    steps = 1
    while not (playout.over or far_enough(playout) or steps == _LONGEST_LOOK):
        if not (move := playout.random_move(chance)):
            break
        playout, steps = playout.play(move), steps + 1
    return playout, steps


def _is_an_end(playout: Playout) -> bool:
    return bool(playout.frame and playout.frame.slot.move.verb is END)


def _has_scored(start: Playout, playout: Playout) -> bool:
    return playout.scores != start.scores


def _habit(after: Playout) -> tuple[int, ...]:
    """For moves that look alike: do something rather than end, play before buying, and the dearest first."""
    facts = after.frame.facts if after.frame else ()
    moved = [fact for fact in facts if type(fact) is Moved and fact.why not in (TURNED_UP, *NO_USE)]
    costs = (cost_of(after.state.setup.cards.get(name)) or 0 for fact in moved for name in fact.cards)
    return not _is_an_end(after), not any(map(is_a_buy, moved)), sum(costs)


def _merit(playout: Playout, seat: int) -> float:
    """Its side's lead over the average of the others, by what wins."""
    setup = playout.state.setup
    own = setup.side_of(seat)
    others = [side_score(setup, side, playout.scores) for side in setup.sides if side != own]
    lead = float(side_score(setup, own, playout.scores) - (sum(others) / len(others) if others else 0))
    result = 0 if not playout.over else _A_WIN if seat in playout.winners else -_A_WIN
    return (-lead if setup.wins == "lowest" else lead) + result
