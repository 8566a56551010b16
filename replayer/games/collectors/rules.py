"""A turn of collectors: refill the hand, play cards, buy from the auction row."""

from itertools import groupby

from replayer.engine.step import Step, replaced
from replayer.games.collectors import auction, findings
from replayer.games.collectors.facts import Bought, Played, Wasted
from replayer.games.collectors.groups import exhibit
from replayer.games.collectors.reasons import why_not_in_hand, why_not_this_hand
from replayer.games.collectors.table import Table, ThisTurn
from replayer.kit.hidden_deck import Holdings
from replayer.kit.piles import EMPTY, Pile, pile_of, plus
from replayer.text.spelling import listed
from schemas.header import Card
from schemas.moves import Cards

HAND_SIZE = 5
FIRST_HAND_SIZE = 3


def refill(table: Table, step: Step) -> Table:
    """Unplayed cards stay in the hand, which is drawn up and never discarded down."""
    seat = step.turn.seat
    holdings, hinder = table.holdings[seat], table.hinder[seat]
    wanted = (FIRST_HAND_SIZE if step.turn.number == 1 else HAND_SIZE) - hinder
    if hinder:
        table = table._replace(hinder=replaced(table.hinder, seat, 0))
    return table.changed(seat, holdings.refilled(wanted, step.option("reshuffle") == "eager"))


def clear_away(table: Table, step: Step) -> Table:
    """Leftover value is lost."""
    seat = step.turn.seat
    if table.turn.value > 0:
        step.record(Wasted(seat, table.turn.value))
    return table.changed(seat, _discard_all(table.holdings[seat], table.turn.in_play), ThisTurn())


def play(table: Table, played: Cards, step: Step) -> Table:
    """In order, so that an action can draw the card that is played after it."""
    seat, holdings = step.seat, table.holdings[step.seat]
    value, in_play, action = table.turn.value, table.turn.in_play, table.turn.action
    immediate = step.option("played_cards") == "immediate"
    art: list[Card] = []
    for card, copies in _runs(played.cards, step):
        if immediate and in_play:
            holdings, in_play = _discard_all(holdings, in_play), EMPTY
        held_as = hand_name(card, table)
        owned = holdings.owns(held_as)
        holdings = from_hand(holdings, held_as, copies, in_play, step)
        value += card.number("value") * copies
        if cards := card.number("draw"):
            holdings = draw(holdings, cards, step)
        if fewer := card.number("hinder"):
            table = hinder_opponent(table, fewer * copies, step)
        if card.type == "art":
            art += [card] * copies
        elif card.type == "action":
            # It stays out of the discard pile until its `effect` lines are done.
            in_play, action = plus(in_play, held_as, copies), card.name
        elif immediate:
            # A copy more than the player owns is one that has just been discarded, played again.
            holdings = holdings.discarding(held_as, min(copies, owned or 1))
        else:
            in_play = plus(in_play, held_as, copies)
        step.record(Played(seat, card, copies, value))
    table = table.changed(seat, holdings, ThisTurn(value, in_play, action))
    return exhibit(table, art, step) if art else table


def buy(table: Table, bought: Cards, step: Step) -> Table:
    """Value played this turn pays for a face-up card, which joins the discard pile."""
    holdings, row, value = table.holdings[step.seat], table.row, table.turn.value
    for name in bought.cards:
        card = step.card(name)
        cost = card.number("cost")
        row = auction.take(row, card, step)
        if cost > value and not step.turn.partial:
            message = f"{name} costs {cost}, and {step.name} has {value} value left this turn."
            step.flag(findings.NOT_ENOUGH_VALUE, message, cost=cost, value=value)
        value = max(0, value - cost)
        holdings = holdings.buying(hand_name(card, table), step.turn.number)
        step.record(Bought(step.seat, card, value))
    return table.changed(step.seat, holdings, table.turn._replace(value=value), row)


def discard(table: Table, discarded: Cards, step: Step) -> Table:
    """Art goes from the hand to the discard pile for nothing, where the table plays that rule."""
    cards = [step.card(name) for name in discarded.cards]
    if other := next((card for card in cards if card.type not in ("art", "")), None):
        step.flag(
            findings.FORBIDDEN_DISCARD, f"{other.name} is not art, so it can be played but not discarded."
        )
    elif not step.option("art_discard"):
        message = f"{step.name} discards {listed(discarded.cards)}, but art_discard is off."
        step.flag(findings.FORBIDDEN_DISCARD, message, option="art_discard=on")
    return hand_to_discard(table, discarded, step)


def show_hand(table: Table, shown: Cards, step: Step) -> Table:
    holdings = table.holdings[step.seat]
    if not holdings.tracked:
        return table
    hand = pile_of(hand_name(step.card(name), table) for name in shown.cards)
    holdings = holdings.favouring(lambda reading: reading.could_be(hand))
    if not holdings.could_be(hand):
        step.flag(findings.IMPOSSIBLE_HAND, why_not_this_hand(holdings, hand, step.name, table.turn.in_play))
    return table.changed(step.seat, holdings.shown(hand))


def draw(holdings: Holdings, cards: int, step: Step) -> Holdings:
    return holdings.draw(cards, eager=step.option("reshuffle") == "eager")


def hinder_opponent(table: Table, cards: int, step: Step) -> Table:
    opponent = 1 - step.turn.seat
    return table._replace(hinder=replaced(table.hinder, opponent, table.hinder[opponent] + cards))


def hand_name(card: Card, table: Table) -> str:
    """Nobody saw which funding cards each deck began with, so they count as one kind."""
    return table.starter if card.type == "funding" else card.name


def hand_to_discard(table: Table, discarded: Cards, step: Step) -> Table:
    holdings = table.holdings[step.seat]
    for name in discarded.cards:
        held_as = hand_name(step.card(name), table)
        holdings = from_hand(holdings, held_as, 1, table.turn.in_play, step).discarding(held_as)
    return table.changed(step.seat, holdings)


def from_hand(holdings: Holdings, name: str, copies: int, in_play: Pile, step: Step) -> Holdings:
    if not holdings.tracked:
        return holdings
    if holdings.rival:
        holdings = holdings.favouring(lambda reading: reading.could_hold(name) >= copies)
    if copies > (possible := holdings.could_hold(name)):
        message = why_not_in_hand(holdings, name, copies, step.name, in_play)
        step.flag(findings.NOT_IN_HAND, message, used=copies, possible=possible)
    return holdings.take(name, copies)


def _runs(names: tuple[str, ...], step: Step) -> list[tuple[Card, int]]:
    """Copies in a row are played together, unless each does something before the next is played."""
    runs: list[tuple[Card, int]] = []
    for name, run in groupby(names):
        card, copies = step.card(name), len(list(run))
        runs += [(card, 1)] * copies if card.type == "action" or card.number("draw") else [(card, copies)]
    return runs


def _discard_all(holdings: Holdings, cards: Pile) -> Holdings:
    for name, copies in cards.items():
        holdings = holdings.discarding(name, copies)
    return holdings
