"""The verbs that follow from a game's zones: `effect move`, and a `sync` for each zone."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar

from replayer.engine.findings import Rule
from replayer.engine.gaps import begin_sync
from replayer.engine.moves import Maker, Verb
from replayer.engine.state import Setup
from replayer.engine.step import Step
from replayer.kit import terms
from replayer.kit.card_effects import effect_verb, take_on_trust
from replayer.kit.facts import BY_EFFECT, Moved
from replayer.kit.grammar import Pattern, either, pattern, verb
from replayer.kit.piles import pile_of
from replayer.kit.places import OUT, Place, ZoneType, teams_of
from replayer.kit.terms import UNSEEN, Term, ZoneName
from replayer.kit.zones import Contents, Zones, name_of
from replayer.text.spelling import fold, listed, plural
from schemas.frozen import Frozen

T = TypeVar("T")

NOT_IN_ZONE = Rule("not-in-zone", "violation", "A card that is moved is in the zone that it leaves.")
"""For a game that has no code of its own for this. It lists it among its rules."""

_OUT = ZoneType(OUT.zone, "table", words=("out of the game", "out of play"))
CARDS_OR_UNSEEN_OR_NONE = terms.several(terms.CARD_OR_UNSEEN, none=True)


class EffectMove(NamedTuple):
    cards: tuple[Any, ...]
    source: ZoneName
    target: ZoneName
    passing: bool = False


class SyncZone(NamedTuple):
    cards: tuple[Any, ...]
    player: str = ""


class Transfer(Frozen):
    """These cards, and so many that were not seen, go from one place to another."""

    cards: tuple[Any, ...]
    unseen: int
    source: Place
    target: Place
    passing: bool = False
    """It is undone as the turn ends."""

    @classmethod
    def of(cls, said: Sequence[Any], source: Place, target: Place) -> "Transfer":
        """`said` has UNSEEN for each `?`."""
        seen = tuple(card for card in said if card != UNSEEN)
        return cls(seen, len(said) - len(seen), source, target)


def zone_term(types: Sequence[ZoneType]) -> Term[ZoneName]:
    """Any of these zones, or `out`."""
    types = (*types, _OUT)
    return terms.zone(
        *(zone.name for zone in types),
        of_table=(zone.name for zone in types if zone.owner == "table"),
        spellings={word: zone.name for zone in types for word in (zone.heading, *zone.words)},
    )


def place_of(named: ZoneName, types: Sequence[ZoneType], step: Step) -> Place:
    """The mover's, unless it has an owner."""
    return place_for(named, types, step.setup, step.seat)


def place_for(named: ZoneName, types: Sequence[ZoneType], setup: Setup, seat: int) -> Place:
    zone = next((zone for zone in types if zone.name == named.zone), _OUT)
    return zone.of(setup.seat_of(named.player) if named.player else seat, teams_of(setup))


def move_verb(
    types: Sequence[ZoneType],
    rule: Callable[[T, Transfer, Step], T],
    example: str,
    *,
    cards: Term[tuple[Any, ...]] = terms.CARDS_OR_UNSEEN,
    when_typed: Callable[[T, EffectMove, Step], object] = take_on_trust,
    owned: Callable[[T, EffectMove, Step], EffectMove] = lambda table, said, step: said,
    undoable: bool = False,
) -> Verb[T, EffectMove]:
    """`rule` makes the move, as `checked_move` does. `cards` is a list in which `?` reads as UNSEEN.

    `owned` settles what the table must tell, such as the zones' owners where the cards' words give them.
    Where it is `undoable`, a move may last until the end of the turn, and the game undoes it.
    """

    def apply(table: T, said: EffectMove, step: Step) -> T:
        said = owned(table, said, step)
        source, target = place_of(said.source, types, step), place_of(said.target, types, step)
        return rule(table, Transfer.of(said.cards, source, target)._replace(passing=said.passing), step)

    def typed(table: T, said: EffectMove, step: Step) -> None:
        when_typed(table, said, step)
        said = owned(table, said, step)
        for named in (said.source, said.target):
            _must_have_clear_owner(named, types, step)

    zone = zone_term(types)
    text = "{cards} from {source} to|into|onto {target}" + " [{passing}]" * undoable
    passing = {"passing": "until end of turn"} if undoable else {}
    words = pattern(text, EffectMove, cards=cards, source=zone, target=zone, **passing)
    about = "any card between any two zones; `?` is one that was not seen"
    return effect_verb("move", words, apply, about, example, typed)


def _must_have_clear_owner(named: ZoneName, types: Sequence[ZoneType], step: Step) -> None:
    unnamed = step.stated is None and not named.player
    if unnamed and step.turn.mover_unsure and place_of(named, types, step).seat is not None:
        owned = listed((f"`{player}'s {named.zone}`" for player in step.setup.players), "or")
        step.ambiguous(f"A gap hides whose turn it is, so whose {named.zone} is this? Write {owned}.")


def checked_move(zones: Zones[Any], transfer: Transfer, step: Step, rule: Rule = NOT_IN_ZONE) -> Zones[Any]:
    """Cards that can't be in the zone that they leave are flagged, and come from nowhere."""
    if transfer.source != OUT:
        transfer = transfer._replace(unseen=check_source(zones[transfer.source], transfer, step, rule))
    record_move(transfer, step)
    return zones.moved(transfer.cards, transfer.source, transfer.target, transfer.unseen)


def check_source(source: Contents[Any], transfer: Transfer, step: Step, rule: Rule = NOT_IN_ZONE) -> int:
    """Flag cards that can't be there. Gives how many of the unseen ones can go."""
    if source.could_give(transfer.cards, transfer.unseen):
        return transfer.unseen
    step.flag(rule, why_not_in(source, transfer, step.setup.players), about=map(name_of, transfer.cards))
    return min(transfer.unseen, max(0, (source.size or 0) - len(transfer.cards)))


def record_move(transfer: Transfer, step: Step, why: str = BY_EFFECT) -> None:
    names = tuple(map(name_of, transfer.cards))
    step.record(
        Moved(step.seat, names, transfer.source, transfer.target, why, transfer.unseen, why == BY_EFFECT)
    )


def why_not_in(contents: Contents[Any], transfer: Transfer, players: Sequence[str]) -> str:
    where = transfer.source.tell(players)
    for card, copies in pile_of(transfer.cards).items():
        if copies > (most := contents.count(card) + (contents.unseen or 0)):
            name = name_of(card)
            return (
                f"There can be {most} {name} in {where}, not {copies}."
                if most
                else f"{name} is not in {where}."
            )
    wanted = len(transfer.cards) + transfer.unseen
    if wanted > (contents.size or 0):
        return f"{plural(wanted, 'card')} can't come from {where}, which holds {contents.size}."
    return f"{listed(map(name_of, transfer.cards))} can't all be in {where}."


def sync_verb(
    zone: ZoneType,
    rule: Callable[[T, Place, Contents[Any], Step], T],
    example: str,
    *,
    cards: Term[tuple[Any, ...]] = CARDS_OR_UNSEEN_OR_NONE,
    older: Pattern[Any] | None = None,
) -> Verb[T, SyncZone]:
    """`sync row CARD, ...` or `sync hand Ben ? x4`. `rule` puts the contents in that place.

    `older` is a released pattern that is tried first. Its arguments have `cards` and `player` too.
    """

    def apply(table: T, said: SyncZone, step: Step) -> T:
        place = place_of(ZoneName(zone.name, said.player), (zone,), step)
        table = begin_sync(table, step, f"What is in {place.tell(step.setup.players)} is")
        seen = [card for card in said.cards if card != UNSEEN]
        return rule(table, place, Contents.of(seen, len(said.cards) - len(seen)), step)

    if zone.owner == "table":
        words = pattern("{cards}", SyncZone, cards=cards)
    else:
        words = pattern("{player} {cards}", SyncZone, player=terms.PLAYER, cards=cards)
    words = either(older, words) if older else words
    spellings = dict.fromkeys(fold(word) for word in (zone.heading, *zone.words))
    aliases = tuple(f"sync {word}" for word in spellings if word != fold(zone.name))
    return verb(
        f"sync {zone.name}", words, apply, "adopts it as it lies", example, by=Maker.TABLE, aliases=aliases
    )
