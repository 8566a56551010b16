"""Completing KEY=VALUE: the options of a game, and the columns of a card."""

import re
from collections.abc import Iterator

from replayer.engine.offers import Choice
from replayer.engine.options import options_by_key
from replayer.engine.state import Setup
from replayer.entry.completion.matching import Candidate, choose, words_of
from replayer.text.spelling import as_key
from replayer.text.tokens import write_name

_KEY = re.compile(r"([^=:]*)[=:]\s*")


def option_keys(setup: Setup, typed: str, start: int, in_header: bool = False) -> Iterator[Candidate]:
    options = options_by_key(setup.game, setup.players)
    if given := _KEY.match(typed, start):
        values = (v for key, o in options.items() if as_key(key) == as_key(given[1]) for v in o.choices)
        return choose((Choice(value, value) for value in values), typed, given.end())
    keys = (key for key, option in options.items() if in_header or not option.fixed)
    return choose((Choice(key + (": " if in_header else "="), key) for key in keys), typed, start)


def card_keys(setup: Setup, typed: str, start: int) -> Iterator[Candidate]:
    """`card NAME KEY=VALUE ...`, where the name may be a new one."""
    *earlier, last = words_of(typed, start)
    columns = [column for column in setup.game.columns if column.key != "name"]
    if "=" not in typed[start:]:
        yield from choose((Choice(write_name(c.name), c.name) for c in setup.cards), typed, start, " ")
    if given := _KEY.match(typed, last.start):
        values = (value for column in columns if column.key == as_key(given[1]) for value in column.choices)
        yield from choose((Choice(value, value) for value in values), typed, given.end())
    elif earlier:
        used = {as_key(word.text.partition("=")[0]) for word in earlier if "=" in word.text}
        yield from choose(
            (Choice(f"{c.key}=", c.key) for c in columns if c.key not in used), typed, last.start
        )
