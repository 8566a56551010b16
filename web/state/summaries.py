"""The few facts about each stored match that the list shows and searches."""

from typing import NamedTuple

from recorder.store.database import Stored
from recorder.store.service import Service
from replayer.record.record import Record
from replayer.text.spelling import fold
from schemas.fields import Points
from web.state.match_cache import MatchCache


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


class Summaries(MatchCache[Summary]):
    def __init__(self, service: Service) -> None:
        super().__init__(service, summary_of, lambda fault: Summary(fault=fault))

    def prepare(self) -> None:
        """Ahead of the first search. Oldest first, since a search that comes early starts at the newest."""
        for stored in self._service.store().matches():
            self.of(stored)

    def _record(self, stored: Stored) -> Record:
        return self._service.outline(stored)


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
