"""What the moves of art-tcg did. Popularity is counted in halves, so that it stays whole."""

from collections.abc import Sequence
from fractions import Fraction

from replayer.engine.facts import Fact, Said
from replayer.text.tokens import show_points
from schemas.fields import Points
from schemas.frozen import Frozen


def points(halves: int) -> Points:
    return Fraction(halves, 2) if halves % 2 else halves // 2


class Raised(Said):
    """A category was paid for, to climb the ladder."""


class Switched(Said):
    """The criterion was flipped."""


class Tally(Frozen):
    """The terms of one side's popularity. `rank` is 1 at the top, and None off the ladder."""

    seat: int
    category: str
    cards: int
    multis: int
    bonus: int
    rank: int | None
    unlogged: int

    @property
    def halves(self) -> int:
        return 2 * (self.cards + self.bonus) + self.multis + self.unlogged

    @property
    def total(self) -> str:
        return show_points(points(self.halves))

    @property
    def terms(self) -> str:
        multis = {0: "", 1: " + ½"}.get(self.multis, f" + {self.multis}×½")
        unlogged = f" {'+' if self.unlogged > 0 else '-'} {show_points(points(abs(self.unlogged)))} unlogged"
        return f"{self.cards}{multis} + {self.bonus}{unlogged if self.unlogged else ''}"


class Counted(Fact):
    """`sure` is False where a gap or a missing ladder hides a part of the count."""

    attack: Tally
    defense: Tally
    sure: bool

    @property
    def attacker_won(self) -> bool:
        return self.attack.halves >= self.defense.halves

    @property
    def winner(self) -> Tally:
        return self.attack if self.attacker_won else self.defense

    @property
    def scored(self) -> Points:
        return points(abs(self.attack.halves - self.defense.halves))

    @property
    def from_bonus(self) -> Points:
        """The part of the score that the winner's better rank accounts for."""
        loser = self.defense if self.attacker_won else self.attack
        return min(self.scored, max(self.winner.bonus - loser.bonus, 0))

    @property
    def arithmetic(self) -> str:
        attack, defense = self.attack, self.defense
        against = f"against {defense.category} {defense.total} ({defense.terms})"
        return f"{attack.category}: {attack.terms} = {attack.total}, {against}"

    def in_short(self, against: str = "against") -> str:
        return f" {against} ".join(f"{it.category or '?'} {it.total}" for it in (self.attack, self.defense))

    def tell(self, players: Sequence[str]) -> str:
        name = players[self.winner.seat]
        if not self.scored:
            return f"{self.arithmetic}. A tie goes to the attacker, {name}, for no points."
        does = "wins the challenge" if self.attacker_won else "beats the challenge off"
        return f"{self.arithmetic}. {name} {does} by {show_points(self.scored)}."
