"""Cards that the table shows: a whole hand, cards that are turned up, and a zone that is adopted."""

from collections.abc import Sequence

from replayer.kit.facts import TURNED_UP, Moved
from replayer.kit.places import Place
from replayer.kit.unseen import Unseen
from replayer.rules_files.play import findings, knowledge
from replayer.rules_files.play.dealing import LOST, POOL
from replayer.rules_files.play.lying import NO_CARDS
from replayer.rules_files.play.position import ENDING, PHASE
from replayer.rules_files.play.values import Held
from replayer.rules_files.play.work import Work
from replayer.text.spelling import listed, plural


def show(work: Work, place: Place, names: Sequence[str]) -> None:
    """All of a hidden zone, or some more of an open one."""
    if not work.is_hidden(place):
        _turn_up(work, place, names)
    elif not work.is_blurred(place):
        _show_whole(work, place, names)
    elif work.awaited or not work.book.gathers:
        # Otherwise a new deal may have come, and nothing says whether this is the hand before it or after.
        adopt(work, place, names, 0)


def is_of_what_follows(work: Work, place: Place, names: Sequence[str]) -> bool:
    """While the rules wait, cards that the zone has no room for come from a deal that is still due."""
    lying = work.zones[place]
    if not work.due or place == work.awaited or lying.unseen is None:
        return False
    return len(names) != lying.size if work.is_hidden(place) else len(names) > lying.unseen


def _show_whole(work: Work, place: Place, names: Sequence[str]) -> None:
    saved, size, cards = work.save(), work.zones[place].size or 0, list[Held]()
    where, impossible = place.tell(work.setup.players), findings.not_in(place.zone)
    if len(names) != size:
        if place not in work.unchecked and not work.unknown & {PHASE, ENDING}:
            message = f"There should be {plural(size, 'card')} in {where}, not {len(names)}."
            work.flag(findings.IMPOSSIBLE_HAND, message + knowledge.stop_checking(work, place))
        return
    for name in names:
        work.breaches.clear()
        cards.append(knowledge.find(work, name, place, cards))
        if messages := [message for rule, message in work.breaches if rule == impossible]:
            work.restore(saved)
            knowledge.stop_checking(work, place, name)
            work.flag(findings.IMPOSSIBLE_HAND, messages[0], (name,))
            return


def _deal_again(work: Work, places: Sequence[Place], names: Sequence[str] = ()) -> None:
    """The zones' unseen cards are pooled, the named ones are taken out, and each gets as many as it had."""
    work.unseen = work.unseen.forgetting([*places, LOST], POOL)
    for name in names:
        work.unseen = work.unseen.revealing(POOL, name)[0] or work.unseen
    for place in places:
        _fill(work, place, work.zones[place].unseen or 0)


def _fill(work: Work, place: Place, count: int) -> None:
    """With unseen cards from the pool. If there are too few, the zone's size stays unknown."""
    work.spend_on_matching()
    enough = count <= work.unseen.count(POOL)
    if count and enough:
        work.unseen = work.unseen.moving(POOL, place, count)
    work.set_zone(place, work.zones[place]._replace(unseen=count if enough else None))


def _turn_up(work: Work, place: Place, names: Sequence[str]) -> None:
    zone, where = work.book.zones[place.zone], place.tell(work.setup.players)
    source = work.place(zone.kept_from, place.seat) if zone.kept_from else None
    for name in names:
        if work.zones[place].unseen != 0:
            knowledge.turn_up(work, name, place)
            continue
        is_checked, work.unchecked = place not in work.unchecked, work.unchecked | {place}
        holds = listed(card.name for card in work.zones[place].seen) or "nothing"
        message = f"No unnamed card lies in {where}, which holds {holds}. `sync {place.zone}` adopts it."
        if is_checked:
            work.flag(findings.overfull(place.zone), message, (name,))
        if source and (unseen := work.unseen.revealing(source, name)[0]):
            work.unseen = unseen
            work.add_unseen(source, -1)
        work.put(Held(name), place, None)
    work.record(Moved(None, tuple(names), source, place, TURNED_UP))


def adopt(work: Work, place: Place, names: Sequence[str], unseen: int) -> None:
    """The table is believed. Where it contradicts the record, all that was inferred is dropped."""
    work.blur([place])
    work.unchecked -= {place}
    taken: Unseen | None = work.unseen
    for name in names:
        taken = taken and taken.revealing(POOL, name)[0]
    if taken:
        work.unseen = taken
    else:
        _deal_again(work, [it for it in work.places() if work.zones[it].unseen], names)
    work.set_zone(place, NO_CARDS)
    for name in names:
        work.put(Held(name), place, None)
    _fill(work, place, unseen)
