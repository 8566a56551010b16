"""Which moves are in force, and in what order, once corrections and rulings are applied."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar

from replayer.engine.moves import Move
from replayer.engine.reducer import Slot
from replayer.record.corrections import (
    AddedMove,
    Allow,
    Correction,
    Entry,
    Fix,
    HeaderFix,
    Insert,
    Objection,
    Overturn,
    Photo,
    Reply,
    Ruling,
    Settle,
    Strike,
    Uphold,
)
from schemas.moves import Setting

T = TypeVar("T")


class Dispute(NamedTuple):
    """All are event numbers: the dispute's own, the move's, its replies' and its ruling's."""

    n: int
    target: int
    replies: tuple[int, ...] = ()
    ruling: int | None = None


class Timeline(NamedTuple):
    """A thread is a move, or the header, with all that was said about it, and about that in turn."""

    order: tuple[int, ...] = ()
    """Every event after the header, in play order: as logged, but each insert before its target."""
    threads: Mapping[int, tuple[int, ...]] = {}
    """The corrections in each thread, by the number of its move."""
    homes: Mapping[int, int] = {}
    """The thread of each correction."""
    corrected: Mapping[int, Slot] = {}
    """The moves that a correction added or has a bearing on."""
    struck: Mapping[int, int] = {}
    """Each struck event, and the event that struck it."""
    disputes: tuple[Dispute, ...] = ()
    mends: Mapping[int, Setting] = {}
    """The changes to the header that are in force, by event."""
    photos: Mapping[int, Photo] = {}
    lapsed: Mapping[int, int] = {}
    """Each `allow` and `uphold` of a move that has other words by now, and the event that gave it those."""

    def home(self, n: int) -> int:
        """The move that event n is about in the end, or 1 for the header."""
        return self.homes.get(n, n)

    def place(self, n: int) -> int:
        """The index of event n in `order`. Only an insert stands earlier than it was logged."""
        return self.order.index(n, 0 if self.homes.get(n) == n else n - 2)

    def extended(self, entries: Sequence[Entry]) -> "Timeline":
        """With the entries that it lacks. Only the threads that they add to are worked out again."""
        first = len(self.order) + 2
        added = [
            (n, it) for n, it in enumerate(entries[first - 2 :], first) if it and not isinstance(it, Move)
        ]
        if not added:
            return self._replace(order=(*self.order, *range(first, len(entries) + 2)))
        order = [*self.order, *range(first, len(entries) + 2)]
        threads, homes = dict(self.threads), dict(self.homes)
        for n, correction in added:
            if isinstance(correction, Insert):
                homes[n] = n
                order.insert(order.index(correction.target), order.pop(n - 2))
            else:
                homes[n] = homes.get(correction.target, correction.target)
            threads[homes[n]] = (*threads.get(homes[n], ()), n)
        redone = [_Thread(home, threads[home], entries) for home in {homes[n] for n, _ in added}]
        stale = [n for thread in redone for n in thread.events]
        disputes = _renewed({it.n: it for it in self.disputes}, stale, [it.disputes for it in redone])
        return Timeline(
            tuple(order),
            threads,
            homes,
            _renewed(self.corrected, stale, [thread.slots for thread in redone]),
            _renewed(self.struck, stale, [thread.struck for thread in redone]),
            tuple(sorted(disputes.values())),
            _renewed(self.mends, stale, [thread.mends for thread in redone]),
            dict(sorted(_renewed(self.photos, stale, [thread.photos for thread in redone]).items())),
            _renewed(self.lapsed, stale, [thread.lapsed for thread in redone]),
        )


def _renewed(known: Mapping[int, T], stale: Sequence[int], fresh: Sequence[Mapping[int, T]]) -> dict[int, T]:
    renewed = dict(known)
    for n in stale:
        renewed.pop(n, None)
    for part in fresh:
        renewed.update(part)
    return renewed


class _Thread:
    """What the corrections of one thread come to."""

    def __init__(self, home: int, numbers: Sequence[int], entries: Sequence[Entry]) -> None:
        self.events = (home, *numbers)
        self._said = {n: it for n in numbers if isinstance(it := entries[n - 2], Correction)}
        self._seen: dict[int, int] = {}
        """For each `allow` and `uphold`: the event that gave the move the words that it had then."""
        self.struck: dict[int, int] = {}
        self.disputes: dict[int, Dispute] = {}
        self.mends: dict[int, Setting] = {}
        self.photos: dict[int, Photo] = {}
        self.lapsed: dict[int, int] = {}
        self.slots = {n: Slot(n, it.move, n) for n, it in self._said.items() if isinstance(it, AddedMove)}
        if home > 1 and isinstance(move := entries[home - 2], Move):
            self.slots[home] = Slot(home, move, home)
        self._follow_strikes()
        standing = {n: said for n, said in self._said.items() if n not in self.struck}
        self._follow_disputes(standing)
        self._apply(standing)
        self._keep_approvals(standing)

    def _follow_strikes(self) -> None:
        """A strike that is itself struck strikes nothing, so each new one turns over a whole chain."""
        strikers: dict[int, set[int]] = defaultdict(set)
        rewrites: dict[int, list[int]] = defaultdict(list)
        for n, said in self._said.items():
            if isinstance(said, Fix | Overturn) and said.move:
                rewrites[said.target].append(n)
            elif isinstance(said, Allow | Uphold):
                in_force = (each for each in reversed(rewrites[said.target]) if not strikers[each])
                self._seen[n] = next(in_force, said.target)
            turned = n
            while isinstance(strike := self._said.get(turned), Strike):
                was_struck = bool(strikers[strike.target])
                strikers[strike.target] ^= {turned}
                if was_struck == bool(strikers[strike.target]):
                    break
                turned = strike.target
        self.struck = {n: min(by) for n, by in strikers.items() if by}

    def _follow_disputes(self, standing: Mapping[int, Correction]) -> None:
        """A reply or ruling belongs to the latest dispute that is open on its move."""
        waiting: dict[int, list[int]] = defaultdict(list)
        for n, said in standing.items():
            if isinstance(said, Objection):
                self.disputes[n] = Dispute(n, said.target)
                waiting[said.target].append(n)
            elif isinstance(said, Reply) and waiting[said.target]:
                dispute = self.disputes[waiting[said.target][-1]]
                self.disputes[dispute.n] = dispute._replace(replies=(*dispute.replies, n))
            elif isinstance(said, Ruling) and waiting[said.target]:
                dispute = self.disputes[waiting[said.target].pop()]
                self.disputes[dispute.n] = dispute._replace(ruling=n)

    def _apply(self, standing: Mapping[int, Correction]) -> None:
        rulings = {dispute.ruling for dispute in self.disputes.values()}
        for n, said in standing.items():
            match said:
                case Settle() if n not in rulings:
                    self.struck[n] = n
                case Overturn() if n not in rulings:
                    pass
                case HeaderFix(setting=setting):
                    self.mends[n] = setting
                case Photo():
                    self.photos[n] = said
                case Fix(move=move) | Overturn(move=move) if move and said.target in self.slots:
                    self.slots[said.target] = refilled(self.slots[said.target], move, n)
                case Overturn():
                    self.struck.setdefault(said.target, n)

    def _keep_approvals(self, standing: Mapping[int, Correction]) -> None:
        """The table approved of the words that it saw, and not of whatever took their place."""
        for n, seen in self._seen.items():
            if n not in standing or not (slot := self.slots.get(standing[n].target)):
                continue
            if slot.source != seen:
                self.lapsed[n] = slot.source
            elif isinstance(standing[n], Allow):
                self.slots[slot.n] = slot._replace(allowed=True)


def refilled(slot: Slot, move: Move, source: int) -> Slot:
    """A move with no name keeps the slot's stated player. Nobody has allowed the new words yet."""
    if move.player is None:
        move = move._replace(player=slot.move.player, reaction=slot.move.reaction)
    return Slot(slot.n, move, source)
