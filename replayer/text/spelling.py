"""What counts as the same word, and how lists of words read in a sentence."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

# Same length in and out, so that a place in the plain text is that place in the typed one.
_PLAIN = str.maketrans("“”„‟«»‘’‚‛−", '""""""\'\'\'\'-')
_INVISIBLE = re.compile("[\u00ad\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u2064\u2066-\u2069\ufeff]")
_JOINERS = re.compile("[\u200c\u200d]")
_ACCENTS = re.compile("[\u0300-\u036f]")
_STROKED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})
_AMERICAN = (("colour", "color"), ("defence", "defense"), ("offence", "offense"))


def visible(text: str) -> str:
    return _INVISIBLE.sub("", text)


def without_joiners(text: str) -> str:
    """U+200C and U+200D are part of a name's spelling, as in Persian, but never tell two names apart."""
    return text if text.isascii() else _JOINERS.sub("", text)


def without_full_stop(text: str) -> str:
    """A phone ends a line with one. An ellipsis stays."""
    return text[:-1].rstrip() if text.endswith((".", "。")) and not text.endswith("..") else text


def straight(text: str) -> str:
    return text.translate(_PLAIN)


def tidy(text: str) -> str:
    """Straight quotes and single spaces; letter case, accents and joiners stay."""
    if text.isascii():
        return " ".join(text.split())
    return " ".join(unicodedata.normalize("NFC", straight(visible(text))).split())


@lru_cache(maxsize=16_384)
def fold(text: str) -> str:
    """The form in which two spellings of one word are equal."""
    folded = tidy(without_joiners(text)).casefold()
    if not folded.isascii():
        folded = _ACCENTS.sub("", unicodedata.normalize("NFKD", folded)).translate(_STROKED)
    for british, american in _AMERICAN:
        folded = folded.replace(british, american)
    return folded


@lru_cache(maxsize=1_024)
def as_key(text: str) -> str:
    """`Art Discard` and `art-discard` are the key `art_discard`."""
    return re.sub(r"[ -]+", "_", fold(text))


def start_the_first(starts: Sequence[str], words: Sequence[str]) -> bool:
    """Whether they shorten the leading words of a name, as `wat lil` does Water Lilies."""
    return len(starts) <= len(words) and all(map(str.startswith, words, starts))


def start_any(starts: Sequence[str], words: Sequence[str]) -> bool:
    """Whether they shorten any of its words, in their order, as `golem` does Stone Golem."""
    rest = iter(words)
    return all(any(word.startswith(start) for word in rest) for start in starts)


def nearest(word: str, known: Iterable[str], most: int = 3) -> list[str]:
    from difflib import get_close_matches

    spelled = {fold(name): name for name in known}
    return [spelled[name] for name in get_close_matches(fold(word)[:80], spelled, most)]


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence to append to a refusal, or nothing where no name is near."""
    near = nearest(word, known)
    return f" Did you mean {listed(near, 'or')}?" if near else ""


def listed(words: Iterable[str], joiner: str = "and", most: int = 12) -> str:
    items = list(words)
    if len(items) > most:
        items[most - 1 :] = [f"{len(items) - most + 1} more"]
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}" if len(items) > 1 else "".join(items)


def as_sentence(words: str, names: Iterable[str]) -> str:
    """With a capital, unless it opens with one of the names, which keep their spelling."""
    return words if words.startswith(tuple(f"{name} " for name in names)) else words[:1].upper() + words[1:]


def plural(count: int, noun: str, nouns: str = "") -> str:
    return f"{count:,} {noun if count == 1 else nouns or noun + 's'}"


def numbered(noun: str, numbers: Iterable[int]) -> str:
    """`move 3`, or `moves 3 and 7`. A number that is repeated is told once."""
    unique = [str(number) for number in dict.fromkeys(numbers)]
    return f"{noun}s {listed(unique)}" if len(unique) > 1 else f"{noun} {listed(unique)}"


def cited(text: str) -> str:
    """What someone typed, short enough to repeat in a message."""
    return f'"{text if len(text) <= 60 else text[:57] + "..."}"'
