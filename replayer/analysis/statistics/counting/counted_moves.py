"""A match as the statistics read it: its moves up to its end, and how much of it the log shows."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from replayer.engine.facts import Ended, Fact
from replayer.engine.reducer import Frame
from replayer.engine.shared_verbs import GAP
from replayer.engine.state import State
from replayer.record.match import Match
from schemas.frozen import Frozen

F = TypeVar("F")
MOST_ROUNDS = 100


class When(Frozen):
    turn: int
    round: int
    frame: Frame


class LoggedTurn(Frozen):
    seat: int
    event: int
    """The one that led into it."""


class CountedMoves(NamedTuple):
    match: Match
    moves: list[When]
    facts: list[tuple[When, Fact]]
    logged: dict[int, LoggedTurn]
    """The turns that were logged whole, in order."""
    eventful: set[int]
    turns: int
    """The last turn that was played or passed."""
    gapped: bool
    numbered: bool
    """False where nobody knows how many turns went unlogged."""

    def facts_of(self, kind: type[F]) -> list[tuple[When, F]]:
        return [(when, fact) for when, fact in self.facts if type(fact) is kind]

    @property
    def rounds(self) -> int:
        """A `round` line that no move follows begins none."""
        played = (when for when in reversed(self.moves) if when.frame.slot.move.verb.of_play)
        return next((when.round for when in played), 0)

    def round_ends(self) -> Iterator[State[Any]]:
        """The state after the last move of each round."""
        last = {when.round: when.frame.state for when in self.moves}
        state = self.match.opening
        for number in range(1, min(self.rounds, MOST_ROUNDS) + 1):
            yield (state := last.get(number, state))

    @property
    def last_played(self) -> State[Any]:
        """Its cards and options are those that were played with, whatever was pencilled after the end."""
        state = self.match.opening
        for frame in (when.frame for when in self.moves):
            if state.standing.status == "in_progress" or frame.slot.move.verb.of_play:
                state = frame.state
        return state


def counted_moves(match: Match, is_eventful: Callable[[Fact], bool] | None) -> CountedMoves:
    end = next((i for i, frame in enumerate(match.frames) if frame.state.standing.final), len(match.frames))
    moves = list(_in_their_rounds(match.frames[: end + 1]))
    facts: list[tuple[When, Fact]] = []
    played: set[int] = set()
    eventful: set[int] = set()
    before, earlier_round = match.opening.turn, 1
    logged = {1: LoggedTurn(before.seat, 1)}
    gapped, numbered = False, True
    for when in moves:
        frame = when.frame
        verb, after = frame.slot.move.verb, frame.state.turn
        if frame.implied:
            facts += [(When(before.number, earlier_round, frame), fact) for fact in frame.implied]
            if any(isinstance(fact, Ended) for fact in frame.implied):
                break
        facts += [(when, fact) for fact in frame.facts]
        if verb.of_play:
            played.add(when.turn)
            if is_eventful is None or any(map(is_eventful, frame.facts)):
                eventful.add(when.turn)
        if after.number != before.number:
            seat = before.seat
            if verb is GAP or verb.name == "sync turn" or before.mover_unsure:
                if before.number not in played:
                    logged.pop(before.number, None)
            else:
                for number in range(before.number + 1, after.number):
                    logged[number] = LoggedTurn(seat := frame.state.setup.next_seat(seat), frame.slot.n)
            logged[after.number] = LoggedTurn(after.seat, frame.slot.n)
        elif after.seat != before.seat and after.number in logged:
            logged[after.number] = logged[after.number]._replace(seat=after.seat)
        if after.partial:
            # A log that starts in mid-game has a hidden turn with no `gap` before it.
            numbered &= bool(frame.slot.move.args.turns) if verb is GAP else gapped
            gapped = True
            logged.pop(after.number, None)
            if verb is GAP:
                logged.pop(before.number, None)
        before, earlier_round = after, when.round
    if before.number not in eventful:
        # The last turn is still open, or the end cut it short: something might yet have happened.
        logged.pop(before.number, None)
    turns = max((*played, *logged), default=0)
    return CountedMoves(match, moves, facts, logged, eventful, turns, gapped, numbered)


def _in_their_rounds(frames: Sequence[Frame]) -> Iterator[When]:
    """Where nobody counts rounds, one has a turn for each player who is seated as it begins."""
    if frames and frames[-1].state.turn.in_rounds:
        yield from (When(frame.turn.number, frame.turn.round, frame) for frame in frames)
        return
    number, next_begins = 0, 1
    for frame in frames:
        if (beyond := frame.turn.number - next_begins) >= 0:
            seated = len(frame.state.setup.seated) or 1
            begun = 1 + beyond // seated
            number, next_begins = number + begun, next_begins + begun * seated
        yield When(frame.turn.number, number, frame)
