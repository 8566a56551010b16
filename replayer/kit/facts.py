"""What a move did, in any game. Narration tells these, and statistics count them.

Points are the engine's `Scored`.
"""

from collections.abc import Sequence

from replayer.engine.facts import Fact
from replayer.kit.piles import pile_of, stacks
from replayer.kit.places import OUT, Place
from replayer.text.spelling import listed, plural
from replayer.text.tokens import show_points
from schemas.fields import Points

PLAYED, BOUGHT, TURNED_UP, DRAWN, DISCARDED = "played", "bought", "turned up", "drawn", "discarded"
BY_EFFECT = "effect"


class Moved(Fact):
    """Cards changed zones. A card that was only `TURNED_UP` is nobody's."""

    seat: int | None
    """Who did it."""
    cards: tuple[str, ...]
    """A name for each copy that was seen."""
    source: Place | None
    target: Place | None
    """Either is None where the log doesn't say."""
    why: str
    """One of the words above, or a designer's own verb."""
    unseen: int = 0
    told: bool = False
    """Whether it needs a sentence. Mostly the move's own words say it all."""

    def tell(self, players: Sequence[str]) -> str:
        if not self.told or not (self.cards or self.unseen):
            return ""
        cards = stacks(pile_of(self.cards))
        cards += [plural(self.unseen, "unseen card")] if self.unseen else []
        goes = "goes" if len(self.cards) + self.unseen == 1 else "go"
        source = "" if self.source in (None, OUT) else f" from {self.source.tell(players)}"
        target = "out of the game" if self.target in (None, OUT) else f"to {self.target.tell(players)}"
        return f"{listed(cards)} {goes}{source} {target}."


class Changed(Fact):
    """A counter changed: a card's, else a player's, else the table's."""

    seat: int | None
    counter: str
    before: Points
    after: Points
    card: str = ""
    """The card that carries the counter, as it is called: `Imp#2`."""
    cause: tuple[str, ...] = ()
    """The cards that did it."""
    told: bool = True

    def tell(self, players: Sequence[str]) -> str:
        if not self.told:
            return ""
        holders = ("" if self.seat is None else players[self.seat], self.card)
        whose = "".join(f"{holder}'s " for holder in holders if holder) or "The "
        return f"{whose}{self.counter}: {show_points(self.before)} → {show_points(self.after)}."
