"""A turn of collectors: refill the hand, play cards, buy from the auction row."""

from functools import partial
from itertools import groupby
from typing import NamedTuple

from replayer.engine.columns import why_held_up
from replayer.engine.step import Step, replaced
from replayer.games.collectors import auction, findings, hands, moving
from replayer.games.collectors.facts import Bought, Played, Wasted
from replayer.games.collectors.groups import exhibit
from replayer.games.collectors.table import (
    DISCARDS,
    HANDS,
    HINDERED,
    IN_PLAY,
    PASSING_PRESTIGE,
    THE_OLD_NEWS,
    THE_ROW,
    Table,
)
from replayer.kit.card_effects import END_PHASE, WHEN_PLAYED, apply_cell, check_takes_target
from replayer.kit.facts import BOUGHT, DISCARDED, PLAYED, Moved
from replayer.kit.lots import DISCARD, HAND
from replayer.kit.piles import EMPTY, plus
from replayer.kit.requirements import Breach, check, requirement
from replayer.kit.targets import Named, write_named
from replayer.kit.terms import UNSEEN
from replayer.kit.zone_verbs import Transfer
from replayer.kit.zones import NO_CARDS
from replayer.text.spelling import listed
from schemas.header import Card
from schemas.moves import Cards

HAND_SIZE = 5
FIRST_HAND_SIZE = 3
_READ_IN_PLAY = ("type", "value", "category", "prestige", "draw", "hinder")


class Aimed(NamedTuple):
    cards: tuple[str, ...]
    on: tuple[Named, ...]
    """The targets of the last card."""


def refill(table: Table, step: Step) -> Table:
    """Unplayed cards stay in the hand, which is drawn up and never discarded down."""
    seat, counters, holdings = step.turn.seat, table.counters, table.holdings[step.turn.seat]
    if step.turn.mover_unsure or (step.first_turn.partial and not step.first_turn.begun):
        return table._replace(may_draw=table.may_draw | {seat})
    wanted, refilled = FIRST_HAND_SIZE if step.turn.number == 1 else HAND_SIZE, holdings.refilled
    if table.after_gap or any(counters.values.values()):
        wanted -= int(counters.value(HINDERED, seat))
        refilled = refilled if counters.is_known(HINDERED, seat) else holdings.perhaps_refilled
        table = table._replace(counters=counters.set(HINDERED, seat, 0), may_draw=table.may_draw - {seat})
    return hands.drawn(table, seat, refilled(wanted, hands.is_eager(step)))


def clear_away(table: Table, step: Step) -> Table:
    """Leftover value is lost."""
    seat = step.turn.seat
    if step.turn.partial and not step.muted and step.setup.cards.having(END_PHASE):
        # The gap may hide a card that acts now.
        step.doubt_scores()
        table = table.with_holdings_forgotten()._replace(end_phase=table.end_phase)
    for name, copies in table.end_phase.items():
        for _ in range(copies):
            table = apply_cell(table._replace(action=name), step.card(name), END_PHASE, (), step, seat)
    for (counter, each), prestige in table.counters.passing:
        if counter is PASSING_PRESTIGE and isinstance(each, int):
            step.award(each, -prestige)
    if table.value > 0:
        step.record(Wasted(seat, table.value))
    counters = table.counters.after_turn() if table.counters.passing else table.counters
    return _discard_played(table, seat)._replace(value=0, counters=counters, action=None, end_phase=EMPTY)


def play(table: Table, played: Cards[str] | Aimed, step: Step) -> Table:
    """In order, so that an action can draw the card that is played after it."""
    runs = _runs(played.cards, step)
    targets = {runs[-1][0].name: played.on} if isinstance(played, Aimed) else {}
    if targets:
        check_takes_target(runs[-1][0], step.setup)
    art: list[Card] = []
    for card, copies in runs:
        table = _lay_down(table, card, copies, step)
        if card.type == "art":
            art += [card] * copies
        elif WHEN_PLAYED in card.printed:
            table = _follow_text(table, card, targets.get(card.name, ()), step)
    if art:
        table = exhibit(table, art, step)
    for card in art:
        if WHEN_PLAYED in card.printed:
            table = _follow_text(table, card, targets.get(card.name, ()), step)
    return table


def _runs(names: tuple[str, ...], step: Step) -> list[tuple[Card, int]]:
    """Copies in a row are played together, unless each does something before the next is played."""
    runs: list[tuple[Card, int]] = []
    for name, run in groupby(names):
        card, copies = step.card(name), len(list(run))
        singly = card.type == "action" or "draw" in card.printed or WHEN_PLAYED in card.printed
        runs += [(card, 1)] * copies if singly else [(card, copies)]
    return runs


def _lay_down(table: Table, card: Card, copies: int, step: Step) -> Table:
    """From the hand, with all that its numbers do. Art is left to its group."""
    seat, name, printed = step.seat, table.held_as(card), card.printed
    if card.unsettled and (why := why_held_up(card, *_READ_IN_PLAY)):
        step.ambiguous(why)
    immediate = step.setup.options["played_cards"] == "immediate"
    if immediate and table.action:
        table = _discard_played(table, seat)
    # An action stays out of the discard pile until its effects are done, and no card draws itself.
    stays = card.type == "action" or "draw" in printed or not immediate
    discarded, holdings, real = not stays and card.type != "art", table.holdings[seat], copies
    if taken := holdings.taking(HAND, name, copies, partial(table.spare, step.setup.cards), discarded):
        table = table.holding(seat, taken)
    else:
        # A copy more than the player owns is one that has just been played, played again.
        real = min(copies, holdings.owns(name) or 1)
        table = hands.take(table, HANDS[seat], name, copies, step)
    if "value" in printed:
        table = table._replace(value=table.value + printed["value"] * copies)
    if "draw" in printed:
        table = hands.draw(table, seat, printed["draw"], step)
    if "hinder" in printed:
        counters = table.counters.changed(HINDERED, 1 - seat, printed["hinder"] * copies)
        table = table._replace(counters=counters)
    if END_PHASE in printed:
        table = table._replace(end_phase=plus(table.end_phase, card.name, real))
    if card.type == "action" or ("text" in printed and not table.action):
        table = table._replace(action=card.name)
    step.record(Played(seat, card, copies, table.value))
    if card.type != "art" and not (taken and discarded):
        table = table.put(IN_PLAY[seat], table.zones[IN_PLAY[seat]].plus(name, real))
        table = _discard_played(table, seat) if immediate and card.type != "action" else table
    target = THE_OLD_NEWS if card.type == "art" else IN_PLAY[seat] if stays else DISCARDS[seat]
    step.record(Moved(seat, (card.name,) * copies, HANDS[seat], target, PLAYED))
    if "prestige" in printed and card.type != "art":
        step.award(seat, printed["prestige"] * copies, [card.name])
    return table


def _follow_text(table: Table, card: Card, targets: tuple[Named, ...], step: Step) -> Table:
    written = [write_named(target) for target in targets]
    return apply_cell(table._replace(action=card.name), card, WHEN_PLAYED, written, step)


def _discard_played(table: Table, seat: int) -> Table:
    played = table.zones[IN_PLAY[seat]]
    if played is NO_CARDS:
        return table
    holdings = table.holdings[seat].joined_by(DISCARD, played)
    return table.holding(seat, holdings).put(IN_PLAY[seat], NO_CARDS)


@requirement(findings.NOT_ENOUGH_VALUE)
def affordable(table: Table, card: Card, step: Step) -> Breach | None:
    cost, value = card.number("cost"), table.value
    if cost <= value or step.turn.partial:
        return None
    message = f"{card.name} costs {cost}, and {step.name} has {value} value left this turn."
    return Breach(message, {"cost": cost, "value": value}, cards=(card.name,))


def buy(table: Table, bought: Cards[str], step: Step) -> Table:
    """Value played this turn pays for a face-up card, which joins the discard pile."""
    seat = step.seat
    for card in map(step.card, bought.cards):
        if card.unsettled and (why := why_held_up(card, "cost")):
            step.ambiguous(why)
        table = auction.take(table, card, step)
        check((affordable,), table, card, step)
        name = table.held_as(card)
        table = table._replace(
            holdings=replaced(table.holdings, seat, table.holdings[seat].plus(DISCARD, name)),
            value=max(0, table.value - card.number("cost")),
            action=table.action or (name if card.type != "action" and "text" in card.printed else None),
            bought=replaced(table.bought, seat, {**table.bought[seat], name: step.turn.number}),
        )
        step.record(Bought(seat, card, table.value))
    step.record(Moved(seat, bought.cards, THE_ROW, DISCARDS[seat], BOUGHT))
    may_be_crowded = step.findings or len(table.turned_up) > hands.FEW_NAMES
    return hands.within_limits(table, step) if may_be_crowded else table


@requirement(findings.FORBIDDEN_DISCARD)
def discardable(table: Table, names: tuple[str, ...], step: Step) -> Breach | None:
    cards = [step.card(name) for name in names if name != UNSEEN]
    if other := next((card.name for card in cards if card.type not in ("art", "")), None):
        return Breach(f"{other} is not art, so it can be played but not discarded.", cards=(other,))
    if step.option("art_discard"):
        return None
    message = f"{step.name} discards {listed(name or '?' for name in names)}, but art_discard is off."
    return Breach(message, option="art_discard=on", cards=tuple(card.name for card in cards))


def discard(table: Table, discarded: Cards[str], step: Step) -> Table:
    """Art goes from the hand to the discard pile for nothing, where the table plays that rule."""
    check((discardable,), table, discarded.cards, step)
    transfer = Transfer.of(discarded.cards, HANDS[step.seat], DISCARDS[step.seat])
    return moving.move(table, transfer, step, DISCARDED)
