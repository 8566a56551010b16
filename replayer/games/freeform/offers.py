"""The moves on offer in a freeform game: each counter up or down by one, and the verbs used so far."""

from collections.abc import Iterator

from replayer.engine.state import State
from replayer.engine.view import Choice, Offer, Pick
from replayer.games.freeform.arguments import Act, Change
from replayer.games.freeform.card_syntax import write_act
from replayer.games.freeform.counter_syntax import write_change
from replayer.games.freeform.table import Habit, Place, Table
from replayer.games.freeform.words import write_word
from replayer.text.spelling import fold
from replayer.text.tokens import quote

# More than this is quicker typed than found among buttons.
_MOST_VERBS = 12
_MOST_CARDS = 120
_COMMON_VERBS = {"play": "board", "discard": "discards"}


def on_offer(state: State[Table]) -> list[Offer]:
    mover, seats = state.turn.seat, len(state.setup.players)
    habits = sorted(state.table.habits.values(), key=lambda habit: (-habit.uses, habit.verb))
    habits += _stand_ins(habits, state)
    cards = Pick("Which card", _cards(state))
    return [
        *_counters(state, mover),
        *(_verb(habit, cards) for habit in habits[:_MOST_VERBS] if cards.choices or not habit.with_cards),
        *(offer for step in range(1, seats) for offer in _counters(state, (mover + step) % seats)),
    ]


def _stand_ins(habits: list[Habit], state: State[Table]) -> list[Habit]:
    """Common verbs, so that cards can be tapped before the designer has typed a verb of their own."""
    if any(habit.with_cards and fold(habit.verb) not in _COMMON_VERBS for habit in habits):
        return []
    used = (habit.verb for habit in habits)
    names = {fold(name) for name in (*used, *state.setup.options["counters"], *state.setup.players)}
    return [
        Habit(verb, 0, True, Place(state.turn.seat, zone))
        for verb, zone in _COMMON_VERBS.items()
        if names.isdisjoint((verb, zone))
    ]


def _counters(state: State[Table], seat: int) -> Iterator[Offer]:
    player = state.setup.players[seat]
    for counter in state.setup.options["counters"]:
        for amount in (1, -1):
            yield Offer(
                f"{player} {counter} {amount:+}", write_change(Change(counter, amount, player=player))
            )


def _verb(habit: Habit, cards: Pick) -> Offer:
    verb, place = write_word(habit.verb), habit.place
    if not habit.with_cards:
        return Offer(habit.verb, verb)
    line = write_act(Act(habit.verb, zone=place.name, shared=place.seat is None)) if place else verb
    destination = line.removeprefix(verb)
    return Offer(f"{habit.verb} …{destination}", f"{verb} {{}}{destination}", (cards,))


def _cards(state: State[Table]) -> tuple[Choice, ...]:
    """The cards that were used last, then the rest of the list."""
    listed = state.setup.cards
    seen = sorted(state.table.cards.values(), key=lambda card: (-card.last_used, card.name))
    lying = {card.name: (card.stacks[-1].place.key, card.name) for card in seen if card.stacks}
    names = list(dict.fromkeys(card.name for cards in (seen, listed) for card in cards))[:_MOST_CARDS]
    return tuple(
        Choice(write_word(name) if listed.get(name) else quote(name), name, at=lying.get(name))
        for name in names
    )
