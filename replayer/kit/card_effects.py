"""What a card's text did: typed after `effect`, or standing in the card list's own columns.

A cell holds the same lines without the word `effect`, so it is read and applied by the game's own verbs.
"""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Generic, TypeVar

from replayer.engine.catalog import Catalog
from replayer.engine.columns import Column
from replayer.engine.facts import Said
from replayer.engine.findings import EFFECT
from replayer.engine.game import Game
from replayer.engine.moves import Maker, Move, Verb
from replayer.engine.state import Setup
from replayer.engine.step import Step
from replayer.kit.grammar import Pattern, verb
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, fold, listed, tidy
from replayer.text.tokens import split, write_name
from schemas import limits
from schemas.frozen import Frozen
from schemas.header import Card

T = TypeVar("T")
A = TypeVar("A")

WHEN_PLAYED, END_PHASE = "effect", "end_phase"
"""The keys of the two columns."""

# Not `Target`, which may be a word of a card's name.
_TARGET = re.compile(r"\b(?:TARGET|target)\b")
_OPPONENT = re.compile(r"\b(?:the |your |my )?(?:OPPONENT|opponent)\b")


def take_on_trust(table: object, args: object, step: Step) -> None:
    step.flag(EFFECT, "This comes from a card's text, which is not checked.")


@dataclass(frozen=True)
class TypedEffect(Generic[T, A]):
    """The rule of an `effect` verb. `when_typed` is left out where the card list says what the card does."""

    rule: Callable[[T, A, Step], T]
    when_typed: Callable[[T, A, Step], object] = take_on_trust

    def __call__(self, table: T, args: A, step: Step) -> T:
        self.when_typed(table, args, step)
        return self.rule(table, args, step)


def effect_verb(
    name: str,
    words: Pattern[A],
    rule: Callable[[T, A, Step], T],
    about: str,
    example: str = "",
    when_typed: Callable[[T, A, Step], object] = take_on_trust,
) -> Verb[T, A]:
    return verb(f"effect {name}", words, TypedEffect(rule, when_typed), about, example, by=Maker.ANYONE)


def effect_columns(game: Callable[[], Game[Any]]) -> tuple[Column, Column]:
    """`game` is asked for late, since it is being defined."""

    def only_text(cell: str, cards: Catalog) -> str:
        players = tuple(f"Player {seat + 1}" for seat in range(max(2, game().player_counts[0])))
        options = {it.key: it.read(it.default, cards) for it in game().options if it.default is not None}
        return why_only_text(cell, Setup(game(), players, options, cards))

    return (
        Column(WHEN_PLAYED, "text", "what it does when played", ("effects",), only_text=only_text),
        Column(END_PHASE, "text", "what it does as its owner's turn ends", only_text=only_text),
    )


def why_only_text(cell: str, setup: Setup) -> str:
    """Nothing where each line of the cell is an effect, at least with a player or some card as its target."""
    if len(cell) > limits.LINE_LENGTH:
        return f"It is past the limit of {limits.LINE_LENGTH:,} characters."
    return _first_refusal(cell, _Wording(setup))


def aimed_effects(card: Card, setup: Setup) -> list[str]:
    """The lines of its cell that hold TARGET."""
    return [line for line, is_aimed in _effects(card.word(WHEN_PLAYED), _Wording(setup)) if is_aimed]


def takes_target(card: Card, setup: Setup) -> bool:
    return bool(aimed_effects(card, setup))


def check_takes_target(card: Card, setup: Setup) -> None:
    if not takes_target(card, setup):
        raise Unreadable(
            f"The card list gives {card.name} no TARGET. Play it, then log what it did with `effect`."
        )


def effect_on_a_card(card: Card, setup: Setup, seat: int) -> Move | None:
    """Its first effect whose TARGET is a card, with some card as that."""
    for line in aimed_effects(card, setup):
        with suppress(Unreadable):
            return read_effect(line, write_name(card.name), setup, seat)
    return None


def effect_text(card: Card) -> str:
    """For its face."""
    at_the_end = card.word(END_PHASE) and f"End phase: {card.word(END_PHASE)}"
    return "\n".join(filter(None, (card.word(WHEN_PLAYED), at_the_end)))


def read_effect(line: str, target: str, setup: Setup, seat: int = 0) -> Move:
    """One line of a cell, for the player in this seat. Between two players, it may say `opponent`."""
    read = _effect_or_refusal(line, target, _Wording(setup), seat)
    if isinstance(read, str):
        raise Unreadable(read)
    return read


@lru_cache(maxsize=4096)
def _effect_or_refusal(line: str, target: str, wording: "_Wording", seat: int) -> Move | str:
    try:
        return _read_effect(line, target, wording.setup, seat)
    except Unreadable as error:
        return str(error)


def _read_effect(line: str, target: str, setup: Setup, seat: int) -> Move:
    if len(setup.players) == 2:
        line = _OPPONENT.sub(lambda _: setup.players[1 - seat], line)
    first, *rest = _TARGET.sub(lambda _: target, line).split(" ")
    verbs = setup.game.verbs_by_word
    if verb := verbs.get(f"effect {fold(first)}"):
        return Move.of(verb, verb.syntax.read(" ".join(rest), setup))
    other = setup.game.read_other(" ".join(("effect", first, *rest)), setup)
    if other and other[0].name.startswith("effect "):
        return Move.of(*other)
    known = (word.removeprefix("effect ") for word in verbs if word.startswith("effect "))
    raise Unreadable(f"{cited(first)} is no effect. Use {listed(known, 'or')}.")


def apply_cell(
    table: T, card: Card, column: str, targets: Sequence[str], step: Step, owner: int | None = None
) -> T:
    """For the card's owner, by default the mover. A line with TARGET applies to each target, as typed."""
    mover = step.act_for(step.seat if owner is None else owner)
    for line, is_aimed in _effects(card.word(column), _Wording(step.setup)):
        if not is_aimed:
            # It is nobody's choice, so it does what it can and accuses nobody.
            earlier = len(step.findings)
            table = _apply_line(table, line, "", step)
            step.forgive(earlier)
        elif not targets:
            step.record(Said(f"{card.name} names no target, so `{line}` is left to an `effect`."))
        else:
            for target in targets:
                table = _apply_line(table, line, target, step)
    step.act_for(mover)
    return table


def _apply_line(table: T, line: str, target: str, step: Step) -> T:
    move = read_effect(line, target, step.setup, step.seat)
    rule = move.verb.rule
    applied: T = (rule.rule if isinstance(rule, TypedEffect) else rule)(table, move.args, step)
    return applied


class _Wording(Frozen):
    """A cache's key. Setups are equal here if every line reads the same in them."""

    setup: Setup

    def __hash__(self) -> int:
        return id(self.setup.cards)

    def __eq__(self, other: Any) -> bool:
        mine, theirs = self.setup, other.setup
        if mine is theirs:
            return True
        return bool(theirs == (mine if mine.game.reads_by_options else mine._replace(options=theirs.options)))


@lru_cache(maxsize=1024)
def _first_refusal(cell: str, wording: _Wording) -> str:
    return next(filter(None, (_refusal(line, wording.setup) for line in _lines(cell))), "")


@lru_cache(maxsize=1024)
def _effects(cell: str, wording: _Wording) -> tuple[tuple[str, bool], ...]:
    """Each line, and whether it holds TARGET. A cell that is only text has none."""
    lines = () if why_only_text(cell, wording.setup) else _lines(cell)
    return tuple((line, bool(_TARGET.search(line))) for line in lines)


def _lines(cell: str) -> list[str]:
    lines = (line.rstrip(". ") for part in cell.splitlines() for line in split(tidy(part), ";"))
    return [re.sub(r"(?i)^effect:? ", "", line) for line in lines if line]


def _refusal(line: str, setup: Setup) -> str:
    some_card = next((write_name(card.name) for card in setup.cards), "")
    refusal = ""
    for target in (setup.players[0], some_card) if _TARGET.search(line) else ("",):
        try:
            read_effect(line, target, setup)
        except Unreadable as error:
            refusal = str(error)
        else:
            return ""
    return refusal
