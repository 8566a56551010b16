"""The MATCH and NAME arguments: how shells complete them, and how we print them for a shell."""

import os
import re
import sys
from typing import TYPE_CHECKING

import click

from recorder.commands.workspace import Workspace
from recorder.terminal.windows import for_the_shell
from replayer.text.errors import Unreadable
from replayer.text.spelling import fold

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem


def _complete_name(ctx: click.Context, _: click.Parameter, start: str) -> list[str]:
    try:
        matches = Workspace(ctx.find_root().params.get("db")).service.store().matches()
    except Unreadable:
        return []
    wanted = f"{fold(start)} " if start.endswith(" ") else fold(start)
    names = [m.name for m in reversed(matches) if not m.archived and fold(m.name).startswith(wanted)]
    return list(map(_for_bash, names)) if os.environ.get("_RECORDER_COMPLETE") == "bash_complete" else names


def _for_bash(name: str) -> str:
    """Bash inserts a completion unquoted, and click's script strips one layer of backslashes."""
    words, at = os.environ["COMP_WORDS"].split("\n"), int(os.environ["COMP_CWORD"])
    opening = "".join(words[at : at + 1])[:1]
    if opening == "'":
        quoted = name.replace("'", "'\\''")
    elif opening == '"':
        quoted = re.sub(r'(["$`\\])', r"\\\1", name).replace("!", '"\\!"')
    else:
        quoted = re.sub(r"([^\w.+-])", r"\\\1", name)
    return quoted.replace("\\", "\\\\")


def complete_match(ctx: click.Context, parameter: click.Parameter, start: str) -> list["CompletionItem"]:
    """Stored names where any fit, and otherwise the shell's own completion of files."""
    from click.shell_completion import CompletionItem

    names = _complete_name(ctx, parameter, start)
    return [CompletionItem(name) for name in names] or [CompletionItem(start, type="file")]


def command_line(command: str, name: str, *flags: str) -> str:
    """A command on this match in this store, ready to be pasted into a shell."""
    root = click.get_current_context().find_root()
    named_db = root.get_parameter_source("db") is click.core.ParameterSource.COMMANDLINE
    store = ("--db", str(root.params["db"])) if named_db else ()
    arguments = (*flags, "--", name) if name.startswith("-") else (name, *flags)
    return for_the_shell(("recorder", *store, command, *arguments))


def can_ask() -> bool:
    """Someone is at the keyboard, and would see a question."""
    return sys.stdin.isatty() and (sys.stdout.isatty() or sys.stderr.isatty())


name_argument = click.argument("name", shell_complete=_complete_name)
match_argument = click.argument("match", shell_complete=complete_match)
matches_argument = click.argument("matches", metavar="[MATCH]...", nargs=-1, shell_complete=complete_match)
