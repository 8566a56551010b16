"""What the moves of a freeform game did, and how that is told."""

from collections.abc import Sequence

from replayer.games.freeform.table import Place
from replayer.text.tokens import show_points
from schemas.fields import Points
from schemas.frozen import Frozen


class Acted(Frozen):
    seat: int
    verb: str
    cards: tuple[str, ...]
    """One for each copy."""

    def tell(self, players: Sequence[str]) -> str:
        return ""


class Moved(Frozen):
    """`source` is None for a card that no visible zone held."""

    card: str
    copies: int
    source: Place | None
    target: Place

    def tell(self, players: Sequence[str]) -> str:
        if self.source is None:
            return ""
        card = self.card if self.copies == 1 else f"{self.card} ×{self.copies}"
        return f"{card} goes from {self.source.tell(players)} to {self.target.tell(players)}."


class Counted(Frozen):
    """A counter other than the score, whose changes are `Scored`."""

    seat: int
    counter: str
    before: Points
    after: Points

    def tell(self, players: Sequence[str]) -> str:
        was, now = show_points(self.before), show_points(self.after)
        return f"{players[self.seat]}'s {self.counter}: {was} → {now}."
