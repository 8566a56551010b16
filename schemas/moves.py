"""The data of the events that all games share."""

from collections.abc import Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from marshmallow import fields, validate

from schemas import limits
from schemas.fields import Halves, Many, Part, Points, Shape, Text, whole
from schemas.header import extra_columns, printed_columns

C = TypeVar("C")


class Nothing(NamedTuple):
    pass


class Cards(NamedTuple, Generic[C]):
    cards: tuple[C, ...]


class Amount(NamedTuple):
    amount: int


class Player(NamedTuple):
    player: str


class Total(NamedTuple):
    player: str
    points: Points


class Totals(NamedTuple):
    totals: tuple[Total, ...]


class Note(NamedTuple):
    text: str


class CardEdit(NamedTuple):
    """What is written onto a card: only the columns that were stated."""

    name: str
    printed: Mapping[str, Any]
    extra: Mapping[str, str]


class Setting(NamedTuple):
    key: str
    value: str


class Gap(NamedTuple):
    turns: int = 0


class StoredCorrection(NamedTuple):
    """A correction, dispute, ruling or photo. `move` is `{type, data, player?}`."""

    target: int
    move: Mapping[str, Any] | None = None
    setting: Setting | None = None
    reason: str = ""
    sha256: str = ""


NOTHING = Shape(Nothing)
PLAYER = Shape(Player, player=Text())
TOTALS = Shape(Totals, totals=Many(Part(Shape(Total, player=Text(), points=Halves()))))
NOTE = Shape(Note, text=Text())
CARD_EDIT = Shape(CardEdit, name=Text(), printed=printed_columns(), extra=extra_columns())
SETTING = Shape(Setting, key=Text(), value=Text(prose=True))
GAP = Shape(Gap, turns=whole(0, limits.COUNT))
CORRECTION = Shape(
    StoredCorrection,
    target=whole(1, limits.LAST_EVENT),
    move=fields.Dict(),
    setting=Part(SETTING),
    reason=Text(),
    sha256=fields.String(validate=validate.Regexp(r"[0-9a-f]{64}\Z", error="Must be 64 hex digits.")),
)


class InnerMove(NamedTuple):
    type: str
    data: Mapping[str, Any]
    player: str | None = None


INNER_MOVE = Shape(InnerMove, type=Text(), data=fields.Dict(), player=Text())
