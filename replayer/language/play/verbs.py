"""The verbs of a rules file: its own moves and effects, and those that follow from its zones and counters."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from replayer.engine.moves import Maker, Verb
from replayer.engine.step import Step
from replayer.kit import named_cards, targets, terms
from replayer.kit.card_effects import TypedEffect
from replayer.kit.grammar import either, pattern, verb
from replayer.kit.named_cards import seats_named
from replayer.kit.terms import Term
from replayer.kit.zone_verbs import EffectMove, Transfer, move_verb
from replayer.language.play import actions, agenda, picks, referee
from replayer.language.play.position import Position
from replayer.language.play.rulebook import Block, CounterRule, MoveRule, Rulebook, Slot
from replayer.language.play.work import Work
from replayer.text.errors import Unreadable
from replayer.text.spelling import fold, listed
from replayer.text.tokens import write_name

Deed = Callable[[Work, Any, Step], object]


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
    return terms.several(card) if slot.kind == "cards" else card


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
        self._alike: dict[type, list[MoveRule]] = {}
        self._patterns: dict[int, Any] = {}
        names = dict.fromkeys(move.verb for move in book.moves)
        self.verbs = {name: self._verb(name, [it for it in book.moves if it.verb == name]) for name in names}

    def moves_typed_as(self, args: Any) -> list[MoveRule]:
        return self._alike.get(type(args), [])

    def arguments(self, move: MoveRule, said: picks.Said) -> Any:
        return self._patterns[move.block].make(**said)

    def usage(self, move: MoveRule) -> str:
        return f"{move.verb} {self._patterns[move.block].shown}".strip()

    def _verb(self, name: str, moves: Sequence[MoveRule]) -> Verb[Position, Any]:
        book, forms = self._book, {move.form: move for move in reversed(moves)}
        patterns = []
        # `Bolt on Ben` names a player, though some card may begin with those letters.
        for first in sorted(
            forms.values(), key=lambda it: (all(s.kind != "player" for s in it.slots), it.line)
        ):
            words = pattern(first.pattern, **{slot.key: term_of(slot, first, book) for slot in first.slots})
            alike = self._alike[words.make] = [move for move in moves if move.form == first.form]  # type: ignore[index]
            self._patterns.update(dict.fromkeys((move.block for move in alike), words))
            patterns.append(words)
        words = patterns[0] if len(patterns) == 1 else either(*patterns)

        def rule(table: Any, args: Any, step: Step) -> Any:
            alike = self._alike[type(args)]
            if isinstance(table, Work):
                referee.apply_effect(table, alike[0], args._asdict(), step.seat)
                return table
            said = args._asdict()
            return referee.make_move(
                book, alike, lambda: f"{name} {words.write(args)}".strip(), table, said, step
            )

        first = moves[0]
        return verb(
            name,
            words,
            TypedEffect(rule) if first.is_effect else rule,
            _about(first),
            _example(forms[first.form], book),
            by=Maker.MOVER if first.by == "mover" else Maker.ANYONE,
        )


def _about(move: MoveRule) -> str:
    zones = " ".join(
        f"{word} the {it}" for word, it in (("from", move.source_zone), ("to", move.target_zone)) if it
    )
    rules = listed(rule.code for rule in move.rules)
    return (
        "; ".join(filter(None, (zones, rules and f"under {rules}")))
        or f"as line {move.line} of the rules says"
    )


def some_card(book: Rulebook) -> str:
    return next((write_name(card.name) for card in book.cards.values()), "CARD")


def _example(move: MoveRule, book: Rulebook) -> str:
    card = some_card(book)
    values = {"number": "1", "player": "Ben", "card": card, "cards": card}
    said = (
        f"{it.lead} {values.get(it.kind) or it.words[0]} {it.tail}" for it in move.slots if not it.optional
    )
    return " ".join(" ".join(said).split()) if move.slots else move.pattern


def by_the_table(book: Rulebook, deed: Deed) -> Callable[[Any, Any, Step], Any]:
    """The rule of a verb that the file doesn't define. It is typed, or stands in a card's cell."""

    def rule(table: Any, args: Any, step: Step) -> Any:
        if isinstance(table, Work):
            deed(table, args, step)
            return table
        work = referee.begin(book, table, step)
        work.describe = lambda: f"{step.name} names a card"
        work.mover, work.order, block = step.seat, work.order._replace(again=True), Block(1, (), frozenset())
        agenda.guarded(work, block, lambda _: deed(work, args, step))
        agenda.tidy_up(work, block)
        return referee.finish(work)

    return rule


def move_cards(work: Work, transfer: Transfer, step: Step) -> None:
    for named, alike in groupby(transfer.cards):
        cards = picks.moved_by_an_effect(work, named, transfer.source, len(list(alike)))
        actions.transfer(work, cards, transfer.target, told=True)


def _with_owner(table: object, said: EffectMove, step: Step) -> EffectMove:
    """`Ben's Imp from board` comes from Ben's board."""
    owner = said.source.player or next((named.player for named in said.cards if named.player), "")
    return said._replace(source=said.source._replace(player=owner))


def effect_verbs(book: Rulebook) -> Iterator[Verb[Position, Any]]:
    """`effect move`, and an effect for each counter."""
    if types := [zone.type for zone in book.zones.values()]:
        rule, example = by_the_table(book, move_cards), f"? from {types[0].name} to out"
        yield move_verb(types, rule, example, cards=terms.several(targets.MOVED), owned=_with_owner)
    for name, counter in book.counters.items():
        if not counter.marks and name[0] != "@":
            changed = counter_verb(book, counter, f"effect {name}")
            yield replace(changed, rule=TypedEffect(changed.rule))


def counter_verb(book: Rulebook, counter: CounterRule, name: str) -> Verb[Position, Any]:
    owner, is_score = counter.type.owner, counter.type.name == book.score
    on = {"table": "", "player": "[on {on}]", "card": "on {on}"}[owner]
    whose = {"on": targets.CARD_TARGETS if owner == "card" else named_cards.PLAYERS} if on else {}
    text = f"{{amount}} {on} [{{passing}}]"
    words = pattern(text, amount=terms.number(signed=True), **whose, passing="until end of turn")

    def deed(work: Work, said: Any, step: Step) -> None:
        if (passing := said.passing) and is_score:
            raise Unreadable("A score doesn't change for one turn. Log another effect when it goes back.")
        if owner == "card":
            for card in picks.cards_in_play(work, said.on):
                work.change_card(card, counter, said.amount, passing=passing)
        for seat in () if owner == "card" else seats_named(getattr(said, "on", None) or (), step):
            if is_score:
                work.award(seat, said.amount, dict.fromkeys(work.cause[:1], said.amount))
            else:
                holder = work.holder(counter, seat) if on else None
                work.change_counter(counter, holder, said.amount, passing=passing)

    example = f"+1 on {some_card(book)}" if owner == "card" else "+1"
    return verb(
        name, words, by_the_table(book, deed), f"changes {counter.type.name}", example, by=Maker.ANYONE
    )
