"""The taps that follow from a game's zones: moving any card, and syncing what a gap hides."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from replayer.engine.offers import Choice, Offer, Pick, with_choices
from replayer.engine.state import State
from replayer.kit.places import OUT, Place, ZoneType, every_place, teams_of
from replayer.kit.zones import Contents
from replayer.text.tokens import write_name

AN_UNSEEN_CARD = Choice("?", "An unseen card")
_SIZES = Pick.of("Cards", (Choice(f"? x{size}" if size else "none", str(size)) for size in range(51)))


def lying_in(
    types: Sequence[ZoneType],
    state: State[Any],
    contents: Callable[[Place], Contents[Any]],
    choice: Callable[[Any], Choice] | None = None,
) -> Iterator[tuple[Place, Choice]]:
    """For `move_offers`. With no `choice`, a card is its name and its face's key."""
    for _, place in every_place(types, len(state.setup.players), teams_of(state.setup)):
        held = contents(place)
        for card in held.seen:
            if choice:
                yield place, choice(card)
            elif state.setup.cards.get(card):
                yield place, Choice(write_name(card), card, at=(place.key, card))
        if held.unseen != 0:
            yield place, AN_UNSEEN_CARD


def move_offers(
    types: Sequence[ZoneType],
    state: State[Any],
    lying: Iterable[tuple[Place, Choice]],
    any_card: Iterable[Choice] | None = None,
) -> list[Offer]:
    """A card as it lies, then where it goes; or any card (by default, of the list), from and to where."""
    players = state.setup.players
    places = [place for _, place in every_place(types, len(players), teams_of(state.setup))]

    def written(place: Place) -> str:
        return place.zone if place.seat is None else f"{players[place.seat]}'s {place.zone}"

    to = Pick.of("To", map(written, (*places, OUT)))
    shown = (
        it._replace(text=f"{it.text} from {written(place)}", group=written(place)) for place, it in lying
    )
    named = (Pick.of("Move", any_card or _listed(state)), to._replace(prompt="From"), to)
    by_place = Offer("move", "effect move {} to {}", (Pick.of("Move", shown), to), "Effect")
    return with_choices((by_place, Offer("move any card", "effect move {} from {} to {}", named, "Effect")))


def sync_offers(
    types: Sequence[ZoneType],
    state: State[Any],
    contents: Callable[[Place], Contents[Any]],
    cards: Callable[[Place], Iterable[Choice]] | None = None,
) -> Iterator[Offer]:
    """For each zone that a gap hides: its cards (by default, of the list) if it is open, else its size."""
    players = state.setup.players
    for zone, place in every_place(types, len(players), teams_of(state.setup)):
        if contents(place).unseen is not None:
            continue
        owner = "" if place.seat is None else f" {players[place.seat]}"
        label, line = place.tell(players), f"sync {zone.name}{owner} {{}}"
        if zone.sight == "open":
            seen = Pick.of(zone.heading, cards(place) if cards else _listed(state), many=True)
            yield Offer(label, line, (seen,), "Sync")
            yield Offer(f"{label} is empty", line.removesuffix("{}") + "none", group="Sync")
        elif not state.turn.mover_unsure:
            yield Offer(label, line, (_SIZES,), "Sync")


def _listed(state: State[Any]) -> Iterator[Choice]:
    return (Choice(write_name(card.name), card.name, card=card.name) for card in state.setup.cards)
