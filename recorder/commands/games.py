"""`recorder games`."""

import click

from recorder.files.games import game_named, game_names
from recorder.files.starters import starter_names
from recorder.terminal.game_help import setup_help, verb_help
from recorder.terminal.output import say
from recorder.terminal.styling import columns, styled


@click.command()
@click.argument(
    "game",
    required=False,
    shell_complete=lambda _, __, start: [g for g in game_names() if g.startswith(start)],
)
def games(game: str | None) -> None:
    """List the games, or one game's verbs, options and examples."""
    if game is None:
        say(*columns((styled(name, bold=True), game_named(name).title, _kind(name)) for name in game_names()))
        say("", "`recorder games GAME` shows what can be typed in one.")
        say("`recorder rules --template GAME` prints a starter's rules, to be copied and changed.")
        return
    found = game_named(game)
    say(styled(f"{found.name}: {found.title}", bold=True), *verb_help(found), *setup_help(found))


def _kind(name: str) -> str:
    return styled("starter", dim=True) if name in starter_names() else ""
