"""What the simulated Aether World players do with a card that is mostly text.

Each function makes the card's choices as it is played, and gives a `Text`, or None where it does nothing.
"""

from collections.abc import Callable
from typing import NamedTuple

from tests.players.aether_box import SAMPLE, quoted


class Text(NamedTuple):
    """`target` is named where the list has the card's effects, and `typed` is logged where it doesn't."""

    target: str
    typed: list[str]
    happen: Callable[[], None]


def _monster(table, owner):
    piece = table.rng.choice(owner.monsters)
    return piece, f"{owner.name}'s {table.scribe.piece(piece, owner.zone)}"


def _any_side(table):
    return table.rng.choice([seat for seat in table.seats if seat.monsters] or [None])


def rockfall(table, card):
    if not (owner := _any_side(table)):
        return None
    piece, name = _monster(table, owner)
    return Text(name, [f"destroy {name}"], lambda: table.bury(owner, piece))


def recall(table, card):
    if not (owner := _any_side(table)):
        return None
    piece, name = _monster(table, owner)

    def happen():
        owner.zone.remove(piece)
        owner.hand.append(piece.card)

    return Text(name, [f"move {name} from play to hand"], happen)


def revive(table, card):
    me = table.me
    if not (dead := [it for it in me.graveyard if it.type == "monster"]):
        return None
    chosen = table.rng.choice(dead)

    def happen():
        me.graveyard.remove(chosen)
        me.put_in_play(chosen)

    return Text(quoted(chosen.name), [f"move {quoted(chosen.name)} from graveyard to play"], happen)


def charm(table, card):
    if not table.foe.monsters:
        return None
    piece, name = _monster(table, table.foe)

    def happen():
        table.foe.zone.remove(piece)
        stolen = table.me.put_in_play(piece.card)
        stolen.attack, stolen.defense, stolen.hp, stolen.rage = piece.numbers

    return Text(name, [f"move {name} from play to play"], happen)


def swarm(table, card):
    imp = next(it for it in SAMPLE if it.name == "Imp")
    return Text("", [card.effect], lambda: [table.me.put_in_play(imp) for _ in range(2)])


def rage(table, card):
    if not table.me.monsters:
        return None
    piece, name = _monster(table, table.me)

    def happen():
        piece.attack, piece.rage = piece.attack + 2, piece.rage + 2

    return Text(name, [card.effect.replace("TARGET", name)], happen)


def quake(table, card):
    def happen():
        for seat in table.seats:
            for piece in seat.monsters:
                table.hurt(seat, piece, 1, table.with_cells and card)

    return Text("", [card.effect], happen)


def leech(table, card):
    def happen():
        table.hurt(table.foe, None, 2, table.with_cells and card)
        table.me.life += 2

    # Once the damage has won the game, nobody logs the healing.
    typed = [f"damage 2 on {table.foe.name}", "heal 2 on me"][: 1 + (table.foe.life > 2)]
    return Text(table.foe.name, typed, happen)


def _from_their_hand(table, pile, zone):
    hand = table.foe.hand
    typed = [f"move ? from {table.foe.name}'s hand to {zone}"]
    return Text("", typed, lambda: pile.append(hand.pop(table.rng.randrange(len(hand))))) if hand else None


DOES = {
    **{does.__name__.title(): does for does in (rockfall, recall, revive, charm, swarm, rage, quake, leech)},
    "Rot": lambda table, card: _from_their_hand(table, table.foe.graveyard, f"{table.foe.name}'s graveyard"),
    "Pilfer": lambda table, card: _from_their_hand(table, table.me.hand, "hand"),
}
