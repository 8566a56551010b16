"""A workbook's zip archive, which weighs each part before the XML parser gets it."""

import io
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from recorder.files.cards.worksheet_xml import (
    cells_only,
    first_rows,
    is_worksheet,
    merged_ranges,
    with_uncalculated_marked,
    without_blanks,
)
from replayer.formats.cardlist.grid import Place, too_large
from schemas import limits

# An element of a sheet weighs 1. The others weigh as much more as they take longer to load.
_OTHER_WEIGHT = 15
_LIGHTEST_PART, _HEAVIEST_PART, _HEAVIEST_WORKBOOK = 2_000, 250_000, 800_000
_MOST_PARTS = 10_000
_BYTES_IN_A_WEIGHT, _SEARCHED_BYTES_IN_A_WEIGHT = 8, 50
_TOP_OF_A_SHEET = 256 * 1024
_MOST_TEXTS, _ELEMENTS_IN_A_TEXT = 250_000, 2


class WorkbookArchive(ZipFile):
    """Only what is opened counts, so a workbook may hold pictures of its cards."""

    def __init__(self, file: str, content: bytes) -> None:
        self.fp = None  # Closing must work even where the archive is refused unopened.
        self._place = Place(file)
        if content.count(b"PK\x01\x02") > _MOST_PARTS:
            raise too_large(self._place, f"{_MOST_PARTS:,} parts in a workbook")
        super().__init__(io.BytesIO(content))
        self.merges: dict[str, list[tuple[str, int, int]]] = {}
        self.cut: set[str] = set()
        """The sheets that are too large. Their first rows are given, to show whether they hold the list."""
        self._never_calculated = self._reading_rows = False
        self._bytes = self._weight = 0

    def begin_rows(self) -> None:
        """A sheet is opened once to load the workbook, which needs none of its rows, and once for those."""
        self._reading_rows = True
        self._bytes = self._weight = 0

    def open(self, name: str | ZipInfo, *_: Any, **__: Any) -> IO[bytes]:
        info = name if isinstance(name, ZipInfo) else self.getinfo(name)
        xml = self._read(info, _TOP_OF_A_SHEET)
        if not is_worksheet(xml):
            xml = self._whole(info)
            self._never_calculated |= b'fullCalcOnLoad="1"' in xml
        elif self._reading_rows:
            xml = with_uncalculated_marked(self._cells(info, xml), self._never_calculated)
        else:
            xml = cells_only(xml[:8_000].partition(b"sheetData")[0])
        self._add(_weight_of(xml))
        return io.BytesIO(xml)

    def shared_texts(self, name: str) -> bytes:
        xml = self._whole(self.getinfo(name))
        if _elements_in(xml) > _MOST_TEXTS * _ELEMENTS_IN_A_TEXT:
            raise too_large(self._place, f"{_MOST_TEXTS:,} different texts in a workbook")
        return xml

    def _cells(self, info: ZipInfo, top: bytes) -> bytes:
        if self._bytes + info.file_size <= limits.FILE_BYTES:
            xml = self._read(info, info.file_size)
            cells = cells_only(xml)
            if _weight_of(cells) > _HEAVIEST_PART:
                self._add(min(len(cells) // _SEARCHED_BYTES_IN_A_WEIGHT, _HEAVIEST_PART))
                cells = without_blanks(cells)
            if _weight_of(cells) <= _HEAVIEST_PART and xml.count(b"mergeCell") <= _HEAVIEST_PART:
                self._bytes += len(xml)
                self.merges[info.filename] = merged_ranges(xml)
                return cells
        self.cut.add(info.filename)
        self._add(_TOP_OF_A_SHEET // _SEARCHED_BYTES_IN_A_WEIGHT)
        return first_rows(top)

    def _whole(self, info: ZipInfo) -> bytes:
        self._bytes += info.file_size
        if self._bytes > limits.FILE_BYTES:
            raise too_large(self._place, f"{limits.FILE_MEGABYTES} MB once it is unpacked")
        return self._read(info, info.file_size)

    def _read(self, info: ZipInfo, size: int) -> bytes:
        if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise BadZipFile("packed in a way that can't be held to a size")
        with super().open(info) as part:
            xml = part.read(size)
        if b"<!DOCTYPE" in xml or b"\0" in xml[:4]:
            raise BadZipFile("may define entities, which expand")
        return xml

    def _add(self, weight: int) -> None:
        self._weight += weight
        if weight > _HEAVIEST_PART or self._weight > _HEAVIEST_WORKBOOK:
            raise too_large(self._place, "cells and formats for a workbook")


def _elements_in(xml: bytes) -> int:
    return xml.count(b"<") - xml.count(b"</")


def _weight_of(xml: bytes) -> int:
    weight = _elements_in(xml)
    if not is_worksheet(xml):
        weight = max(weight * _OTHER_WEIGHT, len(xml) // _BYTES_IN_A_WEIGHT)
    return max(weight, _LIGHTEST_PART)
