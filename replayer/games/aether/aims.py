"""What a card's columns and cells say of it: what it aims at, and what is left to its text."""

from typing import NamedTuple

from replayer.engine.moves import Move
from replayer.engine.state import Setup
from replayer.games.aether.columns import is_rechargeable
from replayer.games.aether.table import PLAY
from replayer.kit.card_effects import WHEN_PLAYED, aimed_effects, read_effect, why_only_text
from replayer.kit.targets import CARDS, Named
from replayer.text.errors import Unreadable
from replayer.text.tokens import write_name
from schemas.header import Card


class Aim(NamedTuple):
    """A card that could hit a player always has a target. Any other may find none."""

    players: bool = False
    cards: str = ""
    """Their type, or `card` for any."""
    zone: str = PLAY.name


NO_AIM = Aim()
_AT_ANYTHING_ALIVE = Aim(True, "monster")


def aim_when_used(card: Card, setup: Setup) -> Aim:
    if card.printed.get("damage") or card.printed.get("heal"):
        return _AT_ANYTHING_ALIVE
    if not (lines := aimed_effects(card, setup)):
        return NO_AIM
    at_a_card = _read(lines, write_name(card.name), setup)
    any_card = all(move.verb.name in ("effect destroy", "effect move") for move in at_a_card)
    zones = (move.args.source.zone for move in at_a_card if move.verb.name == "effect move")
    kind = (CARDS if any_card else "monster") if at_a_card else ""
    return Aim(bool(_read(lines, setup.players[0], setup)), kind, next(zones, PLAY.name))


def aim_when_played(card: Card, setup: Setup) -> Aim:
    return NO_AIM if is_rechargeable(card) else aim_when_used(card, setup)


def _read(lines: list[str], target: str, setup: Setup) -> list[Move]:
    try:
        return [read_effect(line, target, setup) for line in lines]
    except Unreadable:
        return []


def check_aim(verb: str, name: str, targets: tuple[Named, ...], setup: Setup) -> None:
    """A card that the list leaves to its text may name a target, and typed effects say what it did."""
    card = setup.cards.or_blank(name)
    aim = aim_when_used(card, setup)
    if verb == "play" and is_rechargeable(card):
        if targets:
            raise Unreadable(f"{name} takes its target when it is used: `play` it, then `use` it.")
    elif aim.players and not targets:
        raise Unreadable(f"{name} needs a target: `{verb} {write_name(name)} on TARGET`.")
    elif targets and aim == NO_AIM and not (is_left_to_text(card, setup) or card.unsettled):
        raise Unreadable(f"{name} takes no target. Log what its text did with `effect`.")


def is_left_to_text(card: Card, setup: Setup) -> bool:
    written = card.printed.get
    if written("damage") or written("heal") or written("draw"):
        return False
    if cell := written(WHEN_PLAYED):
        return bool(why_only_text(cell, setup))
    return bool(card.type == "spell" or written("text") or written("rechargeable"))
