"""The referee's pad for one move: a rule reads the match from it, and acts on it through its methods."""

from collections.abc import Iterable
from typing import Any, TypeVar

from replayer.engine.facts import Behind, Ended, Fact, RoundBegan, Said, Scored
from replayer.engine.findings import AMBIGUOUS, GAME_OVER, UNKNOWN_CARD, Finding, Rule
from replayer.engine.state import Setup, Standing, Turn
from replayer.engine.winning import outcome, winners_by_scores
from schemas.fields import Points
from schemas.header import Card
from schemas.moves import Total

T = TypeVar("T")


class Step:
    """It lives for one move only, so the states on either side of it stay frozen."""

    __slots__ = (
        *("called", "event", "facts", "findings", "first_turn", "has_mover"),
        *("muted", "seat", "setup", "standing", "stated", "turn"),
    )

    def __init__(self, setup: Setup, turn: Turn, standing: Standing, event: int) -> None:
        self.setup = setup
        self.turn = self.first_turn = turn
        self.standing = standing
        self.event = event
        self.stated: int | None = None
        """The seat that the line named, if it named one."""
        self.seat = turn.seat
        """Who makes the move: the stated player, else the one whose turn it is. A rule may know better."""
        self.has_mover: bool | None = None
        """None until the rule has said who made the move."""
        self.called: tuple[Total, ...] = ()
        """The totals of a `score` or `sync score`, for `Game.before_call`."""
        self.muted = False
        self.findings: tuple[Finding, ...] = ()
        self.facts: tuple[Fact, ...] = ()

    # Reading

    @property
    def name(self) -> str:
        return self.setup.players[self.seat]

    @property
    def over(self) -> bool:
        return self.standing.final

    def option(self, key: str) -> Any:
        return self.setup.options[key]

    def name_of(self, seat: int) -> str:
        return self.setup.players[seat]

    def seat_of(self, player: str) -> int:
        return self.setup.seat_of(player)

    def card(self, name: str) -> Card:
        """A correction can strike a card's definition; it is then blank, and of no type."""
        if card := self.setup.cards.get(name):
            return card
        message = f"{name} is not defined at this point, so its numbers count as 0."
        self.flag(UNKNOWN_CARD, message, about=(name,))
        return Card(name)

    # Findings and facts

    def flag(
        self,
        rule: Rule,
        message: str,
        *,
        about: Iterable[str] = (),
        option: str | None = None,
        key: str | None = None,
        **numbers: Points,
    ) -> None:
        """Note a finding, once for each rule in a move. `about` names its cards, `key` a header key."""
        if self.muted or (self.findings and any((f.code, f.key) == (rule.code, key) for f in self.findings)):
            return
        cards = tuple(dict.fromkeys(about))
        self.findings += (
            Finding(
                rule.severity, rule.code, self.event, message, rule.sentence, numbers, option, key, cards
            ),
        )

    def ambiguous(self, message: str) -> None:
        """Refuses the line at entry. Where a correction caused it, the rule takes its first reading."""
        self.flag(AMBIGUOUS, message)

    def mute(self, muted: bool = True) -> None:
        """From here on this move gets no findings, or with False gets them again."""
        self.muted = muted

    def forgive(self, kept: int) -> None:
        """Drop the violations after the first so many findings, for what was nobody's choice."""
        if later := self.findings[kept:]:
            self.findings = (*self.findings[:kept], *(it for it in later if it.severity != "violation"))

    def play_on(self, message: str = "") -> None:
        """This is play after the end. Only the first such move is remarked on, with `message` if any."""
        if message and not self.standing.played_on:
            self.flag(GAME_OVER, message)
        self.standing = self.standing._replace(played_on=True)
        self.muted = True

    def record(self, fact: Fact) -> None:
        self.facts += (fact,)

    # Scores

    def award(self, seat: int, points: Points, cards: Behind = ()) -> None:
        self.set_score(seat, self.standing.scores[seat] + points, cards)

    def set_score(self, seat: int, points: Points, cards: Behind = ()) -> None:
        """Where the table has one score, it changes for everyone."""
        scores, setup = self.standing.scores, self.setup
        if self.over or points == scores[seat]:
            return
        if everyone := setup.game.one_score(setup.options):
            after = tuple(old if each in setup.left else points for each, old in enumerate(scores))
        else:
            after = replaced(scores, seat, points)
        self.standing = self.standing._replace(scores=after)
        self.record(Scored(seat, scores[seat], points, cards, everyone))

    def doubt_scores(self, *seats: int) -> None:
        """These scores (by default, all) were just counted from something that a gap hides."""
        if not self.over:
            doubted, standing = frozenset(seats or self.setup.seated), self.standing
            self.standing = standing._replace(
                call_unchecked=standing.call_unchecked | doubted,
                score_unknown=standing.score_unknown | doubted,
            )

    def await_scores(self, *seats: int) -> None:
        """These scores rest on unseen cards, so a `score` call gives them. With no seats, none does."""
        if not self.over:
            self.standing = self.standing._replace(score_awaited=frozenset(seats))

    # The end

    def finish(self, winners: int | Iterable[int], how: str = "rules") -> None:
        """With no winners, all lose."""
        seats = (winners,) if isinstance(winners, int) else tuple(sorted(set(winners)))
        self.close(seats, how, all_lost=not seats)

    def finish_by_scores(self) -> None:
        """The best side wins. While a score is unknown or awaited, that is provisional."""
        if not self.over:
            self.standing = self.standing._replace(how="rules")
            self.judge()

    def close(self, winners: tuple[int, ...], how: str, *, all_lost: bool = False) -> None:
        """Any final end, a draw too."""
        if not self.over:
            self.standing = self.standing._replace(
                status="abandoned" if how == "abandoned" else "finished",
                winners=winners,
                how=how,
                final=True,
                all_lost=all_lost,
            )
            self.record(Ended(winners, outcome(self.setup, self.standing), all_lost))

    def judge(self) -> None:
        """End the match if the scores decide it, and reopen it if they no longer do."""
        setup, standing = self.setup, self.standing
        if standing.final:
            return
        stopped = standing.how in ("rules", "concession")
        if not stopped and not setup.game.scores_end_match(standing.scores, setup):
            if standing.how:
                self.standing = standing._replace(status="in_progress", winners=(), how="")
            return
        winners, how = winners_by_scores(setup, standing.scores), standing.how or "score"
        if setup.game.ends_by_rule(setup.options) and self._is_sure(winners, stopped):
            self.close(winners, how)
        elif (standing.status, standing.winners) != ("finished", winners):
            self.standing = standing._replace(status="finished", winners=winners, how=how)
            self.record(Said(f"If it ends here: {outcome(setup, self.standing)}."))

    def _is_sure(self, winners: tuple[int, ...], stopped: bool) -> bool:
        """Whether the scores that nothing hides give the same end."""
        setup, hidden = self.setup, self.standing.score_unknown | self.standing.score_awaited
        if not hidden or stopped:
            return not hidden
        start = setup.game.starting_score(setup.options)
        scores = [start if seat in hidden else score for seat, score in enumerate(self.standing.scores)]
        return setup.game.scores_end_match(scores, setup) and winners_by_scores(setup, scores) == winners

    # Turns and rounds

    def moved_by(self, seat: int | None) -> None:
        """Who made this move, where the rule knows better. None is nobody, as for a turned-up card."""
        self.has_mover = seat is not None
        if seat is not None:
            self.seat = seat

    def act_for(self, seat: int) -> int:
        """A card acts for its owner, whoever makes the move. Gives the seat to go back to."""
        mover, self.seat = self.seat, seat
        return mover

    def doubt_mover(self, doubted: bool = True) -> None:
        """A gap may hide whose turn it is; or with False, this move has shown it."""
        self.turn = self.turn._replace(mover_unsure=doubted)

    def doubt_turn_start(self) -> None:
        """The start of this turn may have been missed."""
        self.turn = self.turn._replace(partial=True)

    def give_turn(self, seat: int) -> None:
        """Where the rules say who is next. A move counts one new turn at most, and nobody's move none."""
        counts = self.turn.begun and self.has_mover is not False
        self.turn = self.turn._replace(number=self.first_turn.number + counts, seat=seat, partial=False)

    def end_turn(self, table: T, to: int | None = None) -> T:
        """Close this turn, and open that of the next player or of `to`."""
        game = self.setup.game
        scores = self.standing.scores
        table = game.close_turn(table, self)
        if self.standing.scores is not scores:
            self.judge()
        seat = game.next_mover(table, self) if to is None else to
        turn = self.turn
        self.turn = turn._replace(
            number=turn.number + 1,
            seat=seat,
            ended_by=None,
            partial=turn.mover_unsure,
        )
        opened: T = game.open_turn(table, self)
        return opened

    def go_round(self, table: T, seat: int) -> tuple[T, list[int]]:
        """End turns until it is this seat's, even if the rules pass over it. Also whose turns those were."""
        ended: list[int] = []
        while self.turn.seat != seat:
            ended.append(self.turn.seat)
            table = self.end_turn(table, to=seat if len(ended) == len(self.setup.players) else None)
        return table, ended

    def begin_round(self, number: int | None = None) -> None:
        """By default the next. Before any move of play, that is the first."""
        turn = self.turn
        if number is None:
            number = turn.round + (turn.begun or turn.in_rounds)
        self.turn = turn._replace(round=number, in_rounds=True)
        self.record(RoundBegan(number))


def replaced(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    changed = [*values]
    changed[index] = value
    return (*changed,)
