"""The designer's own words, which may collide with the notation's: quotes keep them apart."""

import re

from replayer.engine.shared_verbs import SHARED_VERBS
from replayer.entry.split_line import AMENDING_VERBS
from replayer.text.spelling import fold
from replayer.text.tokens import quote, write_name

SHARED = "shared"
_RESERVED = frozenset((*AMENDING_VERBS, *(verb.name.split()[0] for verb in SHARED_VERBS)))
_LIKE_A_CHANGE = re.compile(r"[-+–—] ?[0-9½]")


def is_reserved(words: str) -> bool:
    return fold(words).partition(" ")[0] in _RESERVED


def write_word(name: str) -> str:
    """A card, zone, counter, verb or player, in quotes wherever it could be read as something else."""
    if is_reserved(name) or _LIKE_A_CHANGE.search(name) or SHARED in fold(name).split():
        return quote(name)
    return write_name(name)
