"""The scores as the table would write them down: a line for each team, each lone player, or all together."""

from typing import Any, NamedTuple

from replayer.engine.state import Side, State
from replayer.engine.winning import side_score
from schemas.fields import Points


class ScoreLine(NamedTuple):
    name: str
    seats: tuple[int, ...]
    points: Points
    won: bool


def score_card(state: State[Any]) -> list[ScoreLine]:
    setup, standing = state.setup, state.standing
    sides = setup.sides
    if setup.wins == "together":
        shared = setup.game.one_score(setup.options) and len(setup.players) > 1
        each = tuple(Side(name, (seat,)) for seat, name in enumerate(setup.players))
        sides = (sides[0]._replace(name="Everyone"),) if shared else each
    return [
        ScoreLine(
            side.name,
            side.seats,
            side_score(setup, side, standing.scores),
            any(seat in standing.winners for seat in side.seats),
        )
        for side in sides
    ]
