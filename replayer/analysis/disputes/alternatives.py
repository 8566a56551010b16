"""A match replayed with one move read another way, and the contests that then come out differently."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from replayer.analysis.disputes.labels import Label
from replayer.engine.facts import Fact, Scored
from replayer.engine.findings import GAME_OVER
from replayer.engine.moves import Move
from replayer.engine.reducer import Slot
from replayer.record.comparison import Changes, compare
from replayer.record.match import Match
from replayer.record.timeline import refilled
from replayer.text.tokens import show_points


class Reading(NamedTuple):
    """`match` has `move` in the reviewed place, and `changes` is against the record. None is struck."""

    label: Label
    move: Move | None
    match: Match
    changes: Changes

    @property
    def illegal_moves(self) -> list[int]:
        """Where the match now ends sooner, only the first move too many has a finding; the rest count too."""
        violations = {f.event: f.code for f in self.changes.misfits if f.severity == "violation"}
        moves: list[int] = []
        over = False
        for slot in (frame.slot for frame in self.match.frames if violations):
            over |= violations.get(slot.n) == GAME_OVER.code
            if slot.n in violations or (over and slot.move.verb.of_play):
                moves.append(slot.n)
        return moves


class Count(NamedTuple):
    """How one contest came out: `red 6 vs blue 5`, and `Ana +1`."""

    tally: str = ""
    gain: str = "no points"


class Contest(NamedTuple):
    """A challenge, or any move that scored. `n` is the event that counted it; one count for each reading."""

    n: int
    turn: int
    counts: tuple[Count, ...]


def read_as(match: Match, slot: Slot, move: Move, label: Label) -> Reading:
    """What `overturn` or `fix` would give, with nothing added to the record."""
    supposed = match.with_slot(refilled(slot, move, slot.source))
    return Reading(label, move, supposed, compare(match, supposed))


def changed_contests(readings: Sequence[Reading]) -> tuple[Contest, ...]:
    counted = [dict(_counts(reading.match)) for reading in readings]
    turns = {key: turn for each in reversed(counted) for key, (turn, _) in each.items()}
    places = {frame.slot.n: place for place, frame in enumerate(readings[-1].match.frames)}
    contests = (
        Contest(key[0], turns[key], tuple(each[key][1] if key in each else Count() for each in counted))
        for key in sorted(turns, key=lambda key: (places[key[0]], key[1]))
    )
    return tuple(contest for contest in contests if len(set(contest.counts)) > 1)


def _counts(match: Match) -> Iterator[tuple[tuple[int, bool], tuple[int, Count]]]:
    """A move can close the turn before it and score in its own, so each half has a key."""
    before = match.opening
    for frame in match.frames:
        for own, facts, turn in ((False, frame.implied, before.turn), (True, frame.facts, frame.turn)):
            if facts and (count := _count(facts, match, before.standing.final)):
                yield (frame.slot.n, own), (turn.number, count)
        before = frame.state


def _count(facts: Sequence[Fact], match: Match, over: bool) -> Count | None:
    tally = ", ".join(filter(None, map(match.game.disputes.count_in, facts)))
    if gains := [_gain(fact, match.players) for fact in facts if isinstance(fact, Scored)]:
        return Count(tally, ", ".join(gains))
    if not tally:
        return None
    return Count(tally, "after the end") if over else Count(tally)


def _gain(scored: Scored, players: Sequence[str]) -> str:
    sign = "+" if scored.after > scored.before else ""
    who = "Everyone" if scored.everyone else players[scored.seat]
    return f"{who} {sign}{show_points(scored.after - scored.before)}"
