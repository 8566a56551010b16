"""What the referee has to say about a move."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Literal, NamedTuple

from schemas.fields import Points

Severity = Literal["violation", "warning", "unchecked"]


class Rule(NamedTuple):
    """One thing that can be found. Its code is public, and never changes."""

    code: str
    severity: Severity
    sentence: str


class Finding(NamedTuple):
    """`option` is the setting that would make the move legal; `key` the header key at fault."""

    severity: Severity
    code: str
    event: int
    message: str
    rule: str
    numbers: Mapping[str, Points] = MappingProxyType({})
    option: str | None = None
    key: str | None = None
    cards: tuple[str, ...] = ()
    """The cards that it is about."""


class Rulebook(list[Rule]):
    """Collects rules as they are defined, so that help and tests can list them."""

    def violation(self, code: str, sentence: str) -> Rule:
        return self._added(Rule(code, "violation", sentence))

    def warning(self, code: str, sentence: str) -> Rule:
        return self._added(Rule(code, "warning", sentence))

    def unchecked(self, code: str, sentence: str) -> Rule:
        return self._added(Rule(code, "unchecked", sentence))

    def _added(self, rule: Rule) -> Rule:
        self.append(rule)
        return rule


def found(rule: Rule, event: int, message: str) -> Finding:
    return Finding(rule.severity, rule.code, event, message, rule.sentence)


SHARED = Rulebook()
OUT_OF_TURN = SHARED.violation("out-of-turn", "Players take turns.")
GAME_OVER = SHARED.violation("game-over", "Once the match has ended, no more moves are played.")
WRONG_SCORE = SHARED.violation("wrong-score", "A called score equals the one that the moves add up to.")
WRONG_WINNER = SHARED.violation("wrong-winner", "The called winner is the one that the rules give.")
BROKEN_CHAIN = SHARED.violation("broken-chain", "Each event's hash covers it and all that came before.")
SKIPPED_PLAYER = SHARED.warning("skipped-player", "Turns go round in the order of `players`.")
HAS_LEFT = SHARED.warning("has-left", "A player who has left has no more turns.")
ROUND_ORDER = SHARED.warning("round-order", "Rounds follow each other.")
AMBIGUOUS = SHARED.warning("ambiguous", "A move that a correction left open is read in the first way.")
NO_LONGER_READABLE = SHARED.warning("no-longer-readable", "A move that has lost its meaning changes nothing.")
UNKNOWN_CARD = SHARED.warning("unknown-card", "A card that is not defined has no printed numbers.")
BLANK_NUMBER = SHARED.warning("blank-number", "A number that a card needs counts as 0 until it is given.")
UNSURE_MOVER = SHARED.warning("unsure-mover", "After a gap, a name or `sync turn` says whose turn it is.")
ALREADY_FINAL = SHARED.warning("already-final", "Once the match has ended, its winner and scores are final.")
MISSING_PHOTO = SHARED.warning("missing-photo", "A photo travels in a folder beside its log.")
UNCHECKED_CALL = SHARED.unchecked("unchecked-call", "A call that can't be checked is taken on trust.")
RESULT = SHARED.unchecked("result", "A result without its moves is taken on trust.")
ADJUSTED = SHARED.unchecked("adjusted", "An agreed penalty or bonus is taken on trust.")
GAP = SHARED.unchecked("gap", "Nothing that missed moves could have changed is checked.")
SYNCED = SHARED.unchecked("synced", "What is said to be on the table is taken on trust.")
EFFECT = SHARED.unchecked("effect", "What a card's text did is taken on trust.")

REFUSED_AT_ENTRY = (AMBIGUOUS.code, NO_LONGER_READABLE.code)
"""A new move with one of these is refused. They are warnings only where a correction caused them."""
