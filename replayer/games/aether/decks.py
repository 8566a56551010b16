"""Decks and hands: what they must hold, what can come out of them, and running out."""

from functools import partial

from replayer.engine.calls import still_open
from replayer.engine.facts import Said
from replayer.engine.findings import Rule
from replayer.engine.step import Step
from replayer.games.aether import findings
from replayer.games.aether.table import DECKS, HANDS, Supply, Table
from replayer.kit.instances import InPlay
from replayer.kit.piles import Pile, plus, size
from replayer.kit.requirements import Breach, Requirement, blame
from replayer.kit.zones import Contents, Zones
from replayer.text.spelling import listed, plural
from schemas import limits
from schemas.header import Card
from schemas.moves import Player

SMALLEST_DECK = 50
MOST_COPIES = 5
FEWEST_OF_A_TYPE = 5
FEWEST_NAMES = 3


def _list_key(player: str) -> str:
    return f"deck {player}"


def deal(step: Step) -> Table:
    """Without the size of the starting hand, nothing can be counted."""
    hand, zones = step.option("starting_hand"), Zones[str]()
    for seat, stated in enumerate(step.option("decks") or (None, None)):
        cards = _checked_size(step.name_of(seat), stated, step)
        left = None if hand is None or cards is None else max(0, cards - hand)
        zones = zones.put(HANDS[seat], Contents(unseen=hand)).put(DECKS[seat], Contents(unseen=left))
    supply = Supply(0 if hand is None else max(0, SMALLEST_DECK - hand))
    return Table((InPlay(), InPlay()), zones, (supply, supply))


def _checked_size(player: str, stated: int | None, step: Step) -> int | None:
    deck_list: Pile | None = step.option(key := _list_key(player))
    cards, key = (stated, "decks") if deck_list is None else (size(deck_list), key)
    if cards is not None and cards < SMALLEST_DECK:
        message = f"{player}'s deck has {plural(cards, 'card')}, and needs {SMALLEST_DECK}."
        step.flag(findings.SMALL_DECK, message, key=key, cards=cards, least=SMALLEST_DECK)
    if deck_list is not None:
        _check_mix(player, deck_list, key, step)
    if stated is None or cards is None or stated == cards:
        return cards
    message = f"`decks` gives {player} {stated} cards, and the deck list {cards}. The larger is counted."
    step.flag(findings.DECK_SIZES_DIFFER, message, key=key, stated=stated, listed=cards)
    if stated < SMALLEST_DECK <= cards:
        message = f"{player}'s deck is given as {plural(stated, 'card')}, and needs {SMALLEST_DECK}."
        step.flag(findings.SMALL_DECK, message, key="decks", cards=stated, least=SMALLEST_DECK)
    return max(stated, cards)


def _check_mix(player: str, deck_list: Pile, key: str, step: Step) -> None:
    excess: dict[str, int] = {}
    for kind, rule in (("spell", findings.TOO_FEW_SPELLS), ("monster", findings.TOO_FEW_MONSTERS)):
        pile = {name: copies for name, copies in deck_list.items() if step.card(name).type == kind}
        if size(pile) < FEWEST_OF_A_TYPE or len(pile) < FEWEST_NAMES:
            message = (
                f"{player}'s deck has {plural(size(pile), kind)} of {plural(len(pile), 'name')}, "
                f"and needs {FEWEST_OF_A_TYPE} of {FEWEST_NAMES} names."
            )
            step.flag(rule, message, key=key, cards=size(pile), names=len(pile))
        excess |= {name: copies for name, copies in pile.items() if copies > MOST_COPIES}
    if excess:
        held = listed(f"{copies} {name}" for name, copies in excess.items())
        message = f"{player}'s deck has {held}, and may hold {MOST_COPIES} of each."
        most = max(excess.values())
        step.flag(findings.TOO_MANY_COPIES, message, key=key, copies=most, most=MOST_COPIES)


def _deck_list(seat: int, step: Step) -> Pile | None:
    cards: Pile | None = step.option(_list_key(step.name_of(seat)))
    return cards


def _most(card: Card, deck_list: Pile | None) -> int:
    if deck_list is not None:
        return deck_list.get(card.name, 0)
    return MOST_COPIES if card.type in ("spell", "monster") else limits.NUMBER


def _beyond_the_deck(table: Table, seat: int, card: Card, step: Step) -> tuple[Rule, Breach] | None:
    """Nobody sees a hand or a deck, so only the copies that have come out of them can be checked."""
    supply, deck_list = table.supplies[seat], _deck_list(seat, step)
    copy, most = supply.played.get(card.name, 0) + 1, _most(card, deck_list)
    if copy <= most + (_most(card, _deck_list(1 - seat, step)) if supply.mixed else 0):
        return None
    rule = findings.TOO_MANY_COPIES if deck_list is None else findings.NOT_IN_DECK
    limit = f"may hold {most}" if deck_list is None else f"list has {most or 'none'}"
    message = f"This is copy {copy} of {card.name}, and {step.name_of(seat)}'s deck {limit}."
    return rule, Breach(message, {"copies": copy, "most": most}, cards=(card.name,))


def _in_the_deck(rule: Rule, table: Table, card: Card, step: Step) -> Breach | None:
    excused = step.turn.mover_unsure or table.supplies[step.seat].strangers
    beyond = None if excused else _beyond_the_deck(table, step.seat, card, step)
    return beyond[1] if beyond and beyond[0] is rule else None


IN_THE_DECK = [
    Requirement(it, partial(_in_the_deck, it)) for it in (findings.NOT_IN_DECK, findings.TOO_MANY_COPIES)
]


def brought_out(table: Table, seat: int, card: Card, step: Step) -> Table:
    supply = table.supplies[seat]
    if beyond := _beyond_the_deck(table, seat, card, step):
        if supply.strangers:
            return table.with_supply(seat, supply._replace(strangers=supply.strangers - 1))
        blame(*beyond, step)
    return table.with_supply(seat, supply._replace(played=plus(supply.played, card.name)))


def draw(table: Table, seat: int, cards: int, step: Step) -> Table:
    """A draw from an empty deck loses at once."""
    deck = DECKS[seat]
    if (left := table.zones[deck].size) is not None and cards > left:
        _deck_out(seat, step)
        cards = left
    return lower_deck_minimum(
        table._replace(zones=table.zones.moved((), deck, HANDS[seat], cards)), seat, cards
    )


def lower_deck_minimum(table: Table, seat: int, cards: int) -> Table:
    if not (supply := table.supplies[seat]).fewest_in_deck:
        return table
    return table.with_supply(seat, supply._replace(fewest_in_deck=max(0, supply.fewest_in_deck - cards)))


def deckout(table: Table, loser: Player, step: Step) -> Table:
    """The call may come before the `end` that leads to the draw, or after the loss was found unaided."""
    seat, standing = step.seat_of(loser.player), step.standing
    if standing.how == "deckout" and standing.winner != seat:
        return table
    counted = table.zones[DECKS[seat]].size
    if left := table.supplies[seat].fewest_in_deck if counted is None else counted:
        at_least = "at least " if counted is None else ""
        message = f"{loser.player}'s deck still holds {at_least}{plural(left, 'card')}."
        step.flag(findings.FALSE_DECKOUT, message, cards=left)
    elif step.over and standing.winner == seat:
        step.flag(findings.FALSE_DECKOUT, f"{loser.player} had already won.")
    elif still_open(step) and counted is None:
        step.flag(findings.UNCHECKED_DECKOUT, f"The cards left in {loser.player}'s deck were not counted.")
    _deck_out(seat, step)
    return table


def _deck_out(seat: int, step: Step) -> None:
    if not step.over:
        step.record(Said(f"{step.name_of(seat)} has to draw from an empty deck."))
        step.finish(1 - seat, "deckout")
