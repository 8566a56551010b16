"""The report of a match, as `replay --json` and the web API give it."""

from typing import Any

from replayer.engine.findings import Finding
from replayer.engine.state import State
from replayer.record.record import Record
from replayer.text.errors import Unreadable
from replayer.text.tokens import as_json
from schemas.report import RefusalSchema, ReportSchema

_REPORT = ReportSchema()
_REFUSAL = RefusalSchema()


def report(record: Record, source: str) -> dict[str, Any]:
    match, lines = record.match, record.lines
    header = match.header
    players = match.players
    disputes = ((d, match.correction(d.n)) for d in match.timeline.disputes)
    fields = {
        "source": source,
        "game": header.game,
        "players": players,
        "status": match.state.standing.status,
        "winner": match.winner,
        "winners": match.winners,
        "team_scores": {team: as_json(points) for team, points in match.team_scores.items()},
        "round": match.round,
        "scores": {player: as_json(points) for player, points in match.scores.items()},
        "title": header.title or None,
        "date": header.date or None,
        "version": header.version or None,
        "invented_cards": header.sample,
        "simulated": header.simulated,
        "turns": match.turns,
        "events": match.head,
        "sealed": record.sealed,
        "fingerprint": record.events[-1].fingerprint if record.sealed else None,
        "moves": [
            {
                "event": frame.slot.n,
                "line": lines.get(frame.slot.source) if lines else None,
                "text": frame.slot.move.text,
                "player": None if frame.seat is None else players[frame.seat],
                "turn": frame.turn.number,
            }
            for frame in match.frames
        ],
        "findings": [finding_row(finding, record.line_of(finding)) for finding in record.findings],
        "disputes": [
            {
                "event": dispute.n,
                "move": dispute.target,
                "player": opened.player,
                "text": opened.reason,
                "ruling": match.correction(dispute.ruling).kind if dispute.ruling else None,
                **({"lapsed": True} if dispute.ruling in match.timeline.lapsed else {}),
            }
            for dispute, opened in disputes
        ],
    }
    return dict(_REPORT.dump(fields))


def finding_row(finding: Finding, line: int | None = None) -> dict[str, Any]:
    return {
        "severity": finding.severity,
        "code": finding.code,
        "event": finding.event,
        "line": line,
        "message": finding.message,
        "rule": finding.rule,
        "numbers": {name: as_json(number) for name, number in finding.numbers.items()},
        "option": finding.option,
        "cards": list(finding.cards),
    }


def table_report(state: State[Any]) -> dict[str, Any]:
    view, players = state.setup.game.view(state), state.setup.players

    def owner(seat: int | None) -> str | None:
        return None if seat is None else players[seat]

    return {
        "turn": state.turn.number,
        "player": players[state.turn.seat],
        "counters": [{"label": c.label, "player": owner(c.seat), "value": c.value} for c in view.counters],
        "zones": [
            {
                "label": zone.label,
                "player": owner(zone.seat),
                "cards": [{"name": f.name, "copies": f.copies, "marks": list(f.marks)} for f in zone.faces],
                "unseen": zone.backs,
            }
            for zone in view.zones
        ],
    }


def refusal(error: Unreadable, source: str) -> dict[str, Any]:
    errors = [{"line": problem.line, "message": problem.message} for problem in error.problems]
    return dict(_REFUSAL.dump({"source": source, "errors": errors}))
