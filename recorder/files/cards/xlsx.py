"""A card list as an .xlsx workbook: the values that its cells show, never their formulas."""

import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime, time
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils import range_boundaries
from openpyxl.utils.escape import unescape

from recorder.files.cards.xlsx_archive import UNCALCULATED, TrimmedWorkbook
from replayer.formats.cardlist.grid import Grid, Place, Row, Uncalculated, row_of, too_large
from replayer.text.errors import Unreadable

# Rows come padded to their last cell, and missing rows as empty ones: one far cell can stand for billions.
_MOST_SPANNED = 2_000_000


def read_workbook(file: str, content: bytes) -> list[Grid]:
    with _refusing_damage(file):
        book = _Workbook(file, content)
    if not book.sheets:
        raise Unreadable(f"{file} has no sheet of cells. Put the list on one.")
    return [
        Grid(book.rows(sheet), sheet.title or "?", sheet.sheet_state != "visible") for sheet in book.sheets
    ]


class _Workbook:
    def __init__(self, file: str, content: bytes) -> None:
        self._file, self._trimmed, self._spanned = file, TrimmedWorkbook(file, content), 0
        book = load_workbook(self._trimmed.content, read_only=True, data_only=True, keep_links=False)
        self.sheets: list[Any] = book.worksheets

    def rows(self, sheet: Any) -> Iterator[Row]:
        rows = self._filled_rows(sheet)
        while True:
            with _refusing_damage(self._file):
                row = next(rows, None)
            if not row:
                return
            yield row

    def _filled_rows(self, sheet: Any) -> Iterator[Row]:
        place, merges = Place(self._file, sheet.title), _Merges(self._trimmed.merges.get(sheet.title, ()))
        sheet.reset_dimensions()
        for number, cells in enumerate(sheet.iter_rows(values_only=True), 1):
            self._spanned += len(cells) or 1
            if self._spanned > _MOST_SPANNED:
                raise too_large(place, f"{_MOST_SPANNED:,} cells, empty ones included")
            texts = ((at, _shown(value)) for at, value in enumerate(cells) if value is not None)
            if cells and (row := row_of(number, texts)).cells:
                yield merges.into(row)
        if sheet.title in self._trimmed.cut:
            raise too_large(place, "100,000 cells, or 20 MB once it is unpacked")


class _Merges:
    """A cell that is merged down several rows holds for each of them, but is saved only in the first."""

    def __init__(self, ranges: Iterable[str]) -> None:
        bounds = map(range_boundaries, ranges)
        self._last_rows = {(first, (column or 1) - 1): last for column, first, _, last in bounds}
        self._open: dict[int, tuple[str, int]] = {}

    def into(self, row: Row) -> Row:
        self._open = {place: (text, last) for place, (text, last) in self._open.items() if last >= row.number}
        merged = {place: text for place, (text, _) in self._open.items() if place not in row.cells}
        for place, text in row.cells.items():
            if last := self._last_rows.get((row.number, place)):
                self._open[place] = text, last
        return row._replace(merged=merged) if merged else row


def _shown(value: object) -> str:
    match value:
        case str() if value.startswith(UNCALCULATED):
            return Uncalculated(value.removeprefix(UNCALCULATED))
        case str():
            return unescape(value).encode(errors="replace").decode().replace("\0", "")
        case bool():
            return str(value).upper()
        case float():
            return f"{value:.15g}"
        case datetime() if value.time() == time():
            return value.date().isoformat()
    return str(value)


@contextmanager
def _refusing_damage(file: str) -> Iterator[None]:
    try:
        # The warnings are about features that only a writer would lose.
        with warnings.catch_warnings(action="ignore"):
            yield
    except Unreadable:
        raise
    except Exception as error:  # openpyxl has no error of its own: damage surfaces as nearly any.
        raise Unreadable(
            f"{file} is damaged, or is not an .xlsx workbook. "
            "Open it in your spreadsheet program, and save it as .xlsx or as CSV UTF-8."
        ) from error
