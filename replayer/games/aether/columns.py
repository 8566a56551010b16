"""The columns of an Aether World card list, and what they make of a card."""

from replayer.engine.columns import NAME, TEXT, Column, type_column, why_held_up
from replayer.engine.step import Step
from replayer.kit.instances import Copy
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
    Column("cost", "count", "the crystals that it takes, under the option `costs`", ("crystal cost",)),
    Column(
        "attacks", "count", "a monster's attacks a turn, if not 1", ("attacks a turn", "attacks per turn")
    ),
    Column(
        "past_defenders",
        "flag",
        "yes: it may attack past defenders",
        ("attacks past defenders", "may attack past defenders", "evasive", "unblockable"),
    ),
    TEXT,
)
_RULED_BY = tuple(column.key for column in COLUMNS if column.key != "cost")


def is_rechargeable(card: Card) -> bool:
    return card.printed.get("rechargeable") is True


def stays_in_play(card: Card) -> bool:
    return card.type != "spell" or card.printed.get("subtype") == "permanent"


def is_monster(card: Card) -> bool:
    return card.type == "monster"


def passes_defenders(card: Card) -> bool:
    return card.printed.get("past_defenders") is True


def hp_left(copy: Copy, card: Card) -> int:
    return copy.value(card, "hp") - copy.counter("damage")


def why_unplayable(card: Card, *more: str) -> str:
    """Why a card with an `X`, a blank or an unknown type can't be played yet."""
    return why_held_up(card, *_RULED_BY, *more) if card.unsettled else ""


def check_settled(card: Card, step: Step) -> None:
    if why := why_unplayable(card):
        step.ambiguous(why)
