"""The hash chain: sealing events, and finding the first that doesn't fit."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from replayer.text.errors import Unreadable
from replayer.text.spelling import cited
from schemas.event import FINGERPRINT, NO_PREVIOUS, Event


class Break(NamedTuple):
    """`place` counts from 0 among the events as they were read; `n` is the number that the event claims."""

    place: int
    n: int
    cause: str


def seal(events: Iterable[Event], at: str, after: Event | None = None) -> tuple[Event, ...]:
    """An event that already has its place in this chain keeps its bytes."""
    sealed: list[Event] = []
    prev = after.hash if after else NO_PREVIOUS
    for event in events:
        sealed.append(event if event.hash and event.prev == prev else event.sealed(at, prev))
        prev = sealed[-1].hash
    return tuple(sealed)


def first_break(events: Sequence[Event], sealed: int = 0, after: Event | None = None) -> Break | None:
    """At least `sealed` events should be. Unsealed ones may follow, as when someone adds lines by hand."""
    prev, first = (after.hash, after.n + 1) if after else (NO_PREVIOUS, 1)
    for place, event in enumerate(events):
        n = event.n
        if not event.hash:
            if place < sealed or any(later.hash for later in events[place:]):
                return Break(place, n, f"Event {n} has no hash, though others have: it was edited or added.")
            return None
        if event.digest() != event.hash:
            return Break(place, n, f"Event {n} doesn't match its hash: it was edited after it was logged.")
        if n != place + first:
            return Break(
                place,
                n,
                f"Event {n} stands where event {place + first} should: one is missing or out of order.",
            )
        if event.prev != prev:
            return Break(place, n, f"Event {n} doesn't follow from the one before it: that one was replaced.")
        prev = event.hash
    if (count := len(events)) < sealed:
        return Break(
            count - 1, count, f"The record ends at event {count}, but it had {sealed}: its tail is lost."
        )
    return None


def check_fingerprint(events: Sequence[Event], fingerprint: str) -> str | None:
    """What is wrong, where the events don't hold the one that the players noted down."""
    noted = FINGERPRINT.fullmatch(fingerprint.strip().lower())
    if not noted or not int(noted[1]):
        raise Unreadable(f"{cited(fingerprint)} is no fingerprint. One looks like 42-0123456789abcdef.")
    n = int(noted[1])
    if n > len(events):
        return f"The fingerprint is of event {n}, but the record ends at {len(events)}: its tail is cut off."
    if not events[n - 1].hash.startswith(noted[2]):
        return f"Event {n} doesn't have this fingerprint: the chain was rebuilt, or this is another match."
    return None
