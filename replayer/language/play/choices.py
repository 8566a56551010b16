"""The moves that could be made now: for the buttons of the form, and for simulated players."""

from collections.abc import Iterator, Sequence
from itertools import chain, combinations, islice
from typing import Any

from replayer.language.play import picks
from replayer.language.play.dealing import POOL
from replayer.language.play.position import PHASE, Chance
from replayer.language.play.rulebook import MoveRule, Slot
from replayer.language.play.values import Fault, Held, Hidden, Partly, Variables
from replayer.language.play.work import Work

_ANY_NUMBER = (0, 20)
_MOST_NUMBERS = 101
_MOST_SETS = 128


def moves_now(work: Work) -> list[MoveRule]:
    """Without the effects."""
    moves = (move for move in work.book.moves if not move.is_effect)
    return [move for move in moves if move.phase in (None, work.phase) or PHASE in work.unknown]


def values_of(work: Work, move: MoveRule, slot: Slot) -> list[Any]:
    """What the slot could be filled with, as it would be stored. For several cards, each of them."""
    try:
        among = (
            work.lying(move.source(work)) if slot is move.taken and move.source else picks.among(work, slot)
        )
    except (Hidden, Fault):
        among = None
    if slot.kind == "word":
        return list(slot.words)
    if slot.kind == "number":
        least, most = among or _ANY_NUMBER
        return list(range(-int(-least // 1), int(most // 1) + 1)[:_MOST_NUMBERS])
    if slot.kind == "player":
        return [work.setup.players[seat] for seat in (work.setup.seated if among is None else among)]
    cards = _cards(work, among)
    return [picks.named_copy(work, card) for card in cards] if slot.among else [card.name for card in cards]


def _cards(work: Work, among: Any) -> Sequence[Held]:
    if among is None:
        return [Held(card.name) for card in work.setup.cards]
    if type(among) is not Partly:
        return list(among)
    holders = (POOL if work.is_blurred(part.place) else part.place for part in among.unseen)
    unseen = {name for holder in holders for name in work.unseen.names(holder)}
    is_open = "" in unseen or (not unseen and work.book.makes_cards)
    return [*among.seen, *(Held(card.name) for card in work.setup.cards if is_open or card.name in unseen)]


def fillings(work: Work, move: MoveRule, chance: Chance | None = None) -> Iterator[dict[str, Any]]:
    """Every way to fill the move's slots, legal or not. With `chance`, in a random order."""
    slots = sorted(move.slots, key=lambda slot: slot is move.taken)
    return _filled(work, move, slots, {}, Variables(), chance)


def _filled(
    work: Work,
    move: MoveRule,
    slots: list[Slot],
    said: dict[str, Any],
    bound: Variables,
    chance: Chance | None,
) -> Iterator[dict[str, Any]]:
    if not slots:
        yield said
        return
    slot, *rest = slots
    work.variables = bound
    values = values_of(work, move, slot)
    values = _sets(values, chance) if slot.kind == "cards" else list(dict.fromkeys(values))
    values += [None] * slot.optional
    if chance:
        chance.shuffle(values)
    for value in values:
        if rest:
            saved, work.variables = work.save(), bound
            bound = Variables({**bound, slot.variable: picks.picked(work, slot, value)})
            work.restore(saved)
        yield from _filled(work, move, rest, {**said, slot.key: value}, bound, chance)


def _sets(cards: list[Any], chance: Chance | None) -> list[Any]:
    """The small ones, and where there are too many to list, a random sample of the larger."""
    cards = sorted(cards)
    every = chain.from_iterable(combinations(cards, size) for size in range(1, len(cards) + 1))
    sets = dict.fromkeys(islice(every, 4 * _MOST_SETS))
    for _ in range(_MOST_SETS if chance and 2 ** len(cards) > 4 * _MOST_SETS else 0):
        assert chance
        chance.shuffle(cards)
        sets[tuple(sorted(cards[: 1 + chance.randrange(len(cards))]))] = None
    return list(sets)
