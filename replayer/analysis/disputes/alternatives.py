"""A match replayed with one move read another way, and the contests that then come out differently."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from replayer.engine.facts import Fact, Scored
from replayer.engine.findings import GAME_OVER
from replayer.engine.moves import Move
from replayer.engine.reducer import Slot
from replayer.record.comparison import Changes, compare
from replayer.record.match import Match, replay_slots
from replayer.record.timeline import refilled
from replayer.text.tokens import show_points, split

_TITLE = re.compile(r'^".*" ')


class Reading(NamedTuple):
    """`match` has `move` in the reviewed place, and `changes` is against the record. None is struck."""

    label: str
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


def read_as(match: Match, slot: Slot, move: Move, label: str) -> Reading:
    """What `overturn` or `fix` would give, with nothing added to the record."""
    earlier = match.frames_before(slot.n)
    later = (frame.slot for frame in match.frames[earlier:] if frame.slot.n != slot.n)
    replayed = replay_slots(match.state_before(slot.n), (refilled(slot, move, slot.source), *later))
    supposed = match._replace(frames=(*match.frames[:earlier], *replayed))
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
    tally = ", ".join(filter(None, map(match.game.count_in, facts)))
    if gains := [_gain(fact, match.header.players) for fact in facts if isinstance(fact, Scored)]:
        return Count(tally, ", ".join(gains))
    if not tally:
        return None
    return Count(tally, "after the end") if over else Count(tally)


def _gain(scored: Scored, players: Sequence[str]) -> str:
    sign = "+" if scored.after > scored.before else ""
    return f"{players[scored.seat]} {sign}{show_points(scored.after - scored.before)}"


def labels(logged: Move, others: Sequence[Move]) -> list[str]:
    """A few words that tell each reading from the rest: `as red`, `as blue`, `as multi`."""
    moves = (logged, *others)
    changed = [changed_items(logged, other) for other in others]
    if len({was for was, _ in changed}) > 1 and all(len(was) == len(now) == 1 for was, now in changed):
        return ["as logged", *(f"{was[0]} as {_TITLE.sub('', now[0])}" for was, now in changed)]
    middles = _middles([split(move.words, " ") for move in moves])
    if not others or not all(middles) or len(set(middles)) < len(moves):
        return ["as logged", *(move.text for move in others)]
    prefix = "as " if all(move.verb is logged.verb for move in others) else ""
    return [prefix + " ".join(middle).rstrip(",") for middle in middles]


def changed_items(logged: Move, other: Move) -> tuple[tuple[str, ...], ...]:
    """The items of the move's list that differ: as logged, and in the other reading."""
    return _middles([split(move.words.removeprefix(f"{move.verb.name} "), ",") for move in (logged, other)])


def _middles(rows: Sequence[Sequence[str]]) -> tuple[tuple[str, ...], ...]:
    """Each row without the start and the end that all of them share."""
    start = _shared_length(rows)
    end = _shared_length([row[start:][::-1] for row in rows])
    return tuple(tuple(row[start : len(row) - end]) for row in rows)


def _shared_length(rows: Sequence[Sequence[str]]) -> int:
    columns = list(zip(*rows, strict=False))
    return next((place for place, column in enumerate(columns) if len(set(column)) > 1), len(columns))
