"""A review as `recorder review --json` gives it."""

from typing import Any

from replayer.analysis.disputes.review import CAVEAT, Review, move_in
from replayer.analysis.disputes.rulings import rulings_on
from replayer.formats.report import finding_row, table_report
from replayer.record.match import Match
from replayer.record.timeline import Dispute
from replayer.text.tokens import as_json


def dispute_row(match: Match, dispute: Dispute) -> dict[str, Any]:
    """The keys of a dispute in the match's report, and the move's words."""
    opened = match.correction(dispute.n)
    return {
        "event": dispute.n,
        "move": dispute.target,
        "move_text": move.text if (move := move_in(match, dispute.target)) else None,
        "player": opened.player,
        "text": opened.reason,
        "ruling": match.correction(dispute.ruling).kind if dispute.ruling else None,
        **({"lapsed": True} if dispute.ruling in match.timeline.lapsed else {}),
    }


def review_report(review: Review) -> dict[str, Any]:
    frame = review.frame
    return {
        "game": review.match.header.game,
        "players": list(review.match.players),
        "move": {
            "event": review.n,
            "text": frame.slot.move.text,
            "player": frame.player,
            "turn": frame.turn.number,
            "findings": [finding_row(finding) for finding in frame.findings],
        },
        "open": review.is_open,
        "table": table_report(review.before),
        "rule": review.rule,
        "said": [
            {"event": n, "type": said.kind, "player": said.player, "text": said.reason}
            for n, said in review.said.items()
        ],
        "readings": [_reading_row(review, place) for place in range(len(review.readings))],
        "left_out": [{"text": move.text, "finding": finding_row(why)} for move, why in review.left_out],
        "untried": [move.text for move in review.untried],
        "changes_result": review.changes_result,
        "conclusion": review.conclusion,
        "caveat": CAVEAT,
        "rulings": [{"line": ruling.line, "effect": ruling.effect} for ruling in rulings_on(review)],
    }


def _reading_row(review: Review, place: int) -> dict[str, Any]:
    label, move, match, changes = review.readings[place]
    return {
        "label": label.heading,
        "text": move.text if move else None,
        "in_force": place == 0,
        "status": match.state.standing.status,
        "winner": match.winner,
        "winners": list(match.winners),
        "team_scores": {team: as_json(points) for team, points in match.team_scores.items()},
        "scores": {player: as_json(points) for player, points in match.scores.items()},
        "changed": [
            {"event": n, "turn": turn, "was": counts[0]._asdict(), "now": counts[place]._asdict()}
            for n, turn, counts in review.contests
            if counts[place] != counts[0]
        ],
        "illegal_moves": review.readings[place].illegal_moves,
        "findings": [finding_row(finding) for finding in changes.misfits],
        "hidden_by": list(changes.hidden_by),
    }
