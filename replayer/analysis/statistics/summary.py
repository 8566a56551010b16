"""The few facts about a match that lists show and searches look through."""

from fractions import Fraction

from replayer.engine import winning
from replayer.record.record import Record
from schemas.fields import Points
from schemas.frozen import Frozen


class Summary(Frozen):
    """Of a match that can't be replayed there is only the `fault`, and of a `broken` one only the labels."""

    identity: str = ""
    game: str = ""
    game_title: str = ""
    title: str = ""
    date: str = ""
    version: str = ""
    created: str = ""
    """The day of its first event."""
    simulated: bool = False
    players: tuple[str, ...] = ()
    teams: tuple[tuple[str, tuple[str, ...]], ...] = ()
    wins: str = "highest"
    status: str = "unreadable"
    written_scores: tuple[str, ...] = ()
    """Exactly, by seat."""
    score_line: str = ""
    winners: tuple[str, ...] = ()
    outcome: str = ""
    turns: int = 0
    round: int | None = None
    violations: int = 0
    open_disputes: int = 0
    broken: str = ""
    """Where its hash chain breaks."""
    fault: str = ""

    @property
    def scores(self) -> tuple[tuple[str, Points], ...]:
        return tuple(zip(self.players, map(Fraction, self.written_scores), strict=False))

    @property
    def team_scores(self) -> tuple[tuple[str, Points], ...]:
        scores = dict(self.scores)
        return tuple((team, sum(map(scores.__getitem__, players))) for team, players in self.teams if scores)

    @property
    def winner(self) -> str | None:
        """The only winner."""
        return self.winners[0] if len(self.winners) == 1 else None


def summary_of(record: Record) -> Summary:
    match, header = record.match, record.match.header
    setup, standing, turn = match.state.setup, match.state.standing, match.state.turn
    labels = Summary(
        header.id,
        header.game,
        ": ".join(filter(None, (match.game.title, match.game.design(match.opening.setup.options)))),
        header.title,
        header.date,
        header.version,
        record.events[0].at[:10],
        header.simulated,
        setup.players,
        tuple((team.name, tuple(setup.players[seat] for seat in team.seats)) for team in setup.teams),
        setup.wins,
        violations=sum(finding.severity == "violation" for finding in record.findings),
    )
    if record.broken:
        return labels._replace(status="damaged", outcome="damaged", broken=record.broken.message)
    return labels._replace(
        status=standing.status,
        written_scores=tuple(map(str, standing.scores)),
        score_line=winning.score_line(setup, standing.scores),
        winners=tuple(setup.players[seat] for seat in standing.winners),
        outcome=winning.outcome(setup, standing),
        turns=match.turns,
        round=turn.round if turn.in_rounds else None,
        open_disputes=len(match.open_disputes),
    )
