"""Damage, healing and destruction, of monsters and of life."""

from replayer.engine.step import Step
from replayer.games.aether import findings
from replayer.games.aether.arguments import Named
from replayer.games.aether.binding import bind_target
from replayer.games.aether.copies import Copy
from replayer.games.aether.facts import Changed, Dealt, Wounded
from replayer.games.aether.table import Table
from schemas.header import Card


def strike(table: Table, target: Named, damage: int, heal: int, source: str, step: Step) -> Table:
    """A card's or an effect's damage, which ignores defense; then its healing, on the same target."""
    if not target.card:
        seat = step.seat_of(target.player)
        if damage:
            take_life(seat, damage, source, step)
        step.award(seat, heal)
        return table
    table, seat, copy = bind_target(table, target, step)
    if copy is None or not has_numbers(card := step.card(copy.name), step):
        return table
    if damage:
        step.record(Dealt(step.seat, source, damage, False))
        table = wound(table, seat, copy, card, damage, step)
        copy = copy._replace(damage=copy.damage + damage)
    if heal and table.sides[seat].holds(copy.key):
        healed = copy._replace(damage=max(min(0, copy.damage), copy.damage - heal))
        step.record(Changed(seat, copy, "HP", copy.hp(card), healed.hp(card)))
        table = table.with_copy(seat, healed)
    return table


def has_numbers(card: Card, step: Step) -> bool:
    if card.type != "monster":
        step.flag(findings.NO_NUMBERS, f"{card.name} is not a monster, so this changes nothing.")
    return card.type == "monster"


def take_life(seat: int, amount: int, source: str, step: Step) -> None:
    """A player loses at once on 0 life or less."""
    step.record(Dealt(step.seat, source, amount, True))
    step.award(seat, -amount)
    if step.standing.scores[seat] <= 0 and seat not in step.standing.adrift:
        step.finish(1 - seat, "life")


def wound(table: Table, seat: int, copy: Copy, card: Card, amount: int, step: Step) -> Table:
    """Damage stays on a monster's HP, and none of it carries over to life."""
    hp = copy.hp(card)
    if amount or hp <= 0:
        step.record(Wounded(seat, copy, hp, amount))
    if hp <= amount:
        return bury(table, seat, copy)
    if not table.sides[seat].play_known:
        table = table.muddled()
    return table.with_copy(seat, copy._replace(damage=copy.damage + amount)) if amount else table


def bury(table: Table, seat: int, copy: Copy) -> Table:
    side = table.sides[seat]
    return (table if side.play_known else table.muddled()).with_side(seat, side.burying(copy))
