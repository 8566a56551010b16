"""The table at one moment, drawn in text from what its game describes."""

from collections.abc import Iterator
from typing import Any

from recorder.terminal.styling import columns, joined, styled
from replayer.engine.state import State
from replayer.engine.view import Face, Zone
from replayer.engine.winning import score_line
from replayer.text.spelling import plural
from replayer.text.tokens import show_points


def draw_table(state: State[Any]) -> Iterator[str]:
    setup = state.setup
    view = setup.game.view(state)
    round_ = f"Round {state.turn.round} · " if state.turn.in_rounds else ""
    yield f"{round_}Turn {state.turn.number}, {setup.players[state.turn.seat]}'s · {view.status}".rstrip(" ·")
    if setup.teams:
        yield score_line(setup, state.standing.scores)
    one_score = setup.game.one_score(setup.options)
    for seat in (None, *range(len(setup.players))):
        counters = [f"{counter.label} {counter.value}" for counter in view.counters if counter.seat == seat]
        rows = [row for zone in view.zones if zone.seat == seat for row in _zone_rows(zone)]
        if one_score == (seat is None):
            score = state.standing.scores[setup.seated[0] if seat is None else seat]
            counters.insert(0, f"{setup.game.score_label(setup.options)} {show_points(score)}")
        counters += ["has left"] if seat in setup.left else []
        if rows or counters:
            owner = styled("The table" if seat is None else setup.players[seat], bold=True)
            yield from ("", joined((owner, *dict.fromkeys(counters)), " · "), *columns(rows, "  "))


def _zone_rows(zone: Zone) -> Iterator[tuple[str, str]]:
    backs = _backs(zone.backs)
    if zone.layout == "spread":
        lines = [*map(_described, zone.faces), backs]
    else:
        separator = " > " if zone.layout == "ladder" else ", "
        lines = [separator.join(map(_named, zone.faces)), backs]
    for place, line in enumerate([line for line in lines if line] or ["empty"]):
        yield styled("" if place else zone.label, dim=True), line


def _backs(cards: int | None) -> str:
    if cards is None:
        return "not known"
    return f"{plural(cards, 'card')} unseen" if cards else ""


def _named(face: Face) -> str:
    return face.name if face.copies == 1 else f"{face.name} ×{face.copies}"


def _described(face: Face) -> str:
    kind = "" if face.kind.casefold() in face.name.casefold() else face.kind
    details = ", ".join(filter(None, (kind, *(f"{label} {n}" for label, n in face.numbers), *face.marks)))
    return f"{_named(face)} ({details})" if details else _named(face)
