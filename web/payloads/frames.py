"""A whole match as the viewer draws it: a frame for each move, so that a step needs no request."""

import threading
from collections import OrderedDict
from typing import Any

from replayer.engine.state import State
from replayer.record.match import Match
from replayer.record.record import Record
from web.payloads.move_rows import move_rows, scores_of
from web.payloads.score_graph import score_graphs
from web.payloads.table_patches import NO_TABLE, Parts, Patch, patch_between

_MATCHES_KEPT = 8
_drawn: OrderedDict[str, list[tuple[State[Any], Patch]]] = OrderedDict()
_drawn_lock = threading.Lock()


def frames_of(record: Record) -> dict[str, Any]:
    match, parts = record.match, Parts()
    tables = iter(_tables(match, record.address))
    frames: list[dict[str, Any]] = []
    shown: dict[str, Any] = {}
    for row, frame in move_rows(record):
        if frame or not frames:
            state, patch = next(tables)
            standing = standing_of(state)
            row |= {key: value for key, value in standing.items() if value != shown.get(key)}
            row["table"], shown = parts.written(patch), standing
        frames.append(row)
    [graph] = score_graphs([match])
    drawn = graph._asdict() | {"lines": [line._asdict() for line in graph.lines]}
    return {**about(record), "graph": drawn, **parts.listed(), "frames": frames}


def about(record: Record) -> dict[str, Any]:
    match, setup = record.match, record.match.state.setup
    return {
        "players": match.players,
        "teams": [{"name": team.name, "seats": team.seats} for team in setup.teams],
        "wins": setup.wins,
        "one_score": match.game.one_score(setup.options),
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
        "winners": standing.winners,
        "left": sorted(state.setup.left),
        "round": state.turn.round if state.turn.in_rounds else None,
    }


def _tables(match: Match, address: str) -> list[tuple[State[Any], Patch]]:
    """A match that goes on shares its earlier states, so following it live draws only the new moves."""
    states = (match.opening, *(frame.state for frame in match.frames))
    known = _drawn.get(address, [])
    pairs = enumerate(zip(known, states, strict=False))
    tables = known[: next((i for i, ((old, _), new) in pairs if old is not new), len(states))]
    before = match.game.view(tables[-1][0]) if tables else NO_TABLE
    for state in states[len(tables) :]:
        after = match.game.view(state)
        tables.append((state, patch_between(before, after)))
        before = after
    with _drawn_lock:
        _drawn[address] = tables
        _drawn.move_to_end(address)
        if len(_drawn) > _MATCHES_KEPT:
            _drawn.popitem(last=False)
    return tables
