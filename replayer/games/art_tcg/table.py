"""The table of a game of art-tcg."""

from collections.abc import Iterable
from typing import NamedTuple

from replayer.engine.step import replaced
from replayer.games.art_tcg.categories import CRITERION_NAMES, MULTI
from replayer.games.art_tcg.facts import Counted
from replayer.kit.paged_map import PagedMap
from replayer.kit.places import Place, ZoneType
from replayer.kit.zones import UNKNOWN, Contents, Zones
from replayer.text.spelling import fold
from replayer.text.tokens import quote
from schemas.frozen import Frozen

FIRST_HAND = 5
SMALLEST_DECK, LARGEST_DECK = 40, 50

GALLERY = ZoneType("gallery", words=("table",))
HAND = ZoneType("hand", sight="counted")
DECK = ZoneType("deck", sight="counted", layout="pile")
BASEMENT = ZoneType("basement", words=("discard",), layout="pile")
ZONES = (GALLERY, HAND, DECK, BASEMENT)
GALLERIES, HANDS, DECKS, BASEMENTS = ((zone.of(0), zone.of(1)) for zone in ZONES)
PLACES_OF = tuple(zip(GALLERIES, HANDS, DECKS, BASEMENTS, strict=True))


class Artwork(NamedTuple):
    """A card as it was declared. Its categories are blank where the log never showed them."""

    color: str = ""
    medium: str = ""
    title: str = ""
    picture: str = ""
    text: str = ""

    @property
    def name(self) -> str:
        """For statistics: its title, and without one its colour and medium."""
        return self.title or f"{self.color} {self.medium}".strip() or "?"

    @property
    def untitled(self) -> "Artwork":
        return Artwork(self.color, self.medium)

    def worth(self, criterion: int, category: str) -> int:
        """In halves."""
        if self[criterion] == MULTI:
            return 1
        return 2 if self[criterion] == category else 0

    def __str__(self) -> str:
        return f"{quote(self.title)} {self.color} {self.medium}".strip() if self.title else self.name


class Side(Frozen):
    """What is known of one player's turns and titles. Titles are folded."""

    turns: int = 0
    sure_draws: int = SMALLEST_DECK - FIRST_HAND
    """How many more cards a deck of unknown size holds at least."""
    most_in_hand: int = LARGEST_DECK
    """The limit of a hand of unknown size."""
    placed_since_gap: PagedMap[Artwork, bool] = PagedMap()
    """Titled cards that are certain, in a gallery that is not."""
    gaps: int = 0
    declarations: PagedMap[str, tuple[Artwork, int]] = PagedMap()
    """Each with the number of `gaps` before it, since a later one may hide a `redeclare`."""
    location_unknown: frozenset[str] = frozenset()
    """In the gallery or the basement: one of several alike was paid away, and nobody said which."""
    mixed_up: frozenset[Artwork] = frozenset()
    """The kinds of which a gallery card with no title may be a titled one."""

    def declared(self, title: str) -> Artwork | None:
        found = title and self.declarations.get(fold(title))
        return found[0] if found else None

    def with_declaration(self, card: Artwork) -> "Side":
        return self._replace(declarations=self.declarations.put(fold(card.title), (card, self.gaps)))


_FORGOTTEN = {"sure_draws": 0, "most_in_hand": LARGEST_DECK, "placed_since_gap": PagedMap[Artwork, bool]()}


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

    def __str__(self) -> str:
        ranks = ", ".join(f"{category} +{self.bonus(category)}" for category in self.ranks)
        criterion = "no criterion" if self.criterion is None else CRITERION_NAMES[self.criterion]
        return f"{criterion}: {ranks or 'no order yet'}"


class Contender(Frozen):
    """One side of a challenge. The short form names no card; a blank category is still to be said."""

    seat: int
    card: Artwork | None
    criterion: int
    category: str
    unlogged: int = 0
    """The halves that a gap hides, going by the table's last `popularity`."""

    def in_criterion(self, criterion: int) -> "Contender":
        if criterion == self.criterion:
            return self
        category = self.card[criterion] if self.card else ""
        return Contender(self.seat, self.card, criterion, "" if category == MULTI else category)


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

    def between(self, contenders: Iterable[Contender]) -> "Challenge":
        attacker, defender = contenders
        return self._replace(attacker=attacker, defender=defender)


class ThisTurn(Frozen):
    placed: tuple[Artwork, ...] = ()
    raised: bool = False
    cancelled: bool = False
    """A defensive switch has dropped a challenge."""
    counted: Counted | None = None


class Table(Frozen):
    zones: Zones[Artwork]
    sides: tuple[Side, ...] = (Side(), Side())
    ladder: Ladder = Ladder()
    turn: ThisTurn = ThisTurn()
    challenge: Challenge | None = None
    """The open one."""
    unpaid: Counted | None = None
    """The last challenge, until its winner discards. It outlasts the turn, so a late discard is one slip."""
    absent: tuple[tuple[int, Artwork], ...] = ()
    """By seat: the cards that the last challenge named though they didn't hang, as has been reported."""

    def gallery(self, seat: int) -> Contents[Artwork]:
        return self.zones[GALLERIES[seat]]

    def holds(self, seat: int, card: Artwork) -> bool:
        """Whether it has been seen in any of that player's zones."""
        return any(self.zones[place].count(card) for place in PLACES_OF[seat])

    def put(self, place: Place, contents: Contents[Artwork]) -> "Table":
        return self._replace(zones=self.zones.put(place, contents))

    def with_side(self, seat: int, side: Side) -> "Table":
        return self._replace(sides=replaced(self.sides, seat, side))

    def with_titles_doubted(self, seat: int) -> "Table":
        side = self.sides[seat]
        doubted = side._replace(turns=side.turns + 2, gaps=side.gaps + 1, location_unknown=frozenset())
        return self.with_side(seat, doubted)

    def forgetting(self, *seats: int, galleries: bool = True) -> "Table":
        """These players' cards may have moved unseen. A gallery still shows what was last seen."""
        table = self
        for seat in seats:
            table = table.with_titles_doubted(seat)
            table = table.with_side(seat, table.sides[seat]._replace(**_FORGOTTEN))
            for places in (HANDS, DECKS, BASEMENTS):
                table = table.put(places[seat], UNKNOWN)
            if galleries:
                table = table.put(GALLERIES[seat], table.gallery(seat).forgotten())
        return table

    @property
    def sure(self) -> bool:
        """Whether no gap hides any part of a count."""
        return self.ladder.sure and self.gallery(0).known and self.gallery(1).known
