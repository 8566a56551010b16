"""A compiled line of a block, and running several in order."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from replayer.engine.findings import Rule
from replayer.rules_files.compiler.formula import Formula, Scope
from replayer.rules_files.compiler.names import zone_name
from replayer.rules_files.play import actions, findings
from replayer.rules_files.play.position import PHASE
from replayer.rules_files.play.rulebook import Run
from replayer.rules_files.play.values import Fault, Hidden, MayHaveLeft
from replayer.rules_files.play.work import Work
from replayer.rules_files.syntax.mistakes import mistake
from replayer.rules_files.syntax.parser import Node
from replayer.text.spelling import cited, did_you_mean


class Statement(NamedTuple):
    """`run` gives True to leave the block. A line that changes nothing is a `let` or a rule."""

    run: Run
    size: int
    changes: frozenset[str] = frozenset()
    if_unknown: Callable[[Work], object] | None = None
    """What to do where it rests on unseen cards. By default, all that it could change is given up."""
    rules: tuple[Rule, ...] = ()
    line: int = 0


def in_order(statements: Sequence[Statement]) -> Statement:
    def run(work: Work) -> bool:
        for statement in statements:
            try:
                work.spend(statement.size)
                if statement.run(work):
                    return True
            except Hidden as hidden:
                _go_on_without(statement, hidden, work)
            except Fault as fault:
                fault.line = fault.line or statement.line
                raise
        return False

    changes = frozenset[str]().union(*(each.changes for each in statements))
    return Statement(run, 1, changes, rules=tuple(rule for each in statements for rule in each.rules))


def _go_on_without(statement: Statement, hidden: Hidden, work: Work) -> None:
    place = hidden.place
    is_scored_hand = place and work.is_hidden(place) and f"counter {work.book.score}" in statement.changes
    if (
        place
        and work.may_wait
        and (not work.is_blurred(place) or (is_scored_hand and place.seat is not None))
    ):
        raise hidden
    if statement.if_unknown:
        statement.if_unknown(work)
        return
    actions.give_up(work, statement.changes)
    if place and not work.is_blurred(place) and statement.changes:
        message = (
            f"Line {statement.line} of the rules rests on {place.tell(work.setup.players)}, which is unseen."
        )
        work.flag(findings.UNSEEN_OUTCOME, message)
    if PHASE in statement.changes:
        raise MayHaveLeft


def zone_at(node: Node, scope: Scope) -> tuple[Formula, Run]:
    zone = scope.formula(node)
    if not zone.place:
        raise mistake(
            node, "A zone is needed here, such as `discard`, `PLAYER's hand`, `out` or one of `[a, b]`."
        )
    return zone, zone.place


def players_zone(word: str, scope: Scope) -> str:
    zones = scope.file.book.zones
    zone = zones.get(zone_name(word))
    if not zone or zone.type.owner == "table":
        own = (name for name, each in zones.items() if each.type.owner != "table")
        raise mistake(word, f"{cited(word)} is no zone of each player.{did_you_mean(word, own)}")
    return zone.type.name


def of_zones(*formulas: Formula) -> frozenset[str]:
    return frozenset(f"zone {name}" for formula in formulas for name in formula.zones)
