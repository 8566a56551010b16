"""Finding the move that is being typed in a line, and the table that it will be made on."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from replayer.engine.offers import Choice
from replayer.engine.reducer import try_out
from replayer.engine.state import State
from replayer.entry.completion.corrections import amending_verbs, header_keys, targets
from replayer.entry.completion.forms import aliases, loose_words, offered_forms, verb_forms
from replayer.entry.completion.keys import card_keys, option_keys
from replayer.entry.completion.matching import (
    Candidate,
    Completion,
    Word,
    choose,
    follow,
    likeliest_first,
    words_of,
)
from replayer.entry.corrections import HELP, declaring_move
from replayer.entry.split_line import MOVE_BODY, pieces, read_moves
from replayer.record.corrections import BY_KIND, CarriesMove, Insert, Settle, Statement, Takeback, Undo
from replayer.record.match import Match
from replayer.text.errors import Unreadable
from replayer.text.spelling import fold, straight
from replayer.text.tokens import find_player, masked, unquote
from schemas import limits

_SPEAKER = re.compile(r'\s*(?:([^:;"!]+?)\s*([:!])\s*)?')
_VERB = re.compile(r"(\S+)\s+")
_TARGET = re.compile(r'(?:[@#]?([0-9]{1,6})|("(?:[^"]|"")*"))[:,]?\s+')
# Stands for the words to come, since a game refuses to expand half a shorthand.
_CURSOR = "\ue000"
_WITH_KEYS = {"set": option_keys, "card": card_keys}


def complete(match: Match, typed: str) -> list[Completion]:
    """The ways to go on from `typed`, the line up to the cursor; likeliest first."""
    if len(typed) > limits.LINE_LENGTH:
        return []
    typed = straight(typed)
    _, start = _speaker(typed, 0, match.state)
    verb = _VERB.match(typed, start)
    if verb and fold(verb[1]) in HELP:
        return likeliest_first(_in_correction(match, fold(verb[1]), typed, verb.end()))
    found = list(_in_moves(match.state, typed))
    return likeliest_first([*found, *amending_verbs(match, typed, start)])


def _speaker(typed: str, start: int, state: State[Any]) -> tuple[str | None, int]:
    """The player that the move at `start` names, and where its words begin."""
    found = _SPEAKER.match(typed, start)
    if found and found[1] and (player := find_player(found[1], state.setup.players)):
        return player, found.end()
    return None, len(typed) - len(typed[start:].lstrip())


def _in_moves(state: State[Any], typed: str) -> Iterator[Candidate]:
    start = 0
    while body := MOVE_BODY.match(typed, start):
        verb = _VERB.match(typed, _speaker(typed, start, state)[1])
        if typed.startswith("#", body.end()) or (verb and fold(verb[1]) == "note"):
            return
        if not typed.startswith(";", body.end()):
            break
        state, start = _after(body[0], state), body.end() + 1
    yield from _in_move(state, typed, start)


def _after(text: str, state: State[Any]) -> State[Any]:
    """A move that can't be read is passed over: the line is refused later, with the cause."""
    with suppress(Unreadable):
        for piece in pieces(text, state.setup):
            for move, _ in read_moves(piece, state.setup):
                state = try_out(state, move).state
    return state


def _in_correction(match: Match, kind: str, typed: str, start: int) -> Iterator[Candidate]:
    made = BY_KIND[kind]
    if made in (Undo, Takeback):
        yield from choose([Choice("because ", "because")], typed, start)
        return
    target = _TARGET.match(typed, start)
    if not target:
        yield from targets(match, kind, typed, start)
        return
    if issubclass(made, Statement) or re.search(r"(?i)\bbecause\b|;", masked(typed[target.end() :])):
        return
    try:
        n = int(target[1]) if target[1] else declaring_move(unquote(target[2]), match)
    except Unreadable:
        return
    if n == 1:
        yield from header_keys(match, typed, target.end())
    elif not issubclass(made, CarriesMove):
        yield from choose([Choice("because ", "because")], typed, target.end())
    elif made is Settle:
        yield from _in_move(match.state, typed, target.end())
    elif frame := match.frame_of(n):
        if made is not Insert and target.end() == len(typed):
            yield from choose([Choice(frame.slot.move.text, frame.slot.move.text)], typed, len(typed))
        yield from _in_move(match.state_before(n), typed, target.end(), frame.slot.move.player)


def _in_move(state: State[Any], typed: str, start: int, implied: str | None = None) -> Iterator[Candidate]:
    speaker, start = _speaker(typed, start, state)
    words = words_of(typed, start)
    if found := _in_shorthand(state, typed, start, speaker or implied):
        yield from found
    elif len(words) > 1 and (keys := _WITH_KEYS.get(fold(words[0].text))):
        yield from keys(state.setup, typed, words[1].start)
    else:
        yield from _in_forms(state, typed, words, speaker or implied)


def _in_shorthand(state: State[Any], typed: str, start: int, speaker: str | None) -> list[Candidate]:
    """Where the words stand for several moves, the last of them is the one being typed."""
    try:
        *earlier, last = state.setup.game.expand(typed[start:] + _CURSOR, state.setup)
    except Unreadable:
        return []
    if not earlier or not last.endswith(_CURSOR):
        return []
    state = _after("; ".join((f"{speaker}: {earlier[0]}" if speaker else earlier[0], *earlier[1:])), state)
    last = last.removesuffix(_CURSOR)
    return [
        found._replace(completion=done._replace(start=done.start + len(typed) - len(last)))
        for found in _in_forms(state, last, words_of(last), None)
        if typed.endswith(last[(done := found.completion).start :])
    ]


def _in_forms(state: State[Any], typed: str, words: list[Word], speaker: str | None) -> list[Candidate]:
    first, last = words[0], words[-1]
    if len(words) > 1 and (verb := state.setup.game.verbs_by_word.get(fold(first.text))):
        words = [first._replace(text=verb.name), *words[1:]]
    forms = offered_forms(state, speaker)
    offered = [found for form in forms for found in follow(form, typed, words)]
    allowed = [found for form in verb_forms(state, words[0].text) for found in follow(form, typed, words)]
    names = list(choose(() if speaker else _speakers(state), typed, first.start))
    if len(words) == 1:
        if first.start == 0 and last.text:
            # A line that opens with a name more often says who moves than whose counter changes.
            names += (found for found in offered if found.completion.label in state.setup.players)
            offered = [found for found in offered if found not in names]
        return [*offered, *names, *allowed, *choose(aliases(state) if last.text else (), typed, last.start)]
    if offered and not last.text:
        # With nothing typed of a name, the whole box would only bury the cards that are on offer.
        allowed = [found for found in allowed if found.completion.fits]
    if last.text and not (offered or allowed or names):
        return list(choose(loose_words(forms, state, words[0].text), typed, last.start))
    return offered + names + allowed


def _speakers(state: State[Any]) -> list[Choice]:
    """From the next player round to the mover, who needs no name."""
    players, following = state.setup.players, state.turn.seat + 1
    return [Choice(f"{name}: ", f"{name}:") for name in (*players[following:], *players[:following])]
