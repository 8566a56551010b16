"""The auction row: cards turn up from the supply, and leave when they are bought or removed."""

from replayer.engine.shared_rules import begin_sync
from replayer.engine.step import Step
from replayer.games.collectors import findings
from replayer.games.collectors.facts import TurnedUp
from replayer.games.collectors.table import ROW_SIZE, Row, Table
from replayer.kit.piles import merged, pile_of, plus
from replayer.text.spelling import listed, plural
from schemas.header import Card
from schemas.moves import Cards

# Every frame holds the row, so a runaway log must not let it grow for ever.
_MOST_SLOTS = 200


def turn_up(table: Table, revealed: Cards, step: Step) -> Table:
    cards, turned_up, slots = table.row.cards, table.row.turned_up, table.row.slots
    step.muted = step.over
    for name in revealed.cards:
        card = step.card(name)
        if card.type == "funding":
            step.flag(findings.FUNDING_IN_ROW, f"{name} is a funding card, so it can't turn up in the row.")
        elif not in_supply(card, turned_up.get(name, 0)):
            copies = plural(card.copies or 0, "copy", "copies")
            message = f"The box holds {copies} of {name}, and no more can turn up."
            step.flag(findings.TOO_MANY_COPIES, message, count=card.copies or 0)
        turned_up = plus(turned_up, name)
    cards += revealed.cards
    if len(cards) > slots:
        step.flag(
            findings.ROW_OVERFULL,
            f"The row would hold {len(cards)} cards: {listed(cards)}.",
            cards=len(cards),
        )
        cards = cards[-_MOST_SLOTS:]
        slots = len(cards)
    step.record(TurnedUp(revealed.cards))
    return table._replace(row=Row(cards, turned_up, slots))


def sync_row(table: Table, adopted: Cards, step: Step) -> Table:
    table = begin_sync(table, step, "The auction row is")
    turned_up = merged(table.row.emptied().turned_up, pile_of(adopted.cards))
    return table._replace(row=Row(adopted.cards, turned_up, max(ROW_SIZE, len(adopted.cards))))


def take(row: Row, card: Card, step: Step) -> Row:
    """A card that is not listed comes from a slot that was not logged, if there is one."""
    cards, turned_up = row.cards, row.turned_up
    if card.name in cards:
        place = cards.index(card.name)
        return row._replace(cards=cards[:place] + cards[place + 1 :])
    if len(cards) >= row.slots:
        why = f"it holds {listed(cards)}"
    elif card.type == "funding":
        why = "funding cards are not in the supply"
    elif not in_supply(card, turned_up.get(card.name, 0)):
        why = "every copy has already been taken"
    else:
        step.record(TurnedUp((card.name,)))
        return row._replace(turned_up=plus(turned_up, card.name))
    step.flag(findings.NOT_IN_ROW, f"{card.name} is not in the auction row: {why}.")
    return row


def in_supply(card: Card, turned_up: int) -> bool:
    return card.type != "funding" and (card.copies is None or turned_up < card.copies)
