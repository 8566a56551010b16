"""A turn of Aether World: draw, play cards in their phases, use what is charged, recharge."""

from replayer.engine.step import Step
from replayer.games.aether import decks, findings
from replayer.games.aether.arguments import Named, Plays, Use
from replayer.games.aether.binding import bind, fitting, numbered
from replayer.games.aether.columns import is_rechargeable, stays_in_play
from replayer.games.aether.damage import strike
from replayer.games.aether.facts import Played, Used
from replayer.games.aether.findings import foul
from replayer.games.aether.gaps import unless_mover_unsure
from replayer.games.aether.table import COMBAT, SPELLS, SUMMONS, Side, Table
from replayer.kit.piles import plus
from schemas.header import Card


def draw_phase(table: Table, step: Step) -> Table:
    if step.turn.number == 1 and not step.option("first_player_draws"):
        return table
    seat = step.turn.seat
    return table.with_side(seat, decks.draw(table.sides[seat], seat, 1, step))


def end_phase(table: Table, step: Step) -> Table:
    """Cards recharge as their owner's turn ends. HP does not heal."""
    first, second = table.sides
    return Table((first, second.recharged()) if step.turn.seat else (first.recharged(), second))


def play(table: Table, plays: Plays, step: Step) -> Table:
    """In order, so that one card can draw the next."""
    seat = step.seat
    for name, target in plays.cards:
        card = step.card(name)
        table = _in_its_phase(table, card, step)
        side, copy = numbered(_from_hand(table.sides[seat], card, step), name)
        if stays_in_play(card):
            side = side.with_copy(copy)
        else:
            side = side._replace(graveyard=plus(side.graveyard, name))
        step.record(Played(seat, card, copy.number))
        table = table.with_side(seat, side)
        if not is_rechargeable(card):
            table = _resolve(table, card, target, step)
    return unless_mover_unsure(table, step)


def _in_its_phase(table: Table, card: Card, step: Step) -> Table:
    phase = table.phase
    if card.type == "monster":
        return table._replace(phase=SUMMONS)
    if card.type == "crystal":
        if table.crystal:
            message = f"{step.name} has already played {table.crystal} this turn."
            foul(step, findings.SECOND_CRYSTAL, message, played=2, most=1)
        return table._replace(phase=SUMMONS if phase == COMBAT else phase, crystal=card.name)
    if card.type == "spell" and phase != SPELLS:
        foul(step, findings.WRONG_PHASE, f"{card.name} is a spell, and {step.name} is in the {phase} phase.")
    return table


def _from_hand(side: Side, card: Card, step: Step) -> Side:
    """Nobody sees the hand, so only its size and the copies in the deck can be checked."""
    if step.turn.mover_unsure:
        return side
    played = plus(side.played, card.name)
    copies, deck_list = played[card.name], step.option(decks.list_key(step.name))
    if deck_list is not None:
        if copies > (most := deck_list.get(card.name, 0)):
            message = (
                f"This is copy {copies} of {card.name}, and {step.name}'s deck list has {most or 'none'}."
            )
            foul(step, findings.NOT_IN_DECK, message, copies=copies, most=most)
    elif copies > decks.MOST_COPIES and card.type in ("spell", "monster"):
        message = (
            f"This is copy {copies} of {card.name}, and {step.name}'s deck may hold {decks.MOST_COPIES}."
        )
        foul(step, findings.TOO_MANY_COPIES, message, copies=copies, most=decks.MOST_COPIES)
    if side.hand == 0:
        foul(step, findings.EMPTY_HAND, f"{step.name} has no card in hand to play {card.name} with.", hand=0)
    return side._replace(played=played, hand=side.hand and side.hand - 1)


def use(table: Table, use: Use, step: Step) -> Table:
    """A rechargeable card spends its one charge, in any phase of either turn."""
    named, card = use.used, step.card(use.used.card)
    seat = step.seat = _user(table, named, step)
    table, copy = bind(table, seat, named, step, lambda copy: copy.charged)
    if not is_rechargeable(card):
        foul(step, findings.NOT_RECHARGEABLE, f"{card.name} is not rechargeable, so it can't be used.")
    elif copy is not None:
        # Across a gap, a name alone may mean a copy that we never saw, and a turn may end unnoticed.
        certain = (table.sides[seat].play_known or named.copy) and not step.turn.mover_unsure
        if certain and not copy.charged:
            message = f"{copy.label} has been used since {step.name}'s last turn ended."
            foul(step, findings.NOT_CHARGED, message, charges=0)
        if certain:
            table = table.with_copy(seat, copy._replace(charged=False))
        step.record(Used(seat, copy))
    return _resolve(table, card, use.on, step)


def _user(table: Table, named: Named, step: Step) -> int:
    """With no name, it is the player whose turn it is, unless only the other has the card in play."""
    seat = step.seat
    if named.player:
        owner = step.seat_of(named.player)
        if step.stated not in (None, owner):
            step.ambiguous(f"A card is used by its owner. Is it {step.name}'s or {named.player}'s?")
        return owner
    own, other = table.sides[seat], table.sides[1 - seat]
    if step.stated is not None or _may_hold(own, named):
        return seat
    return 1 - seat if _may_hold(other, named) else seat


def _may_hold(side: Side, named: Named) -> bool:
    if side.numbers_known:
        return bool(fitting(side, named))
    return named.card in side.in_play or not side.play_known


def _resolve(table: Table, card: Card, target: Named | None, step: Step) -> Table:
    if target is not None:
        table = strike(table, target, card.number("damage"), card.number("heal"), card.name, step)
    if cards := card.number("draw"):
        table = decks.draw_extra(table, cards, step)
    return table
