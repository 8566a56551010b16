"""A match replayed: its moves in force, each with the table after it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from replayer.engine.findings import Finding
from replayer.engine.game import Game
from replayer.engine.moves import Move
from replayer.engine.reducer import Frame, Slot, reduce, start
from replayer.engine.state import State
from replayer.record.header import mended, setup_of
from replayer.record.timeline import Correction, Dispute, Entry, Timeline, arrange
from schemas.fields import Points
from schemas.header import Header

_STRUCK_BY = {"takeback": "taken back", "undo": "undone", "void": "voided", "overturn": "overturned"}


_UNWON = {"in_progress": "in progress", "finished": "a draw", "abandoned": "abandoned"}


class Match(NamedTuple):
    """Frozen: `with_entry` gives a new match that shares the frames which stay the same."""

    written: Header
    """The first event. `header` is the same with every `fix 1` applied."""
    header: Header
    entries: tuple[Entry, ...]
    timeline: Timeline
    opening: State[Any]
    header_findings: tuple[Finding, ...]
    frames: tuple[Frame, ...]

    @property
    def game(self) -> Game[Any]:
        return self.opening.setup.game

    @property
    def state(self) -> State[Any]:
        return self.frames[-1].state if self.frames else self.opening

    @property
    def head(self) -> int:
        """The number of the last event."""
        return len(self.entries) + 1

    @property
    def scores(self) -> dict[str, Points]:
        return dict(zip(self.header.players, self.state.standing.scores, strict=True))

    @property
    def winner(self) -> str | None:
        seat = self.state.standing.winner
        return None if seat is None else self.header.players[seat]

    @property
    def outcome(self) -> str:
        """`Ana wins`, `a draw`, `in progress` or `abandoned`."""
        return f"{self.winner} wins" if self.winner else _UNWON[self.state.standing.status]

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

    def frame_of(self, n: int) -> Frame | None:
        return next((frame for frame in reversed(self.frames) if frame.slot.n == n), None)

    def slots(self) -> Iterator[Slot]:
        """Every move in play order, struck ones too."""
        yield from self.timeline.order
        placed = max((slot.n for slot in self.timeline.order), default=1)
        yield from (frame.slot for frame in self.frames if frame.slot.n > placed)

    def frames_before(self, n: int) -> int:
        """How many moves in force come before the place of move n, be it struck or not."""
        earlier = 0
        for slot in self.slots():
            if slot.n == n:
                break
            if slot.n not in self.timeline.struck:
                earlier += 1
        return earlier

    def state_before(self, n: int) -> State[Any]:
        earlier = self.frames_before(n)
        return self.frames[earlier - 1].state if earlier else self.opening

    def with_entry(self, entry: Move | Correction) -> "Match":
        entries = (*self.entries, entry)
        if isinstance(entry, Correction):
            return play(self.written, entries, self)
        frame = reduce(self.state, Slot(self.head + 1, entry, self.head + 1))
        return self._replace(entries=entries, frames=(*self.frames, frame))

    def as_of(self, n: int) -> "Match":
        """The match as the record stood at event n."""
        return play(self.written, self.entries[: n - 1], self)


def play(written: Header, entries: Sequence[Entry], earlier: Match | None = None) -> Match:
    """Replay a match. The frames of an `earlier` one are reused up to the first move that differs."""
    slots, timeline = arrange(entries)
    header = mended(written, timeline.mends.values())
    kept: tuple[Frame, ...] = ()
    if earlier and earlier.header == header:
        opening, header_findings = earlier.opening, earlier.header_findings
        pairs = enumerate(zip(earlier.frames, slots, strict=False))
        kept = earlier.frames[: next((i for i, (frame, slot) in pairs if frame.slot != slot), len(slots))]
    else:
        opening, header_findings = start(setup_of(header), header.cards)
    frames = (*kept, *replay_slots(kept[-1].state if kept else opening, slots[len(kept) :]))
    return Match(written, header, tuple(entries), timeline, opening, header_findings, frames)


def outline(written: Header, entries: Sequence[Entry]) -> Match:
    """Enough for a report: only the last frame has its state and facts.

    Letting go of each table while it is still in the processor's cache saves a tenth of the time.
    """
    slots, timeline = arrange(entries)
    header = mended(written, timeline.mends.values())
    opening, header_findings = start(setup_of(header), header.cards)
    no_table = opening._replace(table=None)
    frames = []
    for frame in replay_slots(opening, slots):
        frames.append(Frame(frame.slot, frame.seat, frame.turn, no_table, frame.findings, (), ()))
    if frames:
        frames[-1] = frame
    return Match(written, header, tuple(entries), timeline, opening, header_findings, tuple(frames))


def replay_slots(state: State[Any], slots: Iterable[Slot]) -> Iterator[Frame]:
    for slot in slots:
        frame = reduce(state, slot)
        state = frame.state
        yield frame
