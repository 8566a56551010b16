"""The `effect` verbs: what a card's text did beyond its numbers."""

from collections.abc import Callable
from typing import Any, NamedTuple

from replayer.engine.findings import EFFECT
from replayer.engine.moves import Verb
from replayer.engine.step import Step
from replayer.games.collectors import findings, gaps, hands, moving
from replayer.games.collectors.table import DISCARD, HAND, HINDERED, PASSING_PRESTIGE, ROW, ZONES, Table
from replayer.kit import terms
from replayer.kit.card_effects import effect_verb
from replayer.kit.grammar import Pattern, pattern
from replayer.kit.named_cards import PLAYERS, names_of, seats_named
from replayer.kit.places import OUT, ZoneType
from replayer.kit.targets import MOVED, Named
from replayer.kit.zone_verbs import EffectMove, Transfer, move_verb, place_of
from schemas.moves import Cards

SOURCES = {"effect discard": HAND, "effect fetch": DISCARD, "effect remove": ROW}
"""The zone that each short form of `effect move` takes its cards from."""


class Change(NamedTuple):
    amount: int
    on: tuple[Named, ...] = ()
    passing: bool = False


class Shuffle(NamedTuple):
    on: tuple[Named, ...] = ()


def draw(table: Table, change: Change, step: Step) -> Table:
    for seat in seats_named(change.on, step):
        table = hands.draw(table, seat, change.amount, step)
    return table


def value(table: Table, change: Change, step: Step) -> Table:
    """Value is lost at the end of the turn, so it is of no use to the other player."""
    if step.turn.seat not in seats_named(change.on, step):
        return table
    return table._replace(value=max(0, table.value + change.amount))


def prestige(table: Table, change: Change, step: Step) -> Table:
    for seat in seats_named(change.on, step):
        step.award(seat, change.amount, [table.action] if table.action and not change.passing else ())
        if change.passing:
            counters = table.counters.changed(PASSING_PRESTIGE, seat, change.amount, until_end_of_turn=True)
            table = table._replace(counters=counters)
    return table


def hinder(table: Table, change: Change, step: Step) -> Table:
    for seat in seats_named(change.on, step) if change.on else (1 - step.turn.seat,):
        table = table._replace(counters=table.counters.changed(HINDERED, seat, change.amount))
    return table


def shuffle(table: Table, whose: Shuffle, step: Step) -> Table:
    for seat in seats_named(whose.on, step):
        table = hands.drawn(table, seat, table.holdings[seat].shuffled_in())
    return table


def _move(table: Table, transfer: Transfer, step: Step) -> Table:
    return moving.move(table._replace(texts_moved_cards=True), transfer, step)


def _by_name(table: Table, said: EffectMove, step: Step) -> EffectMove:
    owner = said.source.player or next((named.player for named in said.cards if named.player), "")
    source = said.source._replace(player=owner)
    lying = table.contents(place_of(source, ZONES, step))
    names = (name for named in said.cards for name in names_of(named, lying, table.action, step))
    return EffectMove(tuple(names), source, said.target)


def _effect(
    name: str, words: Pattern[Any], rule: Callable[[Table, Any, Step], Table], about: str, example: str
) -> Verb[Table, Any]:
    def follows_an_action(table: Table, said: object, step: Step) -> None:
        action = table.action
        if action is None and not step.turn.partial:
            step.flag(findings.NO_ACTION, f"{step.name_of(step.turn.seat)} has played no action this turn.")
            return
        step.flag(EFFECT, f"The text of {action or 'the action'} is not checked.")
        same_player = name == "hinder" or step.turn.seat in seats_named(getattr(said, "on", ()), step)
        if action and same_player and (own := step.card(action).printed.get(name)):
            message = f"{action} gives {name} {own} by itself, and this comes on top. `undo` if it shouldn't."
            step.flag(findings.REPEATED_EFFECT, message, about=(action,))

    return effect_verb(name, words, gaps.gap_aware(rule), about, example, follows_an_action)


def _short_move(name: str, target: ZoneType | None, about: str, example: str) -> Verb[Table, Any]:
    def rule(table: Table, moved: Cards[str], step: Step) -> Table:
        source = SOURCES[f"effect {name}"].of(step.seat)
        transfer = Transfer.of(moved.cards, source, target.of(step.seat) if target else OUT)
        return moving.move(table, transfer, step)

    return _effect(name, pattern("{cards}", Cards, cards=terms.CARDS_OR_UNSEEN), rule, about, example)


_COUNT = pattern("{amount} [on {on}]", Change, amount=terms.COUNT, on=PLAYERS)
_AMOUNT = pattern(
    "{amount} [on {on}] [{passing}]", Change, amount=terms.NUMBER, on=PLAYERS, passing="until end of turn"
)

VERBS = (
    _effect("draw", _COUNT, draw, "an action draws cards", "2"),
    _effect("value", _AMOUNT, value, "an action gives value", "1"),
    _effect("prestige", _AMOUNT, prestige, "an action gives prestige", "2"),
    _effect("hinder", _COUNT, hinder, "the opponent refills to fewer", "1"),
    _short_move("discard", DISCARD, "hand to discard pile", "Funding"),
    _short_move("fetch", HAND, "discard pile to hand", "Patron"),
    _effect("shuffle", pattern("[on {on}]", Shuffle, on=PLAYERS), shuffle, "discard pile into deck", ""),
    _short_move("remove", None, "out of the row and the game", "Grant"),
    move_verb(
        ZONES, gaps.gap_aware(_move), "Funding from hand to out", cards=terms.several(MOVED), owned=_by_name
    ),
)
