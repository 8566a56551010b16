"""What differs between two replays of one match: before and after a correction, or under a what-if."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from replayer.engine.findings import AMBIGUOUS, NO_LONGER_READABLE, UNKNOWN_CARD, Finding
from replayer.engine.state import State
from replayer.record.match import Match
from replayer.text.spelling import numbered
from replayer.text.tokens import show_points
from schemas.fields import Points

_LOST_MEANING = (AMBIGUOUS.code, NO_LONGER_READABLE.code, UNKNOWN_CARD.code)
_NEW = {"violation": "New violation", "warning": "New warning", "unchecked": "Taken on trust"}


class Changes(NamedTuple):
    scores: tuple[tuple[str, Points, Points], ...]
    """Each player whose score differs: before, then after."""
    result: tuple[str, str] | None
    cleared: tuple[Finding, ...]
    raised: tuple[Finding, ...]
    movers: tuple[tuple[int, str, str], ...]
    """Each move that changed player: its number, whose it was, and whose it is."""
    hidden_by: tuple[int, ...]
    """The `sync` events that overwrite a difference."""

    @property
    def misfits(self) -> list[Finding]:
        """The moves that could no longer have been played, or called, as they were logged."""
        unfit = (f for f in self.raised if f.severity == "violation" or f.code in _LOST_MEANING)
        return [finding for finding in unfit if finding.event > 1]

    def sentences(self) -> list[str]:
        lines = [
            f"{player}'s score: {show_points(was)} → {show_points(now)}." for player, was, now in self.scores
        ]
        if self.result:
            lines.append(f"Result: {self.result[0]} → {self.result[1]}.")
        # An `allow` turns one finding into another, which is told once.
        still_there = {(f.event, f.code) for f in self.raised if f.severity == "unchecked"}
        gone = (f for f in self.cleared if (f.event, f.code) not in still_there)
        lines += _first_few([f"Cleared at event {f.event}: {f.message}" for f in gone], "cleared")
        lines += _first_few(
            [f"{_NEW[f.severity]} at event {f.event}: {f.message}" for f in self.raised], "new"
        )
        for was, now in dict.fromkeys(mover[1:] for mover in self.movers):
            moves = [n for n, *players in self.movers if players == [was, now]]
            lines.append(f"Now {now}'s, not {was}'s: {numbered('move', moves)}.")
        lines += [f"The sync at event {n} hides the effect from there on." for n in self.hidden_by]
        return lines or ["No score, winner or finding changes."]


def _first_few(lines: list[str], what: str, most: int = 6) -> list[str]:
    return (
        lines if len(lines) <= most else [*lines[: most - 1], f"... and {len(lines) - most + 1} more {what}."]
    )


def compare(before: Match, after: Match) -> Changes:
    was = before.scores
    findings_before, findings_after = _by_identity(before), _by_identity(after)
    movers = {frame.slot.n: frame.player for frame in before.frames}
    return Changes(
        tuple(
            (player, was[player], now) for player, now in after.scores.items() if now != was.get(player, now)
        ),
        (before.outcome, after.outcome) if before.outcome != after.outcome else None,
        tuple(finding for key, finding in findings_before.items() if key not in findings_after),
        tuple(finding for key, finding in findings_after.items() if key not in findings_before),
        tuple(
            (frame.slot.n, mover, frame.player)
            for frame in after.frames
            if (mover := movers.get(frame.slot.n)) and frame.player and frame.player != mover
        ),
        tuple(_hiding_syncs(before, after)),
    )


def _by_identity(match: Match) -> dict[tuple[int, str, str, str | None], Finding]:
    return {(f.event, f.code, f.severity, f.key): f for f in match.findings}


def _hiding_syncs(before: Match, after: Match) -> Iterator[int]:
    syncs_before = _syncs(before)
    for n, (entering, leaving) in _syncs(after).items():
        if n in syncs_before and entering is not syncs_before[n][0]:
            old_entering, old_leaving = map(_in_sight, syncs_before[n])
            new_leaving = _in_sight(leaving)
            if any(
                old_entering.get(key) != value and old_leaving.get(key) == new_leaving.get(key)
                for key, value in _in_sight(entering).items()
            ):
                yield n


def _syncs(match: Match) -> dict[int, tuple[State[Any], State[Any]]]:
    states = (match.opening, *(frame.state for frame in match.frames))
    return {
        frame.slot.n: (entering, frame.state)
        for entering, frame in zip(states, match.frames, strict=False)
        if frame.slot.move.verb.name.startswith("sync")
    }


def _in_sight(state: State[Any]) -> dict[object, object]:
    view = state.setup.game.view(state)
    return {
        "turn": state.turn.seat,
        **dict(enumerate(state.standing.scores)),
        **{("zone", zone.key): zone.faces for zone in view.zones},
        **{(counter.label, counter.seat): counter.value for counter in view.counters},
    }
