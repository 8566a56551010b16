"""The stored matches that came before one, and name any of its cards. A review looks back at them."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import takewhile

from recorder.store.database import Stored
from recorder.store.read_model import ReadModel
from recorder.store.service import Service
from replayer.record.record import Record
from replayer.text.spelling import fold


def earlier_matches(
    service: Service, model: ReadModel, record: Record, titles: Collection[str]
) -> Iterator[Record]:
    """`titles` are folded. For a file that is not stored, every stored match is an earlier one."""
    header = record.match.header
    before = takewhile(lambda row: not header.id or row[0].identity != header.id, model.summaries())
    for stored, summary in before:
        is_alike = (summary.game, summary.simulated) == (header.game, header.simulated) and not summary.broken
        if is_alike and any(title in _words(service, stored) for title in titles):
            yield service.replay(stored)


@lru_cache(maxsize=4096)
def _words(service: Service, stored: Stored) -> str:
    """Far cheaper than a replay. `stored` differs once the match goes on."""
    return fold(" ".join(f"{event.text} {event.data}" for event in service.store().events(stored.id, 2)))
