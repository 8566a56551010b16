"""Reading and writing counters: the options `counters` and `shared`, and `Cy gold -1`."""

import re
from collections.abc import Mapping

from replayer.engine.call_syntax import callable_names
from replayer.engine.catalog import Catalog
from replayer.engine.options import Option
from replayer.engine.state import Setup
from replayer.games.freeform.arguments import Change
from replayer.games.freeform.table import counters_of
from replayer.games.freeform.words import SHARED, is_reserved, write_word
from replayer.kit.counters import CounterType
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, did_you_mean, fold, listed, tidy
from replayer.text.tokens import DASHES, masked, read_points, split, split_player, unquote, write_points
from schemas.fields import Points

MOST_COUNTERS = 20

_SIGN = f"[+{DASHES}]"
_AMOUNT = r"(?P<amount>[0-9½][0-9.,½/ ]*?)"
_NAME_FIRST = re.compile(rf"(?P<name>.*?[^ ]) ?(?P<sign>= ?{_SIGN}?|{_SIGN}) ?{_AMOUNT}")
_SIGN_FIRST = re.compile(rf"(?P<sign>{_SIGN}) ?{_AMOUNT} (?P<name>[^0-9½].*)")
_SIGNED = re.compile(rf"=|\+ ?[0-9½]|(?:^[^ ]*| )[{DASHES}] ?[0-9½]|[-+]$")
_DEFINITION = re.compile(rf"([^\W\d][\w' \u200c\u200d-]*?)(?:(?: ?[=:] ?| )({_SIGN}?[0-9½].*))?")
# Two words are mostly one name, as `victory points` is, unless the first is a whole name for a score.
_NAMES_WITHOUT_COMMAS = re.compile(r"(?:points|score|[^\W\d]+ [^\W\d]+)(?: [^\W\d]+)+", re.IGNORECASE)
_BETWEEN_WORDS = " and | (?!points)"
_BETWEEN_COUNTERS = ";|,(?![0-9])| and (?=[^=:0-9]*$)"
_START_WITHOUT_COMMA = re.compile(r"(= ?[^\s,]*[0-9]) (?=[^\W\d])")


def _read_counters(text: str, _: Catalog) -> dict[str, Points]:
    counters: dict[str, Points] = {}
    separator = _BETWEEN_WORDS if _NAMES_WITHOUT_COMMAS.fullmatch(tidy(text)) else _BETWEEN_COUNTERS
    with_commas = _START_WITHOUT_COMMA.sub(r"\1, ", tidy(text))
    for item in filter(None, split(with_commas, separator) if fold(text) != "none" else ()):
        if not (found := _DEFINITION.fullmatch(item)):
            raise Unreadable(f"{cited(item)} is no counter. Write them as in `points=0, gold=3`.")
        if fold(found[1]) in map(fold, counters):
            raise Unreadable(f"{cited(found[1])} is given twice.")
        if len(counters) == MOST_COUNTERS:
            raise Unreadable(f"That is past the limit of {MOST_COUNTERS} counters.")
        counters[found[1]] = read_points(found[2] or "0")
    return counters


def _write_counters(counters: Mapping[str, Points]) -> str:
    return ", ".join(f"{name}={write_points(start)}" for name, start in counters.items()) or "none"


SHARED_COUNTERS = Option(
    SHARED,
    "none",
    "the whole table's counters; with `wins: together`, the first is the score",
    _read_counters,
    _write_counters,
    fixed=True,
)
COUNTERS = SHARED_COUNTERS._replace(
    key="counters",
    default="points=0",
    about="each player's counters, as in `points=0, gold=3`; the first is the score",
    default_given=lambda given: (
        "none" if given["wins"] == "together" and given[SHARED] != "none" else "points=0"
    ),
)


def find_counter(text: str, setup: Setup, shared: bool = False) -> CounterType | None:
    """Where the players and the table both have one of that name, `shared` decides."""
    named = [it for it in counters_of(setup.options) if fold(it.name) == fold(unquote(text))]
    return min(named, key=lambda it: (it.owner == "table") != shared, default=None)


def no_such_counter(text: str, setup: Setup) -> str:
    names = [counter.name for counter in counters_of(setup.options)]
    advice = did_you_mean(text, names) or f" The counters are {listed(names, most=MOST_COUNTERS)}."
    return f"{cited(text)} is no counter.{advice}"


def split_holder(words: str, setup: Setup) -> tuple[str | None, str]:
    return split_player(words, (*callable_names(setup), SHARED))


def find_change(words: str, setup: Setup) -> Change | None:
    """`gold +2`, `Cy gold = 5`, `Cy -1 gold` or `shared water +1`, where the counter exists."""
    for holder, text in (("", words), split_holder(words, setup)):
        found = holder is not None and (_NAME_FIRST.fullmatch(text) or _SIGN_FIRST.fullmatch(text))
        if found and (counter := find_counter(found["name"], setup, holder == SHARED)):
            shared, sign, size = counter.owner == "table", found["sign"].strip(), read_points(found["amount"])
            if holder == SHARED and not shared:
                raise Unreadable(f"Each player has their own {counter.name}. For all, write `all {text}`.")
            player = "" if shared else holder or ""
            return Change(counter.name, size if sign[-1] in "+=" else -size, sign[0] == "=", player, shared)
    return None


def read_change(words: str, setup: Setup) -> Change:
    """Words that are meant as a change are refused with the part that is wrong."""
    if change := find_change(words, setup):
        return change
    holder, rest = split_holder(words, setup)
    name = re.split(rf" ?[=+{DASHES}]| [0-9½]", rest.lstrip(f"+0123456789½., {DASHES}"), maxsplit=1)[0]
    if counter := find_counter(name, setup) if name else counters_of(setup.options)[0]:
        own = f"{holder} {counter.name}" if holder else counter.name
        raise Unreadable(f"Write `{own} +2`, `{own} -2` or `{own} = 2`, with `;` between two moves.")
    before, _, last = name.rpartition(" ")
    if not holder and find_counter(last, setup):
        players = listed(setup.players, "or")
        raise Unreadable(f"{cited(before)} is not playing. Name {players}, or put `;` between two moves.")
    hint = " A card with a sign in its name goes in quotes." if before else ""
    if not (before or holder or re.search(f"=|{_SIGN}", words)):
        hint = f" If {cited(name)} is a verb of your own, put it in quotes."
    raise Unreadable(no_such_counter(name, setup) + hint)


def looks_like_change(words: str, setup: Setup) -> bool:
    """So that a mistyped counter is refused, and never becomes a verb. `play B-52` is not one."""
    names, plain = [fold(counter.name) for counter in counters_of(setup.options)], fold(masked(words))
    if _SIGNED.search(plain) or plain in names:
        return True
    if any(re.search(rf"\b{re.escape(name)}[{DASHES}] ?[0-9]", plain) for name in names):
        return True
    name, _, number = plain.rpartition(" ")
    alike = (each for each in names if each.count(" ") == name.count(" "))
    return bool(re.fullmatch(r"[0-9.,½]+", number) and "_" not in name and did_you_mean(name, alike))


def write_change(change: Change) -> str:
    sign = "= " if change.outright else "+" if change.amount >= 0 else ""
    holder = SHARED if change.shared else change.player and write_word(change.player)
    return f"{holder} {write_word(change.counter)} {sign}{write_points(change.amount)}".lstrip()


def quote_if_reserved(words: str, setup: Setup) -> str:
    """With a counter called `score`, `score +2` changes it, and `score Ana 2` is still a call."""
    change = find_change(words, setup) if is_reserved(words) else None
    return write_change(change) if change else words
