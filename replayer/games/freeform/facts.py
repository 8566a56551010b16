"""What a move with one of the designer's verbs did."""

from collections.abc import Sequence

from schemas.frozen import Frozen


class Acted(Frozen):
    """`cards` has a name for each copy."""

    seat: int
    verb: str
    cards: tuple[str, ...]
    turn: int

    def tell(self, players: Sequence[str]) -> str:
        return ""
