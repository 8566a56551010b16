"""Each frame copies the piles that its move changes, so they must not grow with a runaway log."""

from dataclasses import replace
from typing import TypeVar

from replayer.engine.moves import Verb
from replayer.engine.step import Step
from replayer.games.collectors.findings import TOO_MANY_TO_FOLLOW
from replayer.games.collectors.table import Table
from replayer.kit.hidden_deck import UNTRACKED
from replayer.kit.piles import EMPTY

A = TypeVar("A")

# The rulebook's box has fewer than 80 names, and each can be in only a few piles.
MOST_NAMES = 800


def guarded(verb: Verb[Table, A]) -> Verb[Table, A]:
    def rule(table: Table, args: A, step: Step) -> Table:
        table = verb.rule(table, args, step)
        return table if _names(table) <= MOST_NAMES else _let_go(table, step)

    return replace(verb, rule=rule)


def _names(table: Table) -> int:
    names = len(table.row.turned_up) + len(table.old_news) + len(table.turn.in_play)
    for holdings in table.holdings:
        names += len(holdings.known) + len(holdings.unseen) + len(holdings.discard) + len(holdings.bought)
    return names


def _let_go(table: Table, step: Step) -> Table:
    step.flag(TOO_MANY_TO_FOLLOW, "From here on, hands are not checked, and copies are counted afresh.")
    return table._replace(
        holdings=(UNTRACKED, UNTRACKED),
        row=table.row._replace(turned_up=EMPTY),
        turn=table.turn._replace(in_play=EMPTY),
        old_news=EMPTY,
    )
