"""Lines that arrive after others have come in: the ways to log them, each with its result."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from marshmallow import validate

from recorder.store.service import Service, Waiting
from replayer.engine.moves import Move
from replayer.engine.reducer import Frame
from replayer.engine.shared_verbs import END, NOTE
from replayer.entry.enter import enter
from replayer.record.comparison import compare
from replayer.record.corrections import Correction, Strike
from replayer.record.match import Match
from replayer.record.record import Record
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited
from schemas.fields import Many, Part, Shape, Text
from web.payloads.appending import AFTER, KEY, LINE, Answer, answered, taken

THERE, NOW = "there", "now"


class Late(NamedTuple):
    """The lines were typed one after another, from event `after` on. `way` is chosen as of event `over`."""

    lines: tuple[Waiting, ...]
    after: str
    way: str = NOW
    over: str | None = None


class Way(NamedTuple):
    """`moves` are the lines as they would stand, each with its player."""

    name: str
    moves: list[str]
    changes: list[str]


class Ways(NamedTuple):
    """What can be done with late lines as of event `over`."""

    over: str
    ways: Sequence[Way] = ()
    asks: bool = True
    """False where the lines mean the same wherever they go."""
    same: bool = False
    """The very same moves came in from elsewhere."""
    obstacle: str = ""
    """Why there is no way."""
    unplaced: bool = False
    """Nothing says whose moves they were, so they can only be sent as if they were new."""


LATE = Shape(
    Late,
    lines=Many(Part(Shape(Waiting, line=LINE, key=KEY))),
    after=AFTER,
    way=Text(validate=validate.OneOf((THERE, NOW))),
    over=AFTER,
)


def place(service: Service, name: str, body: object) -> Answer:
    def send() -> Answer:
        late = LATE.load(body)
        lines = _needed(service.load(name).record, late)
        return taken(service.append_late(name, lines, late.after, at_end=late.way == NOW, head=late.over))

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
    asks = not all(map(_fits_anywhere, meant.entries[seen - 1 :]))
    own, missed = _moves_after(meant, seen), _moves_after(record.match, seen)
    same = bool(own) and [*map(_in_words, own)] == [*map(_in_words, missed[: len(own)])]
    if same and all(frame.slot.move.verb is END for frame in own):
        return Ways(over, same=True)
    ways, obstacle = [], ""
    for way in (THERE, NOW) if own and missed else (NOW,):
        try:
            ways.append(_way(service, record, late._replace(way=way)))
        except Unreadable as error:
            obstacle = str(error)
    return Ways(over, ways, asks, same, "" if ways else obstacle)


def written(ways: Ways) -> dict[str, Any]:
    return ways._asdict() | {"ways": [way._asdict() for way in ways.ways]}


def _way(service: Service, record: Record, late: Late) -> Way:
    before, after, events, _ = service.append_late(
        record.address, _needed(record, late), late.after, at_end=late.way == NOW, preview=True
    )
    frames = ((event, after.match.frame_of(event.n)) for event in events)
    moves = [_in_words(frame) if frame else event.text for event, frame in frames]
    return Way(late.way, moves, compare(before.match, after.match).sentences())


def _needed(record: Record, late: Late) -> Sequence[Waiting]:
    """Where both phones ended the turn, it ends once. A second `end` would pass the next player's."""
    seen, (*earlier, last) = record.holds(late.after), late.lines
    if late.way == NOW or not (seen and earlier and last.line == END.name):
        return late.lines
    logged = (entry for entry in record.match.entries[seen - 1 :] if isinstance(entry, Move))
    first = next((move for move in logged if move.verb is not NOTE), None)
    return earlier if first and first.verb is END else late.lines


def _moves_after(match: Match, n: int) -> list[Frame]:
    return [frame for frame in match.frames if frame.slot.n > n and frame.slot.move.verb is not NOTE]


def _in_words(frame: Frame) -> str:
    words = frame.slot.move.words
    return f"{frame.player}: {words}" if frame.player else words


def _fits_anywhere(entry: Move | Correction | None) -> bool:
    return isinstance(entry, Strike) or (isinstance(entry, Move) and entry.verb is NOTE)
