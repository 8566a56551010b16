"""The verbs of Aether World."""

from collections.abc import Callable
from typing import Any

from replayer.engine.moves import COUNT, PLAYER, Syntax, Verb
from replayer.engine.step import Step
from replayer.games.aether import combat, decks, effects, gaps, rules, syntax
from replayer.games.aether.table import Table


def _effect(
    name: str,
    words: Syntax[Any],
    rule: Callable[[Table, Any, Step], Table],
    usage: str,
    about: str,
    example: str,
) -> Verb[Table, Any]:
    return Verb(f"effect {name}", words, rule, usage, about, f"effect {name} {example}")


VERBS: tuple[Verb[Table, Any], ...] = (
    Verb(
        "play",
        syntax.PLAYS,
        rules.play,
        "CARD [on TARGET], ...",
        "a crystal, spell or monster from the hand",
        "play Spark on Ben",
        aliases=("cast", "summon"),
        own_turn=True,
    ),
    Verb(
        "defend",
        syntax.DEFENDERS,
        combat.defend,
        "MONSTER, ...",
        "the opponent's defenders, or none",
        "defend Drake",
    ),
    Verb(
        "attack",
        syntax.ATTACK,
        combat.attack,
        "MONSTER [vs MONSTER]",
        "into a declared defender, or at life",
        "attack Imp vs Drake",
        own_turn=True,
    ),
    Verb(
        "use",
        syntax.USE,
        rules.use,
        "CARD [on TARGET]",
        "spends a charge, in either turn",
        "use Storm Rod on Ben",
        interrupts=True,
    ),
    _effect("damage", syntax.HIT_OR_HEAL, effects.damage, "N on TARGET", "ignores defense", "2 on Ben"),
    _effect("heal", syntax.HIT_OR_HEAL, effects.heal, "N on TARGET", "gives HP or life", "1 on Ana"),
    _effect("draw", COUNT, effects.draw, "N", "draws cards", "1"),
    _effect("destroy", syntax.DESTROY, effects.destroy, "CARD", "to the graveyard", "Ben's Drake"),
    _effect("attack", syntax.CHANGE, effects.attack, "+N on MONSTER", "a lasting change", "+1 on Imp"),
    _effect("defense", syntax.CHANGE, effects.defense, "+N on MONSTER", "a lasting change", "-1 on Imp"),
    Verb(
        "deckout",
        PLAYER,
        decks.deckout,
        "NAME",
        "had to draw from an empty deck",
        "deckout Ben",
        of_play=False,
    ),
    Verb(
        "sync play",
        syntax.PLAY_ZONE,
        gaps.play_zone,
        "NAME CARD [hp=N attack=N defense=N charged=no], ...",
        "adopts a play zone",
        "sync play Ben Drake hp=3, Air Crystal x2",
        of_play=False,
    ),
    Verb(
        "sync graveyard",
        syntax.GRAVEYARD,
        gaps.graveyard,
        "NAME CARD, ...",
        "adopts a graveyard",
        "sync graveyard Ana Imp, Spark x2",
        of_play=False,
    ),
)
