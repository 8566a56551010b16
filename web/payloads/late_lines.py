"""Lines that arrive after others have come in: the places where they could go, each with its result."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from recorder.store.service import Service, Waiting
from replayer.engine.moves import Move
from replayer.engine.reducer import Frame
from replayer.engine.shared_verbs import END, NOTE
from replayer.entry.enter import enter
from replayer.record.comparison import compare
from replayer.record.corrections import Correction, Entry, Strike, Takeback, Undo
from replayer.record.match import Match
from replayer.record.record import Record
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited
from schemas.fields import Many, Part, Shape
from web.payloads.appending import AFTER, KEY, LINE, Answer, answered, taken

_MOST_PLACES_BETWEEN = 3


class Late(NamedTuple):
    """The lines were typed one after another, from event `after` on. All three events go by fingerprint."""

    lines: tuple[Waiting, ...]
    after: str
    place: str | None = None
    """The event that they were chosen to follow."""
    over: str | None = None
    """The last event that the chooser had seen."""


class Way(NamedTuple):
    """`moves` are the lines as they would stand in that `place`, each with its player."""

    place: str
    label: str
    moves: list[str]
    changes: list[str]


class Ways(NamedTuple):
    """What can be done with late lines, as of event `over`."""

    over: str
    ways: Sequence[Way] = ()
    asks: bool = True
    """False where the lines mean the same wherever they go."""
    commutes: bool = False
    """Every place gives the same result, and they can't be another telling of what came in."""
    same: bool = False
    """The very same moves came in from elsewhere."""
    obstacle: str = ""
    """Why there is no way."""
    unplaced: bool = False
    """Nothing says whose moves they were, so they can only be sent as if they were new."""

    def written(self) -> dict[str, Any]:
        return self._asdict() | {"ways": [way._asdict() for way in self.ways]}


LATE = Shape(Late, lines=Many(Part(Shape(Waiting, line=LINE, key=KEY))), after=AFTER, place=AFTER, over=AFTER)


def place(service: Service, name: str, body: object) -> Answer:
    def send() -> Answer:
        late = LATE.load(body)
        lines = _needed(service.load(name).record, late)
        return taken(service.append_late(name, lines, late.place or late.after, head=late.over))

    return answered(send)


def ways_for(service: Service, name: str, late: Late) -> Ways:
    record = service.load(name).record
    over, seen = record.events[-1].fingerprint, record.holds(late.after)
    if seen is None:
        return Ways(over, obstacle="The store was replaced after this was tapped.", unplaced=True)
    meant = record.match.as_of(seen)
    for at, (line, _) in enumerate(late.lines):
        try:
            meant = enter(meant, line).match
        except Unreadable as error:
            return Ways(over, obstacle=f"{cited(line)}: {error}", unplaced=at == 0)
    entries = meant.entries[seen - 1 :]
    own, missed = _moves_after(meant, seen), _moves_after(record.match, seen)
    same = bool(own) and [*map(_in_words, own)] == [*map(_in_words, missed[: len(own)])]
    if same and len(entries) == 1 and own[0].slot.move.verb is END:
        return Ways(over, same=True)
    # A correction of one of these very lines goes by a number that holds only where they were typed.
    is_movable = own and missed and all(it.target <= seen for it in entries if isinstance(it, Correction))
    ways, obstacle = [], ""
    for n in (seen, *_later_places(record.match, missed)) if is_movable else (seen,):
        try:
            ways.append(_way(service, record, late, n, is_placed=bool(own)))
        except Unreadable as error:
            obstacle = str(error)
    asks = not all(map(_fits_anywhere, entries))
    alike = len(ways) > 1 and all(
        (way.moves, way.changes) == (ways[0].moves, ways[0].changes) for way in ways
    )
    return Ways(over, ways, asks, alike and _are_apart(own, missed, meant), same, "" if ways else obstacle)


def _are_apart(own: Sequence[Frame], missed: Sequence[Frame], match: Match) -> bool:
    """Two phones may tell one move in different words, but not as different players' or counters'."""
    buttons = {offer.template for offer in match.game.offers(match.state) if offer.button}
    return all(
        mine.seat != theirs.seat or len({mine.slot.move.words, theirs.slot.move.words} & buttons) == 2
        for mine in own
        for theirs in missed
    )


def _later_places(match: Match, missed: Sequence[Frame]) -> list[int]:
    """A phone that is cut off may log its player's turn after turns that it never saw."""
    passing = (
        frame.slot.n for frame, following in pairwise(missed) if frame.turn.seat != following.turn.seat
    )
    between = [n for n in passing if isinstance(match.entry(n), Move)]
    return [*between[-_MOST_PLACES_BETWEEN:], match.head]


def _way(service: Service, record: Record, late: Late, n: int, is_placed: bool) -> Way:
    followed = next(event.fingerprint for event in record.events if event.n == n)
    lines = _needed(record, late._replace(place=followed))
    before, after, events, _ = service.append_late(record.address, lines, n, preview=True)
    frames = ((event, after.match.frame_of(event.n)) for event in events)
    moves = [_in_words(frame) if frame else event.text for event, frame in frames]
    it, was = ("them", "they were") if len(late.lines) > 1 else ("it", "it was")
    if not (is_placed and _moves_after(record.match, n)):
        label = f"Log {it} now"
    else:
        label = f"Put {it} where {was} tapped" if followed == late.after else f"Put {it} after move {n}"
    return Way(followed, label, moves, compare(before.match, after.match).sentences())


def _needed(record: Record, late: Late) -> Sequence[Waiting]:
    """Where both phones ended a turn, it ends once. A second `end` would pass the next player's."""
    lines, seen, n = late.lines, record.holds(late.after), record.holds(late.place or late.after)
    if not (seen and n):
        return lines
    if n != seen:
        lines = tuple(_with_targets(record.match.as_of(seen), lines))
    earlier, later = _logged(record.match.entries[seen - 1 : n - 1]), _logged(record.match.entries[n - 1 :])
    if len(lines) > 1 and lines[0].line == END.name and earlier and earlier[-1].verb is END:
        lines = lines[1:]
    if len(lines) > 1 and lines[-1].line == END.name and later and later[0].verb is END:
        lines = lines[:-1]
    return lines


def _with_targets(match: Match, lines: Sequence[Waiting]) -> Iterator[Waiting]:
    """In another place an `undo` would strike another move, so it names the one that it meant."""
    for waiting in lines:
        match, events = enter(match, waiting.line)
        last = match.entries[-1] if events else None
        yield waiting._replace(line=f"void {last.target}") if isinstance(last, Undo | Takeback) else waiting


def _logged(entries: Sequence[Entry]) -> list[Move]:
    return [entry for entry in entries if isinstance(entry, Move) and entry.verb is not NOTE]


def _moves_after(match: Match, n: int) -> list[Frame]:
    return [frame for frame in match.frames if frame.slot.n > n and frame.slot.move.verb is not NOTE]


def _in_words(frame: Frame) -> str:
    words = frame.slot.move.words
    return f"{frame.player}: {words}" if frame.player else words


def _fits_anywhere(entry: Entry) -> bool:
    return isinstance(entry, Strike) or (isinstance(entry, Move) and entry.verb is NOTE)
