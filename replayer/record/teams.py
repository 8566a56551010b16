"""A header's `team NAME: Ana, Cy` lines, and the teams that they and the rules make."""

from collections.abc import Sequence
from typing import Any

from replayer.engine.game import Game
from replayer.engine.state import ALL, NOBODY, Side
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, fold, listed, tidy
from replayer.text.tokens import check_name, find_player, read_names, read_player
from schemas.header import Team


def team_in(key: str) -> str | None:
    """The name in a key such as `team Us`. None for any other key."""
    word, _, name = tidy(key).partition(" ")
    return name if fold(word) == "team" else None


def read_team(name: str, members: str, players: Sequence[str]) -> Team:
    """With `none` for its players, there is no such team."""
    if fold(members) == NOBODY and not find_player(members, players):
        return Team(name, ())
    if not name:
        raise Unreadable("A team needs a name, as in `team Us: Ana, Cy`.")
    named = tuple(read_player(member, players) for member in read_names(members, players) or [""])
    return Team(name, named)


def check_team(team: Team, earlier: Sequence[Team], players: Sequence[str]) -> None:
    check_name(team.name, "a team's")
    if find_player(team.name, (*players, *(other.name for other in earlier), ALL, NOBODY)):
        raise Unreadable(f"{cited(team.name)} already stands for someone. Give the team another name.")
    for place, player in enumerate(team.players):
        if player not in players:
            raise Unreadable(f"{cited(player)} is in team {team.name}, but is not playing.")
        if player in team.players[:place]:
            raise Unreadable(f"{player} is named twice in team {team.name}.")
        if other := next((other for other in earlier if player in other.players), None):
            raise Unreadable(f"{player} is in two teams, {other.name} and {team.name}. Choose one.")
    if len(team.players) == len(players):
        raise Unreadable(f"Team {team.name} has nobody to play against. For that, write `wins: together`.")


def seated_teams(teams: Sequence[Team], players: Sequence[str], game: Game[Any]) -> tuple[Side, ...]:
    """Partners that the rules fix are named after their players, unless a `team` line names them."""
    for place, team in enumerate(teams):
        check_team(team, teams[:place], players)
    stated = {tuple(sorted(map(players.index, team.players))): team.name for team in teams}
    fixed = {seats: " & ".join(players[seat] for seat in seats) for seats in game.partners(len(players))}
    if fixed and not stated.keys() <= fixed.keys():
        raise Unreadable(
            f"By the rules of {game.name} and the order of `players`, the teams are {listed(fixed.values())}."
        )
    unnamed = {seats: name for seats, name in fixed.items() if seats not in stated}
    return tuple(Side(name, seats) for seats, name in {**stated, **unnamed}.items())


def with_team(teams: Sequence[Team], mended: Team) -> tuple[Team, ...]:
    """Its players leave the teams that they were in."""
    by_name = {
        fold(team.name): team._replace(players=tuple(p for p in team.players if p not in mended.players))
        for team in teams
    }
    by_name[fold(mended.name)] = mended
    return tuple(team for team in by_name.values() if team.players)
