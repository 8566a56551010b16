"""The designer's own words, which may collide with the notation's: quotes keep them apart."""

import re

from replayer.engine.shared_verbs import AMENDING_VERBS, FREE_WORDS, SHARED_VERBS
from replayer.text.spelling import fold
from replayer.text.tokens import DASHES, quote, write_name

SHARED = "shared"
_RESERVED = {*AMENDING_VERBS, *(verb.name.split()[0] for verb in SHARED_VERBS if verb not in FREE_WORDS)}
_LIKE_NOTATION = re.compile(rf"[+{DASHES}] ?[0-9½]|\b(?:{SHARED}|from|joins)\b")


def is_reserved(words: str) -> bool:
    return fold(words).partition(" ")[0] in _RESERVED


def write_word(name: str) -> str:
    """A card, zone, counter, verb or player, in quotes wherever it could be read as something else."""
    return quote(name) if is_reserved(name) or _LIKE_NOTATION.search(fold(name)) else write_name(name)
