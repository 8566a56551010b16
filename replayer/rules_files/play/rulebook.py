"""A rules file, compiled. Each closure takes the `Work` of the move that it runs in."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple

from replayer.engine.columns import Column
from replayer.engine.findings import Rule
from replayer.engine.options import Option
from replayer.engine.state import Wins
from replayer.kit.counters import CounterType
from replayer.kit.places import ZoneType
from schemas.header import Card

Run = Callable[[Any], Any]
TAKES = "@takes"
"""Among a block's changes: it takes a named card from a zone, which may not hold it."""
TALLY = "@tally"
"""The counter that holds what a score's formula last gave."""


class ZoneRule(NamedTuple):
    type: ZoneType
    owner_sees: bool = True
    """For a hidden zone of a player or a team."""
    holds: Run | None = None
    """A name for each card that it starts with."""
    refill: str = ""
    """The zone that is shuffled in when this one runs out."""
    kept_at: Run | None = None
    kept_from: str = ""

    @property
    def hidden(self) -> bool:
        return self.type.sight == "hidden"


class CounterRule(NamedTuple):
    """A marker is a counter whose value stands for one of its `words`, or for a seat, counted from 1."""

    type: CounterType
    of_team: bool = False
    start: Run | None = None
    marks: Literal["", "word", "player"] = ""
    words: tuple[str, ...] = ()
    shown: bool = True


class Block(NamedTuple):
    """One of its `lines` gives True where it leaves the block early, as `go to` does."""

    line: int
    lines: tuple[Run, ...]
    changes: frozenset[str]
    """All that it could change."""
    when: Run | None = None


NO_BLOCK = Block(1, (), frozenset())
"""For what the table does with no block of the file."""


class Slot(NamedTuple):
    """One thing that a move picks. `key` is its stored key, and `variable` where formulas find it."""

    key: str
    variable: int
    kind: Literal["card", "cards", "player", "number", "word"]
    among: Run | None = None
    """The cards or players to pick from, or the least and the most."""
    lead: str = ""
    """The fixed words before it."""
    words: tuple[str, ...] = ()
    """Those to pick from. For a number, the word that may be typed for 0, 1, 2 and so on."""
    optional: bool = False
    tail: str = ""
    """The fixed words that follow it, where no other slot does."""


class MoveRule(NamedTuple):
    verb: str
    line: int
    pattern: str
    """As `kit.grammar.pattern` takes it."""
    slots: tuple[Slot, ...]
    phase: int | None
    """None for a move of every phase."""
    checks: Run
    rules: tuple[Rule, ...]
    block: int
    source: Run | None = None
    """The place that the slot `taken` is taken from."""
    source_zone: str = ""
    target_zone: str = ""
    by: Literal["mover", "anyone", "nobody"] = "mover"
    one_by_one: bool = False

    taken: Slot | None = None
    is_effect: bool = False
    is_face_down: bool = False
    """It only takes cards from one hidden zone to another."""

    @property
    def form(self) -> tuple[object, ...]:
        """Moves of one verb and form are typed and stored alike."""
        picks = ((slot.kind, slot.words, slot.kind != "number" and bool(slot.among)) for slot in self.slots)
        return self.pattern, *picks


class Phase(NamedTuple):
    name: str
    opening: int
    whens: tuple[int, ...]
    order: Literal["in turn", "all at once", "in any order"] = "in turn"


@dataclass
class Rulebook:
    """Blocks are known by their place in `blocks`, so that a position can name them."""

    title: str = ""
    player_counts: range = range(1, 13)
    teams: int = 0
    wins: Wins | None = None
    score: str = "points"
    recount: Run | None = None
    """Where the score is a formula: brings every player's up to date."""
    upkeep: tuple[Run, ...] = ()
    """What is run after each block: topping up the zones that are kept at a size, and that recount."""
    long_turns: bool = False
    free_moves: bool = False
    options: dict[str, Option] = field(default_factory=dict)
    columns: dict[str, Column] = field(default_factory=dict)
    cards: dict[str, Card] = field(default_factory=dict)
    zones: dict[str, ZoneRule] = field(default_factory=dict)
    counters: dict[str, CounterRule] = field(default_factory=dict)
    rules: dict[str, Rule] = field(default_factory=dict)
    blocks: list[Block] = field(default_factory=list)
    moves: list[MoveRule] = field(default_factory=list)
    phases: list[Phase] = field(default_factory=list)
    setup: list[int] = field(default_factory=list)
    whens: list[int] = field(default_factory=list)
    turn_starts: list[int] = field(default_factory=list)
    turn_ends: list[int] = field(default_factory=list)
    leads_to: dict[str, frozenset[str]] = field(default_factory=dict)
    """What else could change, once a phase is entered or a card's effect is applied."""
    drained: set[str] = field(default_factory=set)
    """The zones that the rules take cards from."""
    dealt_to: set[str] = field(default_factory=set)
    makes_cards: bool = False
    counts_rounds: bool = False
    gathers: bool = False
    reverses: bool = False
    ends: bool = False
    loose: dict[str, str] = field(default_factory=dict)
    """The rules that can't be followed exactly while cards are unseen, each with the reason."""

    @property
    def declared(self) -> dict[str, CounterRule]:
        """The file's own counters and markers."""
        return {name: counter for name, counter in self.counters.items() if name != TALLY}

    @property
    def numbers(self) -> dict[str, CounterRule]:
        return {name: counter for name, counter in self.declared.items() if not counter.marks}

    @cached_property
    def has_resets(self) -> bool:
        return any(counter.type.each_turn for counter in self.counters.values())

    @cached_property
    def has_card_counters(self) -> bool:
        return any(counter.type.owner == "card" for counter in self.counters.values())
