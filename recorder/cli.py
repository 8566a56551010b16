"""The `recorder` command. Each subcommand is loaded only when it is run, to keep start-up short."""

import atexit
import gc
import io
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from recorder.terminal.output import complain
from recorder.terminal.windows import with_wildcards_expanded
from replayer.text.errors import Unreadable
from replayer.text.spelling import did_you_mean

_COMMANDS = {
    "new": "new:new",
    "log": "log:log",
    "replay": "replay:replay",
    "list": "manage:list_matches",
    "history": "history:history",
    "review": "review:review",
    "attach": "attach:attach",
    "stats": "stats:stats",
    "simulate": "simulate:simulate",
    "import": "import_export:import_files",
    "export": "import_export:export_match",
    "verify": "verify:verify",
    "backup": "backup:backup",
    "restore": "backup:restore",
    "rename": "manage:rename",
    "archive": "manage:archive",
    "delete": "manage:delete",
    "rules": "rules:rules",
    "games": "games:games",
    "cards": "cards:cards",
    "examples": "import_export:examples",
}
_TAKE_MANY_FILES = ("replay", "stats", "import", "verify")
# What newcomers try first.
_INSTEAD = {
    **dict.fromkeys(("remove", "rm"), " `archive` hides a match, and `delete` removes an empty one."),
    **dict.fromkeys(("undo", "fix", "dispute"), " It is a line of the log, as in `recorder log NAME undo`."),
    **dict.fromkeys(("show", "view"), " `recorder replay MATCH` tells a match."),
}


def _added_commands() -> dict[str, Any]:
    """The web app adds its commands through an entry point, so that this package never imports it."""
    from importlib.metadata import entry_points

    return {point.name: point for point in entry_points(group="recorder.commands")}


class _Recorder(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*_COMMANDS, *_added_commands()]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        command: click.Command | None = None
        if cmd_name in _COMMANDS:
            module, _, function = _COMMANDS[cmd_name].partition(":")
            command = getattr(import_module(f"recorder.commands.{module}"), function)
        elif point := _added_commands().get(cmd_name):
            command = point.load()
        elif not ctx.resilient_parsing and not cmd_name.startswith("-"):
            advice = _INSTEAD.get(cmd_name) or did_you_mean(cmd_name, self.list_commands(ctx))
            ctx.fail(f"There is no command {cmd_name!r}.{advice}")
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, command, rest = super().resolve_command(ctx, args)
        return name, command, with_wildcards_expanded(rest) if name in _TAKE_MANY_FILES else rest

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Unreadable as error:
            complain(error)
            ctx.exit(2)
        except click.NoSuchOption as error:
            if error.option_name == "--db":
                ctx.fail(f"--db goes before the command: recorder --db FILE {ctx.invoked_subcommand} ...")
            raise


@click.group("recorder", cls=_Recorder, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "--db",
    type=click.Path(path_type=Path, readable=False),
    envvar="RECORDER_DB",
    metavar="FILE",
    help="The store. Default: RECORDER_DB, or matches.db in your data folder.",
)
@click.version_option(package_name="recorder")
@click.pass_context
def cli(ctx: click.Context, db: Path | None) -> None:
    """Record, referee and replay card games played with real cards.

    A MATCH is a .jsonl log, a .txt score sheet, or the name of a stored match.
    Exit status: 0 fine, 1 a violation, 2 unreadable input or wrong usage.
    """
    # Imported here, so that `main` has slowed the cycle collector before most modules load.
    from recorder.commands.workspace import Workspace

    ctx.obj = Workspace(db)


def main() -> None:
    for stream, errors in ((sys.stdin, "surrogateescape"), (sys.stdout, "replace"), (sys.stderr, "replace")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors=errors)
    # Frames are many small values without cycles, which the default threshold would scan over and over.
    gc.set_threshold(1_000_000)
    # Python's last sweep would free, one by one, what the system is about to take back whole.
    atexit.register(gc.freeze)
    # On Windows, click would rewrite `$`, `%` and `*` in every argument, a logged line too.
    cli(prog_name="recorder", windows_expand_args=False)
