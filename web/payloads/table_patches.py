"""A game's table as JSON. Each move carries only what it changed, so a growing zone costs one card a move."""

from collections.abc import Iterable, Sequence
from itertools import compress, count
from operator import attrgetter, is_not
from typing import Any, Generic, NamedTuple, TypeVar

from replayer.engine.view import Counter, Face, View, Zone

T = TypeVar("T")

NO_TABLE = View(())
_MOST_HEADINGS_SENT_WHOLE = 100


class Edit(NamedTuple, Generic[T]):
    """Take out what is at the indexes in `gone`, then put each of `put` at its index."""

    gone: tuple[int, ...]
    put: tuple[tuple[int, T], ...]


class ZonePatch(NamedTuple):
    key: str
    backs: int | None
    gone: tuple[int, ...]
    put: tuple[tuple[int, Face], ...]


class Heading(NamedTuple):
    key: str
    label: str
    seat: int | None
    layout: str


_heading_of = attrgetter(*Heading._fields)


class Patch(NamedTuple):
    """None stands for no change. Changed headings come whole, or on a table of very many as an edit."""

    headings: tuple[Heading, ...] | Edit[Heading] | None
    zones: tuple[ZonePatch, ...]
    counters: tuple[Counter, ...] | None


def patch_between(before: View, after: View) -> Patch:
    start, was, now = _differing(before.zones, after.zones)
    earlier = {zone.key: zone for zone in was}
    changed = (zone for zone in now if zone != earlier.get(zone.key))
    headings: tuple[Heading, ...] | Edit[Heading] | None = None
    if [*map(_heading_of, was)] != [*map(_heading_of, now)]:
        is_whole = len(after.zones) <= _MOST_HEADINGS_SENT_WHOLE
        headings = _headings(after.zones) if is_whole else _edit(_headings(was), _headings(now), start)
    return Patch(
        headings,
        tuple(_zone_patch(earlier.get(zone.key), zone) for zone in changed),
        None if after.counters == before.counters else after.counters,
    )


def _headings(zones: Iterable[Zone]) -> tuple[Heading, ...]:
    return tuple(Heading(*_heading_of(zone)) for zone in zones)


def _zone_patch(before: Zone | None, after: Zone) -> ZonePatch:
    start, was, now = _differing(before.faces if before else (), after.faces)
    return ZonePatch(after.key, after.backs, *_edit(was, now, start))


def _differing(was: Sequence[T], now: Sequence[T]) -> tuple[int, Sequence[T], Sequence[T]]:
    """Where the two begin to differ, and each from there, less the end that they share."""
    start = _alike(was, now)
    end = _alike(was[start:][::-1], now[start:][::-1])
    return start, was[start : len(was) - end], now[start : len(now) - end]


def _alike(first: Sequence[T], second: Sequence[T]) -> int:
    """How many at the start are surely alike. Views share what is unchanged, so few are looked into."""
    most = min(len(first), len(second))
    return most if first[:most] == second[:most] else next(compress(count(), map(is_not, first, second)))


def _edit(was: Sequence[T], now: Sequence[T], start: int) -> Edit[T]:
    kept = set(was) & set(now)
    if [each for each in was if each in kept] != [each for each in now if each in kept]:
        kept = set()
    return Edit(
        tuple(index for index, each in enumerate(was, start) if each not in kept),
        tuple((index, each) for index, each in enumerate(now, start) if each not in kept),
    )


class Parts:
    """Writes patches. A face, heading or counter is listed once, and its index stands for it."""

    def __init__(self) -> None:
        self._faces: dict[Face, int] = {}
        self._headings: dict[Heading, int] = {}
        self._counters: dict[Counter, int] = {}

    def written(self, patch: Patch) -> dict[str, Any]:
        written: dict[str, Any] = {}
        if isinstance(patch.headings, Edit):
            written["headings_edit"] = [patch.headings.gone, _placed(patch.headings.put, self._headings)]
        elif patch.headings is not None:
            written["headings"] = _indexes(patch.headings, self._headings)
        if patch.zones:
            written["zones"] = [[*zone[:3], _placed(zone.put, self._faces)] for zone in patch.zones]
        if patch.counters is not None:
            written["counters"] = _indexes(patch.counters, self._counters)
        return written

    def listed(self) -> dict[str, Any]:
        return {
            "faces": [{key: value for key, value in face._asdict().items() if value} for face in self._faces],
            "headings": [heading._asdict() for heading in self._headings],
            "counters": [counter._asdict() for counter in self._counters],
        }


def _placed(put: Iterable[tuple[int, T]], known: dict[T, int]) -> list[tuple[int, int]]:
    return [(place, known.setdefault(value, len(known))) for place, value in put]


def _indexes(values: Iterable[T], known: dict[T, int]) -> list[int]:
    return [known.setdefault(value, len(known)) for value in values]
