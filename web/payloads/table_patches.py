"""A game's table as JSON. Each move carries only what it changed, so a growing zone costs one card a move."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from replayer.engine.view import Counter, Face, View, Zone

NO_TABLE = View(())


class ZonePatch(NamedTuple):
    """Take out the faces at the indexes in `gone`, then put each of `put` at its index."""

    key: str
    backs: int | None
    gone: tuple[int, ...]
    put: tuple[tuple[int, Face], ...]


class Heading(NamedTuple):
    key: str
    label: str
    seat: int | None
    layout: str


class Patch(NamedTuple):
    """None stands for no change."""

    headings: tuple[Heading, ...] | None
    zones: tuple[ZonePatch, ...]
    counters: tuple[Counter, ...] | None


def patch_between(before: View, after: View) -> Patch:
    earlier = {zone.key: zone for zone in before.zones}
    headings = _headings(after)
    return Patch(
        None if headings == _headings(before) else tuple(map(Heading._make, headings)),
        tuple(
            _zone_patch(earlier.get(zone.key), zone) for zone in after.zones if zone != earlier.get(zone.key)
        ),
        None if after.counters == before.counters else after.counters,
    )


def _headings(view: View) -> list[tuple[str, str, int | None, str]]:
    return [(zone.key, zone.label, zone.seat, zone.layout) for zone in view.zones]


def _zone_patch(before: Zone | None, after: Zone) -> ZonePatch:
    was, now = before.faces if before else (), after.faces
    if now[: len(was)] == was:
        return ZonePatch(after.key, after.backs, (), tuple(enumerate(now[len(was) :], len(was))))
    kept = set(was) & set(now)
    if [face for face in was if face in kept] != [face for face in now if face in kept]:
        kept = set()
    gone = tuple(index for index, face in enumerate(was) if face not in kept)
    put = tuple((index, face) for index, face in enumerate(now) if face not in kept)
    return ZonePatch(after.key, after.backs, gone, put)


class Parts:
    """Writes patches. A face, heading or counter is listed once, and its index stands for it."""

    def __init__(self) -> None:
        self._faces: dict[Face, int] = {}
        self._headings: dict[Heading, int] = {}
        self._counters: dict[Counter, int] = {}

    def written(self, patch: Patch) -> dict[str, Any]:
        written: dict[str, Any] = {}
        if patch.headings is not None:
            written["headings"] = _indexes(patch.headings, self._headings)
        if patch.zones:
            written["zones"] = [[key, backs, gone, self._put(put)] for key, backs, gone, put in patch.zones]
        if patch.counters is not None:
            written["counters"] = _indexes(patch.counters, self._counters)
        return written

    def listed(self) -> dict[str, Any]:
        return {
            "faces": [{key: value for key, value in face._asdict().items() if value} for face in self._faces],
            "headings": [heading._asdict() for heading in self._headings],
            "counters": [counter._asdict() for counter in self._counters],
        }

    def _put(self, put: Sequence[tuple[int, Face]]) -> list[tuple[int, int]]:
        return [(index, self._faces.setdefault(face, len(self._faces))) for index, face in put]


def _indexes(values: Iterable[Any], known: dict[Any, int]) -> list[int]:
    return [known.setdefault(value, len(known)) for value in values]
