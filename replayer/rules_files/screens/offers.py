"""All that is on offer: cards to name, the movers' own moves, free moves and effects."""

from collections import Counter
from collections.abc import Iterator
from itertools import product

from replayer.engine.offers import Choice, CounterButton, Offer, Pick, with_choices
from replayer.engine.state import State
from replayer.kit.places import Place
from replayer.kit.targets import write_named
from replayer.kit.zone_offers import AN_UNSEEN_CARD, move_offers
from replayer.rules_files.play.dealing import BLANK, POOL
from replayer.rules_files.play.picks import named_copy
from replayer.rules_files.play.position import Position
from replayer.rules_files.play.rulebook import Rulebook
from replayer.rules_files.play.work import Work
from replayer.rules_files.referee import agenda, choices
from replayer.rules_files.screens import view
from replayer.rules_files.screens.buttons import card_choice, of_verb, undimmed
from replayer.rules_files.verbs.of_the_table import hand_of, show_words


def on_offer(book: Rulebook, state: State[Position]) -> list[Offer]:
    work = Work.scratch(book, state)
    urgent, hands = _showing(work)
    agenda.go_on(work)
    own = [offer for seat, name in _movers(work) for offer in _own_moves(work, seat, name)]
    if work.order.open or work.step.turn.mover_unsure:
        own = list(map(_asking_who, own))
    return with_choices([*urgent, *own, *_free(work), *_effects(work, state), *hands])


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
        player = "" if alike[0].by == "nobody" else name
        yield from (offer._replace(player=player) for offer in of_verb(work, alike))


def _showing(work: Work) -> tuple[list[Offer], list[Offer]]:
    """What the rules wait for, and open cards that have no name yet; then hands, which are rarely shown."""
    hand, urgent, hands = hand_of(work.book), [], []
    for place in sorted(work.places(), key=lambda place: place != work.awaited):
        zone, unseen = work.book.zones[place.zone], work.zones[place].unseen
        if place == work.awaited or (unseen and not zone.hidden):
            urgent.append(_show(work, place))
        elif unseen and zone is hand:
            hands.append(_show(work, place)._replace(group="Show"))
    return urgent, hands


def _show(work: Work, place: Place) -> Offer:
    lying, zone = work.zones[place], work.book.zones[place.zone]
    seen = [card.name for card in lying.seen] if zone.hidden else []
    names = {*seen, *work.unseen.names(POOL if lying.unseen is None else place)}
    cards = tuple(card_choice(work, card.name) for card in work.setup.cards if {card.name, BLANK} & names)
    size = 0 if lying.unseen is None else len(seen) + lying.unseen
    label = zone.type.heading if place.seat is None else place.tell(work.setup.players)
    return Offer(label, f"{show_words(work, place)} {{}}", (Pick(label, cards, many=size != 1, most=size),))


def _effects(work: Work, state: State[Position]) -> list[Offer]:
    book, work.mover = work.book, work.step.turn.seat
    own = (undimmed(work, move, move.verb.removeprefix("effect ")) for move in book.moves if move.is_effect)
    types = [zone.type for zone in book.zones.values()]
    return [
        *(it._replace(group="Effect") for it in own),
        *(move_offers(types, state, _lying(work), _any_card(work)) if types else ()),
    ]


def _lying(work: Work) -> Iterator[tuple[Place, Choice]]:
    for place in work.places():
        for card in {card.label: card for card in work.zones[place].seen}.values():
            at = (place.key, card.label) if view.shows_faces(work.book, place) else None
            text = write_named(named_copy(work, card)._replace(player=""))
            yield place, card_choice(work, card.name)._replace(text=text, at=at)
        if work.zones[place].unseen != 0:
            yield place, AN_UNSEEN_CARD


def _any_card(work: Work) -> list[Choice]:
    """A name is dimmed where its copies in one zone differ, since it doesn't say which."""
    kinds = {(place, it.name, it.counters) for place in work.places() for it in work.zones[place].seen}
    unlike = {name for (_, name), count in Counter(kind[:2] for kind in kinds).items() if count > 1}
    names = (card.name for card in work.setup.cards)
    return [card_choice(work, name)._replace(fits=name not in unlike) for name in names]


def _free(work: Work) -> Iterator[Offer]:
    book, players = work.book, work.setup.players
    if not book.free_moves:
        return
    cards = Pick("Play", tuple(card_choice(work, card.name) for card in work.setup.cards))
    for name, zone in book.zones.items():
        if not zone.hidden and all(move.verb != "play" for move in book.moves):
            yield Offer(f"Play to {name}", f"play {{}} to {name}", (cards,))
    for name, counter in book.numbers.items():
        label = "" if name == book.score else name.replace("_", " ")
        seats = {"player": work.setup.seated, "table": (None,), "card": ()}[counter.type.owner]
        for seat, amount in product(seats, (1, -1)):
            line = f"{name} {amount:+}" + ("" if seat is None else f" on {players[seat]}")
            yield Offer(line, line, button=CounterButton(seat, label, amount))
