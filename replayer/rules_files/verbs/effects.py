"""The effects that need no block in the file: `effect move`, and one for each counter."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import groupby
from typing import Any

from replayer.engine.moves import Maker, Verb
from replayer.engine.step import Step
from replayer.kit import named_cards, targets, terms
from replayer.kit.card_effects import TypedEffect
from replayer.kit.grammar import pattern, verb
from replayer.kit.named_cards import seats_named
from replayer.kit.zone_verbs import EffectMove, Transfer, move_verb
from replayer.rules_files.play import picks, transfers
from replayer.rules_files.play.position import Position
from replayer.rules_files.play.rulebook import NO_BLOCK, CounterRule, Rulebook
from replayer.rules_files.play.work import Work
from replayer.rules_files.referee import agenda, moving
from replayer.rules_files.verbs.own import some_card
from replayer.text.errors import Unreadable

Deed = Callable[[Work, Any, Step], object]


def by_the_table(book: Rulebook, deed: Deed) -> Callable[[Any, Any, Step], Any]:
    """The rule of a verb that the file doesn't define. It is typed, or stands in a card's cell."""

    def rule(table: Any, args: Any, step: Step) -> Any:
        if isinstance(table, Work):
            deed(table, args, step)
            return table
        work = moving.begin(book, table, step)
        work.describe = lambda: f"{step.name} names a card"
        work.mover, work.order = step.seat, work.order._replace(again=True)
        agenda.guarded(work, NO_BLOCK, lambda _: deed(work, args, step))
        agenda.tidy_up(work, NO_BLOCK)
        return moving.finish(work)

    return rule


def move_cards(work: Work, transfer: Transfer, step: Step) -> None:
    for named, alike in groupby(transfer.cards):
        cards = picks.moved_by_an_effect(work, named, transfer.source, len(list(alike)))
        transfers.transfer(work, cards, transfer.target, told=True)


def _with_owner(table: object, said: EffectMove, step: Step) -> EffectMove:
    """`Ben's Imp from board` comes from Ben's board."""
    owner = said.source.player or next((named.player for named in said.cards if named.player), "")
    return said._replace(source=said.source._replace(player=owner))


def effect_verbs(book: Rulebook) -> Iterator[Verb[Position, Any]]:
    """`effect move`, and an effect for each counter."""
    if types := [zone.type for zone in book.zones.values()]:
        rule, example = by_the_table(book, move_cards), f"? from {types[0].name} to out"
        yield move_verb(types, rule, example, cards=terms.several(targets.MOVED), owned=_with_owner)
    for name, counter in book.numbers.items():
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
