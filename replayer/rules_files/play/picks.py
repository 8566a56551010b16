"""What a move's slots were filled with, from the words that are stored to the values that formulas use."""

from collections.abc import Iterable, Mapping
from itertools import product
from typing import Any

from replayer.engine.columns import why_held_up
from replayer.kit.places import OUT, Place
from replayer.kit.targets import CARDS, Named, write_named
from replayer.kit.terms import UNSEEN
from replayer.rules_files.play import findings, knowledge, transfers
from replayer.rules_files.play.rulebook import MoveRule, Slot
from replayer.rules_files.play.values import Held, Hidden, Partly, Variables, joined
from replayer.rules_files.play.work import Work
from replayer.text.errors import Unreadable
from replayer.text.spelling import as_key, listed

Said = Mapping[str, Any]
"""A move's stored arguments, by key."""


def bindings(work: Work, move: MoveRule, said: Said) -> list[Variables]:
    """One for a move. An effect has one for each of its targets."""
    work.variables = Variables()
    several: dict[int, list[Any]] = {}
    for slot in move.slots:
        if slot is move.taken:
            continue
        value = said[slot.key]
        if move.is_effect and value is not None and is_a_target(slot):
            several[slot.variable] = [it for each in value for it in _targets(work, slot, each)]
            work.variables[slot.variable] = next(iter(several[slot.variable]), None)
        else:
            work.variables[slot.variable] = picked(work, slot, value)
    if move.taken:
        work.variables[move.taken.variable] = _taken(work, move, said[move.taken.key])
    if not several:
        return [work.variables]
    bound = []
    for values in product(*several.values()):
        work.spend(10)
        bound.append(Variables(work.variables | dict(zip(several, values, strict=True))))
    return bound


def is_a_target(slot: Slot) -> bool:
    return slot.kind == "player" or (slot.kind == "card" and slot.among is not None)


def picked(work: Work, slot: Slot, value: Any) -> Any:
    if value is None:
        return {"number": 0, "cards": ()}.get(slot.kind)
    match slot.kind:
        case "word":
            return as_key(value)
        case "number":
            least, most = among(work, slot) or (value, value)
            if not least <= value <= most:
                work.flag(findings.NOT_A_CHOICE, f"{work.describe()}, but it must be from {least} to {most}.")
            return value
        case "player":
            return _player(work, slot, work.setup.seat_of(value))
    cards: list[Held] = []
    for each in value if slot.kind == "cards" else (value,):
        cards.append(_lying(work, slot, each, cards) if slot.among else Held(each))
    return tuple(cards) if slot.kind == "cards" else cards[0]


def among(work: Work, slot: Slot) -> Any:
    """None where the rules leave it open, or the record doesn't say."""
    try:
        return slot.among(work) if slot.among else None
    except Hidden:
        return None


def _player(work: Work, slot: Slot, seat: int) -> int:
    seats = among(work, slot)
    if seats is not None and seat not in seats:
        could = listed((work.setup.players[each] for each in seats), "or") or "nobody"
        work.flag(findings.NOT_A_CHOICE, f"{work.describe()}, but it can name only {could}.")
    return seat


def _targets(work: Work, slot: Slot, named: Named) -> Iterable[Any]:
    if slot.kind == "player" and named.every:
        return among(work, slot) or work.setup.seated
    if slot.kind == "player":
        return [_player(work, slot, work.setup.seat_of(named.player) if named.player else work.mover or 0)]
    if not (named.every or named.this):
        return [picked(work, slot, named)]
    cards = among(work, slot) or ()
    seen = cards.seen if type(cards) is Partly else cards
    if named.this:
        return [card for card in seen if (card.name,) == work.cause][:1]
    owned = (card for card in seen if _is_owned(work, card.place, named))
    return [card for card in owned if named.every in (CARDS, as_key(work.card(card.name).type))]


def _is_owned(work: Work, place: Any, named: Named) -> bool:
    if not (named.player or named.mine):
        return True
    seat = work.setup.seat_of(named.player) if named.player else work.mover
    return place is not None and place == work.place(place.zone, seat)


def _lying(work: Work, slot: Slot, named: Named, taken: list[Held]) -> Held:
    """Of copies that don't differ, the first."""
    cards = among(work, slot)
    if cards is None:
        return Held(named.card)
    seen, unseen = (cards.seen, cards.unseen) if type(cards) is Partly else (cards, ())
    fitting = [
        card
        for card in seen
        if card.name == named.card
        and card not in taken
        and named.copy in (0, card.number)
        and _is_owned(work, card.place, named)
    ]
    if slot.kind == "card" and len({(card.place, card.counters) for card in fitting}) > 1:
        copies = listed((f"`{written_target(work, card)}`" for card in fitting), "or")
        work.later(work.step.ambiguous, f"Which {named.card}? Write {copies}.")
    if fitting:
        return fitting[0]
    for part in unseen:
        could_be = work.is_blurred(part.place) or part.names is None or named.card in part.names
        if could_be and _is_owned(work, part.place, named):
            return knowledge.turn_up(work, named.card, part.place)
    work.flag(
        findings.NOT_A_CHOICE, f"{work.describe()}, but {named.card} is not there to pick.", (named.card,)
    )
    return Held(named.card)


def _taken(work: Work, move: MoveRule, value: Any) -> Any:
    assert move.taken
    try:
        place = move.source(work) if move.source else OUT
    except Hidden:
        place = OUT
    cards: list[Held] = []
    transfers.refill_if_empty(work, place)
    for name in value if move.taken.kind == "cards" else (value,):
        if (card := work.card(name)).unsettled and (why := why_held_up(card)):
            work.later(work.step.ambiguous, why)
        found_later = name == UNSEEN or place == OUT or move.one_by_one
        cards.append(Held(name, place=place) if found_later else knowledge.find(work, name, place, cards))
    return tuple(cards) if move.taken.kind == "cards" else cards[0]


def named_copy(work: Work, card: Held) -> Named:
    """With its owner and its number only where another card of that name needs them."""
    place = card.place
    if place is None:
        return Named(card.name)
    twins = [it for it in work.places(place.zone) if work.zones[it].named(card.name)]
    owner = work.setup.players[place.seat] if place.seat is not None and len(twins) > 1 else ""
    return Named(card.name, card.number if len(work.zones[place].named(card.name)) > 1 else 0, owner)


def written_target(work: Work, target: Held | int) -> str:
    if isinstance(target, int):
        return work.setup.players[target]
    return write_named(named_copy(work, work.latest(target)))


def cards_in_play(work: Work, named: Iterable[Named]) -> list[Held]:
    """The targets of an effect that the file doesn't define: cards that are spread out face up."""
    zones = [
        name for name, zone in work.book.zones.items() if not zone.hidden and zone.type.layout == "spread"
    ]
    lying = joined([work.lying(place) for zone in zones for place in work.places(zone)])
    return [card for each in named for card in _targets(work, Slot("", 0, "card", lambda _: lying), each)]


def moved_by_an_effect(work: Work, named: Named, source: Place, copies: int) -> Any:
    """What `effect move` means by a name, `?`, `this` or `all`."""
    if named.every == CARDS:
        return work.lying(source)
    if named.this and not work.cause:
        raise Unreadable("`this` stands in a card's own cell. Give the card's name.")
    if source != OUT and (
        named.every or named.copy or (work.book.has_card_counters and copies == 1 and named.card)
    ):
        return _targets(work, Slot("", 0, "card", lambda _: work.lying(source)), named)
    return [Held(work.cause[0] if named.this else named.card, place=source)] * copies
