"""Writing to a terminal or a pipe. All text is made harmless on the way out, unless `styled` made it."""

import os
import re
import sys
from collections.abc import Iterable
from typing import Any

import click

from replayer.text.errors import Unreadable

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class Styled(str):
    """Text whose only escapes are our own."""


def plain(text: str) -> str:
    """Control characters are spelled out, so that a name or a note can't steer the terminal."""
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text)


def styled(text: str, **style: Any) -> Styled:
    return Styled(click.style(plain(text), **style) if text else "")


def joined(parts: Iterable[str], separator: str = "") -> Styled:
    return Styled(separator.join(part if isinstance(part, Styled) else plain(part) for part in parts))


def say(*lines: str, err: bool = False) -> None:
    """A terminal gets lines that fit, and colour unless NO_COLOR is set. A pipe gets them whole and plain."""
    text = joined(lines, "\n")
    if width := window_width(err):
        from recorder.terminal.folding import folded

        text = joined((part for line in text.split("\n") for part in folded(Styled(line), width)), "\n")
    click.echo(text, err=err, color=False if os.environ.get("NO_COLOR") else None)


def window_width(err: bool = False) -> int:
    """0 where the output goes to a pipe or a file."""
    try:
        return os.get_terminal_size((sys.stderr if err else sys.stdout).fileno()).columns
    except (OSError, ValueError):
        return 0


def complain(error: Unreadable, source: str = "") -> None:
    for line, message in error.problems:
        place = f"{source}:{line}" if source and line else source
        say(joined((styled(place, bold=True), "  ", message)) if place else message, err=True)


def columns(rows: Iterable[Iterable[str]], indent: str = "") -> list[Styled]:
    """Rows with their cells lined up."""
    table = [[joined([cell]) for cell in row] for row in rows]
    widths = [max(len(click.unstyle(cell)) for cell in column) for column in zip(*table, strict=True)]
    padded = (
        "  ".join(
            cell + " " * (width - len(click.unstyle(cell))) for cell, width in zip(row, widths, strict=True)
        )
        for row in table
    )
    return [Styled((indent + row).rstrip()) for row in padded]
