"""Any card between any two zones, as a card's text may have it."""

from replayer.engine.step import Step
from replayer.games.collectors import auction, hands
from replayer.games.collectors.table import DISCARDS, HANDS, HELD, IN_PLAY, THE_ROW, THE_SUPPLY, Table
from replayer.kit import lots
from replayer.kit.facts import BY_EFFECT
from replayer.kit.places import OUT, Place
from replayer.kit.zone_verbs import Transfer, check_source, record_move
from schemas.header import Card


def move(table: Table, transfer: Transfer, step: Step, why: str = BY_EFFECT) -> Table:
    source, target = transfer.source, transfer.target
    if source.seat is not None and HELD.get(source.zone) == lots.DECK:
        if not transfer.cards and target == HANDS[source.seat]:
            record_move(transfer, step)
            return hands.draw(table, source.seat, transfer.unseen, step)
        holdings = table.holdings[source.seat].reaching(len(transfer.cards) + transfer.unseen)
        table = hands.drawn(table, source.seat, holdings)
    cards = [step.card(name) for name in transfer.cards]
    for card in cards:
        table = _take(table, _where_played(table, source, card, step), card, step)
    if transfer.unseen:
        table = _move_unseen(table, transfer._replace(cards=()), step)
    for card in cards:
        table = _put(table, target, card)
    record_move(transfer, step, why)
    return hands.within_limits(table, step)


def _where_played(table: Table, source: Place, card: Card, step: Step) -> Place:
    """Where played cards are discarded at once, a line may say either `play` or `discard` for them."""
    seat = step.turn.seat
    if source not in (IN_PLAY[seat], DISCARDS[seat]) or step.option("played_cards") != "immediate":
        return source
    name = table.held_as(card)
    places = (source, IN_PLAY[seat], DISCARDS[seat])
    return next((place for place in places if table.contents(place).count(name)), source)


def _take(table: Table, place: Place, card: Card, step: Step) -> Table:
    name = table.held_as(card)
    if place.zone in HELD:
        return hands.take(table, place, name, 1, step)
    if place == THE_ROW:
        return auction.take(table, card, step)
    if place == THE_SUPPLY:
        return auction.from_supply(table, card, step)
    if place == OUT:
        return table._replace(gone=table.gone.put(name, table.gone.get(name, 0) - 1))
    check_source(table.zones[place], Transfer((name,), 0, place, OUT), step)
    return table.put(place, table.zones[place].minus(name))


def _put(table: Table, place: Place, card: Card) -> Table:
    name = table.held_as(card)
    if place.seat is not None and place.zone in HELD:
        return table.holding(place.seat, table.holdings[place.seat].plus(HELD[place.zone], name))
    if place == THE_ROW:
        return auction.put(table, card.name)
    if place == THE_SUPPLY:
        funding = table.funding_in_supply or card.type == "funding"
        return auction.counted(table._replace(funding_in_supply=funding), name, -1)
    if place == OUT:
        return table._replace(gone=table.gone.put(name, table.gone.get(name, 0) + 1))
    return table.put(place, table.zones[place].plus(name))


def _move_unseen(table: Table, transfer: Transfer, step: Step) -> Table:
    source, target, count = transfer.source, transfer.target, transfer.unseen
    if source not in (OUT, THE_SUPPLY):
        count = check_source(table.contents(source), transfer, step)
    unseen, surely = lots.Lot.unknown(count), 0.0 if source == THE_SUPPLY else count
    if source.seat is not None and source.zone in HELD:
        holdings, zone = table.holdings[source.seat], HELD[source.zone]
        if target.seat == source.seat and target.zone in HELD:
            return table.holding(source.seat, holdings.moving(zone, HELD[target.zone], count))
        unseen, surely = holdings.any_of(zone, count), holdings.fewest(zone)
        table = table.holding(source.seat, holdings.moving(zone, None, count))
    elif source == THE_ROW:
        table = table if count <= (table.zones[THE_ROW].unseen or 0) else auction.forgotten(table)
    elif source == OUT:
        table = table.with_gone_forgotten()
    elif source != THE_SUPPLY:
        table = table._replace(zones=table.zones.minus(source, (), count))
    if target.seat is not None and target.zone in HELD:
        gained = table.holdings[target.seat].gaining(HELD[target.zone], unseen, surely)
        return table.holding(target.seat, gained)
    if target in (THE_ROW, THE_SUPPLY):
        return auction.restocked(table)
    return table._replace(zones=table.zones.plus(target, (), count))
