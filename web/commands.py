"""The commands that the web app adds. `recorder --help` loads this, so Flask is imported only when needed."""

from pathlib import Path

import click

from recorder.commands.workspace import Workspace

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

    run(workspace.service, port, lan, f"The matches are kept in {workspace.service.path}.")


@click.command()
@_port
@_lan
@click.option("--no-browser", is_flag=True, help="Print the address without opening it.")
def demo(port: int | None, lan: bool, no_browser: bool) -> None:
    """Try the web app on the example matches. Your own store is left alone."""
    from tempfile import TemporaryDirectory

    from web.server import example_store, run

    with TemporaryDirectory(prefix="recorder-demo-", ignore_cleanup_errors=True) as folder:
        service = example_store(Path(folder))
        run(service, port, lan, "The example matches are simulated, and no change is kept.", not no_browser)
