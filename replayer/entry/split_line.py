"""Cutting a typed line into its moves, and reading each of them."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from replayer.engine.moves import Move, Verb
from replayer.engine.options import options_by_key
from replayer.engine.reading import read_words, text_verb, unstopped
from replayer.engine.shared_verbs import AMENDING_VERBS as AMENDING_VERBS
from replayer.engine.state import Setup
from replayer.text.errors import Unreadable
from replayer.text.spelling import (
    as_key,
    cited,
    fold,
    listed,
    straight,
    tidy,
    without_full_stop,
)
from replayer.text.tokens import find_player

_HEADER_KEYS = ("game", "rules", "players", "cards", "date", "version")

# Up to the next `;` or comment that stands outside quotes.
MOVE_BODY = re.compile(r'(?:[^";#]++|"[^"]*+"|(?<=\S)#|#(?=[0-9]))*+')
_SPEAKER = re.compile(r'([^:;"]+?)\s*(:|!(?=\s)|!(?=\w)(?![^;"]*:))\s*')
_FIRST_WORD = re.compile(r'([^\s:;"]*):?\s*')
_BETWEEN_MOVES = re.compile(r"[\s;]*")
# An event's number, or a title with more after it than a list of cards would have.
_AIMED_AT_A_MOVE = re.compile(r'[@#]?[0-9]+(?![^\s:;,])|"[^"]*":?\s+(?!to\s|x\s?[0-9])\w', re.IGNORECASE)
_ONLY_A_TARGET = re.compile(r'(?:[@#]?[0-9]+|"[^"]*")? ?\.')
_COMMENT = re.compile(r"#(?![0-9])|$")


class Piece(NamedTuple):
    """One move or correction of a line. `rest` is what follows the first word, as typed."""

    player: str | None
    reaction: bool
    word: str
    rest: str
    typed: str
    amends: bool = False
    prose: Verb[Any, Any] | None = None
    """Its verb, where all the rest of the line is TEXT."""


def pieces(line: str, setup: Setup) -> Iterator[Piece]:
    plain = straight(line)
    start = _end_of(_BETWEEN_MOVES, plain, 0)
    while not _COMMENT.match(plain, start):
        player, reaction, body = _speaker(plain, start, setup)
        first = _FIRST_WORD.match(plain, body)
        assert first, "the pattern matches the empty string"
        word = fold(without_full_stop(first[1]))
        amends = word in AMENDING_VERBS and not _is_designers_verb(word, plain[first.end() :], setup)
        prose = text_verb(word, plain[first.end() :], setup)
        if amends or prose:
            rest = line[first.end() :].strip()
            if amends and _ONLY_A_TARGET.fullmatch(straight(rest)):
                rest = without_full_stop(rest)
            yield Piece(player, reaction, word, rest, line[start:].strip(), amends, prose)
            return
        end = _end_of(MOVE_BODY, plain, body)
        if plain.startswith('"', end):
            raise Unreadable(f"The quote in {cited(plain[end:])} is never closed. Inside a name, double it.")
        if not plain[body:end].strip():
            raise Unreadable(f"A move is missing after {cited(plain[start:body].strip())}.")
        yield Piece(player, reaction, first[1], line[first.end() : end].strip(), line[start:end].strip())
        start = _end_of(_BETWEEN_MOVES, plain, end)


def _is_designers_verb(word: str, rest: str, setup: Setup) -> bool:
    """`attach Sword` is a move where the designer names the verbs, and `attach 12 ...` is still a photo."""
    return not setup.game.refereed and word in ("attach", "reply") and not _AIMED_AT_A_MOVE.match(rest)


def _end_of(pattern: re.Pattern[str], text: str, start: int) -> int:
    found = pattern.match(text, start)
    return found.end() if found else start


def _speaker(plain: str, start: int, setup: Setup) -> tuple[str | None, bool, int]:
    found = _SPEAKER.match(plain, start)
    if not found or found.end(2) > _end_of(MOVE_BODY, plain, start):
        return None, False, start
    name, reaction = found[1], found[2] == "!"
    if player := find_player(name, setup.players):
        if reaction and setup.game.refereed:
            raise Unreadable(f"{setup.game.name} has no reactions. Write `{player}:` before the move.")
        return player, reaction, found.end()
    opens_a_card = " " in name and any(found[2] in card.name for card in setup.cards)
    if opens_a_card or _is_verb(name.split()[0], setup):
        return None, False, start
    if as_key(name) in (*_HEADER_KEYS, *options_by_key(setup.game, setup.players)):
        raise Unreadable(
            f"`{name}` belongs in the header, before the first move. In a match, use `set` or `fix 1`."
        )
    raise Unreadable(f"{cited(name)} is not playing. Name {listed(setup.players, 'or')}.")


def _is_verb(word: str, setup: Setup) -> bool:
    word = fold(word)
    return word in AMENDING_VERBS or any(word == known.split()[0] for known in setup.game.verbs_by_word)


def read_moves(piece: Piece, setup: Setup) -> list[tuple[Move, str]]:
    """The piece's move with its text as typed; several, where the piece is a shorthand for them."""
    if verb := piece.prose:
        return [
            (Move.of(verb, verb.syntax.read(piece.rest, setup), piece.player, piece.reaction), piece.typed)
        ]
    first, *others = setup.game.expand(unstopped(tidy(f"{piece.word} {piece.rest}"), setup), setup)
    move = Move.of(*read_words(first, setup), piece.player, piece.reaction)
    if not others:
        return [(move, piece.typed)]
    return [(each, each.text) for each in (move, *(Move.of(*read_words(words, setup)) for words in others))]
