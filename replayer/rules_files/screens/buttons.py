"""The buttons of one verb, from its patterns. One whose move would break a rule is dimmed."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

from replayer.engine.offers import Choice, Offer, Pick
from replayer.kit.places import Place
from replayer.kit.targets import Named, write_named
from replayer.rules_files.play.picks import named_copy
from replayer.rules_files.play.rulebook import MoveRule, Slot
from replayer.rules_files.play.values import Variables
from replayer.rules_files.play.work import Work
from replayer.rules_files.referee import choices, moving
from replayer.rules_files.screens import view
from replayer.text.tokens import write_name

_MOST_TRIALS = 600
"""Past so many ways to fill a move, none is dimmed."""
_NO_MORE = Choice("", "Nothing else")
_UNSEEN = Choice("?", "Face down")


class _Way(NamedTuple):
    """The taps after the first, and why that move would be a violation."""

    taps: tuple[Choice, ...]
    reason: str


def of_verb(work: Work, alike: Sequence[MoveRule]) -> list[Offer]:
    """`alike` are the verb's moves that could be made now."""
    offers = [_button(work, move) for move in alike if not move.slots]
    moves = [move for move in alike if move.slots]
    takes_several = any(slot.kind == "cards" for move in moves for slot in move.slots)
    filled = [] if takes_several else [(it, said) for it in moves for said in choices.fillings(work, it)]
    if takes_several or len(filled) > _MOST_TRIALS:
        return [*offers, *(undimmed(work, move, move.verb.capitalize()) for move in moves)]
    return [*offers, *(_tried(work, moves[0], filled) if moves else ())]


def _button(work: Work, move: MoveRule) -> Offer:
    line, reason = f"{move.verb} {move.pattern}".strip(), moving.broken_rule(work, move, {})
    return Offer(line.capitalize(), line, fits=not reason, reason=reason)


def _tried(work: Work, first: MoveRule, filled: Sequence[tuple[MoveRule, dict[str, Any]]]) -> list[Offer]:
    """What is tapped next depends on the first tap, so first taps that go on alike share an offer."""
    ways: dict[Choice, list[_Way]] = {}
    for move, said in filled:
        tap, *later = (_choice(work, move, slot, said[slot.key]) for slot in move.slots)
        ways.setdefault(tap, []).append(_Way(tuple(later), moving.broken_rule(work, move, said)))
    for tap in _every_card(work, first):
        ways.setdefault(tap, [_Way((), f"It can't be in the {first.source_zone}.")])
    by_later: dict[tuple[Pick, ...], list[Choice]] = {}
    for tap in _in_steady_order(work, ways):
        legal = [way for way in ways[tap] if not way.reason]
        shortest = min(ways[tap], key=lambda way: sum(bool(each.text) for each in way.taps))
        going_on = legal or ([shortest] if first.slots[-1].optional else ways[tap])
        shown = tap if legal else tap._replace(fits=False, reason=shortest.reason)
        by_later.setdefault(_later_picks(going_on), []).append(shown)
    if first.is_face_down and len(first.slots) == 1:
        by_later.setdefault((), []).insert(0, _UNSEEN._replace(text=_with_fixed_words(first.slots[0], "?")))
    label, fits = first.verb.capitalize(), any(not way.reason for each in ways.values() for way in each)
    return [
        Offer(label, first.verb + " {}" * (1 + len(picks)), (Pick(label, tuple(taps)), *picks), fits=fits)
        for picks, taps in by_later.items()
    ]


def _later_picks(ways: Sequence[_Way]) -> tuple[Pick, ...]:
    columns = zip_longest(*(way.taps for way in ways), fillvalue=_NO_MORE)
    distinct = (tuple(dict.fromkeys(column)) for column in columns)
    return tuple(Pick("And", column) for column in distinct if column != (_NO_MORE,))


def _every_card(work: Work, move: MoveRule) -> Iterator[Choice]:
    """From a hand, every card keeps its button, so that none moves and a slip can be logged."""
    zone = work.book.zones.get(move.source_zone)
    if zone and zone.hidden and move.slots[0] is move.taken and all(it.optional for it in move.slots[1:]):
        yield from (_choice(work, move, move.slots[0], card.name) for card in work.setup.cards)


def _in_steady_order(work: Work, taps: Iterable[Choice]) -> list[Choice]:
    order = {card.name: at for at, card in enumerate(work.setup.cards)}
    return sorted(taps, key=lambda choice: order.get(choice.card, 0))


def _choice(work: Work, move: MoveRule, slot: Slot, value: Any, *, bare: bool = False) -> Choice:
    """Unless it is `bare`, its text has the fixed words around it."""
    if value is None:
        return _NO_MORE._replace(text=slot.tail)
    choice = Choice(str(value), str(value), tint=value if slot.kind == "word" else "")
    if isinstance(value, Named):
        choice = _copy_choice(work, value)
    elif slot.kind in ("card", "cards"):
        choice = card_choice(work, value, _source(work, move) if slot is move.taken else None)
    return choice if bare else choice._replace(text=_with_fixed_words(slot, choice.text))


def _with_fixed_words(slot: Slot, text: str) -> str:
    return f"{slot.lead} {text} {slot.tail}".strip()


def _source(work: Work, move: MoveRule) -> Place | None:
    zone = work.book.zones.get(move.source_zone)
    is_own = zone and not any(slot.kind == "player" for slot in move.slots)
    return work.place(move.source_zone, work.mover) if is_own else None


def card_choice(work: Work, name: str, place: Place | None = None) -> Choice:
    card = work.card(name)
    lying = work.zones[place].named(name) if place and view.shows_faces(work.book, place) else ()
    at = (place.key, lying[0].label) if place and lying else None
    return Choice(
        write_name(name), view.label(card), tint=view.tint(card), at=at, card=name, picture=card.picture
    )


def _copy_choice(work: Work, named: Named) -> Choice:
    """That very copy, which can be tapped where it lies."""
    spread = (name for name, zone in work.book.zones.items() if zone.type.layout == "spread")
    lying = (
        (place, card)
        for zone in spread
        for place in work.places(zone)
        for card in work.zones[place].named(named.card)
    )
    at = next(((place.key, card.label) for place, card in lying if named_copy(work, card) == named), None)
    return card_choice(work, named.card)._replace(text=write_named(named), label=write_named(named), at=at)


def undimmed(work: Work, move: MoveRule, label: str) -> Offer:
    """Each pick on its own, with nothing dimmed and no optional part."""
    slots, work.variables = [slot for slot in move.slots if not slot.optional], Variables()
    picks = []
    for slot in slots:
        values = dict.fromkeys(choices.values_of(work, move, slot))
        shown = _in_steady_order(work, (_choice(work, move, slot, value, bare=True) for value in values))
        typed: Any = "number" if slot.kind == "number" and not slot.among else ""
        picks.append(Pick(f"{label} {slot.lead}".strip(), tuple(shown), slot.kind == "cards", typed=typed))
    words = [f"{slot.lead} {{}} {slot.tail}" for slot in slots] if move.slots else [move.pattern]
    return Offer(label, " ".join(" ".join((move.verb, *words)).split()), tuple(picks))
