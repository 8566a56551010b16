"""The position between two moves. It is plain data, so that a gap can blur it and `sync` can name it."""

from collections.abc import Mapping
from typing import Any, Protocol

from replayer.kit.counters import Counters
from replayer.kit.piles import EMPTY, Pile
from replayer.kit.places import Place
from replayer.kit.unseen import Unseen
from replayer.rules_files.play.lookups import Lookups
from replayer.rules_files.play.lying import Zones
from schemas.frozen import Frozen

PHASE, ROUND, TURN, SEATING, MOVED, ENDING = "@phase", "@round", "@turn", "@seating", "@moved", "@ending"
"""What rules can change and a gap can hide, besides zones and counters. No designer's name has an @."""


class Chance(Protocol):
    """A source of randomness, such as `random.Random`. The rules have none of their own."""

    def shuffle(self, items: list[Any], /) -> None: ...

    def randrange(self, stop: int, /) -> int: ...


class Layout(Frozen):
    """Where the cards are."""

    zones: Zones
    unseen: Unseen = Unseen()
    serial: int = 0
    """The last one that a card was given."""
    made: int = 0
    """How many cards have come into play."""
    unchecked: frozenset[Place] = frozenset()
    """After an impossible card, these zones keep their sizes, but nobody is accused of what they hold."""
    written_in: Pile = EMPTY
    """The cards that blanks have turned out to be."""


class Task(Frozen):
    """A block of the rules that is due, by its number, with who it is for and what their move picked."""

    block: int
    seat: int | None = None
    variables: Mapping[int, Any] = {}
    start: int = -1
    """The line to go on from once the cards are shown, or -1 for the block's condition."""
    taking: tuple[Place, str] | None = None
    """For a move's own lines: the zone that it takes its cards from, and its verb."""


CLOSE_TURN, PASS_TURN = -1, -2
"""The tasks that are no block of the file."""


class Order(Frozen):
    """Who may move."""

    out: frozenset[int] = frozenset()
    moved: frozenset[int] = frozenset()
    """Since the phase began."""
    step: int = 1
    """Or -1, once the order is reversed."""
    next: int | None = None
    """Whom the rules have named to move next."""
    again: bool = False
    """The turn goes on after this move."""
    open: bool = False
    """It is the turn of a player whom only their move will show."""
    skipped: int | None = None
    """Passed over by a move out of turn, and so free to move late."""


class Position(Frozen):
    lookups: Lookups
    layout: Layout
    box: Layout
    """The cards as they began."""
    listed: frozenset[str]
    """The names of all that were defined then."""
    counters: Counters
    phase: int
    order: Order
    unknown: frozenset[str] = frozenset()
    due: tuple[Task, ...] = ()
    awaited: Place | None = None
    """The zone whose cards the first task that is due waits for."""
    strayed: int | None = None
    """The phase of the last move, where that was the wrong one."""
    faults: int = 0
    """How often the rules have used up their steps."""
    chance: Chance | None = None
    """Only in a simulation, which knows every card and deals with this."""
