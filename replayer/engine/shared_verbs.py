"""The verbs of every game: how each is read and written. Their rules are in `shared_rules`."""

import re
from typing import Any

from replayer.engine import shared_rules as rules
from replayer.engine.columns import card_types, find_column
from replayer.engine.moves import NOTHING, PLAYER, Syntax, Verb
from replayer.engine.settings import find_option, read_option
from replayer.engine.state import Setup
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, did_you_mean, fold, listed
from replayer.text.tokens import (
    masked,
    quote,
    read_count,
    read_player,
    read_points,
    split,
    split_player,
    unquote,
    write_name,
    write_points,
    write_printed,
)
from schemas import moves
from schemas.header import Printed
from schemas.moves import Gap, Note, Pencil, Setting, Total, Totals

_COMMA_BUT_NOT_DECIMAL = r",(?![0-9])|(?<![0-9]),"
_TOTAL = re.compile(r"(.*?)[ :=]*([+-]? ?[0-9.,½]+(?: ?½| 1/2)?)")
_PENCIL_KEY = re.compile(r"(?:^|,? )([^ =]+) ?= ?")


def _read_totals(text: str, setup: Setup) -> Totals:
    totals = [_read_total(part, setup) for part in split(text, _COMMA_BUT_NOT_DECIMAL) if part]
    if not totals:
        raise Unreadable(f"Give a player and a number, as in `{setup.players[0]} 7`.")
    if len({total.player for total in totals}) < len(totals):
        raise Unreadable("A player is named twice. Give each one number.")
    return Totals(tuple(totals))


def _read_total(text: str, setup: Setup) -> Total:
    player, rest = split_player(text, setup.players)
    if player and rest:
        return Total(player, read_points(rest.lstrip(":= ")))
    found = _TOTAL.fullmatch(text[:200])
    if player or not found or not found[1]:
        raise Unreadable(
            f"{cited(text)} needs a player and a number, as in `{player or setup.players[0]} 7`."
        )
    return Total(read_player(found[1], setup.players), read_points(found[2]))


def _write_totals(called: Totals) -> str:
    return ", ".join(f"{total.player} {write_points(total.points)}" for total in called.totals)


def _read_result(text: str, setup: Setup) -> Totals:
    result = _read_totals(text, setup)
    if missing := [p for p in setup.players if p not in {total.player for total in result.totals}]:
        raise Unreadable(f"A result gives every player's score. Add {listed(missing)}.")
    return result


def _read_note(text: str, _: Setup) -> Note:
    if not text:
        raise Unreadable("The note is empty.")
    return Note(text)


def _read_pencil(text: str, setup: Setup) -> Pencil:
    columns = setup.game.columns
    if not columns:
        raise Unreadable(f"{setup.game.title} has no card list, so there is no card to define.")
    keys = list(_PENCIL_KEY.finditer(masked(text)))
    name = unquote(text[: keys[0].start()].strip() if keys else text)
    typed = bool(card_types(columns))
    if not name or (typed and not keys):
        raise Unreadable("Give the card's whole name, then what is written on it as key=value.")
    printed: dict[str, Printed] = {}
    extra: dict[str, str] = {}
    headings = {fold(heading): heading for card in setup.cards for heading in card.extra}
    for key, end in zip(keys, [*(later.start() for later in keys[1:]), len(text)], strict=False):
        heading, value = unquote(text[key.start(1) : key.end(1)]), unquote(text[key.end() : end].strip())
        column = find_column(heading, columns)
        if not value:
            raise Unreadable(f"{cited(heading)} has no value.")
        if column and (column.key == "name" or column.key in printed):
            raise Unreadable(f"The card's {column.key} is given twice.")
        if column:
            printed[column.key] = column.read(value)
        elif fold(heading) in headings or not typed:
            extra[headings.get(fold(heading), heading)] = value
        else:
            known = [column.key for column in columns if column.key != "name"]
            advice = did_you_mean(heading, known) or f" Use {listed(known, 'or')}."
            raise Unreadable(f"A card has no {cited(heading)}.{advice}")
    card = setup.cards.whole(name)
    return Pencil(card.name if card else name, printed, extra)


def _write_pencil(pencil: Pencil) -> str:
    def word(value: Printed) -> str:
        text = write_printed(value)
        return text if re.fullmatch(r"-?\w+", text) else quote(text)

    pairs = (f"{word(key)}={word(value)}" for key, value in (*pencil.printed.items(), *pencil.extra.items()))
    return " ".join((write_name(pencil.name), *pairs))


def _read_setting(text: str, setup: Setup) -> Setting:
    parts = split(text, "[=:]", most=1)
    if len(parts) != 2:
        raise Unreadable("Write it as KEY=VALUE.")
    key, option = find_option(setup.game, setup.players, parts[0])
    return Setting(key, option.write(read_option(key, option, unquote(parts[1]), setup.cards)))


def write_value(value: str) -> str:
    """An option's value, in quotes where a part of it would end the move or start a comment."""
    return quote(value) if re.search(r'[;#"]|\bbecause\b', value, re.IGNORECASE) else value


def _read_gap(text: str, _: Setup) -> Gap:
    found = re.fullmatch(r"(?:(?:of )?([0-9]+) ?(?:turns?)?)?", fold(text))
    if not found:
        raise Unreadable("Write `gap`, or `gap 2 turns` where you know how many.")
    return Gap(read_count(found[1] or "0"))


def _write_gap(gap: Gap) -> str:
    return {0: "", 1: "1 turn"}.get(gap.turns, f"{gap.turns} turns")


TOTALS = Syntax(moves.TOTALS, _read_totals, _write_totals)
_RESULT = Syntax(moves.TOTALS, _read_result, _write_totals)
_NOTE = Syntax(moves.NOTE, _read_note, lambda note: note.text)
_PENCIL = Syntax(moves.PENCIL, _read_pencil, _write_pencil)
_SETTING = Syntax(moves.SETTING, _read_setting, lambda it: f"{it.key}={write_value(it.value)}")
_GAP = Syntax(moves.GAP, _read_gap, _write_gap)


def _shared(
    name: str, syntax: Syntax[Any], rule: Any, usage: str, about: str, example: str
) -> Verb[Any, Any]:
    return Verb(name, syntax, rule, usage, about, f"{name} {example}".strip(), of_play=False)


END: Verb[Any, Any] = Verb(
    "end",
    NOTHING,
    rules.end,
    "",
    "ends the turn; a second one passes the next",
    "end",
    own_turn=True,
    of_play=False,
)
NOTE = _shared("note", _NOTE, rules.note, "TEXT", "a playtest remark", "too slow; start with 4?")
SCORE = _shared(
    "score", TOTALS, rules.score, "NAME N, ...", "the totals as called at the table", "Ana 7, Ben 6"
)
RESULT = _shared(
    "result", _RESULT, rules.result, "NAME N, ...", "ends a match that was not logged whole", "Ana 21, Ben 15"
)
GAP = _shared("gap", _GAP, rules.gap, "[N turns]", "moves were missed", "2 turns")

SHARED_VERBS = (
    END,
    SCORE,
    _shared("winner", PLAYER, rules.winner, "NAME", "the result as called at the table", "Ana"),
    _shared("concede", PLAYER, rules.concede, "NAME", "that player gives up", "Ben"),
    _shared("abandon", NOTHING, rules.abandon, "", "the match stops with no winner", ""),
    RESULT,
    NOTE,
    _shared("card", _PENCIL, rules.card, "NAME KEY=VALUE ...", "changes or defines a card", "Grant cost=3"),
    _shared("set", _SETTING, rules.set_option, "KEY=VALUE", "changes an option from here on", "target=15"),
    _shared("adjust", TOTALS, rules.adjust, "NAME N", "a penalty or bonus that the table agreed", "Ana -2"),
    GAP,
    _shared(
        "sync score", TOTALS, rules.sync_score, "NAME N, ...", "adopts the table's scores", "Ana 12, Ben 9"
    ),
    _shared("sync turn", PLAYER, rules.sync_turn, "NAME", "says whose turn it is", "Ana"),
)
