"""A game's card columns: how a cell is read, and what a card may hold."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from replayer.text.errors import Unreadable
from replayer.text.spelling import as_key, cited, fold, listed, tidy
from replayer.text.tokens import read_count, read_whole, read_yes_no
from schemas import limits
from schemas.header import Card, Printed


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


def card_types(columns: Iterable[Column]) -> tuple[str, ...]:
    """Empty for a game whose rules don't tell cards apart."""
    return next((column.choices for column in columns if column.key == "type"), ())


def find_column(heading: str, columns: Iterable[Column]) -> Column | None:
    key = as_key(heading)
    return next((c for c in columns if key == c.key or key in map(as_key, c.synonyms)), None)


def all_columns(card: Card) -> dict[str, Printed | None]:
    """All that is written on a card but its name."""
    return {"type": card.type, "count": card.copies, **card.printed, **card.extra}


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
