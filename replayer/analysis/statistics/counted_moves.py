"""A match as the statistics read it: its moves up to its end, and how much of it the log shows."""

from collections.abc import Iterator
from typing import Any, NamedTuple, TypeVar

from replayer.engine.facts import Ended, Fact
from replayer.engine.reducer import Frame
from replayer.engine.shared_verbs import GAP
from replayer.engine.state import State
from replayer.record.match import Match

F = TypeVar("F")
MOST_ROUNDS = 100


class Story(NamedTuple):
    match: Match
    frames: tuple[Frame, ...]
    facts: list[tuple[int, Fact]]
    """Each with the turn in which it happened."""
    length: int
    """The last turn that was played or passed."""
    logged: dict[int, int]
    """The turns that were logged whole, each with the event that led into it."""
    eventful: set[int]
    gapped: bool
    numbered: bool
    """False where nobody knows how many turns went unlogged."""

    def facts_of(self, kind: type[F]) -> list[tuple[int, F]]:
        return [(turn, fact) for turn, fact in self.facts if isinstance(fact, kind)]

    def round_of(self, turn: int) -> int:
        """From 1. In a round, each player has one turn."""
        return (turn - 1) // len(self.match.header.players) + 1

    @property
    def rounds(self) -> int:
        return min(self.round_of(self.length), MOST_ROUNDS)

    def round_ends(self) -> Iterator[State[Any]]:
        """The state after the last move of each round."""
        last = {self.round_of(frame.turn.number): frame.state for frame in self.frames}
        state = self.match.opening
        for number in range(1, self.rounds + 1):
            yield (state := last.get(number, state))


def story_of(match: Match, eventful_facts: tuple[type, ...]) -> Story:
    end = next((i for i, frame in enumerate(match.frames) if frame.state.standing.final), len(match.frames))
    frames = match.frames[: end + 1]
    facts: list[tuple[int, Fact]] = []
    played: set[int] = set()
    eventful: set[int] = set()
    logged, before = {1: 1}, match.opening.turn
    gapped, numbered = False, True
    for frame in frames:
        slot, turn, after, implied = frame.slot, frame.turn, frame.state.turn, frame.implied
        verb = slot.move.verb
        if implied:
            facts += [(before.number, fact) for fact in implied]
            if any(isinstance(fact, Ended) for fact in implied):
                break
        for fact in frame.facts:
            facts.append((turn.number, fact))
            if verb.of_play and isinstance(fact, eventful_facts):
                eventful.add(turn.number)
        if verb.of_play:
            played.add(turn.number)
        if after.number != before.number:
            skipped_unseen = verb is GAP or verb.name == "sync turn" or before.mover_unsure
            for number in range(after.number if skipped_unseen else before.number + 1, after.number + 1):
                logged[number] = slot.n
            if skipped_unseen and before.number not in played:
                logged.pop(before.number, None)
        if after.partial:
            # A log that starts in mid-game has a hidden turn with no `gap` before it.
            numbered &= bool(slot.move.args.turns) if verb is GAP else gapped
            gapped = True
            logged.pop(after.number, None)
            if verb is GAP:
                logged.pop(before.number, None)
        before = after
    if not eventful_facts:
        eventful = played
    if before.number not in eventful:
        # The last turn is still open, or the end cut it short: something might yet have happened.
        logged.pop(before.number, None)
    return Story(match, frames, facts, max((*played, *logged), default=0), logged, eventful, gapped, numbered)
