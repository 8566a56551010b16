"""The table of a freeform game, as it is shown."""

from replayer.games.freeform.table import Table
from replayer.notation import show_points
from replayer.state import State
from replayer.view import Counter, Face, View, Zone
from schemas.header import Card


def describe(state: State[Table]) -> View:
    table = state.table
    _score, *names = state.setup.options["counters"]
    counters = tuple(
        Counter(name, show_points(own[at]) + "?" * ((seat, at) in table.unsure), seat)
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
        faces.setdefault(stack.place.key, []).append(_face(cards.get(name) or Card(name), stack.copies))
    zones = sorted(
        table.zones.values(), key=lambda z: (-1 if z.place.seat is None else z.place.seat, z.opened)
    )
    return tuple(
        Zone(place.key, place.name, place.seat, tuple(faces.get(place.key, ())), backs)
        for place, backs in ((zone.place, None if zone.synced < table.last_gap else 0) for zone in zones)
    )


def _face(card: Card, copies: int) -> Face:
    text = "\n".join(f"{heading}: {value}" for heading, value in card.extra.items())
    return Face(card.name, card.name, text=text, copies=copies)
