"""A card list as an .xlsx workbook: the values that its cells show, never their formulas."""

import io
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime, time
from itertools import islice
from typing import Any
from xml.etree.ElementTree import fromstring

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils import column_index_from_string
from openpyxl.utils.escape import unescape
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS

from recorder.files.cards.worksheet_xml import UNCALCULATED
from recorder.files.cards.xlsx_archive import WorkbookArchive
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
        Grid(book.rows(index), sheet.title or "?", sheet.sheet_state != "visible")
        for index, sheet in enumerate(book.sheets)
    ]


class _Workbook:
    def __init__(self, file: str, content: bytes) -> None:
        self._file = file
        self._archive = WorkbookArchive(file, content)
        self.sheets = _load(content, self._archive)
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
        sheet = self.sheets[index]
        merges = None
        for number, cells in enumerate(sheet.iter_rows(values_only=True), 1):
            self._spanned += len(cells) or 1
            if self._spanned > _MOST_SPANNED:
                raise too_large(
                    Place(self._file, sheet.title), f"{_MOST_SPANNED:,} cells, empty ones included"
                )
            if not cells:
                continue
            texts = ((place, _shown(value)) for place, value in enumerate(cells) if value is not None)
            if (row := row_of(number, texts)).cells:
                # The archive has read the sheet only now that its first row is here.
                merges = merges or _Merges(self._archive.merges.get(sheet._worksheet_path, ()))
                yield merges.into(row)
        if sheet._worksheet_path in self._archive.cut:
            raise too_large(Place(self._file, sheet.title), "100,000 cells, or 20 MB once it is unpacked")


class _Merges:
    """A cell that is merged down several rows holds for each of them, but is saved only in the first."""

    def __init__(self, ranges: Iterable[tuple[str, int, int]]) -> None:
        self._last_rows = {
            (first, column_index_from_string(column) - 1): last for column, first, last in ranges
        }
        self._open: dict[int, tuple[str, int]] = {}

    def into(self, row: Row) -> Row:
        self._open = {place: (text, last) for place, (text, last) in self._open.items() if last >= row.number}
        merged = {place: text for place, (text, _) in self._open.items() if place not in row.cells}
        for place, text in row.cells.items():
            if last := self._last_rows.get((row.number, place)):
                self._open[place] = text, last
        return row._replace(merged=merged) if merged else row


class _SharedTexts(dict[int, str]):
    """All sheets keep their texts in one table. Only those that a row asks for are put together."""

    def __init__(self, xml: bytes) -> None:
        self._items = fromstring(xml).findall(f"{{{SHEET_MAIN_NS}}}si")

    def __missing__(self, index: int) -> str:
        item = self._items[index]
        runs = (item, *item.findall(f"{{{SHEET_MAIN_NS}}}r"))
        return self.setdefault(index, "".join(run.findtext(f"{{{SHEET_MAIN_NS}}}t", "") for run in runs))


class _Reader(ExcelReader):
    archive: WorkbookArchive
    package: Any
    shared_strings: Any

    def read_strings(self) -> None:
        if part := self.package.find(SHARED_STRINGS):
            self.shared_strings = _SharedTexts(self.archive.shared_texts(part.PartName[1:]))


def _load(content: bytes, archive: WorkbookArchive) -> list[Any]:
    reader = _Reader(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
    reader.archive = archive
    reader.read()
    archive.begin_rows()
    sheets: list[Any] = reader.wb.worksheets
    for sheet in sheets:
        sheet.reset_dimensions()  # The stated size may be far too large, or cut cards off.
    return sheets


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
