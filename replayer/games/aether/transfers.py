"""`effect move`: returning, reviving, stealing, discarding, and making tokens."""

from replayer.engine.facts import Said
from replayer.engine.step import Step
from replayer.games.aether import decks
from replayer.games.aether.columns import check_settled, hp_left, is_monster
from replayer.games.aether.damage import bury_the_dead, leave_play
from replayer.games.aether.effects import resolve_targets
from replayer.games.aether.table import DECK, GRAVEYARD, HAND, PLAY, ZONES, Source, Table
from replayer.kit.binding import stated_seat, with_copy, with_play
from replayer.kit.instances import Copy
from replayer.kit.piles import merged, pile_of
from replayer.kit.places import OUT, Place
from replayer.kit.targets import CARDS, NOBODY, Named
from replayer.kit.terms import ZoneName
from replayer.kit.zone_verbs import EffectMove, Transfer, checked_move, place_of, record_move

_HIDDEN = (HAND.name, DECK.name)


def with_owners(table: Table, said: EffectMove, step: Step) -> EffectMove:
    """For `Ben's Drake`, a zone with no owner is Ben's. Only in `from play to play` is one the mover's."""
    owners = {stated_seat(named, step) for named in said.cards} - {None}
    source = place_of(said.source, ZONES, step)
    is_open = not (said.source.player or said.source.mine or source == OUT)
    if len(owners if is_open else owners | {source.seat} - {None}) > 1:
        step.ambiguous("The cards of one move come from one player's zone. Give each owner a move.")
    if not is_open:
        return said
    if (owner := next(iter(owners), None)) is None:
        return _with_clear_owner(table, said, source, step)

    def owned(zone: ZoneName) -> ZoneName:
        return zone if zone.player or zone.mine or zone.zone == OUT.zone else zone._replace(player=name)

    name, changes_sides = step.name_of(owner), said.target.zone == said.source.zone
    target = said.target if changes_sides else owned(said.target)
    return said._replace(source=owned(said.source), target=target)


def _with_clear_owner(table: Table, said: EffectMove, mine: Place, step: Step) -> EffectMove:
    theirs, other = Place(mine.zone, 1 - step.seat), step.name_of(1 - step.seat)
    for named in () if mine.zone in _HIDDEN or table.follows_a_cell else said.cards:
        if named.card and not _could_hold(table, mine, named) and _could_hold(table, theirs, named):
            step.ambiguous(f"{step.name} has no {named.card} there. Is it `from {other}'s {mine.zone}`?")
    return said


def _could_hold(table: Table, place: Place, named: Named) -> bool:
    if place.zone != PLAY.name or place.seat is None:
        return table.zones[place].could_give((named.card,))
    return named.card in table.play[place.seat].runs or not table.play[place.seat].known


def move(table: Table, said: Transfer, step: Step) -> Table:
    source, target = said.source, said.target
    named = [it for it in said.cards if it != NOBODY]
    unseen = len(said.cards) - len(named)
    if source.zone == PLAY.name and source.seat is not None:
        table, copies = _from_play(table, source.seat, named, unseen, step)
        moved = Transfer(tuple(copy.name for copy in copies), 0, source, target)
        record_move(moved, step)
    else:
        table, moved = _from_pile(table, Transfer(tuple(named), unseen, source, target), step)
        copies = list(map(Copy, moved.cards))
    if target.zone == PLAY.name and target.seat is not None:
        table, copies = _into_play(table, target.seat, copies, moved.unseen, step)
    else:
        table = table._replace(zones=table.zones.plus(target, moved.cards, moved.unseen))
    if said.passing:
        back = (*(Named(*copy.key) for copy in copies), *[NOBODY] * moved.unseen)
        table = table._replace(lent=(Transfer(back, 0, target, source), *table.lent))
    return _supplied(table, moved)._replace(texts_move_cards=True)


def give_back(table: Table, step: Step) -> Table:
    """The cards that moved until the end of this turn, if they are still there."""
    for back in table.lent:
        table = move(table._replace(source=Source(step.seat, Copy(""), listed=True)), back, step)
    return table


def _into_play(
    table: Table, seat: int, copies: list[Copy], unseen: int, step: Step
) -> tuple[Table, list[Copy]]:
    entered = []
    for copy in copies:
        check_settled(step.card(copy.name), step)
        table, numbered = enter_play(table, seat, copy, step)
        entered.append(numbered)
    return with_play(table, seat, table.play[seat]._replace(known=False)) if unseen else table, entered


def _from_play(
    table: Table, seat: int, cards: list[Named], unseen: int, step: Step
) -> tuple[Table, list[Copy]]:
    if unseen and table.play[seat].known:
        step.ambiguous("Cards in play are face up, so `?` won't do. Give its name.")
    copies = []
    for named in cards:
        table, targets = resolve_targets(table, [named._replace(player=step.name_of(seat))], step)
        for owner, copy in targets:
            if copy:
                table = leave_play(table, owner, copy, step)
                copies.append(copy)
    return table, copies


def _from_pile(table: Table, transfer: Transfer, step: Step) -> tuple[Table, Transfer]:
    """A card's own text takes what there is, but the target that was named for it has to be there."""
    source, unseen, card = transfer.source, transfer.unseen, table.source
    held = table.zones[source]
    names: list[str] = []
    for named in transfer.cards:
        if named.every:
            names += (name for name in held.cards() if named.every in (CARDS, step.card(name).type))
            unseen += (held.unseen or 0) * (named.every == CARDS)
        elif name := card.copy.name if named.this and card else named.card:
            optional = card and card.listed and all(it.card != name for it in card.aimed_at) and source != OUT
            names += [name] if not optional or held.could_give([*names, name]) else []
    if table.follows_a_cell and source != OUT and held.size is not None:
        unseen = max(0, min(unseen, held.size - len(names)))
    transfer = Transfer(tuple(names), unseen, source, transfer.target)
    checked_move(table.zones, transfer, step)
    if source.seat is not None and source.zone in _HIDDEN:
        for name in names:
            table = decks.brought_out(table, source.seat, step.card(name), step)
        table = decks.lower_deck_minimum(
            table, source.seat, (len(names) + unseen) * (source.zone == DECK.name)
        )
    return table._replace(zones=table.zones.minus(source, names, unseen)), transfer


def _supplied(table: Table, transfer: Transfer) -> Table:
    """What joins a side, or goes into its hand or deck, can be played on top of what its deck holds."""
    source, target = transfer.source, transfer.target
    if target.seat is None:
        return table
    supply, cards, is_guest = table.supplies[target.seat], pile_of(transfer.cards), source.seat != target.seat
    if is_guest:
        supply = supply._replace(guests=merged(supply.guests, cards))
    if target.zone in _HIDDEN:
        played = merged(supply.played, {name: -copies for name, copies in cards.items()})
        strangers = transfer.unseen * (is_guest or source.zone == GRAVEYARD.name)
        supply = supply._replace(played=played, strangers=supply.strangers + strangers)
    return table.with_supply(target.seat, supply)


def enter_play(table: Table, seat: int, copy: Copy, step: Step) -> tuple[Table, Copy]:
    """It gets the next number of its side. One that changes sides keeps its damage."""
    copy, card = copy._replace(number=table.play[seat].next_number(copy.name)), step.card(copy.name)
    table = with_copy(table, seat, copy)
    if is_monster(card):
        attack, defense, hp = copy.value(card, "attack"), copy.value(card, "defense"), hp_left(copy, card)
        step.record(Said(f"{copy.label} enters with {attack} attack, {defense} defense and {hp} HP."))
        table = table if hp > 0 else bury_the_dead(table, copy.name, step)
    return table, copy
