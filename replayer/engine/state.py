"""Everything that the reducer knows after a move. All of it is frozen, and frames share what is unchanged."""

from collections.abc import Mapping
from typing import Any, Generic, Literal, TypeVar

from replayer.engine.catalog import Catalog
from replayer.text.tokens import read_player
from schemas.fields import Points
from schemas.frozen import Frozen

T = TypeVar("T")
Status = Literal["in_progress", "finished", "abandoned"]
Wins = Literal["highest", "lowest", "together"]
TurnOrder = Literal["in order", "any", "rules"]

ALL = "all"
NOBODY = "none"


class Side(Frozen):
    """Those who win or lose together: a team, a player who is in none, or a cooperating table."""

    name: str
    seats: tuple[int, ...]


class Setup(Frozen):
    """What is being played, and by whom. A seat is an index into `players`, which grows as players join."""

    game: Any
    """Its `Game`. That is defined in terms of these values, so naming its type here would make a circle."""
    players: tuple[str, ...]
    options: Mapping[str, Any]
    cards: Catalog
    teams: tuple[Side, ...] = ()
    left: frozenset[int] = frozenset()
    """The seats of those who left or conceded. They keep their scores, have no turns and don't win."""

    @property
    def wins(self) -> Wins:
        stated: Wins | None = self.game.wins(self.options)
        return stated or "highest"

    @property
    def seated(self) -> tuple[int, ...]:
        return tuple(seat for seat in range(len(self.players)) if seat not in self.left)

    @property
    def sides(self) -> tuple[Side, ...]:
        if self.wins == "together":
            return (Side(ALL, tuple(range(len(self.players)))),)
        in_teams = {seat for team in self.teams for seat in team.seats}
        alone = (Side(name, (seat,)) for seat, name in enumerate(self.players) if seat not in in_teams)
        return (*self.teams, *alone)

    def side_of(self, seat: int) -> Side:
        return next(side for side in self.sides if seat in side.seats)

    def team_named(self, name: str) -> Side | None:
        for team in self.teams:
            if team.name == name:
                return team
        return None

    def seat_of(self, player: str) -> int:
        return self.players.index(player if player in self.players else read_player(player, self.players))

    def seats_of(self, name: str) -> tuple[int, ...]:
        """For a player, a team, `all` or `none`."""
        if team := self.team_named(name):
            return team.seats
        if name in (ALL, NOBODY) and name not in self.players:
            return self.seated if name == ALL else ()
        return (self.seat_of(name),)

    def next_seat(self, seat: int) -> int:
        """Passing over those who have left."""
        seat = (seat + 1) % len(self.players)
        while seat in self.left:
            seat = (seat + 1) % len(self.players)
        return seat


class Turn(Frozen):
    number: int = 1
    seat: int = 0
    ended_by: int | None = None
    """Who has just said `end`, until someone makes a move of play."""
    begun: bool = False
    """Whether the match has had a move of play."""
    partial: bool = False
    """A gap may hide the start of this turn."""
    mover_unsure: bool = False
    """A gap may hide whose turn it is."""
    anyone_next: bool = False
    """A round has begun or a player has joined, so the next move may be anyone's."""
    round: int = 1
    in_rounds: bool = False
    """Whether the table or the rules have counted a round yet."""

    @property
    def untouched(self) -> bool:
        return self.ended_by is not None or not self.begun


class Standing(Frozen):
    scores: tuple[Points, ...]
    miscounts: tuple[Points, ...]
    """Called minus computed, at each player's last call."""
    status: Status = "in_progress"
    winners: tuple[int, ...] = ()
    how: str = ""
    """Why it ended: `score`, `rules`, `concession`, `result`, `called`, `abandoned`, or a game's own word."""
    final: bool = False
    """Until then an end is provisional: further moves count, and the winners are judged again."""
    all_lost: bool = False
    """Tells a loss for all from a draw."""
    against_scores: bool = False
    """The table called other winners than the scores give, so the scores don't say who was ahead."""
    played_on: bool = False
    call_unchecked: frozenset[int] = frozenset()
    """The seats whose next call can't be checked."""
    score_unknown: frozenset[int] = frozenset()
    """The seats whose computed score may not be the table's, until a `sync score`."""
    score_awaited: frozenset[int] = frozenset()
    """The seats whose score rests on unseen cards. The next call is adopted."""

    @property
    def winner(self) -> int | None:
        """The only winner."""
        return self.winners[0] if len(self.winners) == 1 else None


class State(Frozen, Generic[T]):
    setup: Setup
    table: T
    turn: Turn
    standing: Standing
