"""What freeform's moves do: counters change, cards move, and nothing is forbidden."""

from replayer.engine.findings import Rulebook
from replayer.engine.shared_rules import begin_sync, sync_score
from replayer.engine.step import Step, replaced
from replayer.games.freeform import zones
from replayer.games.freeform.arguments import Act, Change, Sync
from replayer.games.freeform.counter_syntax import find_counter, no_such_counter
from replayer.games.freeform.facts import Acted, Counted
from replayer.games.freeform.table import Habit, Place, Table
from replayer.kit.piles import pile_of
from replayer.text.errors import Unreadable
from replayer.text.spelling import fold
from replayer.text.tokens import find_player, show_points
from schemas.fields import Points
from schemas.moves import Totals

RULES = Rulebook()
BELOW_ZERO = RULES.warning("below-zero", "A counter seldom goes below zero.")
COUNTER_AS_CARD = RULES.warning("counter-as-card", "A verb of your own changes no counter.")

_SCORE = -1


def change(table: Table, changed: Change, step: Step) -> Table:
    seat = step.seat_of(changed.player) if changed.player else step.seat
    counter, at = _counter(changed.counter, step)
    before = step.standing.scores[seat] if at == _SCORE else table.counters[seat][at]
    unsure = seat in step.standing.adrift if at == _SCORE else (seat, at) in table.unsure
    after = changed.amount if changed.outright else before + changed.amount
    if after < 0 and changed.amount < 0 and (changed.outright or not unsure):
        message = f"{step.name_of(seat)}'s {counter} goes to {show_points(after)}."
        step.flag(BELOW_ZERO, message, before=before, after=after)
    if at == _SCORE:
        step.set_score(seat, after)
        return table
    whose_is_known = bool(changed.player) or step.stated is not None or not step.turn.mover_unsure
    return _set(table, seat, at, after, step, certain=changed.outright and whose_is_known)


def act(table: Table, acted: Act, step: Step) -> Table:
    table, place = table.ticked(), None
    if acted.zone:
        table, place = zones.opened(table, _destination(acted, step))
    names: list[str] = []
    for name, copies in pile_of(acted.cards).items():
        _check_is_no_counter(name, copies, step)
        card = zones.seen(table, name)
        table = zones.kept(table, zones.moved(card, copies, place, step) if place else card)
        names += [card.name] * copies
    old = table.habits.get(fold(acted.verb))
    habit = Habit(old.verb if old else acted.verb, old.uses + 1 if old else 1, bool(names), place)
    step.record(Acted(step.seat, habit.verb, tuple(names)))
    return table._replace(habits=table.habits.put(fold(acted.verb), habit))


def _destination(acted: Act, step: Step) -> Place:
    """A card that goes `to Ben`, with no zone, goes to his hand."""
    if acted.shared or acted.player:
        return Place(None if acted.shared else step.seat_of(acted.player), acted.zone)
    receiver = find_player(acted.zone, step.setup.players)
    return Place(step.seat_of(receiver), "hand") if receiver else Place(step.seat, acted.zone)


def _check_is_no_counter(name: str, copies: int, step: Step) -> None:
    """`pay 2 gold` reads as two cards, and its logger would take the gold for paid."""
    counter = find_counter(name, step.option("counters"))
    if counter and not step.setup.cards.whole(name):
        advice = f"To change the counter, write `{counter} -{copies}` or `{counter} +{copies}`."
        step.flag(COUNTER_AS_CARD, f"{name} is taken as a card here. {advice}")


def sync(table: Table, adopted: Sync, step: Step) -> Table:
    if not adopted.totals:
        place = Place(step.seat_of(adopted.player) if adopted.player else None, adopted.name)
        table = begin_sync(table, step, f"What is in {place.tell(step.setup.players)} is")
        return zones.adopted(table, place, adopted.cards)
    counter, at = _counter(adopted.name, step)
    if at == _SCORE:
        return sync_score(table, Totals(adopted.totals), step)
    table = begin_sync(table, step, f"The count of {counter} is")
    for player, points in adopted.totals:
        table = _set(table, step.seat_of(player), at, points, step, certain=True)
    return table


def _counter(name: str, step: Step) -> tuple[str, int]:
    """Its name and its place in `Table.counters`. `fix 1 counters` can take a counter away."""
    counters = step.option("counters")
    counter = find_counter(name, counters)
    if counter is None:
        raise Unreadable(no_such_counter(name, counters))
    return counter, list(counters).index(counter) - 1


def _set(table: Table, seat: int, at: int, value: Points, step: Step, *, certain: bool) -> Table:
    own = table.counters[seat]
    if value != own[at]:
        step.record(Counted(seat, list(step.option("counters"))[at + 1], own[at], value))
    unsure = table.unsure - {(seat, at)} if certain and table.unsure else table.unsure
    return table._replace(counters=replaced(table.counters, seat, replaced(own, at, value)), unsure=unsure)
