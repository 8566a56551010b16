"""A few facts about each stored match, so that a list of a thousand needs no thousand replays."""

from typing import NamedTuple

from recorder.errors import StoreFault
from recorder.service import Service
from recorder.store import Stored
from replayer.errors import Unreadable
from replayer.record import Record
from replayer.spelling import fold
from schemas.shapes import Points


class Summary(NamedTuple):
    """Of a match that can't be replayed, there is only the `fault`."""

    game: str = ""
    game_title: str = ""
    title: str = ""
    date: str = ""
    version: str = ""
    scores: tuple[tuple[str, Points], ...] = ()
    status: str = "unreadable"
    winner: str | None = None
    turns: int = 0
    violations: int = 0
    open_disputes: int = 0
    words: str = ""
    """All that a search looks through, besides the match's name."""
    fault: str = ""


class Summaries:
    """A throwaway cache. Events are only ever added, so a summary holds until the last event changes."""

    def __init__(self, service: Service) -> None:
        self._service = service
        self._known: dict[int, tuple[str, Summary]] = {}

    def of(self, stored: Stored) -> Summary:
        known = self._known.get(stored.id)
        if known is None or known[0] != stored.last_hash:
            known = self._known[stored.id] = (stored.last_hash, self._replayed(stored))
        return known[1]

    def prepare(self) -> None:
        """Ahead of the first search, which needs them all."""
        for stored in reversed(self._service.store().matches()):
            self.of(stored)

    def _replayed(self, stored: Stored) -> Summary:
        try:
            return summary_of(self._service.replay(stored))
        except StoreFault:
            raise
        except Unreadable as error:
            return Summary(fault=str(error))


def summary_of(record: Record) -> Summary:
    match, header = record.match, record.match.header
    # Words that a game requires, such as the name of the design, tell its matches apart.
    required = (match.opening.setup.options.get(o.key) for o in match.game.options if o.default is None)
    game_title = ": ".join((match.game.title, *(value for value in required if isinstance(value, str))))
    labels = (header.game, game_title, header.title, header.date, header.version)
    return Summary(
        *labels,
        scores=tuple(match.scores.items()),
        status=match.state.standing.status,
        winner=match.winner,
        turns=match.turns,
        violations=sum(finding.severity == "violation" for finding in record.findings),
        open_disputes=len(match.open_disputes),
        words=fold(" ".join((*labels, *header.players))),
    )
