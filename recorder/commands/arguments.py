"""The MATCH and NAME arguments, which shells can complete."""

from typing import TYPE_CHECKING

import click

from recorder.workspace import Workspace
from replayer.errors import Unreadable

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem


def complete_name(ctx: click.Context, _: click.Parameter, start: str) -> list[str]:
    try:
        matches = Workspace(ctx.find_root().params.get("db")).service.store().matches()
    except Unreadable:
        return []
    return [m.name for m in matches if not m.archived and m.name.casefold().startswith(start.casefold())]


def complete_match(ctx: click.Context, parameter: click.Parameter, start: str) -> list["CompletionItem"]:
    """Stored names where any fit, and otherwise the shell's own completion of files."""
    from click.shell_completion import CompletionItem

    names = complete_name(ctx, parameter, start)
    return [CompletionItem(name) for name in names] or [CompletionItem(start, type="file")]


name_argument = click.argument("name", shell_complete=complete_name)
match_argument = click.argument("match", shell_complete=complete_match)
matches_argument = click.argument("matches", metavar="[MATCH]...", nargs=-1, shell_complete=complete_match)
