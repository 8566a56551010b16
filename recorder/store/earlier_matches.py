"""The stored matches that came before one, and name a card of the move in question."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import takewhile

from recorder.store.database import Stored
from recorder.store.read_model import ReadModel
from recorder.store.service import Service
from replayer.engine.facts import Declared
from replayer.record.record import Record
from replayer.text.spelling import fold


def earlier_matches(service: Service, model: ReadModel, record: Record, n: int) -> Iterator[Record]:
    """For a file that is not stored, every stored match is an earlier one."""
    match, header = record.match, record.match.header
    named = fold(slot.move.words) if (slot := match.slot(n)) else ""
    declared = {fold(it.name) for frame in match.frames for it in frame.facts if isinstance(it, Declared)}
    titles = [title for title in declared if title in named]
    before = takewhile(lambda row: not header.id or row[0].identity != header.id, model.summaries())
    for stored, summary in before:
        is_alike = (summary.game, summary.simulated) == (header.game, header.simulated) and not summary.broken
        if is_alike and any(title in _words(service, stored) for title in titles):
            yield service.replay(stored)


@lru_cache(maxsize=4096)
def _words(service: Service, stored: Stored) -> str:
    """Far cheaper than a replay. `stored` differs once the match goes on."""
    return fold(" ".join(f"{event.text} {event.data}" for event in service.store().events(stored.id, 2)))
