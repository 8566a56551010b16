"""The columns of an Aether World card list, and what they make of a card."""

from replayer.engine.columns import NAME, TEXT, Column, type_column
from schemas.header import Card

_MONSTER = ("monster",)

COLUMNS = (
    NAME,
    type_column("crystal", "spell", "monster"),
    Column(
        "subtype",
        "word",
        "a spell is temporary unless this says permanent",
        ("sub type", "spell type"),
        ("temporary", "permanent"),
    ),
    Column("element", "word", "earth, water, air, fire or aether; shown only", ("elem", "attribute")),
    Column("attack", "number", "a monster's attack", ("atk", "att", "power", "sword"), needed_by=_MONSTER),
    Column("defense", "number", "a monster's defense", ("def", "deffense", "shield"), needed_by=_MONSTER),
    Column("hp", "number", "a monster's HP", ("health", "hit points", "life", "heart"), needed_by=_MONSTER),
    Column("rechargeable", "flag", "yes: it can be used, once for each charge", ("recharge", "recharges")),
    Column("damage", "count", "damage to a target, when played or used", ("dmg",)),
    Column("heal", "count", "HP or life to a target, when played or used", ("healing", "heals")),
    Column("draw", "count", "cards drawn, when played or used", ("draws", "cards drawn")),
    TEXT,
)


def is_rechargeable(card: Card) -> bool:
    return card.printed.get("rechargeable") is True


def stays_in_play(card: Card) -> bool:
    return card.type != "spell" or card.printed.get("subtype") == "permanent"


def aims_when_used(card: Card) -> bool:
    return bool(card.printed.get("damage") or card.printed.get("heal"))


def aims_when_played(card: Card) -> bool:
    return aims_when_used(card) and not is_rechargeable(card)
