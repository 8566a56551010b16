"""The verbs of collectors."""

from collections.abc import Sequence
from typing import Any

from replayer.engine.moves import AMOUNT, CARDS, CARDS_OR_NONE, COUNT, NOTHING, Verb
from replayer.engine.state import Setup
from replayer.games.collectors import auction, effects, overflow, rules
from replayer.games.collectors.table import Table
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, fold
from replayer.text.tokens import items, masked, split

_LIST = "CARD, ..."

_VERBS: tuple[Verb[Table, Any], ...] = (
    Verb(
        "play",
        CARDS,
        rules.play,
        _LIST,
        "from the hand; its art is one group",
        "play Funding x3",
        own_turn=True,
    ),
    Verb(
        "buy",
        CARDS,
        rules.buy,
        _LIST,
        "from the row; `buy A / B` also turns up B",
        "buy Patron",
        own_turn=True,
    ),
    Verb(
        "row",
        CARDS,
        auction.turn_up,
        _LIST,
        "cards turned up into the row",
        "row Grant, Pieta",
        of_play=False,
    ),
    Verb("discard", CARDS, rules.discard, _LIST, "art, under art_discard", "discard Poppies", own_turn=True),
    Verb(
        "hand",
        CARDS_OR_NONE,
        rules.show_hand,
        _LIST,
        "the whole hand, shown",
        "hand Funding x3",
        own_turn=True,
    ),
    Verb("effect draw", COUNT, effects.draw, "N", "an action draws cards", "effect draw 2"),
    Verb("effect value", AMOUNT, effects.value, "N", "an action gives value", "effect value 1"),
    Verb("effect prestige", AMOUNT, effects.prestige, "N", "an action gives prestige", "effect prestige 2"),
    Verb("effect hinder", COUNT, effects.hinder, "N", "the opponent refills to fewer", "effect hinder 1"),
    Verb("effect discard", CARDS, effects.discard, _LIST, "hand to discard pile", "effect discard Funding"),
    Verb("effect fetch", CARDS, effects.fetch, _LIST, "discard pile to hand", "effect fetch Patron"),
    Verb("effect shuffle", NOTHING, effects.shuffle, "", "discard pile into deck", "effect shuffle"),
    Verb("effect remove", CARDS, effects.remove, _LIST, "out of the row and the game", "effect remove Grant"),
    Verb(
        "sync row", CARDS_OR_NONE, auction.sync_row, _LIST, "adopts the row", "sync row Grant", of_play=False
    ),
)
VERBS = tuple(map(overflow.guarded, _VERBS))


def expand(words: str, setup: Setup) -> Sequence[str]:
    """`buy Patron / Haystacks` is the buy and its `row`; so is each pair in `buy A / B, C / D`."""
    verb, _, cards = words.partition(" ")
    if fold(verb) != "buy" or "/" not in masked(cards):
        return (words,)
    slashed = [item for item in items(cards) if "/" in masked(item)]
    if all(setup.cards.whole(setup.cards.copies(item)[1]) for item in slashed):
        return (words,)
    slash = " / " if " / " in masked(cards) else "/"
    whole = split(cards, slash)
    one_pair = len(whole) == 2 and _copies(whole[0], setup) >= _copies(whole[1], setup)
    pairs = [whole] if one_pair else [split(item, slash) for item in items(cards)]
    if any(len(pair) > 2 or not all(pair) for pair in pairs):
        raise Unreadable("Write `buy CARD / REPLACEMENT`, with a card on each side of the slash.")
    if len(pairs[-1]) == 1:
        raise Unreadable(
            f"Was {cited(pairs[-1][0])} bought, or turned up? Give it a `buy` or a `row` of its own."
        )
    return [f"{verb} {names}" for pair in pairs for verb, names in zip(("buy", "row"), pair, strict=False)]


def _copies(cards: str, setup: Setup) -> int:
    return sum(setup.cards.copies(item)[0] for item in items(cards))
