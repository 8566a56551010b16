"""Moving cards between the visible zones."""

from collections.abc import Sequence

from replayer.engine.step import Step
from replayer.games.freeform.facts import Moved
from replayer.games.freeform.table import KnownZone, Place, SeenCard, Stack, Table
from replayer.kit.piles import pile_of
from replayer.text.spelling import fold


def opened(table: Table, place: Place) -> tuple[Table, Place]:
    """The table with this zone on it, and the zone as it was first spelled."""
    if zone := table.zones.get(place.key):
        return table, zone.place
    return table._replace(zones=table.zones.put(place.key, KnownZone(place, table.clock))), place


def seen(table: Table, name: str) -> SeenCard:
    known = table.cards.get(fold(name))
    return SeenCard(known.name, table.clock, known.stacks) if known else SeenCard(name, table.clock)


def kept(table: Table, card: SeenCard) -> Table:
    return table._replace(cards=table.cards.put(fold(card.name), card))


def moved(card: SeenCard, copies: int, target: Place, step: Step) -> SeenCard:
    """From the mover's other zones, then the shared ones, then the box, then another player's."""
    listed = step.setup.cards.whole(card.name)
    in_box = max(0, (listed.copies or 0) - sum(stack.copies for stack in card.stacks)) if listed else 0
    latest_first = [stack for stack in reversed(card.stacks) if stack.place != target]
    sources: list[tuple[Place | None, int]] = [
        *((stack.place, stack.copies) for stack in latest_first if stack.place.seat == step.seat),
        *((stack.place, stack.copies) for stack in latest_first if stack.place.seat is None),
        (None, in_box),
        *((stack.place, stack.copies) for stack in latest_first if stack.place.seat not in (step.seat, None)),
        (None, copies),
    ]
    wanted = copies
    for source, available in sources:
        if taken := min(wanted, available):
            wanted -= taken
            card = _added(card, source, -taken) if source else card
            step.record(Moved(card.name, taken, source, target))
    return _added(card, target, copies)


def adopted(table: Table, place: Place, names: Sequence[str]) -> Table:
    table, place = opened(table.ticked(), place)
    zone = table.zones.get(place.key) or KnownZone(place, table.clock)
    table = table._replace(zones=table.zones.put(place.key, zone._replace(synced=table.clock)))
    for card in list(table.cards.values()):
        if here := sum(stack.copies for stack in card.stacks if stack.place == place):
            table = kept(table, _added(card, place, -here))
    for name, copies in pile_of(names).items():
        table = kept(table, _added(seen(table, name), place, copies))
    return table


def _added(card: SeenCard, place: Place, copies: int) -> SeenCard:
    old = next((stack for stack in card.stacks if stack.place == place), Stack(place, 0, card.last_used))
    new = old._replace(copies=old.copies + copies)
    others = tuple(stack for stack in card.stacks if stack is not old)
    return card._replace(stacks=(*others, new) if new.copies else others)
