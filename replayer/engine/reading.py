"""Which verb the words of one move are, and what its arguments are."""

from typing import Any

from replayer.engine.game import Game
from replayer.engine.moves import Verb
from replayer.engine.shared_verbs import AMENDING_VERBS, CARD, FREE_WORDS, NOTE, RATE, RATING, read_seating
from replayer.engine.state import Setup
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, did_you_mean, fold, listed, without_full_stop
from replayer.text.tokens import find_player


def text_verb(word: str, rest: str, setup: Setup) -> Verb[Any, Any] | None:
    """The verb, if this opens one whose TEXT is all the rest of the line, as it was typed."""
    verb = setup.game.verbs_by_word.get(fold(word))
    return verb if verb is NOTE or (verb is RATE and RATING.fullmatch(rest.strip())) else None


def unstopped(words: str, setup: Setup) -> str:
    """Without the full stop at its end, unless that ends a card's name. `card` drops its own."""
    short = without_full_stop(words)
    if short == words or setup.game.verbs_by_word.get(fold(words.partition(" ")[0])) is CARD:
        return words
    ends_a_name = any(f" {fold(words)}".endswith(f" {fold(card.name)}") for card in setup.cards)
    return words if ends_a_name else short


def read_words(words: str, setup: Setup) -> tuple[Verb[Any, Any], Any]:
    game: Game[Any] = setup.game
    verbs = game.verbs_by_word
    parts = words.split(" ")
    for length in (3, 2, 1):
        if verb := verbs.get(fold(" ".join(parts[:length]))):
            try:
                return verb, verb.syntax.read(" ".join(parts[length:]), setup)
            except Unreadable as error:
                is_free = verb in FREE_WORDS and not "".join(parts[length:]).isdecimal()
                if is_free and (other := game.read_other(words, setup)):
                    return other
                if len(parts) > length:
                    raise
                raise Unreadable(f"{error} For example: `{verb.example}`.") from None
    first = fold(parts[0])
    if other := read_seating(words, setup):
        return other
    names = dict.fromkeys(verb.name for verb in verbs.values())
    seconds = [name.partition(" ")[2] for name in names if name.startswith(f"{first} ")]
    if (not seconds or not game.refereed) and (other := game.read_other(words, setup)):
        return other
    if seconds:
        raise Unreadable(f"`{first}` goes on with {listed(seconds, 'or')}.")
    if find_player(parts[0], setup.players):
        raise Unreadable(f"A player's name takes a colon: `{parts[0]}: {' '.join(parts[1:])}`.")
    known = dict.fromkeys(word.split()[0] for word in verbs)
    advice = did_you_mean(first, (*known, *AMENDING_VERBS)) or f" The verbs are {listed(known, most=30)}."
    raise Unreadable(f"{cited(parts[0] or words)} is no verb of {game.name}.{advice}")
