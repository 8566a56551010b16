"""What freeform's moves do: counters change, cards move, and nothing is forbidden."""

from collections.abc import Iterator

from replayer.engine.findings import Rulebook
from replayer.engine.gaps import begin_sync, sync_score
from replayer.engine.step import Step
from replayer.games.freeform.arguments import PLAYING_VERBS, UNSEEN, Act, Change, Sync, Where
from replayer.games.freeform.counter_syntax import find_counter, no_such_counter
from replayer.games.freeform.table import Acted, SeenCard, Table, score_of, with_effect
from replayer.kit.card_effects import WHEN_PLAYED, apply_cell
from replayer.kit.counters import CounterType
from replayer.kit.facts import BY_EFFECT, Changed, Moved
from replayer.kit.piles import pile_of
from replayer.kit.places import OUT, Place
from replayer.kit.zones import Contents
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, fold
from replayer.text.tokens import find_player, show_points, write_name
from schemas import limits
from schemas.fields import Points
from schemas.moves import Totals

RULES = Rulebook()
BELOW_ZERO = RULES.warning("below-zero", "A counter other than the score seldom goes below zero.")
COUNTER_AS_CARD = RULES.warning("counter-as-card", "A verb of your own changes no counter.")


def change(table: Table, changed: Change, step: Step) -> Table:
    """Points go to the cards that the scorer has just named, if any."""
    counter = _counter(changed.counter, changed.shared, step)
    seats = step.setup.seats_of(changed.player) if changed.player else (step.seat,)
    is_team = step.setup.team_named(changed.player) is not None
    for seat in [step.seat if step.seat in seats else seats[0]] if is_team else seats:
        last = table.last
        cards = last.cards if last and (last.seat, last.turn) == (seat, step.turn.number) else ()
        if counter != score_of(step.setup.options):
            sure = changed.shared or changed.player or step.stated is not None or not step.turn.mover_unsure
            table = _count(table, counter, seat, changed, step, known=bool(sure))
        elif changed.outright:
            now = sum(step.standing.scores[each] for each in (seats if is_team else (seat,)))
            step.award(seat, changed.amount - now, cards)
        else:
            step.award(seat, changed.amount, cards)
    return table


def _counter(name: str, shared: bool, step: Step) -> CounterType:
    """`fix 1 counters` can take a counter away, or give it to the table."""
    if counter := find_counter(name, step.setup, shared):
        return counter
    raise Unreadable(no_such_counter(name, step.setup))


def _count(table: Table, counter: CounterType, seat: int, changed: Change, step: Step, known: bool) -> Table:
    holder, counters = seat if counter.owner == "player" else None, table.counts
    before = counters.value(counter, holder)
    after: Points = changed.amount if changed.outright else before + changed.amount
    if after < 0 and changed.amount < 0 and (changed.outright or counters.is_known(counter, holder)):
        whose = "The" if holder is None else f"{step.name_of(seat)}'s"
        message = f"{whose} {counter.name} goes to {show_points(after)}."
        step.flag(BELOW_ZERO, message, before=before, after=after)
    if after != before:
        step.record(Changed(holder, counter.name, before, after))
    if changed.outright and known:
        return table._replace(counts=counters.set(counter, holder, after))
    return table._replace(counts=counters.changed(counter, holder, after - before))


def act(table: Table, said: Act, step: Step) -> Table:
    """The name of a card that has been seen is no verb, and plays that card."""
    word, old = fold(said.verb), table.verb_uses.get(fold(said.verb))
    only_words = said == Act(said.verb, said.cards[:1])
    if only_words and not old and (card := table.cards.get(fold(" ".join((word, *said.cards))))):
        return act(table, Act("play", (card.name,)), step)
    verb = old.verb if old else said.verb
    table, names = _move(table, said, verb, step)
    acted = Acted(step.seat, verb, names, step.turn.number)
    step.record(acted)
    if not old or (bool(said.cards), bool(said.zone)) >= (bool(old.cards), bool(old.zone)):
        table = table._replace(verb_uses=table.verb_uses.put(word, said._replace(verb=verb)))
    for name in names if word in PLAYING_VERBS and step.option("effects") else ():
        table = table._replace(last=acted._replace(cards=(name,)))
        targets = tuple(map(write_name, said.on))
        table = apply_cell(table, with_effect(name, step.setup), WHEN_PLAYED, targets, step)
    return table._replace(last=acted)


def effect_move(table: Table, said: Act, step: Step) -> Table:
    _check_source(table, said, step)
    return _move(table, said, BY_EFFECT, step)[0]


def _check_source(table: Table, said: Act, step: Step) -> None:
    """A new zone may be one that was never logged, unless the card lies in one of nearly that name."""
    if not (typed := fold(said.source.zone)) or typed in table.zone_names:
        return
    from difflib import get_close_matches

    seen = filter(None, (table.cards.get(fold(name)) for name in said.cards))
    lying = {fold(place.zone): place.zone for card in seen for place in card.places}
    for zone in get_close_matches(typed, lying, n=1, cutoff=0.85):
        step.ambiguous(f"No zone is called {cited(said.source.zone)}. Did you mean {cited(lying[zone])}?")


def _move(table: Table, said: Act, why: str, step: Step) -> tuple[Table, tuple[str, ...]]:
    """The table, and the name of each copy that was seen."""
    table, target = _place(table, said.target, step, by_effect=why == BY_EFFECT)
    table, stated = _place(table, said.source, step, by_effect=why == BY_EFFECT)
    zones, names = table.zones, []
    if target and not said.cards:
        zones = zones.put(target, zones[target])
    if unseen := said.cards.count(UNSEEN):
        zones = zones.moved((), stated or OUT, target or OUT, unseen)
    for name, copies in pile_of(name for name in said.cards if name != UNSEEN).items():
        _check_is_no_counter(name, copies, step)
        card = table.cards.get(fold(name)) or SeenCard(name)
        names += [card.name] * copies
        sources = _sources(table, card, target, step) if target and not stated else [(stated, copies)]
        for source, there in sources:
            if cards := (card.name,) * min(copies, there):
                copies -= len(cards)
                zones = zones.moved(cards, source or OUT, target or OUT)
                step.record(Moved(step.seat, cards, source, target, why, told=bool(source and not stated)))
        latest_first = dict.fromkeys((target or OUT, *card.places))
        places = tuple(place for place in latest_first if zones[place].count(card.name))
        table = table._replace(cards=table.cards.put(fold(name), SeenCard(card.name, places)))
    return table._replace(zones=zones), tuple(names)


def _sources(table: Table, card: SeenCard, target: Place, step: Step) -> Iterator[tuple[Place | None, int]]:
    """The mover's other zones, then the shared ones, the box, another player's, and out of sight."""
    lying = {place: table.zones[place].count(card.name) for place in card.places}
    in_box = max(0, (step.setup.cards.or_blank(card.name).copies or 0) - sum(lying.values()))
    lying.pop(target, None)
    for seat in (step.seat, None):
        yield from (stack for stack in lying.items() if stack[0].seat == seat)
    yield None, in_box
    yield from (stack for stack in lying.items() if stack[0].seat not in (step.seat, None))
    yield None, limits.CARDS_IN_A_MOVE


def _place(table: Table, where: Where, step: Step, by_effect: bool = False) -> tuple[Table, Place | None]:
    """A player's name alone is their hand. An effect also knows `out`, and a shared zone by its name."""
    zone, player, shared = where
    if not zone or (by_effect and where == Where(zone) and fold(zone) == OUT.zone):
        return table, OUT if zone else None
    if where == Where(zone) and (owner := find_player(zone, step.setup.players)):
        zone, player = "hand", owner
    if fold(zone) not in table.zone_names:
        table = table._replace(zone_names=table.zone_names.put(fold(zone), zone))
    own = Place(table.zone_names[fold(zone)], step.seat_of(player) if player else step.seat)
    used = table.zones.used
    is_shared = shared or (by_effect and not player and own not in used and Place(own.zone) in used)
    return table, Place(own.zone) if is_shared else own


def _check_is_no_counter(name: str, copies: int, step: Step) -> None:
    """`pay 2 gold` reads as two cards, and its logger would take the gold for paid."""
    if (counter := find_counter(name, step.setup)) and not step.setup.cards.whole(name):
        advice = f"To change the counter, write `{counter.name} -{copies}` or `{counter.name} +{copies}`."
        step.flag(COUNTER_AS_CARD, f"{name} is taken as a card here. {advice}")


def sync(table: Table, adopted: Sync, step: Step) -> Table:
    if not adopted.totals:
        return _sync_zone(table, adopted, step)
    counter = _counter(adopted.name, adopted.totals[0].player == "all", step)
    if counter == score_of(step.setup.options):
        return sync_score(table, Totals(adopted.totals), step)
    table = begin_sync(table, step, f"The count of {counter.name} is")
    for name, points in adopted.totals:
        for seat in step.setup.seats_of(name):
            table = _count(table, counter, seat, Change(counter.name, points, True), step, known=True)
    return table


def _sync_zone(table: Table, adopted: Sync, step: Step) -> Table:
    table, place = _place(table, Where(adopted.name, adopted.player, not adopted.player), step)
    assert place, "a zone that is synced has a name"
    table, names = begin_sync(table, step, f"What is in {place.tell(step.setup.players)} is"), []
    for name in (name for name in adopted.cards if name != UNSEEN):
        card = table.cards.get(fold(name)) or SeenCard(name)
        places = tuple(dict.fromkeys((place, *card.places)))
        table = table._replace(cards=table.cards.put(fold(name), SeenCard(card.name, places)))
        names.append(card.name)
    return table._replace(zones=table.zones.put(place, Contents.of(names, adopted.cards.count(UNSEEN))))
