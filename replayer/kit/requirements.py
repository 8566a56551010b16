"""What a legal move needs, as values. One test is behind both the finding and the dimming of a choice."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Generic, NamedTuple, TypeVar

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


def requirement(rule: Rule) -> Callable[[Callable[[T, S, Step], Breach | None]], Requirement[T, S]]:
    return lambda test: Requirement(rule, test)


def check(requirements: Iterable[Requirement[T, S]], table: T, subject: S, step: Step) -> None:
    """Flag those that are broken. The move still stands."""
    for each in requirements:
        if breach := each.test(table, subject, step):
            blame(each.rule, breach, step)


def blame(rule: Rule, breach: Breach, step: Step) -> None:
    game = step.setup.game
    if game.blames_once and rule.severity == "violation" and step.findings:
        codes = {each.code for each in game.rules if each.severity == "violation"}
        if any(finding.code in codes for finding in step.findings):
            return
    step.flag(rule, breach.message, about=breach.cards, option=breach.option, key=None, **breach.numbers)


def broken(
    requirements: Iterable[Requirement[T, S]], state: State[T], subject: S, seat: int | None = None
) -> Rule | None:
    """The first rule that the mover, or the player in this seat, would violate or be refused by."""
    step = Step(state.setup, state.turn, state.standing, 0)
    step.moved_by(seat)
    for each in requirements:
        rule, refuses = each.rule, each.rule.code in REFUSED_AT_ENTRY
        if (refuses or rule.severity == "violation") and (breach := each.test(state.table, subject, step)):
            return rule._replace(sentence=breach.message) if refuses else rule
    return None


def dimmed(choice: Choice, rule: Rule | None) -> Choice:
    return choice._replace(fits=False, reason=rule.sentence) if rule else choice
