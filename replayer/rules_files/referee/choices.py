"""The moves that could be made now: for the buttons of the form, and for simulated players."""

from collections.abc import Sequence
from itertools import chain, combinations, islice
from typing import Any

from replayer.rules_files.play import picks
from replayer.rules_files.play.dealing import POOL
from replayer.rules_files.play.position import PHASE
from replayer.rules_files.play.rulebook import MoveRule, Slot
from replayer.rules_files.play.values import Fault, Held, Hidden, Partly, Variables
from replayer.rules_files.play.work import Work

_ANY_NUMBER = (0, 20)
_MOST_NUMBERS = 101
_MOST_SETS = 1_100
MOST_WAYS = 2_000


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


def fillings(work: Work, move: MoveRule) -> list[dict[str, Any]]:
    """The ways to fill the move's slots, legal or not, as far as they can be listed."""
    ways: list[tuple[dict[str, Any], Variables]] = [({}, Variables())]
    slots = sorted(move.slots, key=lambda slot: slot is move.taken)
    for slot in slots:
        longer = []
        for said, bound in ways:
            work.variables = bound
            values = values_of(work, move, slot)
            values = _sets(values) if slot.kind == "cards" else list(dict.fromkeys(values))
            for value in [*values, *[None] * slot.optional]:
                longer.append(
                    (
                        {**said, slot.key: value},
                        bound if slot is slots[-1] else _with(work, slot, value, bound),
                    )
                )
            if len(longer) > MOST_WAYS:
                break
        ways = longer
    return [said for said, _ in ways]


def _with(work: Work, slot: Slot, value: Any, bound: Variables) -> Variables:
    saved, work.variables = work.save(), bound
    try:
        return Variables({**bound, slot.variable: picks.picked(work, slot, value)})
    except Fault:
        return bound
    finally:
        work.restore(saved)


def _sets(cards: list[Any]) -> list[Any]:
    """The smallest first. Where there are too many to list, those that lie together in the list are added."""
    cards = sorted(cards)
    every = chain.from_iterable(combinations(cards, size) for size in range(1, len(cards) + 1))
    together = (tuple(cards[first:last]) for first, last in combinations(range(min(len(cards), 20) + 1), 2))
    return list(dict.fromkeys(chain(islice(every, _MOST_SETS), together)))
