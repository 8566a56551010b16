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
from replayer.kit.card_effects import END_PHASE, WHEN_PLAYED, why_only_text
from replayer.kit.counters import Counters
from replayer.kit.paged_map import PagedMap
from replayer.kit.piles import EMPTY, pile_of
from replayer.kit.places import Place
from replayer.kit.zones import NO_CARDS, UNKNOWN, Contents
from replayer.text.spelling import fold
from schemas.header import Card

A = TypeVar("A")

_MOVES_NOTHING = re.compile(
    r"(?:draw \w+ cards?|your opponent refills[\w ]*|remove \w+ cards? from the auction row)\.?"
)


def forget(table: Table, step: Step) -> Table:
    """A player's cards stay theirs, and old news stays old news, unless some card's text could move them."""
    if step.turn.begun:  # A log that starts in mid-game keeps a row that it has just given.
        table = auction.forgotten(table)
    cards = step.setup.cards
    if table.texts_moved_cards or len(cards) == 1 or any(_may_move_cards(card, step) for card in cards):
        table = table.with_holdings_forgotten().with_gone_forgotten()
        table = auction.restocked(table).put(THE_OLD_NEWS, UNKNOWN)
    for seat, holdings in enumerate(table.holdings):
        table = table.holding(seat, holdings.uncounted(*lots.ZONES))
    table = table.put(THE_OLD_NEWS, table.zones[THE_OLD_NEWS]._replace(unseen=None))
    for place in IN_PLAY:
        table = table.put(place, NO_CARDS if step.option("played_cards") == "immediate" else UNKNOWN)
    table = table._replace(after_gap=True, value=0, action=None)
    return table._replace(counters=Counters().forgotten(), bought=(EMPTY, EMPTY), end_phase=EMPTY)


def _may_move_cards(card: Card, step: Step) -> bool:
    """Any card may, unless the list says all that it does."""
    text, cell = fold(card_text(card)), f"{card.word(WHEN_PLAYED)};{card.word(END_PHASE)}"
    if re.search(r"(?i)\bmove ", cell) or why_only_text(cell, step.setup):
        return True
    if card.copies is None and card.type != "funding":
        return True
    unsaid = card.type in ("action", "") and not {"draw", "hinder", WHEN_PLAYED} & card.printed.keys()
    return not _MOVES_NOTHING.fullmatch(text) if text else unsaid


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
    return hands.within_limits(table._replace(bought=(EMPTY, EMPTY)), step)


def gap_aware(rule: Callable[[Table, A, Step], Table]) -> Callable[[Table, A, Step], Table]:
    """For a move that is made while it is unclear whose turn it is, or whether they have drawn yet."""

    def apply(table: Table, args: A, step: Step) -> Table:
        if not table.after_gap:
            return rule(table, args, step)
        seat = step.turn.seat
        if step.turn.mover_unsure and step.stated is None:
            return _forget_whose_cards(rule(_forget_whose_cards(table), args, step))
        if seat in table.may_draw and not step.turn.mover_unsure:
            holdings = table.holdings[seat].perhaps_refilled(HAND_SIZE, hands.is_eager(step))
            table = table.holding(seat, holdings)._replace(may_draw=table.may_draw - {seat})
        return hands.within_limits(rule(table, args, step), step)

    return apply


def _forget_whose_cards(table: Table) -> Table:
    table = table.with_holdings_forgotten()
    for place in IN_PLAY:
        table = table.put(place, NO_CARDS if table.zones[place].unseen == 0 else UNKNOWN)
    return table
