"""The buttons of the form, from the moves' patterns and rules."""

from collections.abc import Iterator, Sequence
from typing import Any

from replayer.engine.offers import Choice, CounterButton, Offer, Pick, with_choices
from replayer.engine.state import State
from replayer.kit.places import Place
from replayer.kit.targets import Named, write_named
from replayer.kit.zone_verbs import move_offers
from replayer.language.play import agenda, choices, referee, view
from replayer.language.play.dealing import POOL
from replayer.language.play.picks import named_copy
from replayer.language.play.position import Position
from replayer.language.play.rulebook import MoveRule, Rulebook, Slot
from replayer.language.play.table_verbs import hand_of
from replayer.language.play.values import Variables
from replayer.language.play.work import Work
from replayer.text.tokens import write_name

_MOST_TRIALS = 600
"""Past so many ways to fill a move, none is dimmed."""
_NO_MORE = Choice("", "Nothing else")

Taps = tuple[Choice, ...]


def on_offer(book: Rulebook, state: State[Position]) -> list[Offer]:
    work = Work.scratch(book, state)
    showing = list(_showing(work))
    agenda.go_on(work)
    own = [offer for seat, name in _movers(work) for offer in _own_moves(work, seat, name)]
    if work.order.open or work.step.turn.mover_unsure:
        own = list(map(_asking_who, own))
    work.mover = work.step.turn.seat
    effects = [_plain(work, move, move.verb.removeprefix("effect ")) for move in book.moves if move.is_effect]
    types = [zone.type for zone in book.zones.values()]
    moved = move_offers(types, state, _lying(work)) if types else []
    rare = [*(offer._replace(group="Effect") for offer in effects), *moved]
    return with_choices(
        [
            *(it for it in showing if not it.group),
            *own,
            *_free(work),
            *rare,
            *(it for it in showing if it.group),
        ]
    )


def _movers(work: Work) -> list[tuple[int, str]]:
    """Each with the name that their line needs."""
    turn, order, players = work.step.turn, work.order, work.setup.players
    manner = work.book.phases[work.phase].order
    if manner == "in turn" and not (order.open or turn.mover_unsure):
        return [(turn.seat, "")]
    done = order.out | (order.moved if manner == "all at once" else set())
    seats = sorted(set(work.setup.seated) - done, key=lambda seat: (seat - turn.seat) % len(players))
    return [(seat, players[seat]) for seat in seats]


def _asking_who(offer: Offer) -> Offer:
    """No tap may guess whose turn it is."""
    if not offer.player:
        return offer
    who = Pick("Who", (Choice(offer.player, offer.player, offer.fits),))
    return offer._replace(template=f"{{}}: {offer.template}", picks=(who, *offer.picks), player="")


def _own_moves(work: Work, seat: int, name: str) -> Iterator[Offer]:
    moves, work.mover = choices.moves_now(work), seat
    for verb in dict.fromkeys(move.verb for move in moves):
        alike = [move for move in moves if move.verb == verb]
        takes_several = any(slot.kind == "cards" for move in alike for slot in move.slots)
        ways = [] if takes_several else [(it, said) for it in alike for said in choices.fillings(work, it)]
        if takes_several or len(ways) > _MOST_TRIALS:
            offers = [_plain(work, move, verb.capitalize()) for move in alike]
        else:
            offers = _tried(work, verb, ways, alike[0])
        yield from (offer._replace(player=name if alike[0].by != "nobody" else "") for offer in offers)


def _tried(
    work: Work, verb: str, ways: Sequence[tuple[MoveRule, dict[str, Any]]], first: MoveRule
) -> list[Offer]:
    """What is tapped next depends on the first tap, so first taps that go on alike share an offer."""
    label = verb.capitalize()
    if not first.slots:
        reason = referee.broken_rule(work, first, {})
        return [Offer(label, f"{verb} {first.pattern}".strip(), fits=not reason, reason=reason)]
    by_first: dict[Choice, list[tuple[Taps, str]]] = {}
    for move, said in ways:
        taps = [_choice(work, move, slot, said[slot.key]) for slot in move.slots] or [
            Choice(move.pattern, label)
        ]
        by_first.setdefault(taps[0], []).append((tuple(taps[1:]), referee.broken_rule(work, move, said)))
    for choice in _not_there(work, first):
        by_first.setdefault(choice, [((), f"It can't be in the {first.source_zone}.")])
    shared: dict[tuple[Pick, ...], list[Choice]] = {}
    for choice in _in_steady_order(work, by_first):
        legal = [taps for taps, reason in by_first[choice] if not reason]
        later = _later_picks(legal or [taps for taps, _ in by_first[choice]])
        reason = "" if legal else by_first[choice][0][1]
        shared.setdefault(later if legal or not first.slots[-1].optional else (), []).append(
            choice._replace(fits=not reason, reason=reason)
        )
    return [
        Offer(label, verb + " {}" * (1 + len(later)), (Pick(label, tuple(firsts)), *later))._replace(
            fits=any(it.fits for each in shared.values() for it in each)
        )
        for later, firsts in shared.items()
    ]


def _later_picks(rests: Sequence[Taps]) -> tuple[Pick, ...]:
    longest = max(map(len, rests))
    columns = (
        tuple(dict.fromkeys(taps[at] if at < len(taps) else _NO_MORE for taps in rests))
        for at in range(longest)
    )
    return tuple(Pick("And", column) for column in columns if column != (_NO_MORE,))


def _not_there(work: Work, move: MoveRule) -> Iterator[Choice]:
    """From a hand, every card keeps its button, so that none moves and a slip can be logged."""
    zone = work.book.zones.get(move.source_zone)
    if zone and zone.hidden and move.slots[0] is move.taken and all(it.optional for it in move.slots[1:]):
        yield from (_choice(work, move, move.slots[0], card.name) for card in work.setup.cards)


def _in_steady_order(work: Work, firsts: Any) -> list[Choice]:
    order = {card.name: at for at, card in enumerate(work.setup.cards)}
    return sorted(firsts, key=lambda choice: order.get(choice.card, 0))


def _choice(work: Work, move: MoveRule, slot: Slot, value: Any, *, bare: bool = False) -> Choice:
    """Unless it is `bare`, its text has the fixed words around it."""
    if value is None:
        return _NO_MORE._replace(text=slot.tail)
    choice = Choice(str(value), str(value), tint=value if slot.kind == "word" else "")
    if isinstance(value, Named):
        choice = _copy_choice(work, value)
    elif slot.kind in ("card", "cards"):
        choice = _card_choice(work, value, _source(work, move) if slot is move.taken else None)
    return choice if bare else choice._replace(text=f"{slot.lead} {choice.text} {slot.tail}".strip())


def _source(work: Work, move: MoveRule) -> Place | None:
    zone = work.book.zones.get(move.source_zone)
    is_own = zone and not any(slot.kind == "player" for slot in move.slots)
    return work.place(move.source_zone, work.mover) if is_own else None


def _card_choice(work: Work, name: str, place: Place | None = None) -> Choice:
    card = work.card(name)
    lying = work.zones[place].named(name) if place and view.shows_faces(work.book, place) else ()
    at = (place.key, view.face_key(lying[0])) if place and lying else None
    return Choice(
        write_name(name), view.label(card), tint=view.tint(card), at=at, card=name, picture=card.picture
    )


def _copy_choice(work: Work, named: Named) -> Choice:
    """That very copy, which can be tapped where it lies."""
    lying = (card for place in work.places() for card in work.zones[place].named(named.card))
    places = [card for card in lying if card.place and view.shows_faces(work.book, card.place)]
    copies = [card for card in places if named_copy(work, card) == named]
    card = min(
        copies,
        key=lambda it: bool(it.place and work.book.zones[it.place.zone].type.layout == "pile"),
        default=None,
    )
    at = (card.place.key, view.face_key(card)) if card and card.place else None
    return _card_choice(work, named.card)._replace(text=write_named(named), label=write_named(named), at=at)


def _plain(work: Work, move: MoveRule, label: str) -> Offer:
    """Each pick on its own, with nothing dimmed and no optional part."""
    slots, work.variables = [slot for slot in move.slots if not slot.optional], Variables()
    picks = []
    for slot in slots:
        values = dict.fromkeys(choices.values_of(work, move, slot))
        shown = _in_steady_order(work, (_choice(work, move, slot, value, bare=True) for value in values))
        typed: Any = "number" if slot.kind == "number" and not slot.among else ""
        picks.append(Pick(f"{label} {slot.lead}".strip(), tuple(shown), slot.kind == "cards", typed=typed))
    words = [f"{slot.lead} {{}} {slot.tail}" for slot in slots] if move.slots else [move.pattern]
    return Offer(label, " ".join(" ".join((move.verb, *words)).split()), tuple(picks))


def _showing(work: Work) -> Iterator[Offer]:
    """What the rules wait for, and open cards that have no name yet, come first. A hand is rarely shown."""
    hand, players = hand_of(work.book), work.setup.players
    places = sorted(work.places(), key=lambda place: place != work.awaited)
    for place in places:
        zone, unseen = work.book.zones[place.zone], work.zones[place].unseen
        is_urgent = place == work.awaited or (not zone.hidden and bool(unseen))
        if is_urgent or (zone is hand and unseen):
            names = work.unseen.names(POOL if unseen is None else place)
            seen = [card.name for card in work.zones[place].seen] if zone.hidden else []
            cards = (card.name for card in work.setup.cards if card.name in (*names, *seen) or "" in names)
            size = 0 if unseen is None else len(seen) + unseen
            pick = Pick(
                place.tell(players).capitalize(),
                tuple(_card_choice(work, it) for it in cards),
                size != 1,
                size,
            )
            label = zone.type.heading if place.seat is None else place.tell(players)
            yield Offer(label, f"{show_words(work, place)} {{}}", (pick,), group="" if is_urgent else "Show")


def show_words(work: Work, place: Place) -> str:
    """How a line that names the zone's cards begins."""
    hand = hand_of(work.book)
    if place.seat is None:
        own_verb = place.zone in work.book.dealt_to and all(it.verb != place.zone for it in work.book.moves)
        return place.zone if own_verb and not work.is_hidden(place) else f"show {place.zone}"
    owner = work.setup.players[place.seat]
    return f"show {owner}" if hand and hand.type.name == place.zone else f"show {owner}'s {place.zone}"


def _lying(work: Work) -> Iterator[tuple[Place, Choice]]:
    for place in work.places():
        for card in {view.face_key(card): card for card in work.zones[place].seen}.values():
            at = (place.key, view.face_key(card)) if view.shows_faces(work.book, place) else None
            text = write_named(named_copy(work, card)._replace(player=""))
            yield place, _card_choice(work, card.name)._replace(text=text, at=at)
        if work.zones[place].unseen != 0:
            yield place, Choice("?", "An unseen card")


def _free(work: Work) -> Iterator[Offer]:
    book, players = work.book, work.setup.players
    if not book.free_moves:
        return
    cards = Pick("Play", tuple(_card_choice(work, card.name) for card in work.setup.cards))
    for name, zone in book.zones.items():
        if not zone.hidden and all(move.verb != "play" for move in book.moves):
            yield Offer(f"Play to {name}", f"play {{}} to {name}", (cards,))
    for name, counter in book.counters.items():
        if not counter.marks and counter.type.owner != "card" and name[0] != "@":
            for seat in work.setup.seated if counter.type.owner == "player" else (None,):
                for amount in (1, -1):
                    line = f"{name} {amount:+}" + ("" if seat is None else f" on {players[seat]}")
                    label = "" if name == book.score else name.replace("_", " ")
                    yield Offer(line, line, button=CounterButton(seat, label, amount))
