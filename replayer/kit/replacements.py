"""`buy Patron / Pieta`: a card that is taken from a row, and the one that turns up in its place."""

from collections.abc import Mapping, Sequence

from replayer.engine.state import Setup
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, fold
from replayer.text.tokens import items, masked, split


def with_replacements(words: str, setup: Setup, zone_of_verb: Mapping[str, str]) -> Sequence[str]:
    """With `{"buy": "row"}`, `buy A / B` is `buy A` and `row B`; so is each pair in `buy A / B, C / D`."""
    typed, _, cards = words.partition(" ")
    if (verb := fold(typed)) not in zone_of_verb or "/" not in masked(cards):
        return (words,)
    slashed = [item for item in items(cards) if "/" in masked(item)]
    if all(setup.cards.whole(setup.cards.copies(item)[1]) for item in slashed):
        return (words,)
    slash = " / " if " / " in masked(cards) else "/"
    whole = split(cards, slash)
    one_pair = len(whole) == 2 and _copies(whole[0], setup) >= _copies(whole[1], setup)
    pairs = [whole] if one_pair else [split(item, slash) for item in items(cards)]
    zone = zone_of_verb[verb]
    if any(len(pair) > 2 or not all(pair) for pair in pairs):
        raise Unreadable(f"Write `{verb} CARD / REPLACEMENT`, with a card on each side of the slash.")
    if len(pairs[-1]) == 1:
        raise Unreadable(
            f"Was {cited(pairs[-1][0])} taken, or turned up? Give it a `{verb}` or a `{zone}` of its own."
        )
    return [f"{word} {names}" for pair in pairs for word, names in zip((verb, zone), pair, strict=False)]


def _copies(cards: str, setup: Setup) -> int:
    return sum(setup.cards.copies(item)[0] for item in items(cards))
