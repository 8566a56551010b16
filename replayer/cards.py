"""A game's card columns, and the cards of one match."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Literal, NamedTuple

from replayer.errors import Unreadable
from replayer.notation import (
    check_move_size,
    items,
    read_count,
    read_whole,
    read_yes_no,
    split_copies,
    unquote,
)
from replayer.spelling import as_key, cited, did_you_mean, fold, listed, tidy
from schemas import limits
from schemas.header import Card, Printed

_EDITS_BEFORE_MERGING = 64


class Column(NamedTuple):
    """A column of the card list. A `word` is tidied and may be one of `choices`; `text` stays as typed."""

    key: str
    kind: Literal["number", "count", "flag", "word", "text"]
    about: str
    synonyms: tuple[str, ...] = ()
    choices: tuple[str, ...] = ()
    needed_by: tuple[str, ...] = ()
    """The card types for which a blank cell would be a silent zero."""
    category: Callable[[str], str] | None = None
    """For a column of categories: the form in which two spellings of one are equal."""

    def read(self, text: str) -> Printed:
        match self.kind:
            case "number":
                return read_whole(tidy(text))
            case "count":
                return read_count(tidy(text))
            case "flag":
                return read_yes_no(text)
            case "text":
                return text.strip()
        if not self.choices:
            return tidy(text)
        for choice in self.choices:
            if fold(text) in (choice, f"{choice}s", f"{choice} card"):
                return choice
        raise Unreadable(f"{cited(text)} is no {self.key}. Use {listed(self.choices, 'or')}.")

    def holds(self, value: object) -> bool:
        if self.kind in ("number", "count"):
            return type(value) is int and (self.kind == "number" or 0 <= value <= limits.COUNT)
        if self.kind == "flag":
            return isinstance(value, bool)
        return isinstance(value, str) and (not self.choices or value in self.choices)


NAME = Column("name", "word", "the card's name", ("card name", "title", "card title", "card", "names"))
_COUNT_SYNONYMS = (
    *("qty", "quantity", "copies", "amount", "amt", "how many", "print qty", "deck count"),
    *(f"{number} {what}" for number in ("num", "number of", "no of", "# of") for what in ("cards", "copies")),
    *(f"{number} in deck" for number in ("number", "qty", "quantity", "copies")),
    *(f"{number} per deck" for number in ("number", "qty", "quantity", "copies")),
)
COUNT = Column("count", "count", "copies in the box", _COUNT_SYNONYMS)
TEXT = Column("text", "text", "shown, never interpreted", ("card text", "rules text", "description"))


def type_column(*types: str) -> Column:
    return Column("type", "word", "the kind of card", ("card type", "kind"), types)


def find_column(heading: str, columns: Iterable[Column]) -> Column | None:
    key = as_key(heading)
    return next((c for c in columns if key == c.key or key in map(as_key, c.synonyms)), None)


def with_columns(card: Card, values: Mapping[str, Printed], extra: Mapping[str, str]) -> Card:
    """The card with these columns written onto it; `type` and `count` are columns like any other."""
    printed = {**card.printed, **values}
    kind, copies = printed.pop("type", card.type), printed.pop("count", card.copies)
    return Card(card.name, kind, copies, printed, {**card.extra, **extra})


def blank_columns(card: Card, columns: Iterable[Column]) -> list[str]:
    """The columns that a card of its type needs, and doesn't have."""
    return [c.key for c in columns if card.type in c.needed_by and c.key not in card.printed]


def check_card(card: Card, columns: Sequence[Column]) -> None:
    by_key = {column.key: column for column in columns}
    values: dict[str, object] = dict(card.printed)
    if card.type or ("type" in by_key and by_key["type"].choices):
        values["type"] = card.type
    if card.copies is not None and not COUNT.holds(card.copies):
        values["count"] = card.copies
    for key, value in values.items():
        if key not in by_key or not by_key[key].holds(value):
            raise Unreadable(f"The card {cited(card.name)} can't have {cited(str(value))} as its {key}.")


def check_categories(cards: Iterable[Card], columns: Sequence[Column]) -> None:
    for column in columns:
        if column.category:
            key = column.key
            spellings = {card.printed.get(key) for card in cards}
            kinds = {column.category(word) for word in spellings if word and isinstance(word, str)}
            if len(kinds) > limits.CATEGORIES:
                raise Unreadable(f"{len(kinds)} categories are past the limit of {limits.CATEGORIES}.")


class Catalog:
    """The cards of a match by whole name. It never changes; an edited one shares most of the old."""

    def __init__(self, listed_cards: Mapping[str, Card], edited: Mapping[str, Card] | None = None) -> None:
        self._listed = listed_cards
        self._edited = edited or {}

    @classmethod
    def of(cls, cards: Iterable[Card]) -> "Catalog":
        return cls({card.name: card for card in cards})

    def get(self, name: str) -> Card | None:
        return self._edited.get(name) or self._listed.get(name)

    def or_blank(self, name: str) -> Card:
        """A correction can strike a card's definition, and the card is still on the table."""
        return self.get(name) or Card(name)

    def __iter__(self) -> Iterator[Card]:
        return iter(({**self._listed, **self._edited} if self._edited else self._listed).values())

    def __len__(self) -> int:
        return len(self._listed) + sum(name not in self._listed for name in self._edited)

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Catalog) and list(self) == list(other))

    def with_card(self, card: Card) -> "Catalog":
        edited = {**self._edited, card.name: card}
        if len(edited) > _EDITS_BEFORE_MERGING:
            return Catalog({**self._listed, **edited})
        return Catalog(self._listed, edited)

    @cached_property
    def _listed_spellings(self) -> dict[str, str]:
        return {fold(name): name for name in self._listed}

    def whole(self, text: str) -> Card | None:
        """The card whose whole name this is, however it is spelled."""
        wanted = fold(unquote(text))
        edited = next((name for name in self._edited if fold(name) == wanted), None)
        if edited or not self._edited:
            return self.get(edited or self._listed_spellings.get(wanted, ""))
        # An index for each edited catalog would be kept alive by every frame.
        return next((card for name, card in self._listed.items() if fold(name) == wanted), None)

    def candidates(self, text: str) -> list[Card]:
        """A whole name wins; then the starts of its leading words; then of any of its words."""
        if card := self.whole(text):
            return [card]
        starts = _words(unquote(text))
        if not starts:
            return []
        spelled = [(card, _words(card.name)) for card in self]
        leading = [card for card, words in spelled if _lead(starts, words)]
        return leading or [card for card, words in spelled if _appear(starts, words)]

    def find(self, text: str, if_unknown: str = " Define it first, with `card NAME type=...`.") -> Card:
        """`if_unknown` is the advice for a name that is near no card's."""
        fitting = self.candidates(text)
        if len(fitting) == 1:
            return fitting[0]
        if fitting:
            names = listed((card.name for card in fitting), "or")
            raise Unreadable(f"{cited(unquote(text))} could be {names}. Type more of the name.")
        if not text:
            raise Unreadable("A card's name is missing.")
        advice = did_you_mean(unquote(text), (card.name for card in self)) or if_unknown
        raise Unreadable(f"No card is called {cited(unquote(text))}.{advice}")

    def copies(self, item: str) -> tuple[int, str]:
        """`split_copies`, except that `7 Wonders` is one card where that is a whole name."""
        return (1, item) if self.whole(item) else split_copies(item)

    def read_list(self, text: str) -> tuple[str, ...]:
        """Whole names, one for each copy."""
        counted = [self.copies(item) for item in items(text)]
        if not counted:
            raise Unreadable("A card's name is missing.")
        check_move_size(sum(copies for copies, _ in counted))
        return tuple(name for copies, typed in counted for name in [self.find(typed).name] * copies)


def _words(name: str) -> list[str]:
    return [word.strip(',:()"') for word in fold(name).replace("-", " ").split()]


def _lead(starts: list[str], words: list[str]) -> bool:
    return len(starts) <= len(words) and all(map(str.startswith, words, starts))


def _appear(starts: list[str], words: list[str]) -> bool:
    rest = iter(words)
    return all(any(word.startswith(start) for word in rest) for start in starts)
