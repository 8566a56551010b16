"""A simulated game: the same rules, run with every card known and a source of chance.

What its table would have logged is worked out only when it is asked for, by a referee that sees no more
than a real one. A player's view is dealt from what that referee knows, so it can't hold a hidden card.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from replayer.engine.moves import Move
from replayer.engine.reducer import Frame, start, try_out
from replayer.engine.shared_verbs import END
from replayer.engine.state import Setup, State
from replayer.kit.places import Place
from replayer.kit.terms import UNSEEN
from replayer.rules_files.game import RulesGame
from replayer.rules_files.play import findings, showing
from replayer.rules_files.play.dealing import POOL
from replayer.rules_files.play.lying import NO_CARDS, Zones
from replayer.rules_files.play.position import Chance, Position
from replayer.rules_files.play.rulebook import MoveRule
from replayer.rules_files.play.work import Work
from replayer.rules_files.referee import choices, moving
from replayer.rules_files.referee.agenda import Watched
from replayer.rules_files.verbs.of_the_table import show_words
from replayer.text.tokens import write_copies
from schemas.fields import Points
from schemas.header import Card

Way = tuple[MoveRule, dict[str, Any]] | None
"""A move and what fills its slots, or None for `end`."""


class _Logged(NamedTuple):
    """The lines that one move adds, and what the referee knows after them."""

    state: State[Position]
    lines: tuple[str, ...]


class Playout:
    """It never changes: `play` gives the next one."""

    def __init__(
        self,
        game: RulesGame,
        state: State[Position],
        faults: tuple[str, ...] = (),
        earlier: "Playout | None" = None,
        frame: Frame | None = None,
    ) -> None:
        self.game, self.state, self.faults, self.frame = game, state, faults, frame
        self._earlier = earlier
        self._logged: _Logged | None = None

    @classmethod
    def dealt(cls, setup: Setup, listed: Sequence[Card], chance: Chance) -> "Playout":
        game = setup.game
        assert isinstance(game, RulesGame), "only a rules file can be played"
        state, found = start(setup._replace(game=game.dealt_by(chance)), listed)
        playout = cls(game, state._replace(setup=setup), _faults(found))
        playout._unlogged = setup, listed
        return playout._with_anyone_next()

    _unlogged: tuple[Setup, Sequence[Card]]

    @property
    def mover(self) -> int:
        return self.state.turn.seat

    @property
    def over(self) -> bool:
        return self.state.standing.status != "in_progress"

    @property
    def scores(self) -> tuple[Points, ...]:
        return self.state.standing.scores

    @property
    def winners(self) -> tuple[int, ...]:
        return self.state.standing.winners

    @property
    def watched(self) -> list[tuple[int, int, Zones]]:
        """The lines of the rules that the last move ran, as `Watched` has them."""
        facts = (*self.frame.implied, *self.frame.facts) if self.frame else ()
        return [each for fact in facts if type(fact) is Watched for each in fact.zones]

    # Playing

    def work(self) -> Work:
        """A scratch copy of the position, to try moves on."""
        return Work.scratch(self.game.book, self.state)

    def ways(self, work: Work) -> list[Way]:
        """Legal or not."""
        ways: list[Way] = [
            (it, said) for it in choices.moves_now(work) for said in choices.fillings(work, it)
        ]
        return [*ways, None] if self.game.book.long_turns else ways

    def legal_moves(self) -> list[Move]:
        work = self.work()
        return [self.move(way) for way in self.ways(work) if not way or not moving.broken_rule(work, *way)]

    def random_move(self, chance: Chance) -> Move | None:
        """Each legal move is as likely as another. None at a dead end."""
        work = self.work()
        ways = self.ways(work)
        while ways:
            way = ways.pop(chance.randrange(len(ways)))
            if not way or not moving.broken_rule(work, *way):
                return self.move(way)
        return None

    def move(self, way: Way) -> Move:
        player = self.state.setup.players[self.mover]
        if way is None:
            return Move.of(END, END.syntax.read("", self.state.setup), player)
        rule, said = way
        own = self.game.own_verbs
        return Move.of(
            own.verbs[rule.verb], own.arguments(rule, said), None if rule.by == "nobody" else player
        )

    def play(self, move: Move) -> "Playout":
        frame = try_out(self.state, move)
        faults = self.faults + _faults(frame.findings) if frame.findings else self.faults
        return Playout(self.game, frame.state, faults, self, frame)._with_anyone_next()

    def _with_anyone_next(self) -> "Playout":
        """Where players move in any order, chance picks one of those who can."""
        table = self.state.table
        if table.chance and self.game.book.phases[table.phase].order == "in any order" and not self.over:
            seats = list(self.work().players())
            table.chance.shuffle(seats)
            for seat in seats:
                self.state = self.state._replace(turn=self.state.turn._replace(seat=seat))
                if self.legal_moves():
                    break
        return self

    # What the table knows

    @property
    def lines(self) -> list[str]:
        """Its moves as a table would log them, with a hand shown only where the rules wait for it."""
        return [line for each in self._from_the_start() for line in each._log().lines]

    def _from_the_start(self, *, until_logged: bool = False) -> list["Playout"]:
        chain = [self]
        while chain[-1]._earlier and not (until_logged and chain[-1]._logged):
            chain.append(chain[-1]._earlier)
        return chain[::-1]

    def _log(self) -> _Logged:
        """All earlier ones are logged already."""
        if not self._logged:
            if self._earlier and self.frame:
                move = self._face_down(self.frame.slot.move)
                state, lines = try_out(self._earlier._log().state, move).state, [move.text]
            else:
                state, lines = start(*self._unlogged)[0], []
            for line in self._shown(state):
                state = _said(state, line)
                lines.append(line)
            self._logged = _Logged(state, tuple(lines))
        return self._logged

    def _face_down(self, move: Move) -> Move:
        """A card that only goes from one hidden zone to another is logged as `?`."""
        rule = next(iter(self.game.own_verbs.moves_typed_as(move.args)), None)
        if not (rule and rule.taken and rule.is_face_down):
            return move
        taken = getattr(move.args, rule.taken.key)
        unseen = (UNSEEN,) * len(taken) if isinstance(taken, tuple) else UNSEEN
        return Move.of(move.verb, move.args._replace(**{rule.taken.key: unseen}), move.player)

    def _shown(self, state: State[Position]) -> Iterator[str]:
        """What the referee waits for, as it lay at that line; then the open cards that it has not seen."""
        watched, truth = self.watched, self.state.table.layout.zones
        while place := state.table.awaited:
            task = state.table.due[0]
            then = next((zones for *line, zones in watched if line == [task.block, task.start]), truth)
            line = self._naming(state, place, then)
            before, state = state.table.layout, _said(state, line)
            yield line
            if (
                state.table.layout.zones[place].unseen == before.zones[place].unseen
                and state.table.awaited == place
            ):
                return
        for place, contents in state.table.layout.zones.items():
            if contents.unseen and contents.size == truth[place].size and not self.work().is_hidden(place):
                yield self._naming(state, place, truth)

    def _naming(self, state: State[Position], place: Place, truth: Zones) -> str:
        work, names = self.work(), Counter(card.name for card in truth[place].seen)
        if not work.is_hidden(place):
            names -= Counter(card.name for card in state.table.layout.zones[place].seen)
        return f"{show_words(work, place)} {write_copies(names.elements()) or 'none'}"

    def as_seen_by(self, seat: int, chance: Chance) -> "Playout":
        """With the cards that this player can't see dealt anew, to fit all that they have seen."""
        before = self
        while seat == self.mover and before._others_have_picked() and before._earlier:
            before = before._earlier
        seen = before._dealt_anew(seat, chance)
        seen.state = seen.state._replace(turn=seen.state.turn._replace(seat=self.mover))
        return seen

    def _others_have_picked(self) -> bool:
        """Where all pick at once, a player doesn't see the picks that were logged before theirs."""
        table = self.state.table
        return self.game.book.phases[table.phase].order == "all at once" and bool(table.order.moved)

    def _dealt_anew(self, seat: int, chance: Chance) -> "Playout":
        logged = [each._log() for each in self._from_the_start(until_logged=True)][-1]
        known, truth = Work.scratch(self.game.book, logged.state), self.work()
        hidden = [place for place in truth.places() if truth.is_hidden(place)]
        zones = self.game.book.zones
        own = [it for it in hidden if zones[it.zone].owner_sees and it == truth.place(it.zone, seat)]
        for place in own:
            showing.show(known, place, sorted(card.name for card in truth.zones[place].seen))
        dealt = known.unseen.deal(chance.shuffle)
        pool = dealt.get(POOL, [])
        chance.shuffle(pool)
        truth.chance = chance
        for place in (it for it in hidden if it not in own):
            names = [*(card.name for card in known.zones[place].seen), *dealt.get(place, ())]
            names += [pool.pop() for _ in range(min(len(pool), len(truth.zones[place].seen) - len(names)))]
            truth.set_zone(place, NO_CARDS)
            truth.lay(names, place)
        playout = Playout(self.game, self.state._replace(table=truth.position), self.faults)
        playout._logged = logged._replace(lines=())
        return playout


def _said(state: State[Position], line: str) -> State[Position]:
    verbs = state.setup.game.verbs_by_word
    word = max((word for word in verbs if line.startswith(f"{word} ")), key=len)
    move = Move.of(verbs[word], verbs[word].syntax.read(line[len(word) + 1 :], state.setup))
    return try_out(state, move).state


def _faults(found: Sequence[Any]) -> tuple[str, ...]:
    return tuple(finding.message for finding in found if finding.code == findings.RULES_FAULT.code)
