"""Adopting what is on the table, after a gap or at the start of a log."""

from collections.abc import Callable
from typing import TypeVar

from replayer.engine.shared_rules import begin_sync
from replayer.engine.step import Step
from replayer.games.art_tcg.arguments import Categories, Gallery, HandSize
from replayer.games.art_tcg.declarations import identify
from replayer.games.art_tcg.ladder import lay_out
from replayer.games.art_tcg.responses import gap_may_hide_challenge
from replayer.games.art_tcg.table import Table
from replayer.kit.piles import pile_of
from replayer.text.errors import Unreadable

A = TypeVar("A")
TableRule = Callable[[Table, A, Step], Table]


def sync_gallery(table: Table, seen: Gallery, step: Step) -> Table:
    """A gallery that the moves don't explain casts doubt on the hand and the basement too."""
    table = begin_sync(table, step, f"{seen.player}'s gallery is")
    seat = step.seat_of(seen.player)
    before = table.sides[seat]
    side, cards = before.forgotten()._replace(sure=True), []
    for mention in seen.cards:
        side, card = identify(side, seat, mention, step)
        cards.append(card)
    gallery = pile_of(cards)
    if not before.sure:
        side = side._replace(hand=before.hand)
    elif gallery == before.gallery:
        side = before
    return table.with_side(seat, side._replace(gallery=gallery))


def sync_ladder(table: Table, seen: Categories, step: Step) -> Table:
    return lay_out(begin_sync(table, step, "The ladder is"), seen, step)


def sync_hand(table: Table, seen: HandSize, step: Step) -> Table:
    if step.turn.mover_unsure:
        raise Unreadable("A hand grows as its turn begins, so say whose turn it is first: `sync turn NAME`.")
    table = begin_sync(table, step, f"The size of {seen.player}'s hand is")
    seat = step.seat_of(seen.player)
    side = table.sides[seat]
    if side.hand not in (None, seen.size):
        side = side.forgotten()._replace(sure=side.sure)
    return table.with_side(seat, side._replace(hand=seen.size))


def by_either_player(rule: TableRule[A]) -> TableRule[A]:
    """While a gap hides whose turn it is, a move may have changed the other player's cards instead."""

    def hedged(table: Table, args: A, step: Step) -> Table:
        if not step.turn.mover_unsure:
            return rule(table, args, step)
        table = rule(table.with_sides_forgotten(), args, step).with_sides_forgotten()
        # The next named move may open another turn, so nothing counts toward this one's limits.
        return table.with_turn(table.turn._replace(placed=(), raised=False))

    return hedged


def by_either_side(rule: TableRule[A]) -> TableRule[A]:
    """After a gap, a raise or a switch may answer a challenge, so it doesn't show whose turn it is."""
    either_player = by_either_player(rule)

    def hedged(table: Table, args: A, step: Step) -> Table:
        caught_up = table.sides[0].sure or table.sides[1].sure
        if not (caught_up or table.challenge) and gap_may_hide_challenge(table, step):
            step.turn = step.turn._replace(mover_unsure=True)
        return either_player(table, args, step)

    return hedged
