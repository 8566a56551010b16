"""The table of a game of art-tcg. Popularity is counted in halves, so that it stays whole."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from replayer.games.art_tcg.categories import MULTI
from replayer.text.tokens import quote
from schemas.fields import Points
from schemas.frozen import Frozen

FIRST_HAND = 5
SMALLEST_DECK, LARGEST_DECK = 40, 50
EARLIEST_RESHUFFLE = SMALLEST_DECK - FIRST_HAND + 1


def points(halves: int) -> Points:
    return Fraction(halves, 2) if halves % 2 else halves // 2


class Artwork(NamedTuple):
    """A card as it was declared. Its categories are blank where the log never showed them."""

    color: str = ""
    medium: str = ""
    title: str = ""

    @property
    def untitled(self) -> "Artwork":
        return Artwork(self.color, self.medium)

    def worth(self, criterion: int, category: str) -> int:
        """In halves."""
        if self[criterion] == MULTI:
            return 1
        return 2 if self[criterion] == category else 0

    def __str__(self) -> str:
        return " ".join(filter(None, (self.title and quote(self.title), self.color, self.medium))) or "?"


Cards = Mapping[Artwork, int]


class Titles(Frozen):
    """One player's titled cards, by folded title."""

    declared: Mapping[str, Artwork] = {}
    astray: frozenset[str] = frozenset()
    """In the gallery or the basement: one of several alike was paid away, and nobody said which."""
    doubted: frozenset[str] = frozenset()
    """A gap may hide a `redeclare` of these."""
    mixed_up: frozenset[Artwork] = frozenset()
    """The kinds of which a gallery card with no title may be a titled one."""
    complete: bool = True
    """False from a gap on: a title may have been declared out of sight."""


class Side(Frozen):
    """One player's cards. `hand` and `deck` are sizes, None where unknown."""

    gallery: Cards
    basement: Cards
    hand: int | None
    deck: int | None
    turns: int = 0
    titles: Titles = Titles()
    sure: bool = True
    """False after a gap, when `gallery` is only what was last seen."""

    @property
    def basement_in_doubt(self) -> bool:
        """It may have become the deck, so `basement` holds only what came since the last draw."""
        return self.deck is None and self.turns >= EARLIEST_RESHUFFLE

    def forgotten(self) -> "Side":
        declared = frozenset(self.titles.declared)
        titles = self.titles._replace(astray=frozenset(), doubted=declared, complete=False)
        return Side(self.gallery, {}, None, None, max(self.turns, EARLIEST_RESHUFFLE), titles, sure=False)


class Ladder(Frozen):
    """`ranks` is top first, and empty while an `order` is due."""

    criterion: int | None = None
    ranks: tuple[str, ...] = ()
    sure: bool = True
    """False after a gap, when this is only what was last seen."""
    missed: bool = False
    """The missing `order` has been reported."""

    def rank(self, category: str) -> int | None:
        return self.ranks.index(category) + 1 if category in self.ranks else None

    def bonus(self, category: str) -> int:
        return len(self.ranks) - 1 - self.ranks.index(category) if category in self.ranks else 0


class Contender(Frozen):
    """One side of a challenge. The short form names no card; a blank category is still to be said."""

    seat: int
    card: Artwork | None
    criterion: int
    category: str
    absent: bool = False
    """The named card was not in the gallery, and that has been reported."""
    unlogged: int = 0
    """The halves that a gap hides, going by the table's last `popularity`."""

    def in_criterion(self, criterion: int) -> "Contender":
        if criterion == self.criterion:
            return self
        category = self.card[criterion] if self.card else ""
        return Contender(self.seat, self.card, criterion, "" if category == MULTI else category, self.absent)


class Tally(Frozen):
    """The terms of one side's popularity. `rank` is 1 at the top, and None off the ladder."""

    seat: int
    category: str
    cards: int
    multis: int
    bonus: int
    rank: int | None
    unlogged: int = 0

    @property
    def halves(self) -> int:
        return 2 * (self.cards + self.bonus) + self.multis + self.unlogged


class Challenge(Frozen):
    attacker: Contender
    defender: Contender
    defended: bool = False
    switched: bool = False
    offense: tuple[tuple[int, Artwork], ...] = ()
    """By seat. These count here, and are already booked to the basement."""

    @property
    def contenders(self) -> tuple[Contender, Contender]:
        return self.attacker, self.defender

    def in_criterion(self, criterion: int) -> "Challenge":
        attacker, defender = self.attacker.in_criterion(criterion), self.defender.in_criterion(criterion)
        return self._replace(attacker=attacker, defender=defender)


class Outcome(Frozen):
    """A counted challenge."""

    challenge: Challenge
    tallies: tuple[Tally, Tally]
    winner: int
    sure: bool


class ThisTurn(Frozen):
    placed: tuple[Artwork, ...] = ()
    raised: bool = False
    cancelled: bool = False
    """A defensive switch has dropped a challenge."""
    counted: Outcome | None = None


class Table(Frozen):
    sides: tuple[Side, ...]
    ladder: Ladder = Ladder()
    turn: ThisTurn = ThisTurn()
    challenge: Challenge | None = None
    """The open one."""
    unpaid: Outcome | None = None
    """The last challenge, until its winner discards. It outlasts the turn, so a late discard is one slip."""

    def with_side(self, seat: int, side: Side) -> "Table":
        return self._replace(sides=(self.sides[0], side) if seat else (side, self.sides[1]))

    def with_turn(self, turn: ThisTurn) -> "Table":
        return self._replace(turn=turn)

    def with_challenge(self, challenge: Challenge | None) -> "Table":
        return self._replace(challenge=challenge)

    def with_sides_forgotten(self) -> "Table":
        return self._replace(sides=tuple(side.forgotten() for side in self.sides))

    def forgotten(self) -> "Table":
        return Table(self.with_sides_forgotten().sides, self.ladder._replace(sure=False))

    @property
    def sure(self) -> bool:
        """Whether no gap hides any part of a count."""
        return self.ladder.sure and self.sides[0].sure and self.sides[1].sure
