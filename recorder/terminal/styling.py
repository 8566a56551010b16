"""Text for a terminal. All of it is made harmless on the way out, unless `styled` made it."""

import re
from collections.abc import Iterable
from typing import Any

import click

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


def cells(text: str) -> int:
    """How many columns it takes: two for a wide character, and none for an accent or a style."""
    bare = click.unstyle(text)
    if bare.isascii():
        return len(bare)
    from rich.cells import cell_len

    return cell_len(bare)


def padded(text: str, width: int) -> Styled:
    return joined((text, " " * (width - cells(joined([text])))))


def columns(rows: Iterable[Iterable[str]], indent: str = "") -> list[Styled]:
    """Rows with their cells lined up."""
    table = [[joined([cell]) for cell in row] for row in rows]
    widths = [max(map(cells, column)) for column in zip(*table, strict=True)]
    return [Styled((indent + "  ".join(map(padded, row, widths))).rstrip()) for row in table]
