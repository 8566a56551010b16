"""The verbs of Aether World, each with its pattern."""

from dataclasses import replace
from functools import partial
from typing import Any

from replayer.engine.moves import Maker, Verb
from replayer.engine.state import Setup
from replayer.games.aether import combat, effects, gaps, rules, transfers, turns
from replayer.games.aether.aims import check_aim
from replayer.games.aether.table import DECK, GRAVEYARD, HAND, ZONES, Table
from replayer.kit import terms
from replayer.kit.card_effects import effect_verb
from replayer.kit.grammar import either, pattern, verb
from replayer.kit.targets import AIMED_AT, CARD_TARGETS, COPY, MOVED, TARGET, TARGETS, Named, as_they_lie
from replayer.kit.terms import Term, several
from replayer.kit.zone_verbs import move_verb, sync_verb
from replayer.text.errors import Unreadable
from replayer.text.spelling import fold
from replayer.text.tokens import items, masked
from schemas.moves import Amount, Cards, Player


def _read_attacker(text: str, setup: Setup) -> Named:
    try:
        return COPY.read(text, setup)
    except Unreadable:
        if len(items(text)) > 1 or setup.cards.copies(text)[0] > 1:
            raise Unreadable("Each attack is a move of its own: `attack CARD; attack CARD`.") from None
        if " on " in masked(text).lower():
            raise Unreadable("An attack names its defender after `vs`: `attack CARD vs CARD`.") from None
        raise


def _read_attacked(text: str, setup: Setup) -> Named | None:
    named = None if fold(text) == "life" else TARGET.read(text, setup)
    if named and (named.every or named.this):
        raise Unreadable("An attack goes into one monster, or at life.")
    return named


_MONSTER = COPY.called("MONSTER")
_ATTACK = pattern(
    "{attacker} [vs|vs.|v|v.|versus {vs}]",
    combat.Attack,
    attacker=replace(_MONSTER, read=_read_attacker),
    vs=Term[Any]("MONSTER", _read_attacked, TARGET.write, TARGET.field, COPY.choices, likely=False),
)
_AIMED = pattern("{card} [on {on}]", rules.Aimed, card=terms.CARD, on=AIMED_AT).checked(
    lambda it, setup: check_aim("play", it.card, it.on, setup)
)
_USED = pattern("{used} [on {on}]", rules.Use, used=COPY, on=AIMED_AT).checked(
    lambda it, setup: check_aim("use", it.used.card, it.on, setup)
)
_HIT = pattern("{amount} on|to {on}", effects.Change, amount=terms.number(0), on=TARGETS)
_CHANGE = pattern(
    "{amount} on|to {on} [{passing}]",
    effects.Change,
    amount=terms.number(signed=True),
    on=CARD_TARGETS.called("MONSTER"),
    passing="until end of turn",
)
_SEEN = as_they_lie(
    gaps.Seen, hp=terms.number(1), attack=terms.NUMBER, defense=terms.NUMBER, charged=terms.YES_OR_NO
)


_PLAYED = pattern("{cards}", Cards, cards=several(_AIMED))
_DEFENDERS = pattern("{defenders}", combat.Defenders, defenders=several(_MONSTER, none=True))
_USES = replace(
    either(_USED, pattern("{uses}", rules.Uses, uses=several(_USED))), shown=f"{_USED.shown}, ..."
)
_COUNT = pattern("{amount}", Amount, amount=terms.COUNT)
_DESTROYED = pattern("{on}", effects.Destroy, on=CARD_TARGETS)
_LOSER = pattern("{player}", Player, player=terms.PLAYER)
_CHANGED = {"attack": "+2 on Imp until end of turn", "defense": "-1 on Imp", "hp": "+1 on all my monsters"}

PLAY_CARDS = verb(
    "play",
    _PLAYED,
    rules.play,
    "a crystal, spell or monster from the hand",
    "Spark on Ben",
    aliases=("cast", "summon"),
)
DEFEND = verb(
    "defend", _DEFENDERS, combat.defend, "the opponent's defenders, or none", "Drake", by=Maker.ANYONE
)
ATTACK = verb("attack", _ATTACK, combat.attack, "into a declared defender, or at life", "Imp vs Drake")
HITS = (
    effect_verb("damage", _HIT, effects.damage, "ignores defense", "2 on Ben"),
    effect_verb("heal", _HIT, effects.heal, "gives HP or life", "1 on me"),
)
CHANGES = tuple(
    effect_verb(column, _CHANGE, partial(effects.change, column), f"changes its {column}", example)
    for column, example in _CHANGED.items()
)
DESTROY = effect_verb("destroy", _DESTROYED, effects.destroy, "to the graveyard", "Ben's Drake")
DECKOUT = verb("deckout", _LOSER, turns.deckout, "had to draw from an empty deck", "Ben", by=Maker.TABLE)

VERBS: tuple[Verb[Table, Any], ...] = (
    PLAY_CARDS,
    DEFEND,
    ATTACK,
    verb("use", _USES, rules.use, "spends a charge, in either turn", "Storm Rod on Ben", by=Maker.EITHER),
    *HITS,
    effect_verb("draw", _COUNT, effects.draw, "draws cards", "1"),
    DESTROY,
    *CHANGES,
    move_verb(
        ZONES,
        transfers.move,
        "Imp from out to play",
        cards=several(MOVED),
        owned=transfers.with_owners,
        undoable=True,
    ),
    DECKOUT,
    # Not the kit's, which stacks equal cards: here their order gives them their numbers.
    verb(
        "sync play",
        pattern("{player} {cards}", gaps.PlayZone, player=terms.PLAYER, cards=_SEEN),
        gaps.sync_play,
        "adopts a play zone",
        "Ben Drake hp=3, Air Crystal x2",
        by=Maker.TABLE,
    ),
    sync_verb(GRAVEYARD, gaps.sync_pile, "Ana Imp, Spark x2"),
    sync_verb(HAND, gaps.sync_pile, "Ben ? x4"),
    sync_verb(DECK, gaps.sync_pile, "Ben ? x31"),
)
