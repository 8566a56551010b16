"""The first event of a match, which freezes its game, options and card list."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from marshmallow import ValidationError, fields, validate

from schemas import limits
from schemas.fields import ByName, Field, Many, Part, Shape, Text, flag, whole
from schemas.frozen import Frozen

Printed = int | str | bool
_NONE: Mapping[str, Any] = MappingProxyType({})
_PROSE = Text(prose=True)


class Card(Frozen):
    """`printed` holds the columns that the game knows, and `extra` the designer's others, as text."""

    name: str
    type: str = ""
    copies: int | None = None
    printed: Mapping[str, Any] = _NONE
    extra: Mapping[str, str] = _NONE
    unsettled: Mapping[str, str] = _NONE
    """The cells of a list in progress that hold no value yet, by column, as written: `X`, `Trap` or blank."""
    picture: str = ""
    """The SHA-256 of a small JPEG, which is kept with the match's photos."""
    was: tuple[str, ...] = ()
    """Its former names, the latest first."""
    spellings: tuple[str, ...] = ()
    """Other ways to type a card that a game supplies. They are not stored."""

    def number(self, column: str) -> int:
        value: int = self.printed.get(column, 0)
        return value

    def word(self, column: str) -> str:
        value: str = self.printed.get(column, "")
        return value


class Team(NamedTuple):
    name: str
    players: tuple[str, ...]


class Header(NamedTuple):
    """`options` are in their written form. `sample` says that the cards are the invented stand-ins."""

    game: str
    players: tuple[str, ...]
    id: str = ""
    options: Mapping[str, str] = _NONE
    cards: tuple[Card, ...] = ()
    sample: bool = False
    title: str = ""
    date: str = ""
    version: str = ""
    rules: str = ""
    """The text of a rules file, where the game is one."""
    teams: tuple[Team, ...] = ()
    simulated: bool = False
    """A program played it, so it is never counted with real matches."""
    name: str = ""
    """What the match was called when it was first sealed, so that its log keeps a name."""


class _PrintedValue(fields.Field[Printed]):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Printed:
        if isinstance(value, str):
            return _PROSE.deserialize(value)
        if isinstance(value, int) and abs(value) <= limits.NUMBER:
            return value
        raise ValidationError("Must be text, or a whole number within the limit of six digits.")


def printed_columns() -> Field:
    return ByName(_PrintedValue())


def extra_columns() -> Field:
    return ByName(Text(prose=True))


CARD = Shape(
    Card,
    name=Text(),
    type=Text(),
    copies=whole(0, limits.COUNT),
    printed=printed_columns(),
    extra=extra_columns(),
    unsettled=extra_columns(),
    picture=fields.String(validate=validate.Regexp(r"[0-9a-f]{64}\Z", error="Must be 64 hex digits.")),
    was=Many(Text(), least=0),
)
CARDS = Many(Part(CARD), least=0, most=limits.CARD_DEFINITIONS)

HEADER = Shape(
    Header,
    game=Text(),
    players=Many(Text()),
    id=Text(),
    options=ByName(Text(prose=True)),
    cards=CARDS,
    sample=flag(),
    title=Text(),
    date=Text(),
    version=Text(),
    rules=Text(prose=True),
    teams=Many(Part(Shape(Team, name=Text(), players=Many(Text())))),
    simulated=flag(),
    name=Text(),
)
