"""Zones as they are shown, from their declarations. An unchanged zone gives the very same view."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from replayer.engine.state import Setup
from replayer.engine.view import Face, Zone
from replayer.kit.places import Place, ZoneType, every_place
from replayer.kit.zones import C, Contents, Zones
from schemas.header import Card

FindCard = Callable[[str], Card]
FaceOf = Callable[[FindCard, C, int], Face]
"""From a catalog's `or_blank`, a card and its copies. Views are cached by it, so pass no new closure."""


@lru_cache(maxsize=256)
def zone_view(face: FaceOf[Any], find: FindCard, zone: ZoneType, place: Place, held: Contents[Any]) -> Zone:
    return Zone(place.key, zone.heading, place.seat, held.seen.mapped(face, find), held.unseen, zone.layout)


def zone_views(
    types: Sequence[ZoneType],
    zones: Zones[C],
    face: FaceOf[C],
    setup: Setup,
    teams: Sequence[Sequence[int]] = (),
) -> tuple[Zone, ...]:
    find, places = setup.cards.or_blank, every_place(types, len(setup.players), teams)
    return tuple(zone_view(face, find, zone, place, zones[place]) for zone, place in places)
