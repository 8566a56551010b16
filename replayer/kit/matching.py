"""A matching of physical cards to the slots that they could fill, repaired a card at a time.

A set of cards is an integer with one bit for each card.
"""

from collections.abc import Iterator, Sequence


def each_card(cards: int) -> Iterator[int]:
    while cards:
        card = cards & -cards
        yield card
        cards ^= card


def lowest_cards(cards: int, count: int) -> int:
    rest = cards
    for _ in range(count):
        rest &= rest - 1
    return cards ^ rest


def repair(fits: Sequence[int], held: list[int]) -> tuple[int, set[int]] | None:
    """Move cards until each group of slots holds only cards that fit it, and as many as before.

    Where that can't be done, gives the proof: some cards, and the only groups that they fit, which
    have too few slots for them.
    """
    free = [0] * len(held)
    homeless = 0
    for group, cards in enumerate(held):
        if misfits := cards & ~fits[group]:
            held[group] ^= misfits
            free[group] = misfits.bit_count()
            homeless |= misfits
    for card in each_card(homeless):
        if proof := _place(card, fits, held, free):
            return proof
    return None


def _place(card: int, fits: Sequence[int], held: list[int], free: list[int]) -> tuple[int, set[int]] | None:
    """Breadth first: the card takes a slot, whose card takes another, until one was free."""
    reached: dict[int, tuple[int, int]] = {}
    queue = [(-1, card)]
    for giver, offered in queue:
        for group, fitting in enumerate(fits):
            if group in reached or not (given := offered & fitting):
                continue
            reached[group] = (giver, given & -given)
            if free[group]:
                free[group] -= 1
                _hand_on(group, reached, held)
                return None
            queue.append((group, held[group]))
    return sum(offered for _, offered in queue), set(reached)


def _hand_on(group: int, reached: dict[int, tuple[int, int]], held: list[int]) -> None:
    while group >= 0:
        giver, card = reached[group]
        held[group] |= card
        if giver >= 0:
            held[giver] ^= card
        group = giver
