"""What a gap hides, and adopting the zones as they lie."""

import re
from collections.abc import Callable
from typing import TypeVar

from replayer.engine.step import Step
from replayer.engine.view import card_text
from replayer.games.collectors import auction, hands
from replayer.games.collectors.rules import HAND_SIZE
from replayer.games.collectors.table import HELD, IN_PLAY, THE_OLD_NEWS, THE_ROW, Table
from replayer.kit import lots
from replayer.kit.counters import Counters
from replayer.kit.paged_map import PagedMap
from replayer.kit.piles import EMPTY, pile_of
from replayer.kit.places import Place
from replayer.kit.zones import NO_CARDS, UNKNOWN, Contents
from replayer.text.spelling import fold
from schemas.header import Card

A = TypeVar("A")

_ZONE = re.compile(r"\b(?:row|old news|hand|deck|discard|supply|move)")


def forget(table: Table, step: Step) -> Table:
    """A player's cards stay theirs, and old news stays old news, unless some card's text could move them."""
    if step.turn.begun:  # A log that starts in mid-game keeps a row that it has just given.
        table = auction.forgotten(table)
    if table.texts_moved_cards or any(map(_may_move_cards, step.setup.cards)) or len(step.setup.cards) == 1:
        table = table.with_holdings_forgotten().with_gone_forgotten()
        table = auction.restocked(table).put(THE_OLD_NEWS, UNKNOWN)
    for seat, holdings in enumerate(table.holdings):
        table = table.holding(seat, holdings.uncounted(*lots.ZONES))
    table = table.put(THE_OLD_NEWS, table.zones[THE_OLD_NEWS]._replace(unseen=None))
    for place in IN_PLAY:
        table = table.put(place, NO_CARDS if step.option("played_cards") == "immediate" else UNKNOWN)
    return table._replace(
        value=0, counters=Counters().forgotten(), bought=(EMPTY, EMPTY), action=None, end_phase=EMPTY
    )


def _may_move_cards(card: Card) -> bool:
    """Whether it speaks of a zone beyond the row, or is an action of which the list says too little."""
    zones = set(_ZONE.findall(fold(f"{card_text(card)} {card.word('effect')} {card.word('end_phase')}")))
    explained = zones or any(card.printed.get(column) for column in ("draw", "hinder"))
    pencilled = card.copies is None and card.type != "funding"
    return bool(zones - {"row"}) or (card.type in ("action", "") and not explained) or pencilled


def sync(table: Table, place: Place, contents: Contents[str], step: Step) -> Table:
    if place == THE_ROW:
        return auction.adopted(table, contents)
    cards = pile_of(table.held_as(step.card(name)) for name in contents.cards())
    if place.seat is None or place.zone not in HELD:
        table = table.put(place, Contents(PagedMap.of(cards), contents.unseen))
    else:
        seat, zone = place.seat, HELD[place.zone]
        table = table.holding(seat, table.holdings[seat].adopting(zone, cards, contents.unseen or 0))
        if zone == lots.HAND:
            unsure = step.turn.mover_unsure
            table = table._replace(may_draw=table.may_draw | {seat} if unsure else table.may_draw - {seat})
    for name in cards:
        table = auction.left_the_supply(table, name)
    return hands.within_limits(table._replace(bought=(EMPTY, EMPTY)), step)


def hedged(rule: Callable[[Table, A, Step], Table]) -> Callable[[Table, A, Step], Table]:
    """For a move that is made while it is unclear whose turn it is, or whether they have drawn yet."""

    def hedged_rule(table: Table, args: A, step: Step) -> Table:
        seat = step.turn.seat
        if step.turn.mover_unsure and step.stated is None:
            return _anyones(rule(_anyones(table), args, step))
        if seat in table.may_draw and not step.turn.mover_unsure:
            holdings = table.holdings[seat].perhaps_refilled(HAND_SIZE, hands.is_eager(step))
            table = table.holding(seat, holdings)._replace(may_draw=table.may_draw - {seat})
        return rule(table, args, step)

    return hedged_rule


def _anyones(table: Table) -> Table:
    table = table.with_holdings_forgotten()
    for place in IN_PLAY:
        table = table.put(place, NO_CARDS if table.zones[place].unseen == 0 else UNKNOWN)
    return table
