"""The table of a freeform game. Cards, zones and verbs keep the spelling in which they first came."""

from collections.abc import Sequence
from typing import NamedTuple

from replayer.games.freeform.ledger import Ledger
from replayer.text.spelling import fold
from schemas.fields import Points
from schemas.frozen import Frozen


class Place(NamedTuple):
    """A zone of one player, or with no seat of the table."""

    seat: int | None
    name: str

    @property
    def key(self) -> str:
        return f"{'shared' if self.seat is None else self.seat}-{fold(self.name)}"

    def tell(self, players: Sequence[str]) -> str:
        return f"the shared {self.name}" if self.seat is None else f"{players[self.seat]}'s {self.name}"


class KnownZone(Frozen):
    """When it was first used and last synced, by the table's clock."""

    place: Place
    opened: int
    synced: int = 0


class Stack(Frozen):
    place: Place
    copies: int
    arrived: int


class SeenCard(Frozen):
    name: str
    last_used: int
    stacks: tuple[Stack, ...] = ()


class Habit(Frozen):
    """One of the designer's verbs, and how it was last used."""

    verb: str
    uses: int
    with_cards: bool
    place: Place | None


class Table(Frozen):
    counters: tuple[tuple[Points, ...], ...]
    """By seat, all but the first counter: that is the score."""
    unsure: frozenset[tuple[int, int]] = frozenset()
    """The places in `counters` that a gap may have changed."""
    cards: Ledger[SeenCard] = Ledger()
    zones: Ledger[KnownZone] = Ledger()
    habits: Ledger[Habit] = Ledger()
    last_gap: int = 0
    clock: int = 0
    """Counts up in play order. Event numbers don't, once a move has been inserted."""

    def ticked(self) -> "Table":
        return self._replace(clock=self.clock + 1)

    def forgotten(self) -> "Table":
        unsure = frozenset((seat, at) for seat, own in enumerate(self.counters) for at in range(len(own)))
        return self._replace(unsure=unsure, cards=Ledger(), last_gap=self.clock + 1).ticked()
