"""The table of a freeform game, as it is shown."""

from collections.abc import Sequence

from replayer.engine.state import State
from replayer.engine.view import Counter, Face, View, Zone, card_text
from replayer.games.freeform.table import KnownZone, Table
from replayer.text.tokens import show_points
from schemas.header import Card


def describe(state: State[Table]) -> View:
    table = state.table
    _score, *names = state.setup.options["counters"]
    counters = tuple(
        Counter(name, show_points(own[at]) + ("?" if (seat, at) in table.unsure else ""), seat)
        for seat, own in enumerate(table.counters)
        for at, name in enumerate(names)
    )
    status = " · ".join(f"{c.label} {c.value}" for c in counters if c.seat == state.turn.seat)
    return View(_zones(state), counters, status)


def _zones(state: State[Table]) -> tuple[Zone, ...]:
    table, cards = state.table, state.setup.cards
    lying = [(stack.arrived, card.name, stack) for card in table.cards.values() for stack in card.stacks]
    faces: dict[str, list[Face]] = {}
    for _, name, stack in sorted(lying, key=lambda each: each[:2]):
        faces.setdefault(stack.place.key, []).append(_face(cards.or_blank(name), stack.copies))
    zones = sorted(
        table.zones.values(), key=lambda z: (-1 if z.place.seat is None else z.place.seat, z.opened)
    )
    return tuple(_zone(zone, faces.get(zone.place.key, ()), table.last_gap) for zone in zones)


def _zone(zone: KnownZone, faces: Sequence[Face], last_gap: int) -> Zone:
    place, backs = zone.place, None if zone.synced < last_gap else 0
    return Zone(place.key, place.name, place.seat, tuple(faces), backs)


def _face(card: Card, copies: int) -> Face:
    return Face(card.name, card.name, text=card_text(card), copies=copies)
