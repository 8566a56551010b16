"""The verbs of freeform, and how a line with no listed verb is told apart."""

from contextlib import suppress
from typing import Any

from replayer.engine.moves import Syntax, Verb
from replayer.engine.state import Setup
from replayer.games.freeform import arguments, card_syntax, counter_syntax, effects, rules
from replayer.games.freeform.table import Table
from replayer.kit.card_effects import TypedEffect
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, fold
from replayer.text.tokens import split_player

CHANGE: Verb[Table, arguments.Change] = Verb(
    "counter",
    Syntax(arguments.CHANGE, counter_syntax.read_change, counter_syntax.write_change),
    rules.change,
    "[NAME] COUNTER +N, -N or = N",
    "changes a counter of the mover, or of a player, a team, `all` or `shared`",
    "points +2",
    own_turn=True,
    silent=True,
)
ACT: Verb[Table, arguments.Act] = Verb(
    "act",
    Syntax(arguments.ACT, card_syntax.read_act, card_syntax.write_act),
    rules.act,
    "VERB [CARD, ...] [from NAME's ZONE] [to [shared] ZONE]",
    "any other first word is a verb of your own",
    "recruit Mule to board",
    own_turn=True,
    silent=True,
)
EFFECT_MOVE: Verb[Table, arguments.Act] = Verb(
    "effect move",
    Syntax(
        arguments.ACT, card_syntax.read_effect_move, lambda it: card_syntax.write_act(it).partition(" ")[2]
    ),
    TypedEffect(rules.effect_move),
    "CARD, ... from ZONE to ZONE",
    "what a card's text did, in anyone's turn",
    "effect move Mule from Ben's board to out",
)
EFFECT_COUNTER: Verb[Table, arguments.CounterEffect] = Verb(
    "effect counter",
    Syntax(arguments.COUNTER_EFFECT, effects.read_effect, effects.write_effect),
    TypedEffect(effects.apply_effect),
    "effect COUNTER +N [on NAME] [until end of turn]",
    "what a card's text did to a counter",
    "effect points +2 on Ben",
    silent=True,
)
SYNC: Verb[Table, arguments.Sync] = Verb(
    "sync",
    Syntax(arguments.SYNC, card_syntax.read_sync, card_syntax.write_sync),
    rules.sync,
    "ZONE NAME CARD, ... or COUNTER NAME N, ...",
    "adopts a zone or a counter",
    "sync board Ana Mule",
    of_play=False,
)
VERBS: tuple[Verb[Table, Any], ...] = (CHANGE, ACT, EFFECT_MOVE, EFFECT_COUNTER, SYNC)

_CALLS = ("score", "result", "adjust", "winner", "concede")


def read_unlisted(words: str, setup: Setup) -> tuple[Verb[Table, Any], Any]:
    if change := counter_syntax.find_change(words, setup):
        return CHANGE, change
    if effect := effects.find_effect(words, setup):
        return EFFECT_COUNTER, effect
    if (card := setup.cards.whole(words)) and not words.startswith('"'):
        return ACT, arguments.Act("play", (card.name,))
    player, rest = split_player(words, setup.players)
    if player and words.startswith('"') and not counter_syntax.looks_like_change(rest, setup):
        player, rest = None, words
    if counter_syntax.looks_like_change(rest, setup) and not _names_listed_cards(words, setup):
        return CHANGE, counter_syntax.read_change(words, setup)
    if player:
        raise Unreadable(f"A player's name takes a colon: `{player}: {rest or 'MOVE'}`.")
    _refuse_mistyped_call(words, setup)
    return ACT, card_syntax.read_act(words, setup)


def _names_listed_cards(words: str, setup: Setup) -> bool:
    """`equip Sword +1` is no counter where that card exists."""
    with suppress(Unreadable):
        cards = card_syntax.read_act(words, setup).cards
        signed = [name for name in cards if counter_syntax.looks_like_change(f"_ {name}", setup)]
        return bool(signed) and all(map(setup.cards.get, cards))
    return False


def _refuse_mistyped_call(words: str, setup: Setup) -> None:
    """`scroe Ben 2` would pass as a verb with a card, and the call would go unchecked."""
    typed, _, rest = words.partition(" ")
    if typed.startswith('"') or not split_player(rest, setup.players)[0]:
        return
    from difflib import get_close_matches

    for call in get_close_matches(fold(typed), _CALLS, cutoff=0.8):
        try:
            setup.game.verbs_by_word[call].syntax.read(rest, setup)
        except Unreadable:
            continue
        raise Unreadable(f"Did you mean `{call}`? If {cited(typed)} is a verb of your own, put it in quotes.")
