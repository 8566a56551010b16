"""The position while one move changes it. The match is told only at `commit`, so a line can be undone."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

from replayer.engine.facts import Fact
from replayer.engine.findings import Rule
from replayer.engine.state import State
from replayer.engine.step import Step, replaced
from replayer.kit.counters import Counters, Holder
from replayer.kit.facts import Changed
from replayer.kit.places import Place
from replayer.rules_files.play.dealing import Dealing
from replayer.rules_files.play.lookups import Lookups
from replayer.rules_files.play.position import ROUND, SEATING, Position, Task
from replayer.rules_files.play.rulebook import CounterRule, Rulebook
from replayer.rules_files.play.values import Fault, Held, Hidden, Variables
from schemas import limits
from schemas.fields import Points
from schemas.header import Card

# Rules that keep using up their steps get few more, so that no log takes long to open.
_MOST_OVERRUNS, _STEPS_AFTER_OVERRUNS = 3, 300

Saved = tuple[Position, tuple[Points, ...], frozenset[int], int, tuple[Changed, ...], int]


class Work(Dealing):
    mover: int | None = None
    depth = 0
    """Of the card effects that are applying one another."""
    cause: tuple[str, ...] = ()
    """The cards of the move, or the card whose effect is being applied."""
    taking: tuple[Place, str] | None = None
    """While a move's own lines run: the zone that it takes its cards from, and its verb."""
    checking = False
    """The rules of a move are being checked, and no card has moved yet."""
    may_wait = False
    """Otherwise what rests on unseen cards is given up, and the rules go on."""
    adopted: frozenset[int] = frozenset()
    """The seats whose score was taken from the call that is being made."""
    is_scratch = False
    ended = False
    accuses = True
    """False in a card's effect that nobody aimed: it does what it can, and is nobody's fault."""
    _changes: tuple[Changed, ...] = ()
    describe: Callable[[], str] = str
    """Says who is making which move, for a finding."""

    def __init__(self, book: Rulebook, position: Position, step: Step) -> None:
        super().__init__(book, position.layout, position.chance)
        setup, standing, turn = step.setup, step.standing, step.turn
        self.step, self.setup, self.box, self.listed = step, setup, position.box, position.listed
        self.lookups = position.lookups if position.lookups.setup is setup else Lookups(setup, book)
        self._take_up(position)
        self.scores, self.unknown_scores = standing.scores, standing.score_unknown | standing.score_awaited
        self.round = turn.round if turn.in_rounds else 0
        self.turn_of = None if position.order.open else turn.seat
        """Whose turn this is, which after a move out of turn is not whose it should have been."""
        if position.faults >= _MOST_OVERRUNS:
            self.steps = _STEPS_AFTER_OVERRUNS
        self.variables = Variables()
        self.breaches: list[tuple[Rule, str]] = []
        self._deeds: list[Callable[[], object]] = []

    @classmethod
    def scratch(cls, book: Rulebook, state: State[Position]) -> "Work":
        """To try many moves on. They share one budget, so that no rules make that take long."""
        work = cls(book, state.table, Step(state.setup, state.turn, state.standing, 0))
        work.mover, work.steps, work.is_scratch = state.turn.seat, 5 * work.steps, True
        return work

    def _take_up(self, position: Position) -> None:
        self.counters, self.phase, self.order = position.counters, position.phase, position.order
        self.unknown, self.due, self.awaited = position.unknown, position.due, position.awaited
        self.strayed, self.faults = position.strayed, position.faults

    @property
    def position(self) -> Position:
        turn = self.phase, self.order, self.unknown, self.due, self.awaited, self.strayed
        return Position(
            self.lookups, self.layout, self.box, self.listed, self.counters, *turn, self.faults, self.chance
        )

    def save(self) -> Saved:
        return self.position, self.scores, self.unknown_scores, self.round, self._changes, len(self._deeds)

    def restore(self, saved: Saved) -> None:
        position, self.scores, self.unknown_scores, self.round, self._changes, deeds = saved
        self.lay_out(position.layout)
        self._take_up(position)
        del self._deeds[deeds:]

    def tell_the_match(self) -> None:
        for change in self._changes:
            self.step.record(change)
        for deed in self._deeds:
            deed()
        self._changes = ()
        self._deeds.clear()

    def commit(self) -> Position:
        self.tell_the_match()
        return self.position

    # What the match is told

    def later(self, deed: Callable[..., object], *arguments: Any, **keywords: Any) -> None:
        self._deeds.append(partial(deed, *arguments, **keywords))

    def record(self, fact: Fact) -> None:
        self._deeds.append(partial(self.step.record, fact))

    def flag(self, rule: Rule, message: str, about: tuple[str, ...] = ()) -> None:
        if self.accuses or rule.severity != "violation":
            self.breaches.append((rule, message))
            self.later(self.step.flag, rule, message, about=about)

    def queue(self, *tasks: Task) -> None:
        self.due += tasks

    # Players and places

    def mover_seat(self) -> int:
        if self.mover is None:
            raise Hidden
        return self.mover

    def known(self, what: str) -> None:
        if what in self.unknown:
            raise Hidden

    def round_number(self) -> int:
        self.known(ROUND)
        return max(1, self.round)

    def players(self) -> tuple[int, ...]:
        if SEATING in self.unknown:
            raise Hidden
        seated, out = self.lookups.seated, self.order.out
        return tuple([seat for seat in seated if seat not in out]) if out else seated

    def beside(self, seat: int, direction: int) -> int:
        """The nearest player who is still in, in the order of play or with -1 against it."""
        seats, players = len(self.setup.players), self.players()
        for far in range(1, seats):
            if (other := (seat + direction * self.order.step * far) % seats) in players:
                return other
        return seat

    def team_of(self, seat: int) -> tuple[int, ...]:
        return next((team.seats for team in self.setup.teams if seat in team.seats), (seat,))

    def place(self, zone: str, seat: int | None) -> Place:
        place = self.lookups.places[zone][seat or 0]
        if seat is None and place.seat is not None:
            raise Hidden
        return place

    def places(self, *zones: str) -> Iterator[Place]:
        """Of these zones, or with none of all."""
        by_seat = self.lookups.places
        return (place for zone in zones or self.book.zones for place in dict.fromkeys(by_seat[zone]))

    def card(self, name: str) -> Card:
        return self.setup.cards.or_blank(name)

    # Counters

    def holder(self, counter: CounterRule, seat: int) -> Holder:
        return min(self.team_of(seat)) if counter.of_team else seat

    def counter(self, counter: CounterRule, holder: Holder) -> Points:
        if not self.counters.is_known(counter.type, holder):
            raise Hidden
        return self.counters.value(counter.type, holder)

    def set_counter(self, counter: CounterRule, holder: Holder, value: Points) -> None:
        self._count(counter, holder, self.counters.set(counter.type, holder, countable(value)), told=False)

    def change_counter(self, counter: CounterRule, holder: Holder, amount: Points, *, passing: bool) -> None:
        self.spend(len(self.counters.passing) + len(self.counters.values) // 10)
        countable(self.counters.value(counter.type, holder) + amount)
        changed = self.counters.changed(counter.type, holder, amount, until_end_of_turn=passing)
        self._count(counter, holder, changed, told=self.counters.is_known(counter.type, holder))

    def _count(self, counter: CounterRule, holder: Any, counters: Counters, *, told: bool) -> None:
        before, after = self.counters.value(counter.type, holder), counters.value(counter.type, holder)
        self.counters = counters
        if after != before and counter.shown and not counter.marks:
            name = counter.type.name.replace("_", " ")
            self._note(Changed(holder, name, before, after, cause=self.cause, told=told))

    def _note(self, change: Changed) -> None:
        """Steps of one counter for one cause are one fact."""
        for at, earlier in enumerate(self._changes):
            if earlier._replace(before=change.before, after=change.after) == change:
                self._changes = replaced(self._changes, at, earlier._replace(after=change.after))
                return
        self._changes += (change,)

    def doubt_counter(self, counter: CounterRule, *holders: Holder) -> None:
        """With no holders, everyone's."""
        counters, everyone = self.counters, (None, *range(len(self.setup.players)))
        certain = counters.certain
        if certain is None:
            certain = frozenset((each.type, it) for each in self.book.counters.values() for it in everyone)
        whole = counters.turn_is_whole and not counter.type.each_turn
        doubted = {(counter.type, holder) for holder in holders or everyone}
        self.counters = counters._replace(certain=certain - doubted, turn_is_whole=whole)

    def change_card(self, card: Held, counter: CounterRule, amount: Points, *, passing: bool) -> None:
        card, name = self.latest(card), counter.type.name
        before = card.counter(name)
        after = int(counter.type.bounded(countable(before + amount)))
        if card.serial and after != before:
            changed: Any = card.plus(name, after - before, passing=passing or counter.type.each_turn)
            self.replace(card, changed)
            seat = card.place.seat if card.place else None
            self.record(
                Changed(
                    seat, name, before, after, card.name, told=counter.shown and not counter.type.each_turn
                )
            )

    # Scores

    def score(self, seat: int) -> Points:
        if self.unknown_scores and self.unknown_scores.intersection(self.scorers(seat)):
            raise Hidden
        return sum([self.scores[each] for each in self.scorers(seat)])

    def scorers(self, seat: int) -> tuple[int, ...]:
        """The seats whose scores add up to this player's."""
        return self.team_of(seat) if self.book.counters[self.book.score].of_team else (seat,)

    def start_score(self, seat: int, points: Points) -> None:
        self.scores = replaced(self.scores, seat, countable(points))
        self.step.set_score(seat, points)

    def award(self, seat: int, points: Points, cards: Mapping[str, Points]) -> None:
        if points and seat not in self.adopted:
            total = countable(self.scores[seat] + points)
            everyone = self.book.wins == "together"
            self.scores = (total,) * len(self.scores) if everyone else replaced(self.scores, seat, total)
            self.later(self.step.award, seat, points, cards)


def countable(value: Points) -> Points:
    """What a counter can hold, and a table can call."""
    if not -limits.NUMBER <= value <= limits.NUMBER:
        raise Fault(f"a counter goes past the limit of {limits.NUMBER:,}")
    if type(value) is int:
        return value
    if value.denominator > 2:
        raise Fault(f"a counter holds whole numbers and halves, not {value}. Round it with `floor`")
    return int(value) if value.denominator == 1 else value
