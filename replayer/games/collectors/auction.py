"""The auction row: cards turn up from the supply, and leave when they are bought or removed."""

from replayer.engine.step import Step
from replayer.games.collectors import findings
from replayer.games.collectors.table import ROW_SIZE, THE_ROW, THE_SUPPLY, Table
from replayer.kit.facts import TURNED_UP, Moved
from replayer.kit.piles import stacks
from replayer.kit.zones import Contents
from replayer.text.spelling import listed, plural
from schemas.header import Card
from schemas.moves import Cards


def turn_up(table: Table, revealed: Cards[str], step: Step) -> Table:
    step.mute(step.over)
    room = table.zones[THE_ROW].unseen or 0
    for name in revealed.cards:
        table = put(from_supply(table, step.card(name), step), name)
    if len(revealed.cards) > room:
        row = table.zones[THE_ROW]
        message = f"The row would hold {row.size} cards: {listed(stacks(row.seen))}."
        step.flag(findings.ROW_OVERFULL, message, about=revealed.cards, cards=row.size or 0)
    step.record(Moved(None, revealed.cards, THE_SUPPLY, THE_ROW, TURNED_UP))
    return table


def from_supply(table: Table, card: Card, step: Step) -> Table:
    if in_supply(table, card):
        return counted(table, card.name, 1)
    name, count = card.name, card.copies or 0
    if card.type == "funding":
        message = f"{name} is a funding card, so it can't turn up in the row."
        step.flag(findings.FUNDING_IN_ROW, message, about=(name,))
    else:
        message = f"The box holds {plural(count, 'copy', 'copies')} of {name}, and no more can turn up."
        step.flag(findings.TOO_MANY_COPIES, message, about=(name,), count=count)
    return counted(table, name, 1)


def put(table: Table, name: str) -> Table:
    """A row that is overfilled keeps its new size, so that the slip is reported once."""
    row = table.zones[THE_ROW]
    return table.put(THE_ROW, Contents(row.plus(name).seen, row.unseen and row.unseen - 1))


def take(table: Table, card: Card, step: Step) -> Table:
    """A card that is not listed comes from a slot that was not logged, if there is one."""
    row = table.zones[THE_ROW]
    if card.name in row.seen:
        return table.put(THE_ROW, Contents(row.minus(card.name).seen, (row.unseen or 0) + 1))
    if row.unseen and in_supply(table, card):
        step.record(Moved(None, (card.name,), THE_SUPPLY, THE_ROW, TURNED_UP))
        return counted(table, card.name, 1)
    is_funding = card.type == "funding"
    gone = "funding cards are not in the supply" if is_funding else "every copy has already been taken"
    why = gone if row.unseen else f"it holds {listed(stacks(row.seen))}"
    step.flag(findings.NOT_IN_ROW, f"{card.name} is not in the auction row: {why}.", about=(card.name,))
    return table


def forgotten(table: Table) -> Table:
    """The row's cards may or may not still be there, so they may turn up again."""
    row = table.zones[THE_ROW]
    for name, copies in row.seen.items():
        table = counted(table, name, -copies)
    return table.put(THE_ROW, Contents(unseen=row.size))


def restocked(table: Table) -> Table:
    """Unseen cards may have gone back to the supply, so any may turn up again."""
    return table._replace(turned_up=table.zones[THE_ROW].seen, funding_in_supply=True)


def adopted(table: Table, row: Contents[str]) -> Table:
    table = forgotten(table)
    for name, copies in row.seen.items():
        table = counted(table, name, copies)
    return table.put(THE_ROW, row.plus_unseen(max(0, ROW_SIZE - (row.size or 0))))


def in_supply(table: Table, card: Card) -> bool:
    if card.type == "funding":
        return table.funding_in_supply
    # Copies that were seen since a gap may have turned up during it.
    taken = max(table.turned_up.get(card.name, 0), table.located(card.name) if table.after_gap else 0)
    return card.copies is None or taken < card.copies


def counted(table: Table, name: str, copies: int) -> Table:
    return table._replace(turned_up=table.turned_up.put(name, max(0, table.turned_up.get(name, 0) + copies)))
