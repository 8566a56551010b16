"""The referee's pad for one move: a rule reads the match from it and notes what it finds."""

from typing import Any, TypeVar

from replayer.engine.facts import Ended, Fact, Scored
from replayer.engine.findings import AMBIGUOUS, UNKNOWN_CARD, Finding, Rule
from replayer.engine.state import Setup, Standing, Status, Turn
from replayer.text.tokens import read_player
from schemas.fields import Points
from schemas.header import Card

T = TypeVar("T")


class Step:
    """It lives for one move only, so the states on either side of it stay frozen."""

    __slots__ = ("event", "facts", "findings", "muted", "seat", "setup", "standing", "stated", "turn")

    def __init__(self, setup: Setup, turn: Turn, standing: Standing, event: int) -> None:
        self.setup = setup
        self.turn = turn
        self.standing = standing
        self.event = event
        self.stated: int | None = None
        """The seat that the line named, if it named one."""
        self.seat = turn.seat
        """Who makes the move: the stated player, else the one whose turn it is. A rule may know better."""
        self.muted = False
        self.findings: tuple[Finding, ...] = ()
        self.facts: tuple[Fact, ...] = ()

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
        players = self.setup.players
        return players.index(player if player in players else read_player(player, players))

    def card(self, name: str) -> Card:
        """A correction can strike a card's definition; it is then blank, and of no type."""
        if card := self.setup.cards.get(name):
            return card
        self.flag(UNKNOWN_CARD, f"{name} is not defined at this point, so its numbers count as 0.")
        return Card(name)

    def flag(
        self,
        rule: Rule,
        message: str,
        *,
        option: str | None = None,
        key: str | None = None,
        **numbers: Points,
    ) -> None:
        """Note a finding, once for each rule in a move. `key` names the header key at fault."""
        if self.muted or any(f.code == rule.code and f.key == key for f in self.findings):
            return
        finding = Finding(rule.severity, rule.code, self.event, message, rule.sentence, numbers, option, key)
        self.findings += (finding,)

    def ambiguous(self, message: str) -> None:
        """Refuses the line at entry. Where a correction caused it, the rule takes its first reading."""
        self.flag(AMBIGUOUS, message)

    def record(self, fact: Fact) -> None:
        self.facts += (fact,)

    def award(self, seat: int, points: Points) -> None:
        self.set_score(seat, self.standing.scores[seat] + points)

    def set_score(self, seat: int, points: Points) -> None:
        scores = self.standing.scores
        if not self.over and points != scores[seat]:
            self.standing = self.standing._replace(scores=replaced(scores, seat, points))
            self.record(Scored(seat, scores[seat], points))

    def doubt_scores(self, *seats: int) -> None:
        """These scores (by default, all) were just counted from something that a gap hides."""
        if not self.over:
            doubted = frozenset(seats or range(len(self.setup.players)))
            standing = self.standing
            self.standing = standing._replace(
                unsure=standing.unsure | doubted, adrift=standing.adrift | doubted
            )

    def finish(self, winner: int | None, how: str, status: Status = "finished") -> None:
        if not self.over:
            self.standing = self.standing._replace(status=status, winner=winner, how=how, final=True)
            self.record(Ended(winner))

    def judge(self) -> None:
        """End the match if the scores decide it."""
        standing = self.standing
        if standing.final:
            return
        winner = self.setup.game.winner(standing.scores, self.setup.options)
        if winner is not None and (not standing.adrift or winner == self._sure_winner()):
            self.finish(winner, "score")
        elif winner != standing.winner:
            status: Status = "in_progress" if winner is None else "finished"
            self.standing = standing._replace(
                status=status, winner=winner, how="" if winner is None else "score"
            )

    def _sure_winner(self) -> int | None:
        """Going only by the scores that no gap hides."""
        game, options, standing = self.setup.game, self.setup.options, self.standing
        start = game.starting_score(options)
        scores = [start if seat in standing.adrift else score for seat, score in enumerate(standing.scores)]
        return game.winner(scores, options)

    def end_turn(self, table: T) -> T:
        """Close this turn and open the next player's."""
        game = self.setup.game
        scores = self.standing.scores
        table = game.close_turn(table, self)
        if self.standing.scores is not scores:
            self.judge()
        turn = self.turn
        self.turn = turn._replace(
            number=turn.number + 1,
            seat=(turn.seat + 1) % len(scores),
            ended_by=None,
            partial=turn.mover_unsure,
        )
        opened: T = game.open_turn(table, self)
        return opened


def replaced(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    return (*values[:index], value, *values[index + 1 :])
