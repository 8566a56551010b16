"""Writing to a terminal or a pipe."""

import errno
import json
import os
import sys
from collections.abc import Mapping
from typing import Any

import click

from recorder.terminal.styling import Styled, joined, styled
from recorder.terminal.windows import shows_styles
from recorder.terminal.wrapping import fitted
from replayer.text.errors import Unreadable

# Windows reports a closed pipe as an invalid argument.
_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL)


def say(*lines: str, err: bool = False) -> None:
    """A terminal gets lines that fit, and colour unless NO_COLOR is set. A pipe gets them whole and plain."""
    text = joined(lines, "\n")
    if width := window_width(err):
        text = joined((part for line in text.split("\n") for part in fitted(Styled(line), width)), "\n")
    write(text, err=err)


def say_json(fields: Mapping[str, Any]) -> None:
    write(json_line(fields))


def json_line(fields: Mapping[str, Any]) -> str:
    """One object a line, in ASCII, so that no name can steer the terminal."""
    return json.dumps(fields, separators=(",", ":"), check_circular=False)


def write(text: str | bytes, *, err: bool = False, nl: bool = True) -> None:
    """As it is. A reader that has seen enough, as with `| head`, stops no work: the rest is thrown away."""
    colourless = os.environ.get("NO_COLOR") or not shows_styles()
    try:
        click.echo(text, err=err, nl=nl, color=False if colourless else None)
    except OSError as error:
        if error.errno not in _CLOSED_PIPE:
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), (sys.stderr if err else sys.stdout).fileno())


def window_width(err: bool = False) -> int:
    """0 where the output goes to a pipe or a file."""
    try:
        return os.get_terminal_size((sys.stderr if err else sys.stdout).fileno()).columns
    except (OSError, ValueError):
        return 0


def complain(error: Unreadable, source: str = "") -> None:
    for problem in error.problems:
        place = f"{source}:{problem.line}" if source and problem.line else source
        say(joined((styled(place, bold=True), "  ", problem.message)) if place else problem.message, err=True)
