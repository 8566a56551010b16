"""Reading and writing the calls that name players and teams: totals, winners, and who concedes."""

import re
from collections.abc import Sequence

from replayer.engine.moves import AGAIN, Blank, Syntax
from replayer.engine.state import ALL, NOBODY, Setup
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, fold, listed
from replayer.text.tokens import (
    DASHES,
    find_player,
    read_names,
    read_player,
    read_points,
    split,
    split_player,
    write_points,
)
from schemas import moves, table_moves
from schemas.moves import Player, Total, Totals
from schemas.table_moves import Winners

_COMMA_BUT_NOT_DECIMAL = r",(?![0-9])|(?<![0-9]),"
_TOTAL = re.compile(rf"(.*?)[ :=]*([+{DASHES}]? ?[0-9.,½]+(?: ?½| 1/2)?)")
_OTHER_WORDS = {"everyone": ALL, "everybody": ALL, "nobody": NOBODY, "no one": NOBODY}


def callable_names(setup: Setup) -> tuple[str, ...]:
    """Players, teams and `all`."""
    return (*setup.players, *(team.name for team in setup.teams), ALL)


def _read_name(text: str, names: Sequence[str]) -> str:
    """`everyone` and `team Us` read too."""
    spellings = (text, _OTHER_WORDS.get(fold(text), ""), fold(text).removeprefix("team "))
    return read_player(next((each for each in spellings if find_player(each, names)), text), names)


def _read_totals(text: str, setup: Setup) -> Totals:
    totals = [_read_total(part, setup) for part in split(text, _COMMA_BUT_NOT_DECIMAL) if part]
    if not totals:
        raise Unreadable(f"Give a player and a number, as in `{setup.players[0]} 7`.")
    if len({total.player for total in totals}) < len(totals):
        raise Unreadable("A player is named twice. Give each one number.")
    return Totals(tuple(totals))


def _read_total(text: str, setup: Setup) -> Total:
    names = callable_names(setup)
    name, rest = split_player(text, names)
    if name and rest:
        return Total(name, read_points(rest.lstrip(":= ")))
    found = _TOTAL.fullmatch(text[:200])
    if name or not found or not found[1]:
        raise Unreadable(f"{cited(text)} needs a player and a number, as in `{name or names[0]} 7`.")
    return Total(_read_name(found[1], names), read_points(found[2]))


def _write_totals(called: Totals) -> str:
    return ", ".join(f"{total.player} {write_points(total.points)}" for total in called.totals)


def _read_result(text: str, setup: Setup) -> Totals:
    result = _read_totals(text, setup)
    given = {seat for total in result.totals for seat in setup.seats_of(total.player)}
    missing = [setup.players[seat] for seat in setup.seated if seat not in given]
    if missing and not setup.game.one_score(setup.options):
        raise Unreadable(f"A result gives every player's score. Add {listed(missing)}.")
    return result


def _read_winners(text: str, setup: Setup) -> Winners:
    names = (*callable_names(setup), NOBODY)
    first, *others = dict.fromkeys(_read_name(name, names) for name in read_names(text, names) or [""])
    if others and not all(setup.seats_of(name) for name in (first, *others)):
        raise Unreadable("`winner none` is a loss for all, so it stands alone.")
    return Winners(first, tuple(others))


_NAME = Blank("player", callable_names)
_TOTALS = ((AGAIN, _NAME, Blank("points")),)
TOTALS = Syntax(moves.TOTALS, _read_totals, _write_totals, _TOTALS)
RESULT = Syntax(moves.TOTALS, _read_result, _write_totals, _TOTALS)
WINNERS = Syntax(
    table_moves.WINNERS, _read_winners, lambda it: ", ".join(it.names), ((AGAIN, _NAME), (NOBODY,))
)
SIDE = Syntax(
    moves.PLAYER,
    lambda text, setup: Player(_read_name(text, callable_names(setup))),
    lambda it: it.player,
    ((_NAME,),),
)
