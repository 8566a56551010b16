"""What a move did. Rules record facts; narration tells them and statistics count them."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction

from replayer.text.spelling import as_sentence
from replayer.text.tokens import show_points
from schemas.fields import Points
from schemas.frozen import Frozen

Behind = Sequence[str] | Mapping[str, Points]
"""The cards behind some points: a name for each copy, for equal shares, or each card with its share."""


class Fact(Frozen):
    def tell(self, players: Sequence[str]) -> str:
        """A short sentence, or nothing where the move's own words say it all."""
        return ""


class Said(Fact):
    """A sentence that no statistic needs."""

    sentence: str

    def tell(self, players: Sequence[str]) -> str:
        return self.sentence


class Declared(Fact):
    """A card got its name here, so `dispute "NAME"` means this move."""

    seat: int | None
    name: str
    declaration: str = ""
    """How it was declared, where that can be disputed: `red drawing`."""


class Share(Frozen):
    card: str
    points: Points


class Scored(Fact):
    seat: int
    before: Points
    after: Points
    cards: Behind = ()
    everyone: bool = False
    """The table has one score, and `seat` only made the move."""

    @property
    def shares(self) -> list[Share]:
        """What they leave over is no card's."""
        cards, points = self.cards, self.after - self.before
        if isinstance(cards, Mapping):
            return [Share(card, share) for card, share in cards.items()]
        each = Fraction(points, len(cards)) if len(cards) > 1 else points
        return [Share(card, each * cards.count(card)) for card in dict.fromkeys(cards)]

    def tell(self, players: Sequence[str]) -> str:
        who = "The score" if self.everyone else players[self.seat]
        return f"{who} goes from {show_points(self.before)} to {show_points(self.after)}."


class RoundBegan(Fact):
    number: int

    def tell(self, players: Sequence[str]) -> str:
        return f"Round {self.number} begins."


class Rated(Fact):
    """How a player liked the match, from 1 to 5. A later rating replaces their earlier one."""

    seat: int
    rating: int
    text: str


class Ended(Fact):
    winners: tuple[int, ...]
    outcome: str
    all_lost: bool

    def tell(self, players: Sequence[str]) -> str:
        if not self.winners:
            return "The match is lost." if self.all_lost else "The match ends with no winner."
        return f"{as_sentence(self.outcome, players)}."


def told(facts: Iterable[Fact], players: Sequence[str]) -> str:
    return " ".join(sentence for fact in facts if (sentence := fact.tell(players)))
