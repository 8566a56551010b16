"""The two simulated players. Each gives its move, or None where it has no legal one."""

from replayer.engine.moves import Move
from replayer.engine.shared_verbs import END
from replayer.engine.winning import side_score
from replayer.kit.facts import TURNED_UP, Moved
from replayer.kit.measures import NO_USE, cost_of, is_a_buy
from replayer.rules_files.play.position import Chance
from replayer.rules_files.playout import Playout

_MOST_CANDIDATES = 8
_STEPS_A_TURN = 100
_LONGEST_LOOK = 60
_A_WIN = 10
_A_CHOICE = 0.01
"""What a win is worth in points, and each legal move that the player will have on their next turn."""
_BREAKS_HABIT = 20
"""One time in so many, so that a move which changes nothing isn't repeated for ever."""


def at_random(playout: Playout, chance: Chance) -> Move | None:
    return playout.random_move(chance)


def looking_ahead(playout: Playout, chance: Chance) -> Move | None:
    """It tries each move on deals that fit what it has seen, plays on at random, and takes the best."""
    seat, moves = playout.mover, playout.legal_moves()
    if len(moves) < 2:
        return next(iter(moves), None)
    has_long_turns = any(move.verb is END for move in moves)
    chance.shuffle(moves)
    del moves[_MOST_CANDIDATES:]
    merits, steps = [0.0] * len(moves), 0
    while steps < (1 if has_long_turns else _STEPS_A_TURN):
        guess = playout.as_seen_by(seat, chance)
        tried = [guess.play(move) for move in moves]
        for place, after in enumerate(tried):
            merit, taken = (_to_the_turns_end if has_long_turns else _to_the_next_score)(guess, after, chance)
            merits[place] += merit
            steps += taken
    habits = list(map(_habit, tried)) if chance.randrange(_BREAKS_HABIT) else [()] * len(moves)
    return moves[max(range(len(moves)), key=lambda place: (merits[place], habits[place]))]


def _to_the_turns_end(start: Playout, playout: Playout, chance: Chance) -> tuple[float, int]:
    """The merit of where it leads, and how many steps that took."""
    steps = 1
    while not (playout.over or _is_an_end(playout)) and steps < _LONGEST_LOOK:
        if not (move := playout.random_move(chance)):
            break
        playout, steps = playout.play(move), steps + 1
    return _merit(playout, start.mover), steps


def _to_the_next_score(start: Playout, playout: Playout, chance: Chance) -> tuple[float, int]:
    """No further than the hands last, since what happens after that is mostly luck."""
    steps, choices, furthest = 1, 0, min(_LONGEST_LOOK, _cards_held(start) + 2 * len(start.scores))
    while not playout.over and playout.scores == start.scores and steps < furthest:
        if not choices and playout.mover == start.mover:
            choices = len(playout.legal_moves())
        if not (move := playout.random_move(chance)):
            break
        playout, steps = playout.play(move), steps + 1
    return _merit(playout, start.mover) + _A_CHOICE * choices, steps


def _cards_held(playout: Playout) -> int:
    work = playout.work()
    hands = (place for place in work.places() if place.seat is not None and work.is_hidden(place))
    return sum(work.zones[place].size or 0 for place in hands)


def _merit(playout: Playout, seat: int) -> float:
    """Its side's lead over the average of the others, by what wins."""
    setup = playout.state.setup
    own = setup.side_of(seat)
    others = [side_score(setup, side, playout.scores) for side in setup.sides if side != own]
    lead = float(side_score(setup, own, playout.scores) - (sum(others) / len(others) if others else 0))
    result = 0 if not playout.over else _A_WIN if seat in playout.winners else -_A_WIN
    return (-lead if setup.wins == "lowest" else lead) + result


def _habit(after: Playout) -> tuple[int, ...]:
    """For moves that look alike: do something rather than end, play before buying, and the dearest first."""
    facts = after.frame.facts if after.frame else ()
    moved = [fact for fact in facts if type(fact) is Moved and fact.why not in (TURNED_UP, *NO_USE)]
    costs = (cost_of(after.state.setup.cards.get(name)) or 0 for fact in moved for name in fact.cards)
    return not _is_an_end(after), not any(map(is_a_buy, moved)), sum(costs)


def _is_an_end(playout: Playout) -> bool:
    return bool(playout.frame and playout.frame.slot.move.verb is END)
