"""How a game describes its table, so that no screen needs to know its rules."""

from typing import Literal, NamedTuple

from schemas.header import Card


class Face(NamedTuple):
    """A face-up card, or several alike. `key` is unique in its zone and follows the card across moves."""

    key: str
    name: str
    kind: str = ""
    """What sort of card it is, in words: `Baroque art`, `photo`, `fire monster`."""
    tint: str = ""
    """A word for its colour group. A colour's name (or `multi`) is drawn as that colour."""
    numbers: tuple[tuple[str, str], ...] = ()
    """Each with its whole label, such as `defense`. A small card shortens its labels so that they differ."""
    marks: tuple[str, ...] = ()
    """Passing states: `defending`, `2 damage`, `charged`."""
    text: str = ""
    copies: int = 1
    picture: str = ""
    """The digest of a picture that is stored with the match."""


class Zone(NamedTuple):
    """`backs` counts the cards that nobody has seen; None where even their number is unknown."""

    key: str
    label: str
    seat: int | None
    faces: tuple[Face, ...] = ()
    backs: int | None = 0
    layout: Literal["spread", "pile", "ladder"] = "spread"


class Counter(NamedTuple):
    label: str
    value: str
    seat: int | None = None


class View(NamedTuple):
    """Zone keys are unique. `status` is one short line: what the logger needs to know right now."""

    zones: tuple[Zone, ...]
    counters: tuple[Counter, ...] = ()
    status: str = ""


def card_text(card: Card) -> str:
    """For its face: the rules text, then the designer's own columns."""
    lines = (card.word("text"), *(f"{heading}: {value}" for heading, value in card.extra.items()))
    return "\n".join(filter(None, lines))
