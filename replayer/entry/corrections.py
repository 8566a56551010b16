"""Reading a correction, dispute or ruling. `correction_targets` refuses one that the record doesn't allow."""

import re
from typing import Any, NamedTuple

from replayer.engine.facts import Declared
from replayer.engine.moves import Move
from replayer.engine.shared_verbs import NOTE, RATE
from replayer.engine.state import Setup
from replayer.entry.correction_targets import check_target
from replayer.entry.split_line import MOVE_BODY, Piece, pieces, read_moves
from replayer.record.corrections import (
    BY_KIND,
    CarriesMove,
    Correction,
    HeaderFix,
    OfDispute,
    Overturn,
    Photo,
    Settle,
    Statement,
    Takeback,
    Undo,
)
from replayer.record.header import read_mend
from replayer.record.match import Match
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, did_you_mean, fold, listed, straight, tidy, without_full_stop
from replayer.text.tokens import masked, split, unquote
from schemas.moves import Setting


class Help(NamedTuple):
    usage: str
    about: str
    example: str


HELP = {
    "undo": Help("", "the last move was a logging slip; again for the one before", "undo"),
    "takeback": Help("", "the players took the last move back", "takeback because Ben misread the card"),
    "void": Help("N", "strikes event N; on a correction, restores what was there", "void 12"),
    "fix": Help("N MOVE", "replaces move N; `fix 1 KEY: VALUE` mends the header", "fix 12 score Ana 7"),
    "insert": Help("N MOVE", "adds a missed move before move N", "insert 12 end"),
    "allow": Help("N", "the table accepts move N", "allow 12 because the card was mispriced"),
    "dispute": Help("N TEXT", "opens a dispute on move N", "Ben: dispute 12 that is blue, not red"),
    "reply": Help("N TEXT", "answers the open dispute on move N", "Ana: reply 12 the sky is red"),
    "uphold": Help("N", "closes the dispute: the move stands", "uphold 12 because both agree"),
    "overturn": Help("N [MOVE]", "closes it: MOVE replaces move N, or it is struck", "overturn 12"),
    "settle": Help("N MOVE", "closes it: the past stands, and MOVE is made now", "settle 12 adjust Ana -1"),
}

_TARGET = re.compile(r'[@#]?([0-9]{1,6})(?![^\s:;,])[:,]?\s*|("(?:[^"]|"")*")[:,]?\s*')
_BECAUSE = re.compile(r"(?:^|[\s,]+)because(?::?\s+|$)", re.IGNORECASE)
_A_NOTE = re.compile(r"(?:(?:(?!\bbecause\b)[^:])*:\s*)?(?:note|rate [1-5])\b", re.IGNORECASE)


def read_correction(piece: Piece, match: Match) -> Correction:
    kind = fold(piece.word)
    made = BY_KIND[kind]
    if made in (Undo, Takeback):
        target, rest = _last_move(match, kind), piece.rest
    else:
        target, rest = _read_target(piece.rest, match, kind)
    check_target(made, target, match)
    if issubclass(made, Statement) and not rest:
        raise Unreadable(f"Say what is wrong, or why not: `{HELP[kind].example}`.")
    body, reason = ("", rest) if issubclass(made, Statement) else _split_reason(rest, kind)
    said: dict[str, Any] = {"target": target, "player": piece.player, "reason": reason}
    if target == 1:
        return HeaderFix(_read_mend(body, match), **said)
    if made is Photo:
        said["sha256"] = _read_digest(body)
    elif issubclass(made, CarriesMove) and (body or made is not Overturn):
        state = match.state if made is Settle else match.state_before(target)
        said["move"] = read_one_move(body, state.setup, kind)
    elif body:
        raise Unreadable(f"`{kind}` doesn't take {cited(body)}. A reason starts with `because`.")
    return made(**said)


def _read_digest(text: str) -> str:
    if not re.fullmatch("[0-9a-f]{64}", text):
        raise Unreadable(
            "A photo is attached with `recorder attach MATCH N PHOTO`, or on the dispute's page."
        )
    return text


def read_one_move(text: str, setup: Setup, kind: str = "fix") -> Move:
    found = list(pieces(text, setup))
    if any(piece.amends for piece in found):
        raise Unreadable(f"`{kind}` takes a move, not another correction.")
    moves = [move for piece in found for move, _ in read_moves(piece, setup)]
    if len(moves) != 1:
        advice = "Add the others with `insert`." if moves else f"For example: `{HELP[kind].example}`."
        raise Unreadable(f"`{kind}` takes one move. {advice}")
    return moves[0]


def _split_reason(rest: str, kind: str) -> tuple[str, str]:
    plain = straight(rest)
    body = MOVE_BODY.match(f" {plain}")
    if _A_NOTE.match(plain) or not body:
        return rest, ""
    end = body.end() - 1
    if because := _BECAUSE.search(masked(plain[:end])):
        return rest[: because.start()].strip(), rest[because.end() :].strip()
    if plain.startswith('"', end):
        return rest, ""
    if re.match(r";[\s;]*[^\s;#]", plain[end:]):
        raise Unreadable(f"`{kind}` stands alone on its line, with no other move after it.")
    return rest[:end].strip(), ""


def _read_mend(body: str, match: Match) -> Setting:
    parts = split(tidy(body), "[:=]", most=1)
    if len(parts) != 2 or not unquote(parts[1]):
        raise Unreadable("Event 1 is the header. Mend one key of it, as in `fix 1 version: second draft`.")
    value = parts[1] if fold(parts[0]) == "title" else without_full_stop(parts[1])
    # Only a respelling needs the match played, to know who has joined.
    joined = match.players[len(match.header.players) :] if fold(parts[0]).startswith("player") else ()
    return read_mend(parts[0], unquote(value), match.opening.setup, joined)


def _last_move(match: Match, kind: str) -> int:
    for n in reversed(match.timeline.order):
        if n not in match.timeline.struck and (slot := match.slot(n)) and slot.move.verb not in (NOTE, RATE):
            return n
    raise Unreadable(f"There is no move to {'undo' if kind == 'undo' else 'take back'}.")


def _read_target(rest: str, match: Match, kind: str) -> tuple[int, str]:
    found = _TARGET.match(straight(rest))
    if not found:
        example = HELP[kind].example if kind in HELP else "attach 12 ..."
        raise Unreadable(f"`{kind}` needs an event's number, or a card's title in quotes: `{example}`.")
    disputed = issubclass(BY_KIND[kind], OfDispute)
    target = int(found[1]) if found[1] else declaring_move(unquote(found[2]), match, disputed)
    return target, rest[found.end() :]


def declaring_move(title: str, match: Match, disputed_first: bool = True) -> int:
    """The move that first declared a card. Each player may own a card of one title."""
    first: dict[int | None, int] = {}
    titles: set[str] = set()
    for frame in match.frames:
        for fact in frame.facts:
            if isinstance(fact, Declared):
                titles.add(fact.name)
                if fold(fact.name) == fold(title):
                    first.setdefault(fact.seat, frame.slot.n)
    moves = sorted(set(first.values()))
    if disputed_first:
        moves = [n for n in moves if any(dispute.target == n for dispute in match.open_disputes)] or moves
    if not moves:
        raise Unreadable(
            f"No move declares {cited(title)}.{did_you_mean(title, titles) or ' Give its number.'}"
        )
    if len(moves) > 1:
        raise Unreadable(
            f"More than one player has a {cited(title)}. Give the move: {listed(map(str, moves), 'or')}."
        )
    return moves[0]
