"""What the table tells the referee of any rules file: `show`, cards that are turned up, and `sync`."""

from collections.abc import Callable, Iterator
from typing import Any

from replayer.engine.gaps import begin_sync
from replayer.engine.moves import Maker, Verb
from replayer.engine.step import Step
from replayer.kit import terms
from replayer.kit.grammar import Pattern, either, pattern, verb
from replayer.kit.places import OUT, Place
from replayer.kit.terms import ZoneName
from replayer.kit.zone_verbs import place_of, sync_verb, zone_term
from replayer.kit.zones import Contents
from replayer.rules_files.play import actions, showing
from replayer.rules_files.play.position import CLOSE_TURN, ROUND, SEATING, Position, Task
from replayer.rules_files.play.rulebook import NO_BLOCK, CounterRule, Rulebook, ZoneRule
from replayer.rules_files.play.work import Work
from replayer.rules_files.referee import agenda, moving
from replayer.rules_files.verbs.own import some_card
from replayer.text.errors import Unreadable


def hand_of(book: Rulebook) -> ZoneRule | None:
    """The zone that `show NAME` means."""
    own = [zone for zone in book.zones.values() if zone.hidden and zone.type.owner != "table"]
    return min(own, key=lambda zone: (zone.type.name != "hand", zone.type.layout == "pile"), default=None)


def show_words(work: Work, place: Place) -> str:
    """How a line that names the zone's cards begins."""
    hand = hand_of(work.book)
    if place.seat is None:
        own_verb = place.zone in work.book.dealt_to and all(it.verb != place.zone for it in work.book.moves)
        return place.zone if own_verb and not work.is_hidden(place) else f"show {place.zone}"
    owner = work.setup.players[place.seat]
    return f"show {owner}" if hand and hand.type.name == place.zone else f"show {owner}'s {place.zone}"


def showing_verbs(book: Rulebook) -> Iterator[Verb[Position, Any]]:
    """`show` serves every zone. The hand, and an open zone that is dealt to, are also verbs of their own."""
    types, hand = [zone.type for zone in book.zones.values()], hand_of(book)

    def shown(zone_of: Callable[[Any], ZoneName]) -> Any:
        def rule(table: Position, said: Any, step: Step) -> Position:
            place = place_of(zone_of(said), types, step)
            if place == OUT:
                raise Unreadable("Nothing is shown of the cards that are out of the game.")
            work = Work(book, table, step)
            if showing.is_of_what_follows(work, place, said.cards):
                agenda.go_on(work)
            step.mute(step.over)
            agenda.guarded(work, NO_BLOCK, lambda _: showing.show(work, place, said.cards))
            agenda.tidy_up(work, NO_BLOCK)
            return moving.resume(work) if work.due else work.commit()

        return rule

    of_zone = pattern("{zone} {cards}", zone=zone_term(types), cards=terms.CARDS_OR_NONE)
    of_hand = pattern("{player} {cards}", player=terms.PLAYER, cards=terms.CARDS_OR_NONE)
    rule = shown(lambda it: getattr(it, "zone", None) or ZoneName(hand.type.name if hand else "", it.player))
    if any(zone.hidden for zone in book.zones.values()):
        about = "a whole hand or another hidden zone; it takes no turn"
        example = "Ben none" if hand else f"{types[0].name} none"
        yield verb(
            "show", either(of_hand, of_zone) if hand else of_zone, rule, about, example, by=Maker.TABLE
        )
    for name, zone in book.zones.items():
        if zone is hand or (name in book.dealt_to and not zone.hidden):
            words = pattern("{cards}", cards=terms.CARDS_OR_NONE if zone is hand else terms.CARDS)
            example = "none" if zone is hand else some_card(book)
            about = "the mover's whole hand" if zone is hand else "names cards that were turned up there"
            by = Maker.MOVER if zone is hand and book.long_turns else Maker.TABLE
            yield verb(name, words, shown(lambda _, name=name: ZoneName(name)), about, example, by=by)  # type: ignore[misc]


def sync_verbs(book: Rulebook) -> Iterator[Verb[Position, Any]]:
    def adopt(table: Position, place: Place, contents: Contents[Any], step: Step) -> Position:
        work, names = Work(book, table, step), list(contents.cards())
        agenda.guarded(work, NO_BLOCK, lambda _: showing.adopt(work, place, names, contents.unseen or 0))
        return moving.resume(work) if table.due else work.commit()

    for zone in book.zones.values():
        yield sync_verb(zone.type, adopt, "none" if zone.type.owner == "table" else "Ben none")
    for name, counter in book.declared.items():
        if name != book.score and counter.type.owner != "card":
            yield _sync_counter(book, counter)
    if len(book.phases) > 1:
        names = [phase.name for phase in book.phases]
        words = pattern("{phase}", phase=terms.word(*names))
        yield _sync(book, "phase", words, names[0], lambda w, it: _enter(w, names.index(it.phase)))
    if book.counts_rounds:
        yield _sync(book, "round", pattern("{number}", number=terms.number(1)), "2", _set_round)
    if any(SEATING in block.changes for block in book.blocks):
        words = pattern("{players}", players=terms.several(terms.PLAYER, copies=False))
        yield _sync(book, "order", words, "Ben, Ana", _set_order)


def _sync(
    book: Rulebook, what: str, words: Pattern[Any], example: str, deed: Callable[[Work, Any], object]
) -> Verb[Position, Any]:
    def rule(table: Position, said: Any, step: Step) -> Position:
        work = Work(book, begin_sync(table, step, f"The {what} is"), step)
        deed(work, said)
        return moving.resume(work) if work.due else work.commit()

    return verb(f"sync {what}", words, rule, f"adopts the table's {what}", example, by=Maker.TABLE)


def _sync_counter(book: Rulebook, counter: CounterRule) -> Verb[Position, Any]:
    is_own = counter.type.owner == "player"
    values: dict[str, Any] = {"": terms.POINTS, "player": terms.PLAYER}
    value = values.get(counter.marks) or terms.word(*counter.words)
    owner = {"player": terms.PLAYER} if is_own else {}
    text = "{player} " * is_own + ("[{value}]" if counter.marks else "{value}")

    def deed(work: Work, said: Any) -> None:
        number = said.value
        if counter.marks:
            number = (counter.words or work.setup.players).index(number) + 1 if number else 0
        holder = work.holder(counter, work.setup.seat_of(said.player)) if is_own else None
        work.set_counter(counter, holder, number)

    example = "Ben " * is_own + ("" if counter.marks else "1")
    return _sync(book, counter.type.name, pattern(text, **owner, value=value), example, deed)


def _enter(work: Work, phase: int) -> None:
    """A phase without moves, such as a deal, is run."""
    if any(move.phase == phase for move in work.book.moves):
        actions.enter(work, phase)
        return
    work.mover, work.due, work.order = work.step.turn.seat, (), work.order._replace(again=True)
    work.step.doubt_mover(False)
    actions.go_to(work, phase)
    work.queue(Task(CLOSE_TURN, work.turn_of))


def _set_round(work: Work, said: Any) -> None:
    work.unknown -= {ROUND}
    work.step.begin_round(said.number)


def _set_order(work: Work, said: Any) -> None:
    """Those who are still in, in the order in which they play."""
    seats, count = [work.setup.seat_of(name) for name in said.players], len(work.setup.players)
    distances = [(seat - seats[0]) % count for seat in seats]
    step = 1 if distances == sorted(distances) else -1
    work.order = work.order._replace(out=frozenset(range(count)) - set(seats), step=step)
    work.unknown -= {SEATING}
