"""Playing cards in their phases, and using what is charged."""

from itertools import pairwise
from typing import NamedTuple

from replayer.engine.facts import Said
from replayer.engine.findings import AMBIGUOUS
from replayer.engine.step import Step
from replayer.games.aether import decks, effects, findings
from replayer.games.aether.aims import aim_when_used, is_left_to_text
from replayer.games.aether.columns import check_settled, is_rechargeable, stays_in_play, why_unplayable
from replayer.games.aether.damage import harm, restore
from replayer.games.aether.gaps import forget_if_mover_unsure
from replayer.games.aether.table import COMBAT, GRAVEYARDS, HANDS, PLAY, PLAYS, SPELLS, SUMMONS, Source, Table
from replayer.games.aether.transfers import enter_play
from replayer.kit.binding import bind, bind_targets, stated_seat, with_copy
from replayer.kit.card_effects import WHEN_PLAYED, apply_cell
from replayer.kit.facts import PLAYED, Moved
from replayer.kit.instances import Copy, InPlay
from replayer.kit.requirements import Breach, check, requirement
from replayer.kit.targets import CARDS, NOBODY, Named, write_named
from replayer.text.tokens import write_name
from schemas.header import Card
from schemas.moves import Amount, Cards


class Aimed(NamedTuple):
    card: str
    on: tuple[Named, ...] = ()


class Use(NamedTuple):
    used: Named
    on: tuple[Named, ...] = ()


class Uses(NamedTuple):
    uses: tuple[Use, ...]


_NO_PLAY, _NO_USE = Aimed(""), Use(NOBODY)


@requirement(AMBIGUOUS)
def _settled(table: Table, card: Card, step: Step) -> Breach | None:
    if step.option("costs") and card.type != "crystal" and "cost" not in card.printed:
        why = why_unplayable(card._replace(unsettled={"cost": "", **card.unsettled}), "cost")
    else:
        why = why_unplayable(card)
    return Breach(why) if why else None


@requirement(findings.SECOND_CRYSTAL)
def _one_crystal(table: Table, card: Card, step: Step) -> Breach | None:
    if card.type == "crystal" and table.crystal:
        return Breach(f"{step.name} has already played {table.crystal} this turn.", {"played": 2, "most": 1})
    return None


@requirement(findings.WRONG_PHASE)
def _spells_first(table: Table, card: Card, step: Step) -> Breach | None:
    if card.type == "spell" and table.phase != SPELLS:
        return Breach(f"{card.name} is a spell, and {step.name} is in the {table.phase} phase.")
    return None


@requirement(findings.EMPTY_HAND)
def _a_card_in_hand(table: Table, card: Card, step: Step) -> Breach | None:
    hand = table.zones[HANDS[step.seat]]
    if hand.unseen != 0 or hand.count(card.name) or step.turn.mover_unsure:
        return None
    if hand.seen:
        return Breach(f"All of {step.name}'s hand was seen, and {card.name} is not in it.")
    return Breach(f"{step.name} has no card in hand to play {card.name} with.", {"hand": 0})


@requirement(findings.NOT_ENOUGH_CRYSTALS)
def _paid_for(table: Table, card: Card, step: Step) -> Breach | None:
    if not (step.option("costs") and (play := table.play[step.seat]).known):
        return None
    cost = card.number("cost")
    crystals = (name for name in play.runs if step.setup.cards.or_blank(name).type == "crystal")
    left = max(0, sum(map(play.count, crystals)) - table.paid)
    message = f"{card.name} costs {cost}, and {step.name}'s crystals can pay {left} more this turn."
    return Breach(message, {"cost": cost, "crystals": left}, "costs=off") if cost > left else None


_IN_ITS_PHASE = (_settled, _one_crystal, _spells_first)
_FROM_HAND = (_a_card_in_hand, _paid_for)
PLAYING = (*_IN_ITS_PHASE, *decks.IN_THE_DECK, *_FROM_HAND)


def play(table: Table, plays: Cards[Aimed], step: Step) -> Table:
    """In order, so that one card can draw the next."""
    seat, hand = step.seat, HANDS[step.seat]
    for before, (name, targets) in pairwise((_NO_PLAY, *plays.cards)):
        if before.on and not targets:
            _check_is_no_target(name, before, table, "play", step)
        card = step.card(name)
        check(_IN_ITS_PHASE, table, card, step)
        table = table if step.turn.mover_unsure else decks.brought_out(table, seat, card, step)
        check(_FROM_HAND, table, card, step)
        summons = card.type == "monster" or (card.type == "crystal" and table.phase == COMBAT)
        zone = (PLAYS if stays_in_play(card) else GRAVEYARDS)[seat]
        step.record(Moved(seat, (name,), hand, zone, PLAYED))
        table = table._replace(
            zones=table.zones.minus(hand, (name,)),
            phase=SUMMONS if summons else table.phase,
            crystal=name if card.type == "crystal" else table.crystal,
            paid=table.paid + card.number("cost"),
            source=None,
        )
        if stays_in_play(card):
            table, copy = enter_play(table, seat, Copy(name), step)
        else:
            table, copy = table._replace(zones=table.zones.plus(zone, (name,))), Copy(name)
        if not is_rechargeable(card):
            table = _resolve(table, copy, card, targets, step)
    return forget_if_mover_unsure(table, step)


def _check_is_no_target(name: str, after: Aimed, table: Table, verb: str, step: Step) -> None:
    """In `cast Spark on Imp, Drake`, a Drake that may be in play could be a second target."""
    could_be_there = stays_in_play(step.card(name))
    if not any(name in play.runs or (could_be_there and not play.known) for play in table.play):
        return
    if aim_when_used(step.card(after.card), step.setup).cards in ("", CARDS, step.card(name).type):
        first, second = write_named(after.on[-1]), write_name(name)
        ways = f"`on {first} and {second}`, or `; {verb} {second}`"
        step.ambiguous(f"Is {name} a second target, or a second card? Write {ways}.")


@requirement(findings.NOT_RECHARGEABLE)
def _rechargeable(table: Table, copy: Copy, step: Step) -> Breach | None:
    if not is_rechargeable(step.card(copy.name)):
        return Breach(f"{copy.name} is not rechargeable, so it can't be used.")
    return None


@requirement(findings.NOT_CHARGED)
def _charged(table: Table, copy: Copy, step: Step) -> Breach | None:
    if copy.spent:
        return Breach(f"{copy.label} has been used since {step.name}'s last turn ended.", {"charges": 0})
    return None


USING = (_rechargeable, _charged)


def use(table: Table, said: Use | Uses, step: Step) -> Table:
    """A rechargeable card spends its one charge, in any phase of either turn."""
    uses = said.uses if isinstance(said, Uses) else (said,)
    step.moved_by(seat := _user(table, uses[0].used, step))
    for before, (named, targets) in pairwise((_NO_USE, *uses)):
        if before.on and not targets:
            _check_is_no_target(named.card, Aimed(before.used.card, before.on), table, "use", step)
        if named.player and (step.seat_of(named.player) != seat or step.stated not in (None, seat)):
            other = step.name_of(1 - seat)
            step.ambiguous(f"A card is used by its owner. Is {write_named(named)} {other}'s?")
        card = step.card(named.card)
        check_settled(card, step)
        table, copy = bind(table, seat, named, step, lambda copy: not copy.spent)
        # Across a gap, a name alone may mean a copy that we never saw, and a turn may end unnoticed.
        certain = (table.play[seat].known or named.copy) and not step.turn.mover_unsure
        check(USING, table, copy if copy and certain else Copy(card.name), step)
        if copy and is_rechargeable(card):
            table = with_copy(table, seat, copy._replace(spent=True)) if certain else table
            step.record(Said(f"{copy.label} is spent until {step.name}'s turn ends."))
        table = _resolve(table, copy or Copy(card.name), card, targets, step)
    return table


def _user(table: Table, named: Named, step: Step) -> int:
    """With no name, it is the player whose turn it is, unless only the other has the card in play."""

    def may_hold(play: InPlay) -> bool:
        if play.numbers_known:
            return bool(play.fitting(named.key))
        return named.card in play.runs or not play.known

    seat, owner = step.seat, stated_seat(named, step)
    if owner is not None:
        return owner
    is_the_others = step.stated is None and not may_hold(table.play[seat]) and may_hold(table.play[1 - seat])
    return 1 - seat if is_the_others else seat


def _resolve(table: Table, copy: Copy, card: Card, named: tuple[Named, ...], step: Step) -> Table:
    """Its damage, healing and draw, then its cell. Targets are bound first, so each part means the same."""
    if is_left_to_text(card, step.setup):
        return table._replace(source=Source(step.seat, copy))
    if not (named or card.printed.get("draw") or WHEN_PLAYED in card.printed):
        return table._replace(source=None) if table.source else table
    table = table._replace(source=Source(step.seat, copy, True, named))
    targets = None
    if named and aim_when_used(card, step.setup).zone == PLAY.name:
        table, targets = bind_targets(table, named, step)
        table = harm(table, targets, card.number("damage"), step)
        table = restore(table, targets, card.number("heal"), step)
    if cards := card.number("draw"):
        table = effects.draw(table, Amount(cards), step)
    if WHEN_PLAYED in card.printed:
        if targets is not None:
            named = tuple(Named(*(it or Copy("")).key, step.name_of(seat)) for seat, it in targets)
        table = apply_cell(table, card, WHEN_PLAYED, list(map(write_named, named)), step)
    return table._replace(source=None)
