"""A match replayed: its moves in force, each with the table after it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from replayer.engine import winning
from replayer.engine.findings import Finding
from replayer.engine.game import Game
from replayer.engine.moves import Move
from replayer.engine.reducer import Frame, Slot, reduce, start
from replayer.engine.state import State
from replayer.record.corrections import Correction, Entry
from replayer.record.header import setup_of
from replayer.record.respelling import Respelling
from replayer.record.timeline import Dispute, Timeline
from schemas.fields import Points
from schemas.header import Header

_STRUCK_BY = {"takeback": "taken back", "undo": "undone", "void": "voided", "overturn": "overturned"}


@dataclass(repr=False)
class Match:
    """It never changes: `with_entry` gives a new match, which shares the frames that stay the same.

    Moves are played only once their frames are asked for, so a run of corrections costs one replay.
    """

    written: Header
    """The first event. `header` is the same with every `fix 1` applied."""
    header: Header
    entries: tuple[Entry, ...]
    timeline: Timeline
    opening: State[Any]
    header_findings: tuple[Finding, ...]
    respelling: Respelling = field(compare=False)
    _played: tuple[Frame | None, ...] = field(default=(), compare=False)
    """For the first events of the timeline's order; None for one that is no move in force."""

    @property
    def game(self) -> Game[Any]:
        game: Game[Any] = self.opening.setup.game
        return game

    @cached_property
    def frames(self) -> tuple[Frame, ...]:
        return tuple(filter(None, self._play(len(self.timeline.order))))

    @cached_property
    def state(self) -> State[Any]:
        return self._state_at(len(self.timeline.order))

    @property
    def head(self) -> int:
        """The number of the last event."""
        return len(self.entries) + 1

    @property
    def players(self) -> tuple[str, ...]:
        """With those who joined later."""
        return self.state.setup.players

    @property
    def scores(self) -> dict[str, Points]:
        return dict(zip(self.players, self.state.standing.scores, strict=True))

    @property
    def team_scores(self) -> dict[str, Points]:
        return winning.team_scores(self.state.setup, self.state.standing.scores)

    @property
    def winners(self) -> tuple[str, ...]:
        return tuple(self.players[seat] for seat in self.state.standing.winners)

    @property
    def winner(self) -> str | None:
        """The only winner."""
        return self.winners[0] if len(self.winners) == 1 else None

    @property
    def outcome(self) -> str:
        return winning.outcome(self.state.setup, self.state.standing)

    @property
    def round(self) -> int | None:
        """None where nobody counts rounds."""
        return self.state.turn.round if self.state.turn.in_rounds else None

    @property
    def findings(self) -> list[Finding]:
        return [*self.header_findings, *[finding for frame in self.frames for finding in frame.findings]]

    @property
    def turns(self) -> int:
        """How many turns were begun by a move of play, or lie before one."""
        return next((f.turn.number for f in reversed(self.frames) if f.slot.move.verb.of_play), 0)

    @property
    def open_disputes(self) -> list[Dispute]:
        return [dispute for dispute in self.timeline.disputes if dispute.ruling is None]

    def entry(self, n: int) -> Entry:
        return self.entries[n - 2] if 2 <= n <= self.head else None

    def correction(self, n: int) -> Correction:
        entry = self.entry(n)
        assert isinstance(entry, Correction), f"event {n} is no correction"
        return entry

    def how_struck(self, n: int) -> str:
        return _STRUCK_BY.get(self.correction(self.timeline.struck[n]).kind, "struck")

    def slot(self, n: int) -> Slot | None:
        """Move n in its present words, be it struck or not. None if event n is no move."""
        if n in self.timeline.corrected:
            return self.respelling.applied(self.timeline.corrected[n])
        entry = self.entry(n)
        return self.respelling.applied(Slot(n, entry, n)) if isinstance(entry, Move) else None

    def slots(self) -> Iterator[Slot]:
        """Every move in play order, struck ones too."""
        return filter(None, map(self.slot, self.timeline.order))

    def frame_of(self, n: int) -> Frame | None:
        try:
            place = self.timeline.place(n)
        except ValueError:
            return None
        return self._play(place + 1)[place]

    def frames_before(self, n: int) -> int:
        """How many moves in force come before the place of move n, be it struck or not."""
        place = self._place_or_end(n)
        return sum(map(bool, self._play(place)[:place]))

    def state_before(self, n: int) -> State[Any]:
        return self._state_at(self._place_or_end(n))

    def with_entry(self, entry: Entry) -> "Match":
        return self.with_entries((entry,))

    def with_entries(self, added: Sequence[Entry]) -> "Match":
        entries = (*self.entries, *added)
        was, now = self.timeline, self.timeline.extended(entries)
        if now.mends != was.mends or any(map(self.respelling.outdated_by, added)):
            return _opened(self.written, entries, now)
        kept = self._played
        if now.homes is not was.homes:
            homes = {now.home(n) for n in range(self.head + 1, len(entries) + 2)}
            thread = (n for home in homes for n in (home, *now.threads.get(home, ())))
            changed = (n for n in thread if n > self.head or _standing(n, was) != _standing(n, now))
            kept = kept[: min(map(now.place, changed))]
        return Match(
            self.written, self.header, entries, now, self.opening, self.header_findings, self.respelling, kept
        )

    def as_of(self, n: int) -> "Match":
        """The match as the record stood at event n."""
        return self if n == self.head else play(self.written, self.entries[: n - 1])

    def cut_after(self, n: int) -> "Match":
        """Today's match, played as far as the place of event n in the timeline's order."""
        order = self.timeline.order
        end = self.timeline.place(n) + 1 if n > 1 else 0
        return replace(self, timeline=self.timeline._replace(order=order[:end]), _played=self._played[:end])

    def with_slot(self, slot: Slot) -> "Match":
        """What if this had been the move of that number? No event says so."""
        corrected = {**self.timeline.corrected, slot.n: slot}
        struck = {n: by for n, by in self.timeline.struck.items() if n != slot.n}
        timeline = self.timeline._replace(corrected=corrected, struck=struck)
        return replace(self, timeline=timeline, _played=self._played[: timeline.place(slot.n)])

    def _place_or_end(self, n: int) -> int:
        try:
            return self.timeline.place(n)
        except ValueError:
            return len(self.timeline.order)

    def _state_at(self, place: int) -> State[Any]:
        """The table that the first `place` events of the order leave."""
        played = self._play(place)
        last = next(filter(None, (played[at] for at in reversed(range(place)))), None)
        return last.state if last else self.opening

    def _play(self, count: int) -> tuple[Frame | None, ...]:
        """At least that many. Threads that race here work out the same frames."""
        played = self._played
        if len(played) < count:
            state, struck = self._state_at(len(played)), self.timeline.struck
            more: list[Frame | None] = []
            for n in self.timeline.order[len(played) : count]:
                slot = None if n in struck else self.slot(n)
                more.append(frame := reduce(state, slot) if slot else None)
                state = frame.state if frame else state
            played = self._played = (*played, *more)
        return played


def _standing(n: int, timeline: Timeline) -> tuple[Slot | None, bool]:
    """Move n if a correction has changed or allowed it, and whether it is struck."""
    slot = timeline.corrected.get(n)
    return slot if slot and (slot.source != n or slot.allowed) else None, n in timeline.struck


def play(written: Header, entries: Sequence[Entry]) -> Match:
    return _opened(written, tuple(entries), Timeline().extended(entries))


def _opened(written: Header, entries: tuple[Entry, ...], timeline: Timeline) -> Match:
    respelling = Respelling(written, entries, timeline)
    header = respelling.header
    return Match(written, header, entries, timeline, *start(setup_of(header), header.cards), respelling)
