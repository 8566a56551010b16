"""Zones as they are shown, from their declarations. An unchanged zone gives the very same view."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from replayer.engine.view import Face, Zone, card_text
from replayer.kit.card_effects import effect_text
from replayer.kit.places import Place, ZoneType
from replayer.kit.zones import Contents
from schemas.header import Card

FindCard = Callable[[str], Card]
FaceOf = Callable[[FindCard, Any, int], Face]
"""From a catalog's `or_blank`, a card and its copies. Views are cached by it, so pass no new closure."""


@lru_cache(maxsize=256)
def zone_view(face: FaceOf, find: FindCard, zone: ZoneType, place: Place, held: Contents[Any]) -> Zone:
    label = zone.heading if held.known or not held.seen else f"{zone.heading} (as last seen)"
    return Zone(place.key, label, place.seat, held.seen.mapped(face, find), held.unseen, zone.layout)


def printed_face(card: Card, copies: int, kind: str, tint: str, numbers: Iterable[str], *notes: str) -> Face:
    """As the card list has it: these columns as its numbers, and a cell in progress as it is written."""
    cells = {**card.unsettled, **card.printed}
    return Face(
        card.name,
        card.name,
        kind or card.unsettled.get("type", ""),
        tint,
        tuple((column, str(cells[column]) or "?") for column in numbers if column in cells),
        text="\n".join(filter(None, (*notes, card_text(card) or effect_text(card)))),
        copies=copies,
        picture=card.picture,
    )
