"""Rows of text, whichever kind of file they came from, and how to point at one of their cells."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from types import MappingProxyType
from typing import NamedTuple

from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, tidy
from schemas import limits

MOST_ROWS = 20_000
MOST_CELLS = 200_000
_WHOLE_WITH_POINT = re.compile(r"(-?[0-9]+)\.00?")


class Uncalculated(str):
    """A formula whose value was not saved with the workbook."""


class Row(NamedTuple):
    """`number` is the one that a spreadsheet shows. `cells` holds the filled ones, by place from 0."""

    number: int
    cells: Mapping[int, str]
    width: int = 0
    """In a text file: how many cells the line has, blank ones included."""
    merged: Mapping[int, str] = MappingProxyType({})
    """In a workbook: the cells that reach down into this row from one above."""

    def with_merged_cells(self) -> "Row":
        return Row(self.number, {**self.cells, **self.merged}) if self.merged else self


class Grid(NamedTuple):
    """A text file, or one sheet of a workbook. Its filled rows are read on demand, and only once."""

    rows: Iterator[Row]
    sheet: str = ""
    hidden: bool = False
    plain: bool = False
    """It was typed as plain lines. Its header is row 0, which the file doesn't have."""


class Place(NamedTuple):
    file: str
    sheet: str = ""
    row: int = 0

    def __str__(self) -> str:
        sheet, row = self.sheet and f"sheet {cited(self.sheet)}", self.row and f"row {self.row}"
        return ", ".join(part for part in (self.file, sheet, row) if part)

    def at(self, row: Row) -> "Place":
        return Place(self.file, self.sheet, row.number)


def row_of(number: int, cells: Iterable[tuple[int, str]], width: int = 0) -> Row:
    return Row(number, {place: text for place, cell in cells if (text := _cleaned(cell))}, width)


def _cleaned(text: str) -> str:
    """Without what differs between two programs that save the same cell."""
    if isinstance(text, Uncalculated):
        return text
    if not text.isascii():
        text = unicodedata.normalize("NFC", text).replace("\xa0", " ") if tidy(text) else ""
    text = text.strip().replace("\r\n", "\n").replace("\r", "\n")
    whole = _WHOLE_WITH_POINT.fullmatch(text)
    return whole[1] if whole else text


def within_limits(rows: Iterable[Row], place: Place) -> Iterator[Row]:
    cells = characters = 0
    for count, row in enumerate(rows, 1):
        cells += len(row.cells) + len(row.merged)
        characters += sum(map(len, (*row.cells.values(), *row.merged.values())))
        if count > MOST_ROWS or cells > MOST_CELLS:
            raise too_large(place, f"{MOST_ROWS:,} filled rows or {MOST_CELLS:,} filled cells")
        if characters > limits.FILE_BYTES:
            raise too_large(place, f"{limits.FILE_MEGABYTES} MB of text")
        yield row


def too_large(place: Place, limit: str) -> Unreadable:
    return Unreadable(
        f"{place} is past the limit of {limit}. "
        f"Copy just the cards, {limits.CARD_DEFINITIONS:,} at most, into a new file."
    )


def letters(place: int) -> str:
    """A, B, ... Z, AA."""
    before, last = divmod(place, 26)
    return (letters(before - 1) if before else "") + chr(ord("A") + last)
