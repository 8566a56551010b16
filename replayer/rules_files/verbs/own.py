"""The verbs of the moves and effects that a file defines."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from replayer.engine.moves import Maker, Verb
from replayer.engine.state import Setup
from replayer.engine.step import Step
from replayer.kit import named_cards, targets, terms
from replayer.kit.card_effects import TypedEffect
from replayer.kit.grammar import Pattern, either, pattern, verb
from replayer.kit.terms import Term
from replayer.rules_files.play import picks
from replayer.rules_files.play.position import Position
from replayer.rules_files.play.rulebook import MoveRule, Rulebook, Slot
from replayer.rules_files.play.work import Work
from replayer.rules_files.referee import moving
from replayer.text.errors import Unreadable
from replayer.text.spelling import fold, listed
from replayer.text.tokens import items, write_name


def term_of(slot: Slot, move: MoveRule, book: Rulebook) -> Term[Any]:
    if move.is_effect and picks.is_a_target(slot):
        return named_cards.PLAYERS if slot.kind == "player" else targets.CARD_TARGETS
    match slot.kind:
        case "word":
            return terms.word(*slot.words, spellings={word.removesuffix("s"): word for word in slot.words})
        case "number":
            return _number(slot.words)
        case "player":
            return terms.PLAYER
    source = book.zones.get(move.source_zone)
    may_be_unseen = slot is move.taken and source is not None and source.hidden
    card: Term[Any] = targets.COPY if slot.among else terms.CARD_OR_UNSEEN if may_be_unseen else terms.CARD
    return terms.several(card) if slot.kind == "cards" else _only_one(card)


def _only_one(card: Term[Any]) -> Term[Any]:
    def read(text: str, setup: Setup) -> Any:
        if "," in text and len(items(text)) > 1 and not setup.cards.whole(text):
            raise Unreadable("This move takes one card. Give each a move of its own, with `;` between them.")
        return card.read(text, setup)

    return replace(card, read=read)


def _number(words: Sequence[str]) -> Term[int]:
    """`queen`, `queens` and `Q` are 12."""
    numbers = {typed: number for number, word in enumerate(words) if word for typed in (word, f"{word}s")}
    numbers |= {word[0]: number for number, word in enumerate(words) if number > 10}
    return replace(
        terms.NUMBER, read=lambda text, setup: numbers.get(fold(text)) or terms.NUMBER.read(text, setup)
    )


class OwnVerbs:
    """A verb has a pattern for each form, and each form a move for each phase that has it."""

    def __init__(self, book: Rulebook) -> None:
        self._book = book
        self._alike: dict[Any, list[MoveRule]] = {}
        self._patterns: dict[int, Any] = {}
        names = dict.fromkeys(move.verb for move in book.moves)
        self.verbs = {name: self._verb(name, [it for it in book.moves if it.verb == name]) for name in names}

    def moves_typed_as(self, args: Any) -> list[MoveRule]:
        return self._alike.get(type(args), [])

    def arguments(self, move: MoveRule, said: picks.Said) -> Any:
        return self._patterns[move.block].make(**said)

    def usage(self, move: MoveRule) -> str:
        return f"{move.verb} {self._patterns[move.block].shown}".strip()

    def _pattern(self, alike: list[MoveRule]) -> Pattern[Any]:
        first = alike[0]
        words = pattern(first.pattern, **{slot.key: term_of(slot, first, self._book) for slot in first.slots})
        self._alike[words.make] = alike
        self._patterns.update(dict.fromkeys((move.block for move in alike), words))
        return words

    def _verb(self, name: str, moves: Sequence[MoveRule]) -> Verb[Position, Any]:
        forms = dict.fromkeys(move.form for move in sorted(moves, key=_names_no_player))
        patterns = [self._pattern([move for move in moves if move.form == form]) for form in forms]
        words = patterns[0] if len(patterns) == 1 else either(*patterns)

        def rule(table: Any, args: Any, step: Step) -> Any:
            alike, said = self._alike[type(args)], args._asdict()
            if isinstance(table, Work):
                moving.apply_effect(table, alike[0], said, step.seat)
                return table
            return moving.make_move(self._book, alike, partial(written, args), table, said, step)

        def written(args: Any) -> str:
            return f"{name} {words.write(args)}".strip()

        first = moves[0]
        maker = Maker.MOVER if first.by == "mover" else Maker.ANYONE
        checked = TypedEffect(rule) if first.is_effect else rule
        return verb(name, words, checked, _about(first), _example(first, self._book), by=maker)


def _names_no_player(move: MoveRule) -> bool:
    """Such a form is tried last: `Bolt on Ben` names a player, though a card may begin with those letters."""
    return all(slot.kind != "player" for slot in move.slots)


def _about(move: MoveRule) -> str:
    parts = (
        move.source_zone and f"from the {move.source_zone}",
        move.target_zone and f"to the {move.target_zone}",
        f"under {listed(rule.code for rule in move.rules)}" if move.rules else "",
    )
    return ", ".join(filter(None, parts)) or f"as line {move.line} of the rules says"


def some_card(book: Rulebook) -> str:
    return next((write_name(card.name) for card in book.cards.values()), "CARD")


def _example(move: MoveRule, book: Rulebook) -> str:
    card = some_card(book)
    values = {"number": "1", "player": "Ben", "card": card, "cards": card}
    said = (
        f"{it.lead} {values.get(it.kind) or it.words[0]} {it.tail}" for it in move.slots if not it.optional
    )
    return " ".join(" ".join(said).split()) if move.slots else move.pattern
