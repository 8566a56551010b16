"""A workbook's zip archive, which weighs each part before the XML parser gets it."""

import io
import re
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from recorder.worksheet_xml import cells_only, is_worksheet, merged_ranges, with_uncalculated_marked
from replayer.cardlist.grid import Place, too_large
from schemas import limits

# An element of a sheet weighs 1. The others weigh as much more as they take longer to load.
_TEXTS_WEIGHT, _OTHER_WEIGHT = 4, 15
_LIGHTEST_PART, _HEAVIEST_PART, _HEAVIEST_WORKBOOK = 2_000, 250_000, 800_000
_MOST_PARTS = 10_000
_BYTES_IN_A_WEIGHT = 8
_SHARED_TEXTS = re.compile(rb"<(?:\w+:)?sst[\s>]")


class WorkbookArchive(ZipFile):
    """Only what is opened counts, so a workbook may hold pictures of its cards."""

    def __init__(self, file: str, content: bytes) -> None:
        self.fp = None  # Closing must work even where the archive is refused unopened.
        self._place = Place(file)
        if content.count(b"PK\x01\x02") > _MOST_PARTS:
            raise too_large(self._place, f"{_MOST_PARTS:,} parts in a workbook")
        super().__init__(io.BytesIO(content))
        self.merges: dict[str, list[tuple[str, int, int]]] = {}
        self._never_calculated = self._reading_rows = False
        self._bytes = self._weight = 0

    def begin_rows(self) -> None:
        """A sheet is opened once to load the workbook and once for its rows. It should count once."""
        self._reading_rows = True
        self._bytes = self._weight = 0

    def open(self, name: str | ZipInfo, *_: Any, **__: Any) -> IO[bytes]:
        info = name if isinstance(name, ZipInfo) else self.getinfo(name)
        self._bytes += info.file_size
        if self._bytes > limits.FILE_BYTES:
            raise too_large(self._place, f"{limits.FILE_BYTES // 2**20} MB once it is unpacked")
        if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise BadZipFile("packed in a way that can't be held to a size")
        with super().open(info) as part:
            xml = part.read(info.file_size)
        if b"<!DOCTYPE" in xml or b"\0" in xml[:4]:
            raise BadZipFile("may define entities, which expand")
        self._weigh(xml)
        if not is_worksheet(xml):
            self._never_calculated |= b'fullCalcOnLoad="1"' in xml
            return io.BytesIO(xml)
        if not self._reading_rows:
            self.merges[info.filename] = merged_ranges(xml)
            return io.BytesIO(cells_only(xml))
        return io.BytesIO(with_uncalculated_marked(cells_only(xml), self._never_calculated))

    def _weigh(self, xml: bytes) -> None:
        weight = xml.count(b"<") - xml.count(b"</")
        if _SHARED_TEXTS.search(xml, 0, 4_000):
            weight *= _TEXTS_WEIGHT
        elif not is_worksheet(xml):
            weight = max(weight * _OTHER_WEIGHT, len(xml) // _BYTES_IN_A_WEIGHT)
        weight = max(weight, _LIGHTEST_PART)
        self._weight += weight
        if weight > _HEAVIEST_PART or self._weight > _HEAVIEST_WORKBOOK:
            raise too_large(self._place, "cells and formats for a workbook")
