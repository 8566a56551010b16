"""The arithmetic of a score."""

from collections.abc import Sequence

from replayer.engine.facts import Fact
from replayer.kit.piles import pile_of
from replayer.text.spelling import listed
from replayer.text.tokens import show_points
from schemas.fields import Points
from schemas.frozen import Frozen


class Term(Frozen):
    """One part of a sum, and the cards that it was counted from, each with its weight."""

    points: Points
    cards: tuple[tuple[str, Points], ...]

    def tell(self) -> str:
        names = pile_of(name for name, weight in self.cards if weight)
        cards = listed((name if n == 1 else f"{name} ×{n}" for name, n in names.items()), most=14)
        size = max(self.points, -self.points)
        shown = show_points(size) if size.denominator <= 2 else str(size)
        return f"{'-' if self.points < 0 else '+'} {shown}{f' ({cards})' if cards else ''}"


class Totalled(Fact):
    seat: int
    terms: tuple[Term, ...]

    def tell(self, players: Sequence[str]) -> str:
        terms = " ".join(term.tell() for term in self.terms).removeprefix("+ ")
        total = f" = {show_points(sum(term.points for term in self.terms))}" if len(self.terms) > 1 else ""
        return f"{players[self.seat]}: {terms}{total}."
