"""What the moves of Aether World did, beyond the common facts."""

from collections.abc import Sequence

from schemas.frozen import Frozen


class Dealt(Frozen):
    """Damage by `seat`'s card, to a monster or to life. The damage of a typed `effect` has no `card`."""

    seat: int
    card: str
    amount: int
    to_life: bool

    def tell(self, players: Sequence[str]) -> str:
        return f"{self.card} deals {self.amount}." if self.to_life and self.card else ""
