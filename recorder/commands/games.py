"""`recorder games`."""

import click

from recorder.terminal.game_help import setup_help, verb_help
from recorder.terminal.output import columns, say, styled
from replayer.games import GAMES, find_game


@click.command()
@click.argument(
    "game", required=False, shell_complete=lambda _, __, start: [g for g in GAMES if g.startswith(start)]
)
def games(game: str | None) -> None:
    """List the games, or one game's verbs, options and examples."""
    if game is None:
        say(*columns((styled(name, bold=True), find_game(name).title) for name in GAMES))
        say("", "`recorder games GAME` shows what can be typed in one.")
        return
    found = find_game(game)
    say(styled(f"{found.name}: {found.title}", bold=True), *verb_help(found), *setup_help(found))
