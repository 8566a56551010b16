"""What a card's text did beyond its columns. An effect changes no phase and ends no turn."""

from replayer.engine.findings import EFFECT
from replayer.engine.step import Step
from replayer.games.aether import decks
from replayer.games.aether.arguments import Change, Destroy
from replayer.games.aether.binding import bind_target
from replayer.games.aether.damage import bury, has_numbers, strike
from replayer.games.aether.facts import Changed, Destroyed
from replayer.games.aether.table import Table
from schemas.moves import Amount


def damage(table: Table, change: Change, step: Step) -> Table:
    _trust(step)
    return strike(table, change.on, change.amount, 0, "", step)


def heal(table: Table, change: Change, step: Step) -> Table:
    _trust(step)
    return strike(table, change.on, 0, change.amount, "", step)


def draw(table: Table, cards: Amount, step: Step) -> Table:
    _trust(step)
    return decks.draw_extra(table, cards.amount, step)


def destroy(table: Table, destroyed: Destroy, step: Step) -> Table:
    _trust(step)
    table, seat, copy = bind_target(table, destroyed.on, step)
    if copy is None:
        return table
    step.record(Destroyed(seat, copy))
    return bury(table, seat, copy)


def attack(table: Table, change: Change, step: Step) -> Table:
    _trust(step)
    table, seat, copy = bind_target(table, change.on, step)
    if copy is None or not has_numbers(card := step.card(copy.name), step):
        return table
    step.record(Changed(seat, copy, "attack", copy.attack(card), copy.attack(card) + change.amount))
    return table.with_copy(seat, copy._replace(attack_change=copy.attack_change + change.amount))


def defense(table: Table, change: Change, step: Step) -> Table:
    _trust(step)
    table, seat, copy = bind_target(table, change.on, step)
    if copy is None or not has_numbers(card := step.card(copy.name), step):
        return table
    step.record(Changed(seat, copy, "defense", copy.defense(card), copy.defense(card) + change.amount))
    return table.with_copy(seat, copy._replace(defense_change=copy.defense_change + change.amount))


def _trust(step: Step) -> None:
    step.flag(EFFECT, "This comes from a card's text, which is not checked.")
