"""What a move did. Rules record facts; narration tells them and statistics count them."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from replayer.text.tokens import show_points
from schemas.fields import Points
from schemas.frozen import Frozen


class Fact(Protocol):
    def tell(self, players: Sequence[str]) -> str:
        """A short sentence, or nothing where the move's own words say it all."""


class Said(Frozen):
    """A sentence that no statistic needs."""

    sentence: str

    def tell(self, players: Sequence[str]) -> str:
        return self.sentence


class Declared(Frozen):
    """A card got its name here, so `dispute "NAME"` means this move."""

    seat: int | None
    name: str

    def tell(self, players: Sequence[str]) -> str:
        return ""


class Scored(Frozen):
    seat: int
    before: Points
    after: Points

    def tell(self, players: Sequence[str]) -> str:
        return f"{players[self.seat]} goes from {show_points(self.before)} to {show_points(self.after)}."


class Ended(Frozen):
    winner: int | None

    def tell(self, players: Sequence[str]) -> str:
        return "The match ends with no winner." if self.winner is None else f"{players[self.winner]} wins."


def told(facts: Iterable[Fact], players: Sequence[str]) -> str:
    return " ".join(sentence for fact in facts if (sentence := fact.tell(players)))
