"""A logger who makes one slip in a simulated game. It works on the text, apart from the search for slips."""

import random
import re
from typing import NamedTuple

from replayer.engine.findings import Finding
from replayer.entry.enter import enter
from replayer.games import GAMES
from replayer.record.match import Match, play
from replayer.text.errors import Unreadable
from replayer.text.tokens import write_name, write_points
from tests.players import player_of, starters
from tests.playing import sheet

KINDS = ("drop a move", "double a move", "swap a card", "change a count", "drop an end")
CALLS = ("along the way", "only at the end", "not at the end")
_NO_MOVES = ("score", "winner", "popularity", "card", "set", "note", "end")
_NUMBER = re.compile(r"(?<![#\w.])(x?)([0-9]+)\b")


class Damaged(NamedTuple):
    match: Match
    violation: Finding
    """The first."""
    true_scores: dict
    calls: str
    at: int
    was: str
    logged: list[str]

    def is_mended_in(self, match):
        """The violation is gone, and the final score is the table's."""
        left = [(finding.event, finding.code) for finding in match.findings]
        return (self.violation.event, self.violation.code) not in left and match.scores == self.true_scores


def damaged(game, kind, seed):
    """None where 30 tries gave no slip of this kind that leads to a violation."""
    chance = random.Random(f"{game} {kind} {seed}")
    played = player_of(game).play(seed) if game in GAMES else starters.play(game, seed)
    honest = sheet(played.sheet, played.files).match
    calls = CALLS[seed % len(CALLS)]
    moves = _as_logged(honest, calls, shows_hands=seed % 4 == 0)
    if game not in GAMES and seed % 2:
        moves = _without_needless_names(moves, honest)
    places = [at for at, (verb, _) in enumerate(moves) if _can_slip(verb, kind)]
    for at in chance.sample(places, min(30, len(places))):
        lines = [text for _, text in moves]
        was = lines[at]
        lines[at : at + 1] = logged = _slipped(was, kind, honest, chance)
        try:
            match = sheet("\n".join([*played.header, *lines]), played.files).match
        except Unreadable:
            continue
        if violation := next((f for f in match.findings if f.severity == "violation"), None):
            return Damaged(match, violation, played.scores, calls, at, was, logged)
    return None


def _as_logged(honest, calls, shows_hands):
    left_out = {"score"} if calls == "only at the end" else set()
    left_out |= set() if shows_hands else {"hand"}
    # A shown hand stays where its name is what ends the turn before.
    kept = (f.slot.move for f in honest.frames if f.slot.move.verb.name not in left_out or _opens_a_turn(f))
    moves = [(move.verb.name, move.text) for move in kept]
    if calls == "not at the end":
        return moves[:-3] + [move for move in moves[-3:] if move[0] != "score"]
    totals = ", ".join(f"{player} {write_points(points)}" for player, points in honest.scores.items())
    return moves if "score" in [verb for verb, _ in moves[-2:]] else [*moves, ("score", f"score {totals}")]


def _without_needless_names(moves, honest):
    """Where the rules say who is next, a table leaves that out."""
    match, unnamed = play(honest.written, ()), []
    for verb, text in moves:
        after, bare = enter(match, text).match, text.partition(": ")[2] or text
        unnamed.append((verb, bare if enter(match, bare, lenient=True).match.state == after.state else text))
        match = after
    return unnamed


def _opens_a_turn(frame):
    return frame.slot.move.verb.own_turn and frame.slot.move.player


def _can_slip(verb, kind):
    return verb == "end" if kind == "drop an end" else verb not in _NO_MOVES


def _slipped(text, kind, honest, chance):
    if kind.startswith("drop"):
        return []
    if kind == "double a move":
        return [text, text]
    groups = _names(honest)
    named = [(found, group) for group in groups for name in group for found in _mentions(name, text)]
    if kind == "swap a card":
        if not named:
            return [text]
        found, group = chance.choice(named)
        return [text[: found.start()] + chance.choice(group) + text[found.end() :]]
    if numbers := list(_NUMBER.finditer(text)):
        found = chance.choice(numbers)
        count = max(1, int(found[2]) + chance.choice((-2, -1, -1, 1, 1, 2)))
        return [f"{text[: found.start(2)]}{count}{text[found.end() :]}"]
    return [f"{text} x2"]


def _names(honest):
    """Groups of names that can be mixed up: the cards, and any option that lists words."""
    setup = honest.state.setup
    lists = [value for value in setup.options.values() if isinstance(value, tuple) and value]
    words = [list(value) for value in lists if all(isinstance(word, str) for word in value)]
    return [[write_name(card.name) for card in setup.cards], *words]


def _mentions(name, text):
    return re.finditer(rf"(?<!\w){re.escape(name)}(?!\w)", text)
