"""What a card's text did to a counter: `effect gold -2 on Ben and Cy until end of turn`."""

import re

from replayer.engine.state import Setup
from replayer.engine.step import Step
from replayer.games.freeform.arguments import CounterEffect
from replayer.games.freeform.counter_syntax import find_change, write_change
from replayer.games.freeform.rules import change
from replayer.games.freeform.table import Table
from replayer.text.errors import Unreadable
from replayer.text.spelling import fold
from replayer.text.tokens import read_names, read_player

_EFFECT = re.compile(
    r"effect (.+?[0-9½].*?)(?: on (.+?))?( until (?:the )?end of (?:the )?turn)?", re.IGNORECASE
)


def find_effect(words: str, setup: Setup) -> CounterEffect | None:
    found = _EFFECT.fullmatch(words)
    changed = found and find_change(found[1], setup)
    if not found or not changed or (changed.outright and found[3]):
        return None
    names = read_names(found[2] or "", setup.players)
    on = tuple("" if fold(name) == "me" else read_player(name, (*setup.players, "all")) for name in names)
    return CounterEffect(tuple(changed._replace(player=name) for name in on) or (changed,), bool(found[3]))


def read_effect(words: str, setup: Setup) -> CounterEffect:
    if effect := find_effect(words, setup):
        return effect
    raise Unreadable("Write `effect COUNTER +2`, and then any `on NAME` and `until end of turn`.")


def write_effect(effect: CounterEffect) -> str:
    first, *others = effect.changes
    on = " and ".join(each.player or "me" for each in effect.changes) if others or first.player else ""
    parts = ("effect", write_change(first._replace(player="")), on and f"on {on}")
    return " ".join(filter(None, parts)) + " until end of turn" * effect.passing


def apply_effect(table: Table, effect: CounterEffect, step: Step) -> Table:
    for changed in effect.changes:
        table = change(table, changed, step)
        if effect.passing:
            undoing = changed._replace(amount=-changed.amount, player=changed.player or step.name)
            table = table._replace(undoings=(*table.undoings, undoing))
    return table


def undo_passing(table: Table, step: Step) -> Table:
    for undoing in table.undoings:
        table = change(table._replace(last=None, undoings=()), undoing, step)
    return table
