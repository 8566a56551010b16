"""How a game describes its table and its moves, so that no screen needs to know its rules."""

from collections.abc import Iterable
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
    marks: tuple[str, ...] = ()
    """Passing states: `defending`, `2 damage`, `charged`."""
    text: str = ""
    copies: int = 1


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


class Choice(NamedTuple):
    """`text` goes into the line. One that doesn't fit is dimmed, but can still be chosen."""

    text: str
    label: str
    fits: bool = True
    tint: str = ""
    at: tuple[str, str] | None = None
    """The keys of the zone and the face that this stands for, where it lies on the table."""


class Pick(NamedTuple):
    """One tap; or with `many` several, joined by commas, and one more to go on."""

    prompt: str
    choices: tuple[Choice, ...]
    many: bool = False


class Offer(NamedTuple):
    """A move that could be made now: `template` with each `{}` filled by a pick.

    A label such as `Effect: draw` is filed under `Effect`, and a tap on the table never starts it. A pair
    without picks, labelled `NAME COUNTER +1` and `NAME COUNTER -1`, become buttons on that player's counter.
    """

    label: str
    template: str
    picks: tuple[Pick, ...] = ()

    def line(self, *picked: str) -> str:
        first, *rest = self.template.split("{}", len(picked))
        return first + "".join(text + after for text, after in zip(picked, rest, strict=True))


def card_text(card: Card) -> str:
    """For its face: the rules text, then the designer's own columns."""
    lines = (card.word("text"), *(f"{heading}: {value}" for heading, value in card.extra.items()))
    return "\n".join(filter(None, lines))


def with_choices(offers: Iterable[Offer]) -> list[Offer]:
    """Without those in which a pick has nothing to choose from."""
    return [offer for offer in offers if all(pick.choices for pick in offer.picks)]
