"""`recorder new`."""

from datetime import date
from pathlib import Path

import click

from recorder.commands.card_options import card_options
from recorder.header_files import HeaderFiles
from recorder.narration import finding_lines, heading
from recorder.terminal import say
from recorder.workspace import Workspace
from replayer.header_keys import Key, make_header, read_pair


@click.command()
@click.argument("name")
@click.option("--game", metavar="GAME", help="One of `recorder games`.")
@click.option("--players", metavar="A,B", help="Their names; the first goes first.")
@click.option("--cards", metavar="FILE", help="A card list, `sample` or `none`.")
@card_options
@click.option(
    "--set", "settings", multiple=True, metavar="KEY=VALUE", help="An option, date, version or title."
)
@click.pass_obj
def new(
    workspace: Workspace,
    name: str,
    game: str | None,
    players: str | None,
    cards: str | None,
    column: tuple[str, ...],
    sheet: str | None,
    where: tuple[str, ...],
    settings: tuple[str, ...],
) -> None:
    """Start a match, freezing its options and its card list."""
    given = {"game": game, "players": players, "cards": cards, "sheet": sheet}
    keys = [
        *(Key(key, value) for key, value in given.items() if value),
        *(Key("column", pair) for pair in column),
        *(Key("where", pair) for pair in where),
        *(Key(*read_pair(pair, "set")) for pair in settings),
    ]
    header = make_header(keys, HeaderFiles.in_folder(Path()))
    record = workspace.service.create(name, header._replace(date=header.date or date.today().isoformat()))
    say(*heading(record), *(line for finding in record.findings for line in finding_lines(finding)))
    say(f"Started. Log its moves with: recorder log {record.name}")
