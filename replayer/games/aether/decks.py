"""Decks: what they must hold, drawing from them, and running out."""

from replayer.engine.findings import ALREADY_FINAL
from replayer.engine.step import Step
from replayer.games.aether import findings
from replayer.games.aether.facts import DeckedOut, Drew
from replayer.games.aether.table import Side, Table
from replayer.kit.piles import Pile, size
from replayer.text.spelling import listed, plural
from schemas.moves import Player

SMALLEST_DECK = 50
MOST_COPIES = 5
FEWEST_OF_A_TYPE = 5
FEWEST_NAMES = 3


def list_key(player: str) -> str:
    return f"deck {player}"


def deal(step: Step) -> Table:
    hand = step.option("starting_hand")
    sizes = step.option("decks") or (None, None)
    first, second = (_checked_size(step.name_of(seat), sizes[seat], step) for seat in (0, 1))
    return Table((Side(first, hand, hand), Side(second, hand, hand)))


def _checked_size(player: str, stated: int | None, step: Step) -> int | None:
    key = list_key(player)
    deck_list: Pile | None = step.option(key)
    cards, key = (stated, "decks") if deck_list is None else (size(deck_list), key)
    if cards is not None and cards < SMALLEST_DECK:
        message = f"{player}'s deck has {plural(cards, 'card')}, and needs {SMALLEST_DECK}."
        step.flag(findings.SMALL_DECK, message, key=key, cards=cards, least=SMALLEST_DECK)
    if deck_list is not None:
        _check_mix(player, deck_list, step)
    if stated is None or cards is None or stated == cards:
        return cards
    message = f"`decks` gives {player} {stated} cards, and the deck list {cards}. The larger is counted."
    step.flag(findings.DECK_SIZES_DIFFER, message, key=key, stated=stated, listed=cards)
    if stated < SMALLEST_DECK <= cards:
        message = f"{player}'s deck is given as {plural(stated, 'card')}, and needs {SMALLEST_DECK}."
        step.flag(findings.SMALL_DECK, message, key="decks", cards=stated, least=SMALLEST_DECK)
    return max(stated, cards)


def _check_mix(player: str, deck_list: Pile, step: Step) -> None:
    key = list_key(player)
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


def draw(side: Side, seat: int, cards: int, step: Step) -> Side:
    """A draw from an empty deck loses at once."""
    if side.drawn is None or side.hand is None:
        return side
    if (left := side.deck) is not None and cards > left:
        _deck_out(seat, step)
        cards = left
    return side._replace(drawn=side.drawn + cards, hand=side.hand + cards)


def draw_extra(table: Table, cards: int, step: Step) -> Table:
    step.record(Drew(step.seat, cards))
    return table.with_side(step.seat, draw(table.sides[step.seat], step.seat, cards, step))


def deckout(table: Table, loser: Player, step: Step) -> Table:
    """The call may come before the `end` that leads to the draw, or after the loss was found unaided."""
    seat, standing = step.seat_of(loser.player), step.standing
    side = table.sides[seat]
    if standing.how == "deckout" and standing.winner != seat:
        return table
    left = side.deck
    if left is None and side.drawn is not None:
        left = max(0, SMALLEST_DECK - side.drawn)
    if left:
        at_least = "at least " if side.deck is None else ""
        message = f"{loser.player}'s deck still holds {at_least}{plural(left, 'card')}."
        step.flag(findings.FALSE_DECKOUT, message, cards=left)
    elif step.over and standing.winner == seat:
        step.flag(findings.FALSE_DECKOUT, f"{loser.player} had already won.")
    elif step.over:
        step.flag(ALREADY_FINAL, "The match has already ended, so this changes nothing.")
    elif side.deck is None:
        step.flag(findings.UNCHECKED_DECKOUT, f"The cards left in {loser.player}'s deck were not counted.")
    _deck_out(seat, step)
    return table


def _deck_out(seat: int, step: Step) -> None:
    if not step.over:
        step.record(DeckedOut(seat))
        step.finish(1 - seat, "deckout")
