"""What a legal move needs, as values. One test is behind both the finding and the dimming of a choice."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, TypeVar

from replayer.engine.findings import REFUSED_AT_ENTRY, Rule
from replayer.engine.offers import Choice
from replayer.engine.state import State
from replayer.engine.step import Step
from schemas.fields import Points

T = TypeVar("T")
S = TypeVar("S")


class Breach(NamedTuple):
    """How a requirement was broken. `option` is the setting that would make the move legal."""

    message: str
    numbers: Mapping[str, Points] = MappingProxyType({})
    option: str | None = None
    cards: tuple[str, ...] = ()


@dataclass(frozen=True)
class Requirement(Generic[T, S]):
    """`test` looks at the table and the move's subject, and changes nothing. What is unknown passes."""

    rule: Rule
    test: Callable[[T, S, Step], Breach | None]
    takes_effect: bool = True
    """Whether a move that breaks it is still carried out."""


def requirement(
    rule: Rule, *, takes_effect: bool = True
) -> Callable[[Callable[[T, S, Step], Breach | None]], Requirement[T, S]]:
    return lambda test: Requirement(rule, test, takes_effect)


def check(
    requirements: Iterable[Requirement[T, S]], table: T, subject: S, step: Step, *, blame_once: bool = False
) -> bool:
    """Flag those that are broken, and say whether the move takes effect."""
    takes_effect = True
    for each in requirements:
        if breach := each.test(table, subject, step):
            takes_effect = takes_effect and each.takes_effect
            blame(each.rule, breach, step, once=blame_once)
    return takes_effect


def blame(rule: Rule, breach: Breach, step: Step, *, once: bool = False) -> None:
    """One slip often breaks several of a game's rules. With `once`, a move is blamed for the first alone."""
    if once and rule.severity == "violation" and step.findings:
        codes = {each.code for each in step.setup.game.rules if each.severity == "violation"}
        if any(finding.code in codes for finding in step.findings):
            return
    step.flag(rule, breach.message, about=breach.cards, option=breach.option, key=None, **breach.numbers)


def broken(
    requirements: Iterable[Requirement[T, S]], state: State[T], subject: S, seat: int | None = None
) -> Rule | None:
    """The first rule that the mover, or the player in this seat, would violate or be refused by."""
    step = _trial(state, seat)
    for each in requirements:
        rule, refuses = each.rule, each.rule.code in REFUSED_AT_ENTRY
        if (refuses or rule.severity == "violation") and (breach := each.test(state.table, subject, step)):
            return rule._replace(sentence=breach.message) if refuses else rule
    return None


def dimmed(choice: Choice, rule: Rule | None) -> Choice:
    return choice._replace(fits=False, reason=rule.sentence) if rule else choice


def _trial(state: State[Any], seat: int | None) -> Step:
    step = Step(state.setup, state.turn, state.standing, 0)
    if seat is not None:
        step.seat = seat
    return step
