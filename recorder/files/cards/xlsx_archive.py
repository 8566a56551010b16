"""A workbook cut down to what openpyxl can load within the limits: its cells, texts and formats."""

import io
import re
from posixpath import basename
from xml.etree.ElementTree import fromstring
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from replayer.formats.cardlist.grid import Place, too_large
from replayer.text.errors import Unreadable
from schemas import limits

UNCALCULATED = "\ufdd0"
"""Opens the text of a formula that has no value. Unicode keeps this code point free for such marks."""

_MOST_PARTS = 10_000
_MOST_IN_A_SHEET, _MOST_IN_ALL_SHEETS, _LEAST_IN_A_SHEET = 250_000, 800_000, 2_000
_MOST_TEXTS, _MOST_FORMATS = 250_000, 17_000
_TOP_OF_A_SHEET = 256 * 1024
_NEEDED = re.compile(r"\[content_types\]\.xml|workbook\d*\.xml(?:\.rels)?|styles\.xml|sharedstrings\d*\.xml")
_STRICT = b"http://purl.oclc.org/ooxml/spreadsheetml"

_ROOT = re.compile(rb"<(\w+:|)worksheet(?:\s[^<>]*)?>")
_MERGE = re.compile(rb'<(?:\w+:)?mergeCell\s+ref="([A-Z]{1,3}[0-9]{1,7}:[A-Z]{1,3}[0-9]{1,7})"')
_BLANK_CELL = re.compile(rb'<c r="[^<>]*+(?<=/)>')
_BLANK_ROW = re.compile(rb'<row r="[^<>]*+(?:(?<=/)>|></row>)')
_FORMULA_CELL = re.compile(
    rb"<(?P<prefix>\w+:|)c(?P<attributes>\s[^<>]*+|)>\s*+"
    rb"<(?P=prefix)f(?:\s[^<>]*+|/|)>(?P<formula>[^<]*+)(?:</(?P=prefix)f>\s*+)?"
    rb"(?:<(?P=prefix)v\s*/>|<(?P=prefix)v>(?P<zero>0?)</(?P=prefix)v>)?\s*+</(?P=prefix)c>"
)


class TrimmedWorkbook:
    """Pictures, charts and the like are never unpacked, so they count against no limit."""

    def __init__(self, file: str, content: bytes) -> None:
        self._place = Place(file)
        if content.count(b"PK\x01\x02") > _MOST_PARTS:
            raise too_large(self._place, f"{_MOST_PARTS:,} parts in a workbook")
        self._archive = ZipFile(io.BytesIO(content))
        self._bytes = self._elements = 0
        self.merges: dict[str, list[str]] = {}
        """By a sheet's title. Read-only openpyxl doesn't tell them."""
        self.cut: set[str] = set()
        """The sheets that are too large. Their first rows are kept, to show whether they hold the list."""

        needed = (info for info in self._archive.infolist() if _NEEDED.fullmatch(_own_name(info.filename)))
        parts = {info.filename: self._whole(info) for info in needed}
        book = next(name for name in parts if re.fullmatch(r"workbook\d*\.xml", _own_name(name)))
        if _STRICT in parts[book]:
            raise Unreadable(
                f"{file} is a Strict Open XML workbook, which can't be read. "
                'Save it again with the file type "Excel Workbook (.xlsx)", or as CSV UTF-8.'
            )
        self._never_calculated = b'fullCalcOnLoad="1"' in parts[book]
        links = next(xml for name, xml in parts.items() if name.endswith(f"{basename(book)}.rels"))
        self._bytes = 0
        for title, info in sorted(self._sheets(parts[book], links), key=lambda sheet: sheet[1].file_size):
            parts[info.filename] = self._cells(title, info)
        self.content = io.BytesIO()
        with ZipFile(self.content, "w") as trimmed:
            for name, xml in parts.items():
                trimmed.writestr(name, xml)

    def _sheets(self, book: bytes, links: bytes) -> list[tuple[str, ZipInfo]]:
        files = {info.filename.removeprefix("xl/"): info for info in self._archive.infolist()}
        targets = {
            link.get("Id"): files.get(link.get("Target", "").removeprefix("/xl/"))
            for link in fromstring(links)
            if link.get("Type", "").endswith("/worksheet")
        }
        return [
            (sheet.get("name", ""), info)
            for sheet in fromstring(book).iterfind(".//{*}sheet")
            for key, link in sheet.items()
            if key.endswith("}id") and (info := targets.get(link))
        ]

    def _whole(self, info: ZipInfo) -> bytes:
        self._bytes += info.file_size
        if self._bytes > limits.FILE_BYTES:
            raise too_large(self._place, f"{limits.FILE_MEGABYTES} MB once it is unpacked")
        xml = self._read(info, info.file_size)
        if _own_name(info.filename).startswith("sharedstrings"):
            if _elements_in(xml) > 2 * _MOST_TEXTS:
                raise too_large(self._place, f"{_MOST_TEXTS:,} different texts in a workbook")
        elif _elements_in(xml) > _MOST_FORMATS:
            raise too_large(self._place, f"{_MOST_FORMATS:,} formats and names in a workbook")
        return xml

    def _cells(self, title: str, info: ZipInfo) -> bytes:
        room = min(_MOST_IN_A_SHEET, _MOST_IN_ALL_SHEETS - self._elements)
        whole = room > 0 and self._bytes + info.file_size <= 2 * limits.FILE_BYTES
        whole &= info.file_size <= limits.FILE_BYTES
        xml = self._read(info, info.file_size if whole else _TOP_OF_A_SHEET)
        self._bytes += len(xml)
        # A colour or a border is saved as a cell, and is often given to far more rows than are filled.
        cells = _BLANK_ROW.sub(b"", _BLANK_CELL.sub(b"", _rows_only(xml)))
        if whole and max(_elements_in(cells), xml.count(b"mergeCell")) <= room:
            self.merges[title] = [merge.decode() for merge in _MERGE.findall(xml)]
        else:
            self.cut.add(title)
            cells = _rows_only(cells[:_TOP_OF_A_SHEET])
        self._elements += max(_elements_in(cells), _LEAST_IN_A_SHEET)
        if self._elements > _MOST_IN_ALL_SHEETS + _MOST_IN_A_SHEET or self._bytes > 3 * limits.FILE_BYTES:
            raise too_large(self._place, f"{_MOST_IN_ALL_SHEETS:,} cells in a workbook")
        return _FORMULA_CELL.sub(self._marked_if_uncalculated, cells)

    def _marked_if_uncalculated(self, cell: re.Match[bytes]) -> bytes:
        """Libraries that write workbooks leave a formula's value out, or 0. Neither may pass for a value."""
        prefix, attributes = cell["prefix"], cell["attributes"]
        if re.search(rb't="s(?:tr)?"', attributes) or (cell["zero"] and not self._never_calculated):
            return cell[0]
        reference = b"".join(re.findall(rb'\sr="\w+"', attributes))
        text = b"%b=%b" % (UNCALCULATED.encode(), cell["formula"])
        return b'<%bc%b t="str"><%bv>%b</%bv></%bc>' % (prefix, reference, prefix, text, prefix, prefix)

    def _read(self, info: ZipInfo, size: int) -> bytes:
        if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise BadZipFile("packed in a way that can't be held to a size")
        with self._archive.open(info) as part:
            xml = part.read(size)
        if b"<!DOCTYPE" in xml or b"\0" in xml[:4]:
            raise BadZipFile("may define entities, which expand")
        return xml


def _rows_only(xml: bytes) -> bytes:
    """A sheet's whole rows, without widths and conditional formats, which can take seconds to load."""
    root = _ROOT.search(xml, 0, 4_000)
    if not root:
        raise BadZipFile("no worksheet")
    prefix = root[1]
    start, end = xml.find(b"<%bsheetData" % prefix), xml.rfind(b"</%brow>" % prefix)
    rows = b"%b</%brow>" % (xml[start:end], prefix) if 0 < start < end else b"<%bsheetData>" % prefix
    # Without a stated size, openpyxl reads the whole sheet just to open it.
    size = b'<%bdimension ref="A1"/>' % prefix
    return b"%b%b%b</%bsheetData></%bworksheet>" % (xml[: root.end()], size, rows, prefix, prefix)


def _elements_in(xml: bytes) -> int:
    return xml.count(b"<") - xml.count(b"</")


def _own_name(path: str) -> str:
    return basename(path).lower()
