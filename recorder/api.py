"""The Python API: replay a file, and read its frames and findings. Its values are ours to keep stable."""

from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any

from recorder.files.match_files import open_file
from replayer.engine import findings, reducer
from replayer.engine.facts import told
from replayer.engine.state import State
from replayer.formats.report import table_report
from replayer.record.record import Record
from replayer.text.errors import Unreadable
from replayer.text.tokens import as_json


@dataclass(frozen=True)
class Finding:
    """`severity` is `violation`, `warning` or `unchecked`."""

    severity: str
    code: str
    event: int
    line: int | None
    message: str


@dataclass(frozen=True)
class Frame:
    """A move in force, what it did in words, and the scores after it."""

    event: int
    turn: int
    player: str | None
    text: str
    outcome: str
    scores: dict[str, float]
    findings: tuple[Finding, ...]
    _state: State[Any] = field(repr=False, compare=False)

    def table(self) -> dict[str, Any]:
        """The table after the move, as `replay --at N --json` gives it."""
        return table_report(self._state)


@dataclass(frozen=True)
class Replay:
    """`status` is `in_progress`, `finished` or `abandoned`."""

    game: str
    players: tuple[str, ...]
    status: str
    winner: str | None
    scores: dict[str, float]
    frames: tuple[Frame, ...]
    findings: tuple[Finding, ...]
    winners: tuple[str, ...] = ()
    team_scores: dict[str, float] = field(default_factory=dict)
    round: int | None = None


def replay(file: str | PathLike[str]) -> Replay:
    """Replay a `.jsonl` log or a `.txt` score sheet. Unreadable names each line that can't be read."""
    try:
        record = open_file(Path(file)).record
    except Unreadable as error:
        raise error.within(str(file)) from None
    match = record.match
    return Replay(
        match.header.game,
        match.players,
        match.state.standing.status,
        match.winner,
        _scores(match.state),
        tuple(_frame(frame, record) for frame in match.frames),
        tuple(_finding(finding, record) for finding in record.findings),
        match.winners,
        {team: as_json(points) for team, points in match.team_scores.items()},
        match.round,
    )


def _frame(frame: reducer.Frame, record: Record) -> Frame:
    return Frame(
        frame.slot.n,
        frame.turn.number,
        frame.player,
        frame.slot.move.text,
        told(frame.facts, frame.state.setup.players),
        _scores(frame.state),
        tuple(_finding(finding, record) for finding in frame.findings),
        frame.state,
    )


def _finding(finding: findings.Finding, record: Record) -> Finding:
    return Finding(finding.severity, finding.code, finding.event, record.line_of(finding), finding.message)


def _scores(state: State[Any]) -> dict[str, float]:
    return dict(zip(state.setup.players, map(as_json, state.standing.scores), strict=True))
