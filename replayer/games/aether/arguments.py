"""What the moves of Aether World state, and how that is stored."""

from typing import NamedTuple

from marshmallow import ValidationError

from schemas import limits
from schemas.fields import Many, Part, Shape, Text, flag, whole


class Named(NamedTuple):
    """A card in play, with its number and its owner where they were stated; or with no `card`, a player."""

    card: str = ""
    copy: int = 0
    player: str = ""


class Aimed(NamedTuple):
    card: str
    on: Named | None = None


class Plays(NamedTuple):
    cards: tuple[Aimed, ...]


class Defenders(NamedTuple):
    defenders: tuple[Named, ...]


class Attack(NamedTuple):
    attacker: Named
    vs: Named | None = None


class Use(NamedTuple):
    used: Named
    on: Named | None = None


class Change(NamedTuple):
    amount: int
    on: Named


class Destroy(NamedTuple):
    on: Named


class Seen(NamedTuple):
    """A card as it lies on the table. What is not stated is as printed."""

    card: str
    copy: int = 0
    hp: int | None = None
    attack: int | None = None
    defense: int | None = None
    charged: bool | None = None


class PlayZone(NamedTuple):
    player: str
    cards: tuple[Seen, ...]


class Graveyard(NamedTuple):
    player: str
    cards: tuple[str, ...]


_NAMED = Shape(Named, card=Text(), copy=whole(1), player=Text())


def _named(*, player_will_do: bool = False) -> Part:
    def check(named: Named) -> None:
        if not (named.card or (player_will_do and named.player and not named.copy)):
            raise ValidationError("Must name a card or a player." if player_will_do else "Must name a card.")

    part = Part(_NAMED)
    part.validators.append(check)
    return part


_SEEN = Shape(Seen, card=Text(), copy=whole(1), hp=whole(1), attack=whole(), defense=whole(), charged=flag())

PLAYS = Shape(Plays, cards=Many(Part(Shape(Aimed, card=Text(), on=_named(player_will_do=True)))))
DEFENDERS = Shape(Defenders, defenders=Many(_named(), least=0))
ATTACK = Shape(Attack, attacker=_named(), vs=_named(player_will_do=True))
USE = Shape(Use, used=_named(), on=_named(player_will_do=True))
HIT_OR_HEAL = Shape(Change, amount=whole(0, limits.NUMBER), on=_named(player_will_do=True))
CHANGE = Shape(Change, amount=whole(), on=_named())
DESTROY = Shape(Destroy, on=_named())
PLAY_ZONE = Shape(PlayZone, player=Text(), cards=Many(Part(_SEEN), least=0))
GRAVEYARD = Shape(Graveyard, player=Text(), cards=Many(Text(), least=0))
