"""Trying a rules file with random games, to find what its designer can't have meant."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from replayer.engine.state import Setup
from replayer.rules_files.game import RulesGame
from replayer.rules_files.play.position import Chance
from replayer.rules_files.playout import Playout
from replayer.rules_files.referee import moving
from replayer.text.spelling import listed, plural
from schemas.header import Card

GAMES = 200
MOST_MOVES = 2_000
_MOVES_SEARCHED = 150
"""So far into each game, every possible move is tried in the search for those not yet seen."""


class Tried(NamedTuple):
    """One random game. `ending` is `finished`, `dead-end`, `fault` or `endless`."""

    number: int
    ending: str
    moves: int
    faults: tuple[str, ...]
    blocks: frozenset[int]
    """The moves that were possible, and the `when` blocks that ran."""
    rules: frozenset[str]
    """Those that some move would have broken."""
    in_the_way: tuple[str, ...]
    """At a dead end: the rules that the mover's moves would break."""


class Doubt(NamedTuple):
    """`game` is the number of a game that shows it."""

    kind: str
    message: str
    line: int | None
    game: int


def play_at_random(
    setup: Setup, listed: Sequence[Card], chance: Chance, number: int, seen: Sequence[Tried] = ()
) -> tuple[Playout, Tried]:
    """What the games already `seen` have shown is not searched for. That doesn't change the game."""
    playout = Playout.dealt(setup, listed, chance)
    book = playout.game.book
    own = [move for move in book.moves if not move.is_effect]
    blocks = {block for tried in seen for block in tried.blocks}
    rules = {code for tried in seen for code in tried.rules}
    moves, is_stuck = 0, False
    while not (playout.over or playout.faults or is_stuck) and moves < MOST_MOVES:
        unseen = (it.block not in blocks or any(rule.code not in rules for rule in it.rules) for it in own)
        if moves < _MOVES_SEARCHED and any(unseen):
            _search(playout, blocks, rules)
        if move := playout.random_move(chance):
            playout, moves = playout.play(move), moves + 1
            blocks.update(block for block, line, _ in playout.watched if line == 0)
        is_stuck = move is None
    ending = (
        "fault" if playout.faults else "finished" if playout.over else "dead-end" if is_stuck else "endless"
    )
    in_the_way: set[str] = set()
    if is_stuck:
        _search(playout, set(), in_the_way)
    found = frozenset(blocks), frozenset(rules | in_the_way), tuple(sorted(in_the_way))
    return playout, Tried(number, ending, moves, playout.faults, *found)


def _search(playout: Playout, blocks: set[int], rules: set[str]) -> None:
    work = playout.work()
    for way in filter(None, playout.ways(work)):
        if not moving.broken_rule(work, *way):
            blocks.add(way[0].block)
        rules.update(rule.code for rule, _ in work.breaches)


def doubts(game: RulesGame, games: Sequence[Tried]) -> list[Doubt]:
    return [*_endings(game, games), *_never(game, games)]


def _endings(game: RulesGame, games: Sequence[Tried]) -> Iterable[Doubt]:
    sentences = {
        "dead-end": "reached a dead end, where the mover had no legal move",
        "endless": f"had not finished after {MOST_MOVES:,} moves",
    }
    for ending, sentence in sentences.items():
        if such := [tried for tried in games if tried.ending == ending]:
            shortest = min(such, key=lambda tried: tried.moves)
            why = f" In the way: {listed(shortest.in_the_way)}." if shortest.in_the_way else ""
            message = f"{len(such)} of {plural(len(games), 'game')} {sentence}.{why}"
            yield Doubt(ending, message, None, shortest.number)
    faults = {fault: tried.number for tried in reversed(games) for fault in tried.faults}
    yield from (Doubt("fault", fault, None, at) for fault, at in list(faults.items())[:5])


def _never(game: RulesGame, games: Sequence[Tried]) -> Iterable[Doubt]:
    book = game.book
    blocks = {block for tried in games for block in tried.blocks}
    applied = {code for tried in games for code in tried.rules}
    for move in (it for it in book.moves if not it.is_effect):
        usage = game.own_verbs.usage(move)
        if move.block not in blocks:
            yield Doubt("impossible-move", f"`{usage}` was never possible.", move.line, 0)
        for code in dict.fromkeys(rule.code for rule in move.rules if rule.code not in applied):
            yield Doubt(
                "idle-rule",
                f"The rule {code} of `{usage}` never applied: no move would have broken it.",
                move.line,
                0,
            )
    for block in (*book.whens, *(block for phase in book.phases for block in phase.whens)):
        if block not in blocks and book.blocks[block].lines:
            yield Doubt("idle-rule", "This `when` never came true.", book.blocks[block].line, 0)
