"""What a card's text did, typed after `effect` or standing in its cells. It changes no phase or turn."""

from collections.abc import Sequence
from typing import NamedTuple

from replayer.engine.facts import Said
from replayer.engine.step import Step
from replayer.games.aether import decks
from replayer.games.aether.damage import Targets, bury, bury_the_dead, harm, monsters_among, restore
from replayer.games.aether.table import Table
from replayer.kit.binding import bind_targets, stated_seat, with_copy
from replayer.kit.facts import Changed
from replayer.kit.targets import Named
from replayer.text.spelling import plural
from schemas.moves import Amount


class Change(NamedTuple):
    amount: int
    on: tuple[Named, ...]
    passing: bool = False


class Destroy(NamedTuple):
    on: tuple[Named, ...]


def damage(table: Table, change: Change, step: Step) -> Table:
    return harm(*resolve_targets(table, change.on, step), change.amount, step)


def heal(table: Table, change: Change, step: Step) -> Table:
    return restore(*resolve_targets(table, change.on, step), change.amount, step)


def draw(table: Table, cards: Amount, step: Step) -> Table:
    step.record(Said(f"{step.name} draws {plural(cards.amount, 'card')}."))
    return decks.draw(table, step.seat, cards.amount, step)


def destroy(table: Table, destroyed: Destroy, step: Step) -> Table:
    named = [it for it in destroyed.on if it.card not in table.destroyed or _may_be_in_play(table, it, step)]
    table, targets = resolve_targets(table, named, step)
    for seat, copy in targets:
        if copy:
            step.record(Said(f"{copy.label} goes to {step.name_of(seat)}'s graveyard."))
            table = bury(table, seat, copy, step)
            table = table._replace(destroyed=table.destroyed + (copy.name,) * table.follows_a_cell)
    return table


def change(column: str, table: Table, change: Change, step: Step) -> Table:
    table, targets = resolve_targets(table, change.on, step)
    for seat, copy, card in monsters_among(table, targets, step):
        now = copy.value(card, column)
        step.record(Changed(seat, column, now, now + change.amount, copy.label))
        changed = copy.plus(column, change.amount, passing=change.passing)
        table = bury_the_dead(with_copy(table, seat, changed), copy.name, step)
        table = table._replace(boosted=table.boosted + (copy.name,) * (change.passing and column == "hp"))
    return table


def resolve_targets(table: Table, targets: Sequence[Named], step: Step) -> tuple[Table, Targets]:
    """Where a card's own text names one that is gone, that part of it does nothing."""
    source, named_in_full = table.source, []
    for named in targets:
        if named.this and source:
            named = Named(*source.copy.key, step.name_of(source.seat))
        elif named.this:
            step.ambiguous("No card has just been played or used, so name the one that `this` means.")
            continue
        if not (table.follows_a_cell and named.card) or _may_be_in_play(table, named, step):
            named_in_full.append(named)
    return bind_targets(table, named_in_full, step)


def _may_be_in_play(table: Table, named: Named, step: Step) -> bool:
    owner = stated_seat(named, step)
    return any(play.fitting(named.key) for seat, play in enumerate(table.play) if owner in (None, seat))
