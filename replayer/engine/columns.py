"""A game's card columns: how a cell is read, and what a card may hold."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from replayer.text.errors import Unreadable
from replayer.text.spelling import as_key, cited, fold, listed, tidy
from replayer.text.tokens import read_count, read_whole, read_yes_no, write_name
from schemas import limits
from schemas.header import Card, Printed

DIGEST = re.compile("[0-9a-f]{64}")


class Column(NamedTuple):
    """A column of the card list. A `word` is tidied and may be one of `choices`; `text` stays as typed."""

    key: str
    kind: Literal["number", "count", "flag", "word", "text", "picture"]
    about: str
    synonyms: tuple[str, ...] = ()
    choices: tuple[str, ...] = ()
    needed_by: tuple[str, ...] = ()
    """The card types for which a blank cell would be a silent zero. In a game without types, `("",)`."""
    category: Callable[[str], str] | None = None
    """For a column of categories: the form in which two spellings of one are equal."""
    only_text: Callable[[str, Any], str] | None = None
    """For a column of effects: why a cell can't be read as such, given the catalog, or else nothing."""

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
            case "picture" if not DIGEST.fullmatch(text):
                raise Unreadable("A picture is named in a card list, or taken from the form.")
        if not self.choices:
            return tidy(text)
        for choice in self.choices:
            if fold(text) in (fold(choice), f"{fold(choice)}s", f"{fold(choice)} card"):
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
_PICTURE_SYNONYMS = (
    *("image", "photo", "img", "pic", "art file"),
    *(f"{what} {where}" for what in ("picture", "image", "photo") for where in ("file", "filename", "path")),
)
PICTURE = Column("picture", "picture", "a picture file, seen from the list's folder", _PICTURE_SYNONYMS)
WAS = Column("was", "word", "its former names", ("formerly", "old name", "former name", "previous name"))
OF_EVERY_LIST = (NAME, COUNT, PICTURE, WAS)


def type_column(*types: str) -> Column:
    return Column("type", "word", "the kind of card", ("card type", "kind"), types)


def card_types(columns: Iterable[Column]) -> tuple[str, ...]:
    """Empty for a game whose rules don't tell cards apart."""
    return next((column.choices for column in columns if column.key == "type"), ())


def find_column(heading: str, columns: Iterable[Column]) -> Column | None:
    key = as_key(heading)
    return next((c for c in columns if key in map(as_key, (c.key, *c.synonyms))), None)


def all_columns(card: Card) -> dict[str, Printed | None]:
    """All that is written on a card but its name."""
    return {"type": card.type, "count": card.copies, **card.unsettled, **card.printed, **card.extra}


def with_columns(card: Card, values: Mapping[str, Printed], extra: Mapping[str, str]) -> Card:
    """The card with these columns written onto it, which settles them. Three have a field of their own."""
    printed = {**card.printed, **values}
    return card._replace(
        type=printed.pop("type") if isinstance(printed.get("type"), str) else card.type,
        copies=printed.pop("count", card.copies),
        picture=printed.pop("picture") if DIGEST.fullmatch(str(printed.get("picture"))) else card.picture,
        printed=printed,
        extra={**card.extra, **extra},
        unsettled={key: cell for key, cell in card.unsettled.items() if key not in values},
    )


def renamed(card: Card, name: str) -> Card:
    """Under a new name, with the old one in its history."""
    was = (old for old in (card.name, *card.was) if old != name)
    return card._replace(name=name, was=tuple(was)[: limits.CARDS_IN_A_MOVE])


def title_of(card: Card) -> str:
    """Its name, without the owner that `owned_by` has added."""
    return card.name.removesuffix(f" ({card.word('owner')})")


def owned_by(card: Card, player: str) -> Card:
    """A card of a player's own deck. Two players may have cards of one title, so it is `Dusk (Ana)`."""
    was = tuple(f"{title_of(card._replace(name=old))} ({player})" for old in card.was)
    printed = {**card.printed, "owner": player}
    return card._replace(name=f"{title_of(card)} ({player})", printed=printed, was=was)


def blank_columns(card: Card, columns: Iterable[Column]) -> list[str]:
    """The columns that a card of its type needs, and doesn't have."""
    return [c.key for c in columns if card.type in c.needed_by and c.key not in card.printed]


def why_held_up(card: Card, *keys: str) -> str:
    """Why a move has to wait for these cells of the card (by default, for any), or nothing."""
    waiting = [key for key in card.unsettled if (key in keys if keys else key not in ("picture", "count"))]
    if not waiting:
        return ""
    cells = listed(
        f"{cited(cell)} as its {key}" if (cell := card.unsettled[key]) else f"no {key}" for key in waiting
    )
    pencil = " ".join(("card", write_name(card.name), *(f"{as_key(key)}=..." for key in waiting)))
    return f"{card.name} has {cells} in the card list. Settle that first, with `{pencil}`."


def missing_pictures(cards: Iterable[Card], is_there: Callable[[str], bool]) -> list[str]:
    """One sentence about them all, if there are any."""
    names = [c.name for c in cards if "picture" in c.unsettled or (c.picture and not is_there(c.picture))]
    return [f"The picture of {listed(names, most=6)} is missing or can't be read."] if names else []


def check_card(card: Card, columns: Sequence[Column]) -> None:
    by_key = {column.key: column for column in columns}
    values: dict[str, object] = dict(card.printed)
    if card.type or (card_types(columns) and "type" not in card.unsettled):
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
