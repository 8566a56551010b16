"""What the moves of art-tcg did, and how that is told."""

from collections.abc import Sequence

from replayer.games.art_tcg.categories import CRITERION_NAMES
from replayer.games.art_tcg.popularity import arithmetic, in_short, leader, tallies
from replayer.games.art_tcg.table import Challenge, Ladder, Table, Tally, points
from replayer.text.tokens import show_points
from schemas.fields import Points
from schemas.frozen import Frozen


class Raised(Frozen):
    seat: int
    category: str
    overtaken: str | None
    bonus: int | None
    """Afterwards; None off the ladder."""

    def tell(self, players: Sequence[str]) -> str:
        if self.overtaken:
            return f"{self.category.capitalize()} climbs past {self.overtaken}, to a bonus of {self.bonus}."
        return "" if self.bonus is None else f"{self.category.capitalize()} is on top already."


class Switched(Frozen):
    seat: int
    criterion: int | None
    cancels: bool

    def tell(self, players: Sequence[str]) -> str:
        to = "" if self.criterion is None else f" to {CRITERION_NAMES[self.criterion]}"
        dropped = ", and the challenge is dropped" if self.cancels else ""
        return f"The criterion flips{to}{dropped}."


class Weighed(Frozen):
    """How an open challenge stands. It is counted only if it is told."""

    table: Table
    challenge: Challenge

    def tell(self, players: Sequence[str]) -> str:
        attack, defense = tallies(self.table, self.challenge)
        known = self.table.sure and attack.rank and defense.rank
        return f"So far {in_short(attack, defense)}." if known else ""


class Counted(Frozen):
    """`sure` is False where a gap or a missing ladder hides a part of the count."""

    attack: Tally
    defense: Tally
    sure: bool

    @property
    def winner(self) -> Tally:
        return leader(self.attack, self.defense)

    @property
    def attacker_won(self) -> bool:
        return self.winner is self.attack

    @property
    def scored(self) -> Points:
        return points(abs(self.attack.halves - self.defense.halves))

    @property
    def from_bonus(self) -> Points:
        """The part of the score that the winner's better rank accounts for."""
        loser = self.defense if self.attacker_won else self.attack
        return min(self.scored, max(self.winner.bonus - loser.bonus, 0))

    def tell(self, players: Sequence[str]) -> str:
        name = players[self.winner.seat]
        does = "wins the challenge" if self.attacker_won else "beats the challenge off"
        verdict = (
            f"{name} {does} by {show_points(self.scored)}."
            if self.scored
            else f"A tie goes to the attacker, {name}, for no points."
        )
        return f"{arithmetic(self.attack, self.defense)}. {verdict}"


def show_ladder(ladder: Ladder) -> str:
    ranks = ", ".join(f"{category} +{ladder.bonus(category)}" for category in ladder.ranks)
    criterion = "no criterion" if ladder.criterion is None else CRITERION_NAMES[ladder.criterion]
    return f"{criterion}: {ranks or 'no order yet'}"
