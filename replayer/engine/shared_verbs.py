"""The verbs of every game: how each is read and written."""

import re
from typing import Any

from replayer.engine import call_syntax, calls, gaps, seating
from replayer.engine import shared_rules as rules
from replayer.engine.call_syntax import SIDE, TOTALS, WINNERS
from replayer.engine.columns import card_types, find_column
from replayer.engine.moves import NOTHING, PLAYER, Syntax, Verb
from replayer.engine.options import find_option, read_option
from replayer.engine.state import ALL, NOBODY, Setup
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, did_you_mean, fold, listed, nearest, without_full_stop
from replayer.text.tokens import (
    check_name,
    find_player,
    masked,
    quote,
    read_count,
    read_player,
    split,
    unquote,
    write_name,
    write_printed,
)
from schemas import moves, table_moves
from schemas.header import Printed
from schemas.moves import CardEdit, Gap, Note, Player, Setting
from schemas.table_moves import BEST_RATING, Joining, Rating, Round

AMENDING_VERBS = (
    *("undo", "takeback", "void", "fix", "insert", "allow"),
    *("dispute", "reply", "uphold", "overturn", "settle", "attach"),
)
RATING = re.compile(rf"([1-{BEST_RATING}])(?: ?/ ?{BEST_RATING}| stars?)?(?:[.,:;!]*|[.,:;!]*\s+(.*))")

_CARD_EDIT_KEY = re.compile(r"(?:^|,? )([^ =]+) ?= ?")
_SEATING = re.compile(r"(.+) (joins|leaves)(?: (?:team )?(.+))?", re.IGNORECASE)


def _read_rating(text: str, _: Setup) -> Rating:
    if not (found := RATING.fullmatch(text)):
        raise Unreadable(f"A rating is a whole number from 1 to {BEST_RATING}, and then any remark.")
    return Rating(int(found[1]), found[2] or "")


def _read_round(text: str, _: Setup) -> Round:
    if not re.fullmatch("[0-9]*", text):
        raise Unreadable("Write `round`, or `round 2`.")
    return Round(read_count(text, least=1) if text else 0)


def _read_joining(words: str, setup: Setup) -> Joining:
    found = _SEATING.fullmatch(words)
    if not found:
        raise Unreadable("Write `NAME joins`, or `NAME joins TEAM`.")
    name, teams = unquote(found[1]), [team.name for team in setup.teams]
    check_name(name)
    if find_player(name, (*teams, ALL, NOBODY)):
        raise Unreadable(f"{cited(name)} stands for a team or the table, so it can't be a player's name.")
    if found[3] and not find_player(found[3], teams):
        raise Unreadable(f"There is no team {cited(found[3])}. Name {listed(teams, 'or')}.")
    return Joining(find_player(name, setup.players) or name, find_player(found[3] or "", teams) or "")


def _read_leaving(words: str, setup: Setup) -> Player:
    return Player(read_player(words.rpartition(" ")[0], setup.players))


def read_seating(words: str, setup: Setup) -> tuple[Verb[Any, Any], Any] | None:
    """`Dee joins` and `Cy leaves` open with a name. `rake Leaves` may be a designer's verb and a card."""
    if fold(words) in ("joins", "leaves"):
        raise Unreadable(f"Write `NAME {fold(words)}`, with no colon.")
    found = _SEATING.fullmatch(words)
    if not found or (found[3] and not setup.teams):
        return None
    if fold(found[2]) == "joins":
        verb = JOIN
    elif not found[3] and (find_player(found[1], setup.players) or nearest(found[1], setup.players)):
        verb = LEAVE
    else:
        return None
    if verb not in setup.game.all_verbs:
        raise Unreadable(f"{setup.game.name} is for {len(setup.players)} players, so none can join or leave.")
    return verb, verb.syntax.read(words, setup)


def _read_note(text: str, _: Setup) -> Note:
    if not text:
        raise Unreadable("The note is empty.")
    return Note(text)


def _read_card_edit(text: str, setup: Setup) -> CardEdit:
    columns = setup.game.columns
    if not columns:
        raise Unreadable(f"{setup.game.title} has no card list, so there is no card to define.")
    keys = list(_CARD_EDIT_KEY.finditer(masked(text)))
    name = unquote(text[: keys[0].start()].strip() if keys else without_full_stop(text))
    typed = bool(card_types(columns))
    if not name or (typed and not keys):
        raise Unreadable("Give the card's whole name, then what is written on it as key=value.")
    printed: dict[str, Printed] = {}
    extra: dict[str, str] = {}
    headings = {fold(heading): heading for card in setup.cards for heading in card.extra}
    for key, end in zip(keys, [*(later.start() for later in keys[1:]), len(text)], strict=False):
        heading, value = unquote(text[key.start(1) : key.end(1)]), text[key.end() : end].strip()
        column = find_column(heading, columns)
        value = unquote(without_full_stop(value) if column and column.kind != "text" else value)
        if not value:
            raise Unreadable(f"{cited(heading)} has no value.")
        if column and column.key in printed:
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
    if "name" in printed:
        _check_renaming(name, str(printed["name"]), setup)
    return CardEdit(card.name if card else name, printed, extra)


def _check_renaming(old: str, new: str, setup: Setup) -> None:
    card, other = setup.cards.whole(old), setup.cards.whole(new)
    if other and other != card:
        raise Unreadable(f"Another card is, or was, called {cited(new)}. Choose a name that is new.")
    if not card and (setup.game.refereed or any(each.copies is not None for each in setup.cards)):
        near = did_you_mean(old, (each.name for each in setup.cards))
        raise Unreadable(f"No card is called {cited(old)}, so none can be renamed.{near}")
    if card and any(card.name == own.name for own in setup.game.implied_cards(())):
        raise Unreadable(f"The rules of {setup.game.name} name {card.name}, so it can't be renamed.")


def _write_card_edit(edit: CardEdit) -> str:
    def word(value: Printed) -> str:
        text = write_printed(value)
        return text if re.fullmatch(r"-?\w+", text) else quote(text)

    pairs = (f"{word(key)}={word(value)}" for key, value in (*edit.printed.items(), *edit.extra.items()))
    return " ".join((write_name(edit.name), *pairs))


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


_RATING = Syntax(table_moves.RATING, _read_rating, lambda it: f"{it.rating} {it.text}".strip())
_ROUND = Syntax(table_moves.ROUND, _read_round, lambda it: str(it.number or ""))
_JOINING = Syntax(table_moves.JOINING, _read_joining, lambda it: f"{it.player} joins {it.team}".strip())
_LEAVING = Syntax(moves.PLAYER, _read_leaving, lambda it: f"{it.player} leaves")
_NOTE = Syntax(moves.NOTE, _read_note, lambda note: note.text)
_CARD_EDIT = Syntax(moves.CARD_EDIT, _read_card_edit, _write_card_edit)
_SETTING = Syntax(moves.SETTING, _read_setting, lambda it: f"{it.key}={write_value(it.value)}")
_GAP = Syntax(moves.GAP, _read_gap, _write_gap)


def _shared(
    name: str, syntax: Syntax[Any], rule: Any, usage: str, about: str, example: str
) -> Verb[Any, Any]:
    return Verb(name, syntax, rule, usage, about, f"{name} {example}".strip(), of_play=False)


def _named_first(
    name: str, syntax: Syntax[Any], rule: Any, usage: str, about: str, example: str
) -> Verb[Any, Any]:
    return Verb(name, syntax, rule, usage, about, example, of_play=False, silent=True)


END: Verb[Any, Any] = Verb(
    "end",
    NOTHING,
    seating.end,
    "",
    "ends the turn; a second one passes the next",
    "end",
    own_turn=True,
    of_play=False,
)
NOTE = _shared("note", _NOTE, rules.note, "TEXT", "a playtest remark", "too slow; start with 4?")
RATE: Verb[Any, Any] = Verb(
    "rate",
    _RATING,
    rules.rate,
    "N [TEXT]",
    f"how a player liked the match, from 1 to {BEST_RATING}",
    "Ana: rate 4 close to the end",
    of_play=False,
)
CARD = _shared(
    "card", _CARD_EDIT, rules.card, "NAME KEY=VALUE ...", "changes or defines a card", "Grant cost=3"
)
SCORE = _shared(
    "score", TOTALS, calls.score, "NAME N, ...", "the totals as called at the table", "Ana 7, Ben 6"
)
WINNER = _shared("winner", WINNERS, calls.winner, "NAME, ...", "the result as called at the table", "Ana")
CONCEDE = _shared("concede", SIDE, calls.concede, "NAME", "that player gives up", "Ben")
ABANDON = _shared("abandon", NOTHING, calls.abandon, "", "the match stops with no winner", "")
RESULT = _shared(
    "result",
    call_syntax.RESULT,
    calls.result,
    "NAME N, ...",
    "ends a match that was not logged whole",
    "Ana 21, Ben 15",
)
GAP = _shared("gap", _GAP, gaps.gap, "[N turns]", "moves were missed", "2 turns")
ROUND = _shared("round", _ROUND, seating.next_round, "[N]", "the next round begins", "2")
JOIN = _named_first(
    "join", _JOINING, seating.join, "NAME joins [TEAM]", "a new player sits last", "Dee joins"
)
LEAVE = _named_first(
    "leave", _LEAVING, seating.leave, "NAME leaves", "that player has no more turns", "Ben leaves"
)

SHARED_VERBS = (
    END,
    SCORE,
    WINNER,
    CONCEDE,
    ABANDON,
    RESULT,
    ROUND,
    NOTE,
    RATE,
    CARD,
    _shared("set", _SETTING, rules.set_option, "KEY=VALUE", "changes an option from here on", "target=15"),
    _shared("adjust", TOTALS, calls.adjust, "NAME N", "a penalty or bonus that the table agreed", "Ana -2"),
    GAP,
    _shared(
        "sync score", TOTALS, gaps.sync_score, "NAME N, ...", "adopts the table's scores", "Ana 12, Ben 9"
    ),
    _shared("sync turn", PLAYER, gaps.sync_turn, "NAME", "says whose turn it is", "Ana"),
)
SEATING_VERBS = (JOIN, LEAVE)
"""For a game whose number of players can vary."""
FREE_WORDS = (ROUND, RATE)
"""Their words stay free as a designer's own verbs, wherever a line can't be read as one of these."""
