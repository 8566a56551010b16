"""Moving and dealing cards as the lines of a rules file say, with the facts of it."""

from itertools import groupby
from typing import Any

from replayer.kit.facts import BY_EFFECT, DRAWN, TURNED_UP, Moved
from replayer.kit.places import OUT, Place
from replayer.kit.terms import UNSEEN
from replayer.rules_files.play import findings, knowledge
from replayer.rules_files.play.values import Held, Hidden, Partly
from replayer.rules_files.play.work import Work


def transfer(work: Work, cards: Any, target: Place, *, told: bool = False) -> None:
    """A card that is only named is first found in its zone, or is new if it has none."""
    if type(cards) is Partly:
        if any(part.names is not None for part in cards.unseen):
            cards.refuse()
        for part in cards.unseen:
            work.record(work.empty_into(part.place, target, work.mover, BY_EFFECT))
        emptied = {part.place for part in cards.unseen}
        cards = [card for card in cards.seen if card.place not in emptied]
    for source, alike in groupby(map(work.latest, cards), lambda card: card.place):
        why = work.taking[1] if work.taking and work.taking[0] == source else BY_EFFECT
        names = [_move_one(work, card, target, why) for card in alike]
        seen = tuple(filter(None, names))
        is_taken_up = (
            not work.taking and source is not None and source.seat is None and target.seat is not None
        )
        unseen = len(names) - len(seen)
        work.record(Moved(work.mover, seen, source or OUT, target, why, unseen, told or is_taken_up))


def _move_one(work: Work, card: Held, target: Place, why: str) -> str:
    source = None if card.place == OUT else card.place
    if source and not card.serial:
        refill_if_empty(work, source)
    if source is None and card.name == UNSEEN:
        work.blur([target], keep_seen=True)
    elif source is None and not card.serial:
        work.create([card.name], target, work.mover)
    elif card.name == UNSEEN and source:
        _move_unnamed(work, source, target)
    else:
        if source and not card.serial:
            if not (work.accuses or work.zones[source].unseen != 0 or work.zones[source].named(card.name)):
                return UNSEEN
            card = knowledge.find(work, card.name, source)
        if not work.lift(card) and source and work.zones[source].unseen != 0:
            work.lift(knowledge.find(work, card.name, source))
        work.put(card, target, card.by if card.by is not None and why == BY_EFFECT else work.mover)
    return card.name


def _move_unnamed(work: Work, source: Place, target: Place) -> None:
    size = work.zones[source].size
    if size == 0:
        work.flag(findings.not_in(source.zone), f"No card is in {source.tell(work.setup.players)}.")
    elif size == 1 or size is None:
        work.deal(1, source, target, work.mover, BY_EFFECT)
    else:
        work.hide(source)
        work.move_unseen(source, target, 1)


def deal(work: Work, count: int, source: Place, target: Place) -> None:
    """A zone that runs out is refilled, if the rules say from where."""
    why = TURNED_UP if target.seat is None and target != OUT and not work.is_hidden(target) else DRAWN
    size, refill = work.zones[source].size, work.book.zones[source.zone].refill
    if count > 0 and refill and size is None:
        work.blur([work.place(refill, source.seat)])
    elif refill and size is not None and size < count:
        work.record(work.deal(size, source, target, target.seat, why))
        work.empty_into(work.place(refill, source.seat), source, None, why)
        count -= size
    if count > 0:
        work.record(work.deal(count, source, target, target.seat, why))


def top_up(work: Work) -> None:
    """The zones that are kept at a size."""
    for name, zone in work.book.zones.items():
        for place in work.places(name) if zone.kept_at else ():
            work.mover = place.seat
            source, size = work.place(zone.kept_from, place.seat), work.zones[place].size
            try:
                if size is None or zone.kept_at is None:
                    raise Hidden
                deal(work, int(zone.kept_at(work)) - size, source, place)
            except Hidden:
                work.blur([source])
                work.blur([place], keep_seen=True)


def refill_if_empty(work: Work, place: Place) -> None:
    if place != OUT and (refill := work.book.zones[place.zone].refill) and work.zones[place].size == 0:
        work.empty_into(work.place(refill, place.seat), place, None, DRAWN)
