"""`recorder publish`. `recorder --help` loads this, so the templates are imported only when needed."""

from pathlib import Path

import click

from recorder.commands.arguments import match_argument
from recorder.commands.workspace import Workspace
from recorder.files.writing import write_whole
from recorder.terminal.output import say
from replayer.text.errors import Unreadable


@click.command()
@match_argument
@click.option(
    "-o",
    "--output",
    required=True,
    type=click.Path(path_type=Path, dir_okay=False, readable=False),
    help="The .html file to write.",
)
@click.option("--force", is_flag=True, help="Replace a file that is no earlier page of this match.")
@click.pass_obj
def publish(workspace: Workspace, match: str, output: Path, force: bool) -> None:
    """Write a match as one web page that works offline and can be mailed."""
    from web.payloads.published_page import is_earlier_page, published_page

    if output.suffix.lower() not in (".html", ".htm"):
        raise Unreadable(f"{output} must end in .html. For a log, a sheet or a table, use `recorder export`.")
    loaded = workspace.require(match)
    if output.exists() and not force and not is_earlier_page(output, loaded.record):
        raise Unreadable(
            f"{output} is there already, and is no earlier page of this match. "
            "Choose another name, or replace it with --force."
        )
    write_whole(output, published_page(loaded).encode())
    say(f"Wrote {output}. It opens in any browser, with no network.")
