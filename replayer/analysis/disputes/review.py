"""All that the table needs to rule on one move. It shows, and never judges."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from replayer.analysis.disputes.alternatives import Contest, Reading, changed_contests, read_as
from replayer.analysis.disputes.labels import changed_items, label_as, labels
from replayer.analysis.disputes.other_moves import legal_moves, typed_move, violations
from replayer.engine.findings import Finding
from replayer.engine.moves import Move
from replayer.engine.reducer import Frame, Slot, reduce
from replayer.engine.state import State
from replayer.entry.corrections import declaring_move
from replayer.record.comparison import compare
from replayer.record.corrections import AddedMove, Correction, Photo
from replayer.record.match import Match
from replayer.record.timeline import Dispute
from replayer.text.errors import Unreadable
from replayer.text.spelling import fold, listed, plural, straight
from replayer.text.tokens import quote, unquote

CAVEAT = "The moves are replayed as logged. The players might have played differently."
# Each reading replays the rest of the match, and a hidden hand could have held most of the pack.
_MOST_READINGS = 60
_MOST_MOVES_REPLAYED = 8_000
_RULED = {"uphold": "upheld", "overturn": "overturned", "settle": "settled"}


class LeftOut(NamedTuple):
    """A reading that is no choice, since it would itself break the rule of `finding`."""

    move: Move
    finding: Finding


class Review(NamedTuple):
    """`frame` is the move as it was made, or would be if it were not struck. `before` is the table then."""

    match: Match
    frame: Frame
    before: State[Any]
    readings: tuple[Reading, ...]
    """The first is the record as it stands."""
    contests: tuple[Contest, ...]
    """Those that any reading changes."""
    left_out: tuple[LeftOut, ...]
    untried: tuple[Move, ...]
    """Legal moves past the limit on readings. Any of them can be asked for by typing it."""

    @property
    def n(self) -> int:
        return self.frame.slot.n

    @property
    def rule(self) -> str:
        move = self.frame.slot.move
        return (
            self.match.game.disputes.rule_behind(self.before, move)
            or f"`{move.verb.form}`: {move.verb.about}."
        )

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
    def photos(self) -> dict[int, Photo]:
        return {n: photo for n, photo in self.match.timeline.photos.items() if photo.target == self.n}

    @property
    def colors(self) -> Sequence[str]:
        return self.match.game.disputes.colors(self.before.setup.options)

    @property
    def changes_result(self) -> bool:
        return any(reading.changes.result for reading in self.readings)

    @property
    def conclusion(self) -> str:
        untried = f" {plural(len(self.untried), 'more legal move')} went untried." if self.untried else ""
        return self._comparison + untried

    @property
    def _comparison(self) -> str:
        others, result = self.readings[1:], _told(self.match)
        if not others:
            return "The rules offer no other reading of this move."
        if self.changes_result:
            results: dict[str, list[str]] = {}
            for label, _, match, _ in self.readings:
                results.setdefault(_told(match), []).append(label.phrase)
            told = (f"{result} {listed(ways, 'or', most=4)}" for result, ways in results.items())
            return f"The reading decides the result: {'; '.join(told)}."
        if any(reading.changes.scores for reading in others):
            return f"No reading changes the result, only the scores: {result} either way."
        return f"No reading changes the result or the scores: {result} either way."


def _told(match: Match) -> str:
    return match.outcome if match.state.standing.winners else f"the match is {match.outcome}"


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
    while isinstance(entry := match.entry(n), Correction) and not isinstance(entry, AddedMove):
        n = entry.target
    if not match.slot(n):
        raise Unreadable("Event 1 is the header, not a move." if n == 1 else f"The log lacks event {n}.")
    return n


def move_in(match: Match, n: int) -> Move | None:
    """The move that fills a slot, struck or not."""
    return slot.move if (slot := match.slot(n)) else None


def first_logged(match: Match, n: int) -> Move:
    """Move n before any correction."""
    entry = match.entry(n)
    move = entry.move if isinstance(entry, AddedMove) else entry
    assert isinstance(move, Move), f"event {n} is no move"
    return move


def dispute_state(match: Match, dispute: Dispute) -> str:
    """`dispute open`, `upheld`, `overturned` or `settled`. An uphold lapses once its move is changed."""
    if dispute.ruling is None:
        return "dispute open"
    if change := match.timeline.lapsed.get(dispute.ruling):
        return f"upheld before event {change} changed it"
    return _RULED[match.correction(dispute.ruling).kind]


def review(match: Match, target: str, instead: Sequence[str] = ()) -> Review:
    """The readings are the game's own for the move, and then those typed as `instead`."""
    n = find_move(match, target)
    slot, before = next(slot for slot in match.slots() if slot.n == n), match.state_before(n)
    frame = match.frame_of(n)
    typed = [typed_move(text, slot, before) for text in instead]
    offered, left_out = _offered(match, target, slot, before)
    most = min(_MOST_READINGS, _MOST_MOVES_REPLAYED // (len(match.frames) - match.frames_before(n) + 1))
    offered, untried = (offered[:most], offered[most:]) if match.header.rules else (offered, [])
    original = _without_name(first_logged(match, n), slot.move)
    # A reading with no name keeps the slot's player, so that is how it is told from the others.
    unnamed = (_without_name(move, slot.move) for move in (slot.move, *offered, original, *typed))
    moves = {move.text: move for move in unnamed}
    in_force, *others = moves.values()
    label, *other_labels = labels(in_force, others, _how_filled(match, slot), original)
    unchanged = compare(match, match)
    readings = [Reading(label, in_force, match, unchanged)]
    if not frame:
        readings = [
            Reading(label_as("struck"), None, match, unchanged),
            read_as(match, slot, in_force, label),
        ]
    readings += (read_as(match, slot, *pair) for pair in zip(others, other_labels, strict=True))
    return Review(
        match,
        frame or reduce(before, slot),
        before,
        tuple(readings),
        changed_contests(readings),
        tuple(each for each in left_out if each.move.text not in moves),
        tuple(move for move in untried if _without_name(move, slot.move).text not in moves),
    )


def _offered(match: Match, target: str, slot: Slot, before: State[Any]) -> tuple[list[Move], list[LeftOut]]:
    """The game's own readings, and those among them that break a rule which the move on record keeps."""
    own = match.game.disputes.readings(before, slot.move)
    if not own and match.header.rules and slot.move.verb.of_play:
        return list(legal_moves(match, slot, before)), []
    broken_anyway = {finding.code for finding in violations(slot.move, slot, before)}
    offered, left_out = [], []
    for move in _about(target, slot.move, own):
        if broken := [f for f in violations(move, slot, before) if f.code not in broken_anyway]:
            left_out.append(LeftOut(_without_name(move, slot.move), broken[0]))
        else:
            offered.append(move)
    return offered, left_out


def _how_filled(match: Match, slot: Slot) -> str:
    if slot.source == slot.n:
        return "logged"
    return (
        "ruled" if any(dispute.ruling == slot.source for dispute in match.timeline.disputes) else "corrected"
    )


def _without_name(move: Move, logged: Move) -> Move:
    same_player = (move.player, move.reaction) == (logged.player, logged.reaction)
    return move._replace(player=None, reaction=False) if same_player else move


def _about(target: str, logged: Move, readings: Sequence[Move]) -> Sequence[Move]:
    """Where a title was asked for, the move's other cards are not in question."""
    title = fold(quote(_title(target)))
    return [move for move in readings if title in fold(" ".join(changed_items(logged, move)[0]))] or readings
