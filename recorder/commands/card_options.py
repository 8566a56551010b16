"""The flags that settle how a card list is read."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import click

from replayer.entry.new_header import CardSource, read_pair

F = TypeVar("F", bound=Callable[..., Any])


def card_options(command: F) -> F:
    """Adds the parameters `column`, `sheet` and `where`."""
    for option in (
        click.option(
            "--where", multiple=True, metavar="COLUMN=VALUE", help="Read only these rows of the list."
        ),
        click.option("--sheet", metavar="NAME", help="The workbook's sheet that holds the list."),
        click.option(
            "--column", multiple=True, metavar="KEY=HEADING", help="The list's column for this key."
        ),
    ):
        command = option(command)
    return command


def card_source(file: str, column: Sequence[str], sheet: str | None, where: Sequence[str]) -> CardSource:
    columns = tuple(read_pair(pair, "column") for pair in column)
    return CardSource(file, columns, sheet, tuple(read_pair(pair, "where") for pair in where))
