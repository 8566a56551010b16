"""All that the table needs to rule on one move. It shows, and never judges."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from replayer.analysis.disputes.alternatives import (
    Contest,
    Reading,
    changed_contests,
    changed_items,
    labels,
    read_as,
)
from replayer.engine.findings import REFUSED_AT_ENTRY
from replayer.engine.moves import Move
from replayer.engine.reducer import Frame, Slot, reduce
from replayer.engine.state import State
from replayer.entry.corrections import declaring_move
from replayer.entry.enter import check_line
from replayer.entry.split_line import pieces, read_moves
from replayer.record.comparison import compare
from replayer.record.match import Match
from replayer.record.timeline import Correction, Dispute, refilled
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, fold, listed, straight, visible
from replayer.text.tokens import quote, unquote

CAVEAT = "The moves are replayed as logged. The players might have played differently."


class Ruling(NamedTuple):
    """A line that is ready to log, and what it would do."""

    line: str
    effect: str


class Review(NamedTuple):
    """`frame` is the move as it was made, or would be if it were not struck. `before` is the table then."""

    match: Match
    frame: Frame
    before: State[Any]
    readings: tuple[Reading, ...]
    """The first is the record as it stands."""
    contests: tuple[Contest, ...]
    """Those that any reading changes."""

    @property
    def n(self) -> int:
        return self.frame.slot.n

    @property
    def rule(self) -> str:
        move = self.frame.slot.move
        return self.match.game.rule_behind(self.before, move) or f"`{move.verb.form}`: {move.verb.about}."

    @property
    def disputes(self) -> list[Dispute]:
        return [dispute for dispute in self.match.timeline.disputes if dispute.target == self.n]

    @property
    def is_open(self) -> bool:
        return any(dispute.ruling is None for dispute in self.disputes)

    @property
    def said(self) -> dict[int, Correction]:
        """Each dispute, reply and ruling on the move, by event."""
        events = (n for d in self.disputes for n in (d.n, *d.replies, d.ruling) if n)
        return {n: self.match.correction(n) for n in events}

    @property
    def photos(self) -> dict[int, Correction]:
        return {n: photo for n, photo in self.match.timeline.photos.items() if photo.target == self.n}

    @property
    def colors(self) -> Sequence[str]:
        return self.match.game.colors(self.before.setup.options)

    @property
    def changes_result(self) -> bool:
        return any(reading.changes.result for reading in self.readings)

    @property
    def conclusion(self) -> str:
        others, result = self.readings[1:], _told(self.match)
        if not others:
            return "The rules offer no other reading of this move."
        if self.changes_result:
            results: dict[str, list[str]] = {}
            for label, _, match, _ in self.readings:
                results.setdefault(_told(match), []).append(label if label[:3] == "as " else f"with {label}")
            told = (f"{result} {listed(ways, 'or', most=4)}" for result, ways in results.items())
            return f"The reading decides the result: {'; '.join(told)}."
        if any(reading.changes.scores for reading in others):
            return f"No reading changes the result, only the scores: {result} either way."
        return f"No reading changes the result or the scores: {result} either way."

    @property
    def rulings(self) -> list[Ruling]:
        return list(_rulings(self))


def _told(match: Match) -> str:
    return match.outcome if match.winner else f"the match is {match.outcome}"


def find_event(match: Match, target: str) -> int:
    """An event's number, or the title of a card, which stands for the move that declared it."""
    number = target.strip().lstrip("@#")
    if not (number.isascii() and number.isdigit() and len(number) <= 9):
        return _titled_move(_title(target), match)
    if not 1 <= int(number) <= match.head:
        raise Unreadable(f"There is no event {number}: the record has events 1 to {match.head}.")
    return int(number)


def _title(target: str) -> str:
    return unquote(straight(target.strip()))


def _titled_move(title: str, match: Match) -> int:
    """A move that a ruling struck declares nothing any more, but it is still known by its card."""
    try:
        return declaring_move(title, match)
    except Unreadable:
        disputed = {dispute.target: match.entry(dispute.target) for dispute in match.timeline.disputes}
        moves = [n for n, move in disputed.items() if move and fold(quote(title)) in fold(move.words)]
        if len(moves) != 1:
            raise
        return moves[0]


def find_move(match: Match, target: str) -> int:
    """A dispute, a ruling, a photo or a correction stands for its move."""
    n = find_event(match, target)
    while isinstance(entry := match.entry(n), Correction) and entry.kind != "insert":
        n = entry.target
    if entry is None:
        raise Unreadable("Event 1 is the header, not a move." if n == 1 else f"The log lacks event {n}.")
    return n


def move_in(match: Match, n: int) -> Move | None:
    """The move that fills a slot, struck or not."""
    return next((slot.move for slot in match.slots() if slot.n == n), None)


def review(match: Match, target: str, instead: Sequence[str] = ()) -> Review:
    """The readings are the game's own for the move, and then those typed as `instead`."""
    n = find_move(match, target)
    slot, before = next(slot for slot in match.slots() if slot.n == n), match.state_before(n)
    frame = match.frame_of(n)
    typed = [_read_instead(text, slot, before) for text in instead]
    offered = _about(target, slot.move, match.game.readings(before, slot.move))
    original = match.entry(n)
    replaced = [original] if isinstance(original, Move) else []
    # A reading with no name keeps the slot's player, so that is how it is told from the others.
    unnamed = (_without_name(move, slot.move) for move in (slot.move, *offered, *replaced, *typed))
    logged, *others = {move.text: move for move in unnamed}.values()
    label, *other_labels = labels(logged, others)
    readings = [
        Reading(label if frame else "as struck", logged if frame else None, match, compare(match, match))
    ]
    if not frame:
        readings.append(read_as(match, slot, logged, label))
    readings += (read_as(match, slot, *pair) for pair in zip(others, other_labels, strict=True))
    return Review(match, frame or reduce(before, slot), before, tuple(readings), changed_contests(readings))


def _without_name(move: Move, logged: Move) -> Move:
    same_player = (move.player, move.reaction) == (logged.player, logged.reaction)
    return move._replace(player=None, reaction=False) if same_player else move


def _about(target: str, logged: Move, readings: Sequence[Move]) -> Sequence[Move]:
    """Where a title was asked for, the move's other cards are not in question."""
    title = fold(quote(_title(target)))
    return [move for move in readings if title in fold(" ".join(changed_items(logged, move)[0]))] or readings


def _read_instead(text: str, slot: Slot, before: State[Any]) -> Move:
    try:
        check_line(text)
        found = list(pieces(visible(text), before.setup))
        moves = [move for piece in found if not piece.amends for move, _ in read_moves(piece, before.setup)]
        if len(found) != 1 or len(moves) != 1:
            raise Unreadable("A reading is one move.")
        for finding in reduce(before, refilled(slot, moves[0], slot.source)).findings:
            if finding.code in REFUSED_AT_ENTRY:
                raise Unreadable(finding.message)
    except Unreadable as error:
        raise Unreadable(f"{cited(text)} can't stand in place of move {slot.n}. {error}") from None
    return moves[0]


def _rulings(review: Review) -> Iterator[Ruling]:
    match, n, logged = review.match, review.n, review.frame.slot.move
    others = [reading.move for reading in review.readings[1:] if reading.move]
    entry = match.entry(n)
    if review.is_open:
        yield Ruling(f"uphold {n}", "the move stands as logged")
        for move in others:
            yield Ruling(f"overturn {n} {move.text}", "this replaces it, and all since is recounted")
        for move in others:
            if agreed := match.game.settlement(logged, move):
                line = f"settle {n} {agreed._replace(player=review.frame.player).text}"
                yield Ruling(line, "the past stands, and this holds from now on")
        yield Ruling(f"overturn {n}", "the move is struck, and all since is recounted")
    elif n in match.timeline.struck:
        yield Ruling(f"void {match.timeline.struck[n]}", "the move is restored")
    elif isinstance(entry, Correction):
        yield Ruling(f"void {n}", f"the inserted move is struck; `insert {entry.target} MOVE` adds another")
    elif review.disputes:
        yield Ruling(f"void {review.disputes[-1].ruling}", "the ruling is struck, and the dispute reopens")
    else:
        for move in others:
            yield Ruling(f"fix {n} {move.text}", "it was logged wrongly, and this replaces it")
