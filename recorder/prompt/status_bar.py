"""What the logger needs to know right now, in as few lines as the terminal's width allows."""

import re

from recorder.terminal.narration import score_line
from recorder.terminal.styling import cells, plain
from recorder.terminal.wrapping import wrapped
from replayer.record.match import Match
from replayer.text.spelling import listed, plural

_MOST_LINES = 5
_BETWEEN = " · "


def status_parts(match: Match, lines_waiting: int) -> list[str]:
    state, disputes = match.state, [str(dispute.target) for dispute in match.open_disputes]
    going_on = state.standing.status == "in_progress"
    mover = match.players[state.turn.seat] + ("?" if state.turn.mover_unsure else "")
    scores, status = score_line(match), "" if state.standing.final else match.game.view(state).status
    parts = (
        "" if going_on else match.outcome + ("" if state.standing.final else ", so far"),
        f"Round {match.round}" if match.round and not state.standing.final else "",
        "" if state.standing.final else f"Turn {state.turn.number}, {mover}",
        "" if scores in status else scores,
        *status.split(_BETWEEN),
        f"dispute on {listed(disputes)}" if disputes else "",
        f"{plural(lines_waiting, 'more line')} waiting" if lines_waiting else "",
    )
    return [plain(" ".join(part.split())) for part in parts if part]


def status_lines(parts: list[str], width: int) -> list[str]:
    """A line breaks between two parts where it can."""
    lines: list[str] = []
    for part in parts:
        if lines and cells(lines[-1] + _BETWEEN + part) <= width:
            lines[-1] += _BETWEEN + part
        else:
            lines += _broken(part, max(width, 1))
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES - 1 :] = [lines[_MOST_LINES - 1][: width - 1] + "…"]
    return lines


def _broken(part: str, width: int) -> list[str]:
    """After a comma where it can, so that a card stays with its cost."""
    lines: list[str] = []
    for item in re.split("(?<=,) ", part):
        if lines and cells(f"{lines[-1]} {item}") <= width:
            lines[-1] += f" {item}"
        else:
            lines += wrapped(item, width=width)
    return lines
