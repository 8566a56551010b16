"""A compiled formula, the kind of value that it gives, and the names that it may use."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from itertools import count
from typing import Any, Literal, NamedTuple

from replayer.rules_files.play.rulebook import CounterRule, Rulebook, Run
from replayer.rules_files.play.values import Fault
from replayer.rules_files.syntax.mistakes import Mistakes, mistake
from replayer.rules_files.syntax.parser import Line, Node
from replayer.text.spelling import as_key
from schemas import limits

_MOST_DEPTH = 5 * limits.RULES_DEPTH


class Kind(NamedTuple):
    """`lists` is 1 for a list of such items, and 2 for a list of those lists."""

    item: str
    lists: int = 0

    @property
    def listed(self) -> "Kind":
        return Kind(self.item, self.lists + 1)

    @property
    def each(self) -> "Kind":
        return Kind(self.item, self.lists - 1)

    def __str__(self) -> str:
        if self.lists:
            return f"a list of {'groups of ' * (self.lists - 1)}{self.item}s"
        return self.item if self.item == "nothing" else f"a {self.item}"


NUMBER, WORD, TRUTH = Kind("number"), Kind("word"), Kind("condition")
CARD, PLAYER, NOTHING = Kind("card"), Kind("player"), Kind("nothing")
ZONE = Kind("zone")
"""An item of a list of zones. A formula that gives one is used like the zone itself: see `as_zone`."""
NUMBERS, CARDS, PLAYERS = NUMBER.listed, CARD.listed, PLAYER.listed

Reliance = Literal["", "cards", "lack", "have", "loose"]
"""How a formula rests on a hidden zone: not at all; it lists its cards; it says that the zone lacks some, or
has some; or in a way that teaches nothing."""


class Formula(NamedTuple):
    kind: Kind
    run: Run
    size: int = 1
    """The steps that it takes, not counting what it does for each item of a list."""
    zones: frozenset[str] = frozenset()
    """Where its cards may lie."""
    reliance: Reliance = ""
    behind: Run | None = None
    """For a number: the cards that it comes from, each with its weight."""
    terms: tuple["Formula", ...] = ()
    """For a sum: what is added up."""
    words: tuple[str, ...] = ()
    """For a word: all that it can be, where that is known."""
    place: Run | None = None
    """For a whole zone."""
    counter: tuple[CounterRule, "Formula | None"] | None = None
    """For a counter, with whose it is."""
    is_chosen: bool = False
    """For a zone that was chosen from a list: a name for it stays a zone, and is no list of its cards."""
    negates: tuple["Formula", ...] = ()
    variable: int | None = None
    constant: tuple[Any] | None = None
    """These three save a formula that uses this one a call."""


def made_of(kind: Kind, run: Run, *parts: Formula) -> Formula:
    zones = frozenset[str]().union(*(part.zones for part in parts))
    reliance: Reliance = "loose" if any(part.reliance for part in parts) else ""
    return Formula(kind, run, 1 + sum(part.size for part in parts), zones, reliance, _behind_all(parts))


def constant(kind: Kind, value: Any) -> Formula:
    return Formula(kind, lambda work: value, constant=(value,))


def as_zone(chosen: Formula, book: Rulebook) -> Formula:
    run = chosen.run

    def place(work: Any) -> Any:
        if (found := run(work)) is None:
            raise Fault("it names a zone, but there is none")
        return found

    reliance: Reliance = "cards" if any(book.zones[name].hidden for name in chosen.zones) else ""
    cards = Formula(CARDS, lambda work: work.lying(place(work)), chosen.size, chosen.zones, reliance)
    return cards._replace(place=place, is_chosen=True)


def cards_behind(formula: Formula) -> Run | None:
    if formula.kind.item != CARD.item:
        return formula.behind
    run, lists = formula.run, formula.kind.lists

    def behind(work: Any) -> list[tuple[str, int]]:
        cards = [run(work)]
        for _ in range(lists):
            cards = [card for each in cards for card in each]
        return [(card.name, 1) for card in cards if card]

    return behind


def _behind_all(parts: Iterable[Formula]) -> Run | None:
    runs = [run for run in map(cards_behind, parts) if run]
    if len(runs) > 1:
        return lambda work: [pair for run in runs for pair in run(work)]
    return runs[0] if runs else None


@dataclass
class File:
    """All that is known of a file while it is compiled."""

    compile_formula: Callable[[Node, "Scope"], Formula]
    book: Rulebook = field(default_factory=Rulebook)
    mistakes: Mistakes = field(default_factory=Mistakes)
    defines: dict[str, Node] = field(default_factory=dict)
    procedures: dict[str, Line] = field(default_factory=dict)
    tables: dict[str, dict[Any, Any]] = field(default_factory=dict)
    word_lists: dict[str, tuple[str, ...]] = field(default_factory=dict)
    values: dict[str, Formula] = field(default_factory=dict)
    """Options, and the words and numbers that stand for themselves."""
    phases: list[str] = field(default_factory=list)
    variables: "count[int]" = field(default_factory=count)
    parts_left: int = limits.STEPS_IN_A_MOVE // 4
    """A `define` or a `do` is compiled anew wherever it is used, which could double and double again."""


class Scope(NamedTuple):
    """A zone or counter that names no owner is `player`'s, and a column on its own is `card`'s."""

    file: File
    player: Formula
    card: Formula | None = None
    variables: Mapping[str, Formula] = {}
    within: tuple[str, ...] = ()
    """The defines and procedures that are being written out."""
    depth: int = 0
    picked: tuple[int, Formula] | None = None
    """In a move that takes one card: its variable, and the zone that it is taken from."""

    def formula(self, node: Node, *kinds: Kind) -> Formula:
        """With `kinds`, it has to give one of them."""
        formula = self.file.compile_formula(node, self.deeper(node))
        if formula.kind == ZONE:
            formula = as_zone(formula, self.file.book)
        if kinds and formula.kind not in kinds:
            raise mistake(
                node, f"This gives {formula.kind}, where {kinds[0]} is needed.{_fix(formula, kinds[0])}"
            )
        return formula

    def list_formula(self, node: Node) -> Formula:
        formula = self.formula(node)
        if not formula.kind.lists:
            raise mistake(node, f"This gives {formula.kind}, where a list such as a zone is needed.")
        return formula

    def deeper(self, at: Any) -> "Scope":
        self.file.parts_left -= bool(self.within)
        if self.file.parts_left < 0:
            self.file.mistakes += mistake(
                at, "With each `define` and `do` written out, the rules are past the limit of their size."
            ).mistakes
            self.file.mistakes.refuse_any()
        if self.depth >= _MOST_DEPTH:
            raise mistake(
                at,
                f"With each `define` and `do`, this is nested past the limit of {limits.RULES_DEPTH} deep.",
            )
        return self._replace(depth=self.depth + 1)

    def inside(self, name: Any) -> "Scope":
        key = as_key(name)
        if key in self.within:
            raise mistake(name, f"`{name}` uses itself. To repeat something, use `while` or `for each`.")
        return self._replace(within=(*self.within, key))

    def with_variable(self, name: str, like: Formula) -> tuple["Scope", int]:
        key = next(self.file.variables)
        variable = Formula(
            like.kind,
            lambda work: work.variables[key],
            1,
            like.zones,
            like.reliance,
            like.behind,
            words=like.words,
            variable=key,
        )
        if like.kind == ZONE:
            variable = as_zone(variable, self.file.book)
        return self._replace(variables={**self.variables, name: variable}), key

    def with_item(self, items: Formula) -> tuple["Scope", int]:
        """For a formula that is worked out for each item of a list, which it may call `it`."""
        scope, key = self.with_variable(
            "it", Formula(items.kind.each, items.run, 1, items.zones, words=items.words)
        )
        return scope.about(scope.variables["it"]), key

    def about(self, subject: Formula) -> "Scope":
        if subject.kind == CARD:
            return self._replace(card=subject)
        return self._replace(player=subject, card=None) if subject.kind == PLAYER else self


def _fix(formula: Formula, wanted: Kind) -> str:
    if wanted == TRUTH:
        return " Try `any of ...`." if formula.kind.lists else " Compare it, as in `coins > 0`."
    if wanted == NUMBER and formula.kind.lists:
        return " Try `sum(...)`." if formula.kind == NUMBERS else " Try `count(...)`."
    if wanted == NUMBER and formula.kind == CARD:
        return " Name a column, as in `CARD.cost`."
    return " Try `first(...)`." if formula.kind == wanted.listed else ""
