"""A whole match as the viewer draws it: a frame for each move, so that a step needs no request."""

import threading
from collections import OrderedDict
from typing import Any

from replayer.engine.state import State
from replayer.record.match import Match
from replayer.record.record import Record
from web.payloads.move_rows import move_rows, scores_of
from web.payloads.score_graph import score_graph
from web.payloads.table_patches import NO_TABLE, Parts, Patch, patch_between

_MATCHES_KEPT = 8
_drawn: OrderedDict[str, list[tuple[State[Any], Patch]]] = OrderedDict()
_drawn_lock = threading.Lock()


def frames_of(record: Record) -> dict[str, Any]:
    match, parts = record.match, Parts()
    tables = iter(_tables(match))
    frames: list[dict[str, Any]] = []
    shown: dict[str, Any] = {}
    for row, frame in move_rows(record):
        if frame or not frames:
            state, patch = next(tables)
            standing = standing_of(state)
            row |= {key: value for key, value in standing.items() if value != shown.get(key)}
            row["table"], shown = parts.written(patch), standing
        frames.append(row)
    return {**about(record), "graph": score_graph(match)._asdict(), **parts.listed(), "frames": frames}


def about(record: Record) -> dict[str, Any]:
    match = record.match
    return {
        "players": match.header.players,
        "score_name": match.game.score_label(match.state.setup.options),
        "head": match.head,
        "fingerprint": record.events[-1].fingerprint if record.sealed else None,
        "status": match.state.standing.status,
        "outcome": match.outcome,
    }


def standing_of(state: State[Any]) -> dict[str, Any]:
    standing = state.standing
    return {
        "scores": scores_of(standing.scores),
        "to_move": state.turn.seat if standing.status == "in_progress" else None,
        "winner": standing.winner,
    }


def _tables(match: Match) -> list[tuple[State[Any], Patch]]:
    """A match that goes on shares its earlier states, so following it live draws only the new moves."""
    states = (match.opening, *(frame.state for frame in match.frames))
    known = _drawn.get(match.written.id, [])
    pairs = enumerate(zip(known, states, strict=False))
    tables = known[: next((i for i, ((old, _), new) in pairs if old is not new), len(states))]
    before = match.game.view(tables[-1][0]) if tables else NO_TABLE
    for state in states[len(tables) :]:
        after = match.game.view(state)
        tables.append((state, patch_between(before, after)))
        before = after
    with _drawn_lock:
        _drawn[match.written.id] = tables
        _drawn.move_to_end(match.written.id)
        if len(_drawn) > _MATCHES_KEPT:
            _drawn.popitem(last=False)
    return tables
