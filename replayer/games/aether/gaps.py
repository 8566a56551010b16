"""Catching up after a gap: adopting the public zones as they lie on the table."""

from replayer.engine.shared_rules import begin_sync
from replayer.engine.step import Step
from replayer.games.aether.arguments import Graveyard, PlayZone, Seen
from replayer.games.aether.binding import numbered
from replayer.games.aether.copies import Copy
from replayer.games.aether.table import Side, Table
from replayer.kit.piles import Pile, merged, pile_of


def unless_mover_unsure(table: Table, step: Step) -> Table:
    """A move that may be either player's leaves as much unknown as the gap before it did."""
    if not step.turn.mover_unsure:
        return table
    step.turn = step.turn._replace(partial=True)
    return table.forgotten()


def play_zone(table: Table, zone: PlayZone, step: Step) -> Table:
    """A copy with no number keeps one that is already in play, or else gets the next."""
    table = begin_sync(table, step, f"{zone.player}'s play zone is")
    seat = step.seat_of(zone.player)
    before = table.sides[seat]
    side = before._replace(in_play={}, play_known=True)
    for seen in sorted(zone.cards, key=lambda seen: not seen.copy):
        free = (it.number for it in before.copies() if it.name == seen.card and not side.holds(it.key))
        side, copy = numbered(side, seen.card, seen.copy or next(free, 0))
        side = side.with_copy(_as_seen(copy, seen, step))
    return table.with_side(seat, side if before.play_known else _recounted(side))


def graveyard(table: Table, zone: Graveyard, step: Step) -> Table:
    table = begin_sync(table, step, f"{zone.player}'s graveyard is")
    seat = step.seat_of(zone.player)
    before = table.sides[seat]
    side = before._replace(graveyard=pile_of(zone.cards), graveyard_known=True)
    return table.with_side(seat, side if before.graveyard_known else _recounted(side))


def _as_seen(copy: Copy, seen: Seen, step: Step) -> Copy:
    card = step.card(seen.card)

    def change(stated: int | None, column: str) -> int:
        return 0 if stated is None else stated - card.number(column)

    return copy._replace(
        damage=-change(seen.hp, "hp"),
        attack_change=change(seen.attack, "attack"),
        defense_change=change(seen.defense, "defense"),
        # Until it is known whose turn it is, the End Phase that recharges it could go unnoticed.
        charged=seen.charged is not False or step.turn.mover_unsure,
    )


def _recounted(side: Side) -> Side:
    """The two zones together hold every card that was played during a gap."""
    if not (side.play_known and side.graveyard_known):
        return side
    seen = merged(side.graveyard, pile_of(copy.name for copy in side.copies()))
    return side._replace(played=_at_least(side.played, seen), last_number=_at_least(side.last_number, seen))


def _at_least(pile: Pile, least: Pile) -> Pile:
    return {**pile, **{name: max(copies, pile.get(name, 0)) for name, copies in least.items()}}
