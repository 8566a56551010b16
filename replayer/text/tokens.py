"""The small words of the notation: quotes, lists, copies, numbers and players."""

import re
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import groupby

from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, fold, listed, tidy, without_full_stop, without_joiners
from schemas import limits
from schemas.fields import Points
from schemas.header import Printed

_QUOTED = re.compile(r'"(?:[^"]|"")*"')
DASHES = "‐‑‒–—―−﹘﹣－-"
"""Each reads as a minus. The hyphen is last, so that they can end a class in a pattern."""

_NUMBER = re.compile(rf"([+{DASHES}]?) ?([0-9]*)(?:[.,]([0-9]+)| ?(½)| (1/2))?")
_COPIES_FIRST = re.compile(r"([0-9]+)(?: ?[x×] | |×)(.+)", re.IGNORECASE)
_COPIES_LAST = re.compile(r'(.+?)(?: x|(?<=["?])x| ?×) ?([0-9]+)', re.IGNORECASE)
_NEEDS_QUOTES = re.compile(
    r"""[,;"/:!=?#×]|^[@+-]|^[0-9]++(?![^\W_xX])|[ ]x[ ]?[0-9]+$|'s[ ]|^(?:none|life)$|\.$"""
    r"|(?:^|[ ])(?:vs|v|on|to|because)\.?(?:[ ]|$)",
    re.IGNORECASE,
)
_NOT_IN_A_NAME = re.compile(r'[:;,"]|(?:^| )#(?![0-9])|!(?: |$)|^@')
_YES = ("on", "yes", "true", "y", "1")
_NO = ("off", "no", "false", "n", "0")


def masked(text: str) -> str:
    """The text with all that is in quotes blanked out, to search for separators in."""
    return _QUOTED.sub(lambda found: "_" * len(found[0]), text) if '"' in text else text


def split(text: str, separator: str, most: int = 0) -> list[str]:
    """Cut at a pattern, in any letter case, wherever it stands outside quotes."""
    parts: list[str] = []
    start = 0
    for found in re.finditer(separator, masked(text), re.IGNORECASE):
        parts.append(text[start : found.start()].strip())
        start = found.end()
        if len(parts) == most:
            break
    return [*parts, text[start:].strip()]


def items(text: str) -> list[str]:
    return [item for item in split(text, ",") if item]


def is_quoted(text: str) -> bool:
    return _QUOTED.fullmatch(text) is not None


def unquote(text: str) -> str:
    return text[1:-1].replace('""', '"').strip() if is_quoted(text) else text


def quote(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


@lru_cache(maxsize=4096)
def write_name(name: str) -> str:
    """In quotes wherever a part of it could be read as notation."""
    return quote(name) if _NEEDS_QUOTES.search(name) else name


def read_points(text: str) -> Points:
    """A whole number or a half: 6, 6.5, 6,5 or 6½."""
    found = _NUMBER.fullmatch(without_joiners(text).strip())
    if not found or not any(found.groups()[1:]):
        raise Unreadable(f"{cited(text)} is not a number." if text.strip() else "A number is missing.")
    sign, digits, decimals = found[1], found[2].lstrip("0"), found[3] or ""
    if len(digits) > len(str(limits.NUMBER)):
        raise Unreadable(f"{cited(text)} is past the limit: numbers have at most six digits.")
    if len(decimals) == 3 and digits:
        raise Unreadable(f"{cited(text)} could be thousands or decimals. Write it without the separator.")
    if decimals.rstrip("0") not in ("", "5"):
        raise Unreadable(f"{cited(text)} is neither a whole number nor a half.")
    size: Points = int(digits or 0)
    if decimals.rstrip("0") or found[4] or found[5]:
        size += Fraction(1, 2)
    return size if sign in ("", "+") else -size


def read_whole(text: str, least: int = -limits.NUMBER) -> int:
    number = read_points(text)
    if not isinstance(number, int):
        raise Unreadable(f"{cited(text)} is not a whole number.")
    if number < least:
        raise Unreadable(f"{cited(text)} is too small: it must be {least} or more.")
    return number


def read_count(text: str, least: int = 0) -> int:
    count = read_whole(text, least)
    if count > limits.COUNT:
        raise Unreadable(f"{count:,} is past the limit of {limits.COUNT:,} for a count or a draw.")
    return count


def read_yes_no(text: str) -> bool:
    if fold(text) not in _YES + _NO:
        raise Unreadable(f"{cited(text)} is neither on nor off (yes, no, true and false work too).")
    return fold(text) in _YES


def write_printed(value: Printed) -> str:
    """What a card's column holds: a number, a word, or yes or no."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value)


def write_points(points: Points) -> str:
    """As it is typed and exported: 6.5."""
    return str(as_json(points))


def show_points(points: Points) -> str:
    """As it is narrated: 6½."""
    if points == int(points):
        return str(int(points))
    return f"{'-' if points < 0 else ''}{abs(int(points)) or ''}½"


def as_json(points: Points) -> int | float:
    return int(points) if points == int(points) else float(points)


def split_copies(item: str) -> tuple[int, str]:
    """`Funding x3`, `3 Funding` and `3x Funding` are three of Funding."""
    if found := _COPIES_LAST.fullmatch(item):
        return read_count(found[2], least=1), found[1].strip()
    if found := _COPIES_FIRST.fullmatch(item):
        return read_count(found[1], least=1), found[2].strip()
    return 1, item


def check_move_size(cards: int) -> None:
    if cards > limits.CARDS_IN_A_MOVE:
        raise Unreadable(f"{cards:,} cards are past the limit of {limits.CARDS_IN_A_MOVE} in one move.")


def write_copies(names: Iterable[str], write: Callable[[str], str] = write_name) -> str:
    runs = ((write(name), len(list(run))) for name, run in groupby(names))
    return ", ".join(name if copies == 1 else f"{name} x{copies}" for name, copies in runs)


def check_name(name: str, whose: str = "a player's") -> None:
    if _NOT_IN_A_NAME.search(name) or not fold(name) or name != tidy(name):
        raise Unreadable(f"{cited(name)} can't be {whose} name: leave out : ; , \" ! @ # and extra spaces.")


def read_names(text: str, whole: Sequence[str] = ()) -> list[str]:
    """`Ana, Ben and Cy`. One of the `whole` names is not cut at an `and` or `&` of its own."""
    return [
        unquote(name)
        for item in split(tidy(text), "[,;]")
        for name in ([item] if find_player(item, whole) else split(item, r"(?:^| )(?:and|&) "))
        if name
    ]


def find_player(text: str, players: Sequence[str]) -> str | None:
    """The full stop of `Ben Jr.` may be there or not."""
    wanted = fold(unquote(text))
    for player in players:
        if fold(player) == wanted:
            return player
    short = without_full_stop(wanted)
    return next((player for player in players if without_full_stop(fold(player)) == short), None)


def read_player(text: str, players: Sequence[str]) -> str:
    if player := find_player(text, players):
        return player
    cause = f"{cited(text)} is not playing" if text else "A player's name is missing"
    raise Unreadable(f"{cause}. Name {listed(players, 'or')}.")


def split_player(text: str, players: Sequence[str]) -> tuple[str | None, str]:
    """The player whose name opens the text, if one does, and the rest."""
    words = text.split(" ")
    for length in range(min(len(words), max(player.count(" ") for player in players) + 1), 0, -1):
        if player := find_player(" ".join(words[:length]).rstrip(":,"), players):
            return player, " ".join(words[length:])
    return None, text
