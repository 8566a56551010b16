"""The lines that say who moves, which phase it is, and how the game ends."""

from collections.abc import Callable

from replayer.rules_files.compiler.formula import PLAYER, PLAYERS, Scope
from replayer.rules_files.compiler.formulas import as_list
from replayer.rules_files.compiler.statement import Statement
from replayer.rules_files.play import actions
from replayer.rules_files.play.position import ENDING, MOVED, PHASE, ROUND, SEATING, TURN
from replayer.rules_files.play.values import Hidden
from replayer.rules_files.play.work import Work
from replayer.rules_files.syntax.mistakes import mistake
from replayer.rules_files.syntax.parser import Node
from replayer.text.spelling import as_key, cited, did_you_mean, listed

_STEPS_TO_ENTER = 100


def _line(run: Callable[[Work], object], *changes: str, size: int = 1) -> Statement:
    return Statement(run, size, frozenset(changes))


def go_to(node: Node, scope: Scope) -> Statement:
    token, who = node.children
    phases = scope.file.phases
    if as_key(token) not in phases:
        advice = did_you_mean(token, phases) or (f" The phases are {listed(phases)}." if phases else "")
        raise mistake(token, f"There is no phase {cited(token)}.{advice}")
    phase, first = phases.index(as_key(token)), who and scope.formula(who, PLAYER)

    def run(work: Work) -> bool:
        if first:
            try:
                actions.name_next(work, first.run(work))
            except Hidden:
                actions.name_next(work, None)
        actions.go_to(work, phase)
        return True

    return _line(
        run, PHASE, MOVED, f"{PHASE} {phases[phase]}", *([TURN] if first else []), size=_STEPS_TO_ENTER
    )


def moves_next(node: Node, scope: Scope) -> Statement:
    player, again = scope.formula(node.children[0], PLAYER), node.data == "moves_again"
    return Statement(
        lambda work: actions.name_next(work, player.run(work), again=again),
        player.size,
        frozenset([TURN]),
        lambda work: actions.name_next(work, None),
    )


def seating(node: Node, scope: Scope) -> Statement:
    players = as_list(scope.formula(node.children[0], PLAYER, PLAYERS))
    is_out = node.children[1].children[0].lower() == "out"

    def run(work: Work) -> None:
        seats, out = players.run(work), work.order.out
        work.order = work.order._replace(out=out.union(seats) if is_out else out.difference(seats))
        if set(seats) == set(work.setup.seated) and not scope.file.book.reverses:
            work.unknown -= {SEATING}

    return _line(run, SEATING, TURN, size=players.size)


def reverse(node: Node, scope: Scope) -> Statement:
    scope.file.book.reverses = True

    def run(work: Work) -> None:
        work.order = work.order._replace(step=-work.order.step)

    return _line(run, SEATING, TURN)


def next_round(node: Node, scope: Scope) -> Statement:
    scope.file.book.counts_rounds = True
    return _line(actions.next_round, ROUND)


def end_turn(node: Node, scope: Scope) -> Statement:
    def run(work: Work) -> None:
        work.order = work.order._replace(again=False)

    return _line(run, TURN)


def ending(node: Node, scope: Scope) -> Statement:
    """`end the game`, or `WHO wins`."""
    winners = as_list(scope.formula(node.children[0], PLAYER, PLAYERS)) if node.children else None
    scope.file.book.ends = True

    def run(work: Work) -> bool:
        actions.finish(work, winners.run(work) if winners else None)
        return True

    return _line(run, ENDING, size=winners.size if winners else 1)
