"""Damage, healing and death, of monsters and of life."""

from collections.abc import Sequence

from replayer.engine.facts import Fact, Said
from replayer.engine.step import Step
from replayer.games.aether import findings
from replayer.games.aether.columns import hp_left, is_monster
from replayer.games.aether.table import GRAVEYARDS, PLAYS, Table
from replayer.kit.binding import with_copy, with_play
from replayer.kit.facts import BY_EFFECT, Changed, Moved
from replayer.kit.instances import Copy
from schemas.header import Card

Targets = Sequence[tuple[int, Copy | None]]
"""Each with its seat. A player has no copy."""


class Dealt(Fact):
    """Damage by `seat`'s card, to a monster or to life. The damage of a typed `effect` has no `card`."""

    seat: int
    card: str
    amount: int
    to_life: bool

    def tell(self, players: Sequence[str]) -> str:
        return f"{self.card} deals {self.amount}." if self.to_life and self.card else ""


def harm(table: Table, targets: Targets, amount: int, step: Step) -> Table:
    """A card's or an effect's damage ignores defense. Players who fall together draw."""
    if not amount:
        return table
    dealer = table.source.copy.name if table.source and table.source.listed else ""
    for seat, copy, card in monsters_among(table, targets, step):
        step.record(Dealt(step.seat, dealer, amount, False))
        table = wound(table, seat, copy, card, amount, step)
    if players := [seat for seat, copy in targets if copy is None]:
        take_life(players, amount, dealer, cause(table, step), step)
    return table


def restore(table: Table, targets: Targets, amount: int, step: Step) -> Table:
    """Healing only takes damage away, but life has no ceiling."""
    if not amount:
        return table
    for seat, copy, card in monsters_among(table, targets, step):
        healed = copy.plus("damage", -max(0, min(amount, copy.counter("damage"))))
        step.record(Changed(seat, "HP", hp_left(copy, card), hp_left(healed, card), copy.label))
        table = with_copy(table, seat, healed)
    for seat, target in targets:
        if target is None:
            step.award(seat, amount, cause(table, step))
    return table


def cause(table: Table, step: Step) -> tuple[str, ...]:
    return (table.source.copy.name,) if table.source and table.source.seat == step.seat else ()


def monsters_among(table: Table, targets: Targets, step: Step) -> list[tuple[int, Copy, Card]]:
    """Those that are still in play, as they are now."""
    monsters = []
    for seat, target in targets:
        if copy := target and table.play[seat].get(target.key):
            if is_monster(card := step.card(copy.name)):
                monsters.append((seat, copy, card))
            else:
                step.flag(findings.NO_NUMBERS, f"{card.name} is not a monster, so this changes nothing.")
    return monsters


def take_life(seats: Sequence[int], amount: int, dealer: str, cards: tuple[str, ...], step: Step) -> None:
    """A player loses at once on 0 life or less."""
    for seat in seats:
        step.record(Dealt(step.seat, dealer, amount, True))
        step.award(seat, -amount, cards)
    if fallen := {seat for seat in seats if step.standing.scores[seat] <= 0} - step.standing.score_unknown:
        step.close(tuple({0, 1} - fallen), "life")


def wound(table: Table, seat: int, copy: Copy, card: Card, amount: int, step: Step) -> Table:
    """Damage stays on a monster's HP, and none of it carries over to life."""
    hp, monster = hp_left(copy, card), f"{step.name_of(seat)}'s {copy.label}"
    if hp <= amount:
        step.record(Said(f"{monster} {f'had {hp} HP' if amount else 'has no HP left'}, and dies."))
        return bury(table, seat, copy, step)
    if not table.play[seat].known:
        table = table.doubting_defenders()
    if not amount:
        return table
    step.record(Said(f"{monster} has {hp} − {amount} = {hp - amount} HP."))
    return with_copy(table, seat, copy.plus("damage", amount))


def bury_the_dead(table: Table, name: str, step: Step) -> Table:
    """Once a change, rather than damage, has left copies of this card with no HP."""
    card = step.setup.cards.or_blank(name)
    for seat, play in enumerate(table.play if is_monster(card) and "hp" in card.printed else ()):
        for run in play.runs.get(name, ()):
            for copy in run.copies() if hp_left(run.first, card) <= 0 else ():
                table = wound(table, seat, copy, card, 0, step)
    return table


def bury(table: Table, seat: int, copy: Copy, step: Step) -> Table:
    step.record(Moved(step.seat, (copy.name,), PLAYS[seat], GRAVEYARDS[seat], BY_EFFECT))
    table = leave_play(table, seat, copy, step)
    return table._replace(zones=table.zones.plus(GRAVEYARDS[seat], (copy.name,)))


def leave_play(table: Table, seat: int, copy: Copy, step: Step) -> Table:
    if not table.play[seat].known:
        table = table.doubting_defenders()
    if table.paid and seat == step.turn.seat and step.card(copy.name).type == "crystal":
        # It may be one that has already paid.
        table = table._replace(paid=table.paid - 1)
    return with_play(table, seat, table.play[seat].without(copy))
