"""What read-only openpyxl doesn't tell about a sheet, or tells too slowly, taken from the sheet's XML."""

import re

UNCALCULATED = "\ufdd0"
"""Opens the text of a formula that has no value. Unicode keeps this code point free for such marks."""

_ROOT = re.compile(rb"<(\w+:|)worksheet(?:\s[^<>]*)?>")
_MERGE = re.compile(rb'<(?:\w+:)?mergeCell\s+ref="([A-Z]{1,3})([0-9]{1,7}):[A-Z]{1,3}([0-9]{1,7})"')
_FORMULA_CELL = re.compile(
    rb"<(?P<prefix>\w+:|)c(?P<attributes>\s[^<>]*+|)>\s*+"
    rb"<(?P=prefix)f(?:\s[^<>]*+|/|)>(?P<formula>[^<]*+)(?:</(?P=prefix)f>\s*+)?"
    rb"(?:<(?P=prefix)v\s*/>|<(?P=prefix)v>(?P<zero>0?)</(?P=prefix)v>)?\s*+</(?P=prefix)c>"
)
_BLANK_CELL = re.compile(rb'<c r="[^<>]*+(?<=/)>')
_BLANK_ROW = re.compile(rb'<row r="[^<>]*+(?:(?<=/)>|></row>)')
_REFERENCE = re.compile(rb'\sr="\w+"')


def is_worksheet(xml: bytes) -> bool:
    return _ROOT.search(xml, 0, 4_000) is not None


def merged_ranges(xml: bytes) -> list[tuple[str, int, int]]:
    """The column, first row and last row of each merged cell."""
    return [(column.decode(), int(first), int(last)) for column, first, last in _MERGE.findall(xml)]


def cells_only(xml: bytes) -> bytes:
    """Without widths, validations and conditional formats, which can take seconds to load."""
    root = _ROOT.search(xml)
    assert root, "only a worksheet is passed"
    prefix = root[1]
    start, end = xml.find(b"<%bsheetData" % prefix), xml.rfind(b"</%bsheetData>" % prefix)
    cells = xml[start:end] if 0 < start < end else b"<%bsheetData>" % prefix
    # Without a stated size, openpyxl reads the whole sheet just to open it.
    size = b'<%bdimension ref="A1"/>' % prefix
    return b"%b%b%b</%bsheetData></%bworksheet>" % (xml[: root.end()], size, cells, prefix, prefix)


def first_rows(start: bytes) -> bytes:
    """The whole rows in the start of a sheet, as a sheet."""
    root = _ROOT.search(start)
    assert root, "only a worksheet is passed"
    rows, end, _ = start.rpartition(b"</%brow>" % root[1])
    return cells_only(b"%b%b</%bsheetData>" % (rows, end, root[1]) if end else start[: root.end()])


def without_blanks(xml: bytes) -> bytes:
    """A colour or a border is saved as a cell, and is often given to far more rows than are filled."""
    return _BLANK_ROW.sub(b"", _BLANK_CELL.sub(b"", xml))


def with_uncalculated_marked(xml: bytes, zeros_too: bool) -> bytes:
    """Libraries that write workbooks leave a formula's value out, or 0. Neither may pass for a value."""

    def marked(cell: re.Match[bytes]) -> bytes:
        prefix, attributes = cell["prefix"], cell["attributes"]
        if b't="str"' in attributes or b't="s"' in attributes or (cell["zero"] and not zeros_too):
            return cell[0]
        reference = b"".join(_REFERENCE.findall(attributes))
        text = b"%b=%b" % (UNCALCULATED.encode(), cell["formula"])
        return b'<%bc%b t="str"><%bv>%b</%bv></%bc>' % (prefix, reference, prefix, text, prefix, prefix)

    return _FORMULA_CELL.sub(marked, xml)
