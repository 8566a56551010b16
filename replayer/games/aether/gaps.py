"""What a gap hides, and adopting the zones as they lie on the table."""

from collections.abc import Iterable
from typing import NamedTuple

from replayer.engine.gaps import begin_sync
from replayer.engine.step import Step
from replayer.games.aether.aims import is_left_to_text
from replayer.games.aether.columns import is_rechargeable, stays_in_play
from replayer.games.aether.table import GRAVEYARDS, Table
from replayer.kit.binding import with_play
from replayer.kit.card_effects import END_PHASE, WHEN_PLAYED
from replayer.kit.instances import Copy
from replayer.kit.piles import merged, pile_of
from replayer.kit.places import Place
from replayer.kit.zones import Contents
from schemas.header import Card


class Seen(NamedTuple):
    """A card as it lies on the table. What is not stated is as printed."""

    card: str
    copy: int = 0
    hp: int | None = None
    attack: int | None = None
    defense: int | None = None
    charged: bool | None = None


class PlayZone(NamedTuple):
    player: str
    cards: tuple[Seen, ...]


def note_moving_texts(cards: Iterable[Card], table: Table, step: Step) -> Table:
    """A card may move others if its cells say so, or if it is played or used for a text that is unknown."""

    def moves_cards(card: Card) -> bool:
        is_passive = card.type == "spell" and stays_in_play(card) and not is_rechargeable(card)
        cells = f"{card.word(WHEN_PLAYED)} {card.word(END_PHASE)}".lower()
        return "move " in cells or (not is_passive and is_left_to_text(card, step.setup))

    return table._replace(texts_move_cards=table.texts_move_cards or any(map(moves_cards, cards)))


def forget_if_mover_unsure(table: Table, step: Step) -> Table:
    """A move that may be either player's leaves as much unknown as the gap before it did."""
    if not step.turn.mover_unsure:
        return table
    step.doubt_turn_start()
    return table.forgotten()


def sync_play(table: Table, zone: PlayZone, step: Step) -> Table:
    """A copy with no number keeps one that is already in play, or else gets the next."""
    table = begin_sync(table, step, f"{zone.player}'s play zone is")
    seat, cards = step.seat_of(zone.player), sorted(zone.cards, key=lambda seen: not seen.copy)
    before = table.play[seat]
    play = before._replace(runs={}, known=True)
    for seen in cards:
        free = (it.number for it in before.fitting((seen.card, 0), most=len(cards)) if not play.get(it.key))
        play = play.with_copy(_as_seen(seen, seen.copy or next(free, play.next_number(seen.card)), step))
    table = with_play(table, seat, play)
    return table if before.known else _recounted(table, seat)


def sync_pile(table: Table, place: Place, said: Contents[str], step: Step) -> Table:
    synced = table._replace(zones=table.zones.put(place, said))
    was_hidden = place in GRAVEYARDS and table.zones[place].size is None
    return _recounted(synced, GRAVEYARDS.index(place)) if was_hidden else synced


def _as_seen(seen: Seen, number: int, step: Step) -> Copy:
    # Until it is known whose turn it is, the End Phase that recharges it could go unnoticed.
    copy = Copy(seen.card, number, spent=seen.charged is False and not step.turn.mover_unsure)
    card = step.card(seen.card)
    for column, stated in (("attack", seen.attack), ("defense", seen.defense)):
        copy = copy if stated is None else copy.plus(column, stated - card.number(column))
    return copy if seen.hp is None else copy.plus("damage", card.number("hp") - seen.hp)


def _recounted(table: Table, seat: int) -> Table:
    """The two open zones together hold every card that has come out of the hand and the deck."""
    play, graveyard, supply = table.play[seat], table.zones[GRAVEYARDS[seat]], table.supplies[seat]
    if not (play.known and graveyard.size is not None):
        return table
    seen = merged(pile_of(graveyard.cards()), {name: play.count(name) for name in play.runs})
    numbers = {name: max(copies, play.last_number.get(name, 0)) for name, copies in seen.items()}
    table = with_play(table, seat, play._replace(last_number={**play.last_number, **numbers}))
    # Where texts move cards, any of these may be a token or a stolen card.
    return table if table.texts_move_cards else table.with_supply(seat, supply._replace(played=seen))
