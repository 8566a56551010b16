"""Who is ahead by the scores, and how a result is put into words."""

from collections.abc import Iterable, Sequence

from replayer.engine.state import Setup, Side, Standing
from replayer.text.spelling import listed
from replayer.text.tokens import show_points
from schemas.fields import Points


def side_score(setup: Setup, side: Side, scores: Sequence[Points]) -> Points:
    """A team's is the sum of its players'. Those who play together each have the table's."""
    own = (scores[seat] for seat in side.seats)
    return max(own) if setup.wins == "together" else sum(own)


def contenders(setup: Setup) -> list[Side]:
    return [side for side in setup.sides if not setup.left.issuperset(side.seats)]


def leaders(setup: Setup, scores: Sequence[Points]) -> list[Side]:
    """More than one in a tie."""
    scored = [(side_score(setup, side, scores), side) for side in contenders(setup)]
    best = (min if setup.wins == "lowest" else max)(score for score, _ in scored)
    return [side for score, side in scored if score == best]


def seated_in(setup: Setup, sides: Iterable[Side]) -> tuple[int, ...]:
    return tuple(sorted({seat for side in sides for seat in side.seats} - setup.left))


def winners_by_scores(setup: Setup, scores: Sequence[Points]) -> tuple[int, ...]:
    ahead = leaders(setup, scores)
    return seated_in(setup, ahead) if len(ahead) == 1 or setup.game.ties_share_the_win else ()


def target_reached(setup: Setup, scores: Sequence[Points], target: Points) -> bool:
    """A target below the starting score is counted down to."""
    start = setup.game.starting_score(setup.options)
    if not setup.teams:
        return min(scores) <= target if target < start else max(scores) >= target
    totals = [(side_score(setup, side, scores), start * len(side.seats)) for side in setup.sides]
    return any(total <= target if target < first else total >= target for total, first in totals)


def who_wins(setup: Setup, winners: Sequence[int]) -> str:
    """`Ana wins`, `Ana and Ben win`, `team Us wins` or `everyone wins`."""
    if len(winners) == len(setup.players) > 1:
        return "everyone wins"
    if team := next((team for team in setup.teams if seated_in(setup, [team]) == tuple(winners)), None):
        return f"team {team.name} wins"
    return f"{listed(setup.players[seat] for seat in winners)} {'win' if len(winners) > 1 else 'wins'}"


def outcome(setup: Setup, standing: Standing) -> str:
    """Who wins, or `a draw`, `a loss`, `ended`, `in progress` or `abandoned`."""
    if standing.winners:
        return who_wins(setup, standing.winners)
    if standing.status != "finished":
        return standing.status.replace("_", " ")
    if standing.all_lost:
        return "a loss"
    return "ended" if setup.wins == "together" else "a draw"


def team_scores(setup: Setup, scores: Sequence[Points]) -> dict[str, Points]:
    return {team.name: side_score(setup, team, scores) for team in setup.teams}


def score_line(setup: Setup, scores: Sequence[Points]) -> str:
    """`Ana 3, Ben 5`, `Us 7, Them 4`, or where the table has one score `fireworks 15`."""
    if setup.game.one_score(setup.options):
        named = [(setup.game.score_label(setup.options), scores[setup.seated[0]])]
    elif setup.wins == "together":
        named = list(zip(setup.players, scores, strict=True))
    else:
        named = [(side.name, side_score(setup, side, scores)) for side in setup.sides]
    return ", ".join(f"{name} {show_points(points)}" for name, points in named)
