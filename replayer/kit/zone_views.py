"""Zones as they are shown, from their declarations. An unchanged zone gives the very same view."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from replayer.engine.view import Face, Zone
from replayer.kit.places import Place, ZoneType
from replayer.kit.zones import Contents
from schemas.header import Card

FindCard = Callable[[str], Card]
FaceOf = Callable[[FindCard, Any, int], Face]
"""From a catalog's `or_blank`, a card and its copies. Views are cached by it, so pass no new closure."""


@lru_cache(maxsize=256)
def zone_view(face: FaceOf, find: FindCard, zone: ZoneType, place: Place, held: Contents[Any]) -> Zone:
    return Zone(place.key, zone.heading, place.seat, held.seen.mapped(face, find), held.unseen, zone.layout)
