"""The commands that the web app adds. `recorder --help` loads this, so Flask is imported only when needed."""

from pathlib import Path

import click

from recorder.commands.arguments import match_argument
from recorder.commands.workspace import Workspace
from recorder.files.disk import write_whole
from recorder.terminal.output import say
from replayer.text.errors import Unreadable

_port = click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="Default: 8000, or any free one if that is taken.",
)
_lan = click.option("--lan", is_flag=True, help="Let in phones on this network that scan the QR code.")


@click.command()
@_port
@_lan
@click.pass_obj
def serve(workspace: Workspace, port: int | None, lan: bool) -> None:
    """Run the web app: log from a phone, step through a match, rule on a dispute."""
    from web.server import run

    run(workspace.service, port, lan)


@click.command()
@_port
@_lan
@click.option("--no-browser", is_flag=True, help="Print the address without opening it.")
@click.pass_obj
def demo(workspace: Workspace, port: int | None, lan: bool, no_browser: bool) -> None:
    """Run the web app with the example matches. What you make there goes into your own store."""
    from web.server import run

    run(workspace.service, port, lan, demo=True, browse=not no_browser)


@click.command()
@match_argument
@click.option(
    "-o",
    "--output",
    required=True,
    type=click.Path(path_type=Path, dir_okay=False, readable=False),
    help="The .html file to write.",
)
@click.option(
    "--with-log", is_flag=True, help="Add the whole log, with its card list and all that was struck."
)
@click.option("--force", is_flag=True, help="Replace a file that is no earlier page of this match.")
@click.pass_obj
def publish(workspace: Workspace, match: str, output: Path, with_log: bool, force: bool) -> None:
    """Write a match as one web page that works offline and can be mailed."""
    from web.payloads.published_page import is_earlier_page, published_page

    if output.suffix.lower() not in (".html", ".htm"):
        raise Unreadable(f"{output} must end in .html. For a log, a sheet or a table, use `recorder export`.")
    loaded = workspace.require(match)
    if output.exists() and not force and not is_earlier_page(output, loaded.record):
        raise Unreadable(
            f"{output} is there already, and is no earlier page of this match: it shows another, or more "
            "of this one. Choose another name, or replace it with --force."
        )
    write_whole(output, published_page(loaded, with_log).encode(), loaded.source)
    say(f"Wrote {output}. It opens in any browser, with no network.")
    if broken := loaded.record.broken:
        say(f"This record can't be trusted, and the page says so. {broken.message}", err=True)
