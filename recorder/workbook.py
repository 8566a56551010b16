"""A card list as an .xlsx workbook: the values that its cells show, never their formulas."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, time
from itertools import islice, repeat
from typing import Any

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.escape import unescape

from recorder.workbook_archive import WorkbookArchive
from replayer.cardlist.grid import Grid, Place, Row, Uncalculated, row_of, too_large
from replayer.errors import Unreadable

# Rows come padded to their last cell, and missing rows as empty ones: one far cell can stand for billions.
_MOST_SPANNED = 2_000_000


def read_workbook(file: str, content: bytes) -> list[Grid]:
    with _refusing_damage(file):
        book = _Workbook(file, content)
    if not book.values:
        raise Unreadable(f"{file} has no sheet of cells. Put the list on one.")
    return [
        Grid(book.rows(index), sheet.title or "?", sheet.sheet_state != "visible")
        for index, sheet in enumerate(book.values)
    ]


class _Workbook:
    def __init__(self, file: str, content: bytes) -> None:
        self._file = file
        self._archive = WorkbookArchive(file, content)
        self.values = _load(content, self._archive, values=True)
        # Among the values, a formula that was never calculated looks like a blank cell.
        self._formulas = self._archive.has_formulas and _load(content, WorkbookArchive(file, content), False)
        self._spanned = 0

    def rows(self, index: int) -> Iterator[Row]:
        rows = self._filled_rows(index)
        while True:
            with _refusing_damage(self._file):
                batch = list(islice(rows, 50))
            if not batch:
                return
            yield from batch

    def _filled_rows(self, index: int) -> Iterator[Row]:
        sheet = self.values[index]
        formulas = self._formulas[index].iter_rows() if self._formulas else repeat(())
        for number, (cells, typed) in enumerate(zip(sheet.iter_rows(), formulas, strict=False), 1):
            self._spanned += len(cells) or 1
            if self._spanned > _MOST_SPANNED:
                raise too_large(
                    Place(self._file, sheet.title), f"{_MOST_SPANNED:,} cells, empty ones included"
                )
            if not cells:
                continue
            texts = {at: _shown(cell.value) for at, cell in enumerate(cells) if cell.value is not None}
            for at, cell in enumerate(typed):
                if cell.data_type == "f" and self._lacks_value(cells[at]):
                    texts[at] = Uncalculated(getattr(cell.value, "text", None) or cell.value)
            if (row := row_of(number, sorted(texts.items()))).cells:
                yield row

    def _lacks_value(self, cell: Any) -> bool:
        """Libraries that write workbooks leave nothing or a 0, and ask to have it calculated on opening."""
        return cell.data_type == "n" and (
            cell.value is None or (self._archive.never_calculated and not cell.value)
        )


def _load(content: bytes, archive: WorkbookArchive, values: bool) -> list[Any]:
    reader = ExcelReader(io.BytesIO(content), read_only=True, data_only=values, keep_links=False)
    reader.archive = archive
    reader.read()
    archive.begin_pass()
    sheets: list[Any] = reader.wb.worksheets
    for sheet in sheets:
        sheet.reset_dimensions()  # The stated size may be far too large, or cut cards off.
    return sheets


def _shown(value: object) -> str:
    match value:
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
        with warnings.catch_warnings(
            action="ignore"
        ):  # They are about features that only a writer would lose.
            yield
    except Unreadable:
        raise
    except Exception as error:  # openpyxl has no error of its own: damage surfaces as nearly any.
        raise Unreadable(
            f"{file} is damaged, or is not an .xlsx workbook. "
            "Open it in your spreadsheet program, and save it as .xlsx or as CSV UTF-8."
        ) from error
