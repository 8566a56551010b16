"""Reading and writing counters: the `counters` option, and `Cy gold -1`."""

import re
from collections.abc import Mapping

from replayer.engine.catalog import Catalog
from replayer.engine.options import Option
from replayer.engine.state import Setup
from replayer.games.freeform.arguments import Change
from replayer.games.freeform.words import is_reserved, write_word
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, did_you_mean, fold, listed, tidy
from replayer.text.tokens import masked, read_points, split, split_player, unquote, write_points
from schemas.fields import Points

MOST_COUNTERS = 20

_AMOUNT = r"([0-9½][0-9.,½/ ]*?)"
_NAME_FIRST = re.compile(rf"(.*?[^ ]) ?(= ?[-+–—]?|[-+–—]) ?{_AMOUNT}")
_SIGN_FIRST = re.compile(rf"([-+–—]) ?{_AMOUNT} ([^0-9½].*)")
_DEFINITION = re.compile(r"([^\W\d][\w' -]*?)(?:(?: ?[=:] ?| )([-+]?[0-9½].*))?")


def _read_counters(text: str, _: Catalog) -> dict[str, Points]:
    counters: dict[str, Points] = {}
    for item in filter(None, split(tidy(text), r";|,(?![0-9])")):
        found = _DEFINITION.fullmatch(item)
        if not found:
            raise Unreadable(f"{cited(item)} is no counter. Write them as in `points=0, gold=3`.")
        if find_counter(found[1], counters):
            raise Unreadable(f"{cited(found[1])} is given twice.")
        if len(counters) == MOST_COUNTERS:
            raise Unreadable(f"That is past the limit of {MOST_COUNTERS} counters.")
        counters[found[1]] = read_points(found[2] or "0")
    if not counters:
        raise Unreadable("Give at least the score, as in `points=0`.")
    return counters


def _write_counters(counters: Mapping[str, Points]) -> str:
    return ", ".join(f"{name}={write_points(start)}" for name, start in counters.items())


COUNTERS = Option(
    "counters",
    "points=0",
    "each player's counters, as in `points=0, gold=3`; the first is the score",
    _read_counters,
    _write_counters,
    fixed=True,
)


def find_counter(text: str, counters: Mapping[str, Points]) -> str | None:
    wanted = fold(unquote(text))
    return next((name for name in counters if fold(name) == wanted), None)


def no_such_counter(text: str, counters: Mapping[str, Points]) -> str:
    advice = did_you_mean(text, counters) or f" The counters are {listed(counters, most=MOST_COUNTERS)}."
    return f"{cited(text)} is no counter.{advice}"


def find_change(words: str, setup: Setup) -> Change | None:
    """`gold +2`, `Cy gold = 5` or `Cy -1 gold`, where the counter exists."""
    counters = setup.options["counters"]
    named, rest = split_player(words, setup.players)
    readings = [("", words), (named, rest)] if named else [("", words)]
    for player, text in readings:
        if found := _NAME_FIRST.fullmatch(text):
            name, sign, amount = found.groups()
        elif found := _SIGN_FIRST.fullmatch(text):
            sign, amount, name = found.groups()
        else:
            continue
        if counter := find_counter(name, counters):
            size = read_points(amount)
            return Change(counter, size if sign.strip()[-1] in "+=" else -size, sign[0] == "=", player)
    return None


def read_change(words: str, setup: Setup) -> Change:
    """Words that are meant as a change are refused with the part that is wrong."""
    if change := find_change(words, setup):
        return change
    counters = setup.options["counters"]
    player, rest = split_player(words, setup.players)
    name = re.split(r" ?[-+–—=]| [0-9½]", rest.lstrip("-+–—0123456789½., "), maxsplit=1)[0]
    if counter := find_counter(name, counters) or (None if name else next(iter(counters))):
        own = f"{player} {counter}" if player else counter
        raise Unreadable(f"Write `{own} +2`, `{own} -2` or `{own} = 2`, with `;` between two moves.")
    before, _, last = name.rpartition(" ")
    if not player and find_counter(last, counters):
        players = listed(setup.players, "or")
        raise Unreadable(f"{cited(before)} is not playing. Name {players}, or put `;` between two moves.")
    hint = " A card with a sign in its name goes in quotes." if before else ""
    if not (before or player or re.search("[-+–—=]", words)):
        hint = f" If {cited(name)} is a verb of your own, put it in quotes."
    raise Unreadable(no_such_counter(name, counters) + hint)


def looks_like_change(words: str, setup: Setup) -> bool:
    """So that a mistyped counter is refused, and never becomes a verb. `play B-52` is not one."""
    counters = setup.options["counters"]
    plain = masked(words)
    if re.search(r"=|\+ ?[0-9½]|(?:^| )[-–—] ?[0-9½]|^[^ ]*[-–—] ?[0-9½]|[-+]$", plain):
        return True
    if any(re.search(rf"\b{re.escape(fold(name))}[-–—] ?[0-9]", fold(plain)) for name in counters):
        return True
    name, _, number = plain.rpartition(" ")
    return bool(
        find_counter(plain, counters)
        or (re.fullmatch(r"[0-9.,½]+", number) and "_" not in name and _is_near(name, counters))
    )


def _is_near(name: str, counters: Mapping[str, Points]) -> bool:
    return bool(did_you_mean(name, (each for each in counters if each.count(" ") == name.count(" "))))


def write_change(change: Change) -> str:
    plus = "+" if change.amount >= 0 else ""
    sign = "= " if change.outright else plus
    player = f"{write_word(change.player)} " if change.player else ""
    return f"{player}{write_word(change.counter)} {sign}{write_points(change.amount)}"


def shielded(words: str, setup: Setup) -> str:
    """With a counter called `score`, `score +2` changes it, and `score Ana 2` is still a call."""
    change = find_change(words, setup) if is_reserved(words) else None
    return write_change(change) if change else words
