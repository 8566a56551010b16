"""A card list as text, with commas, semicolons, tabs or pipes between its cells."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from recorder.files.safe_csv import typed_cell
from replayer.formats.cardlist.grid import Grid, Place, Row, row_of, too_large
from replayer.formats.cardlist.headings import ROWS_SEARCHED, Headings
from replayer.formats.cardlist.plain_list import as_plain_lines
from replayer.text.errors import Unreadable

_SEPARATORS = ",;\t|"
_NO_SEPARATOR = "\0"
_SEP_LINE = re.compile(r'"?sep=([^\r\n"])"?[,;\t ]*(?:\r\n?|\n)', re.IGNORECASE)
_CHARACTERS_SEARCHED = 32_768
# As far as any spreadsheet reaches; some save every empty row.
_LAST_ROW, _LAST_COLUMN = 1_048_576, 16_384
_MOST_FIELDS = 12_000_000


def read_delimited(file: str, text: str, headings: Headings) -> Grid:
    if "\0" in text:
        raise Unreadable(f"{file} is not UTF-8 text: it holds zero bytes. Save it again as CSV UTF-8.")
    if not headings.chosen and (plain := as_plain_lines(text, headings)):
        return plain
    if stated := _SEP_LINE.match(text):
        return Grid(_rows(file, text[stated.end() :], stated[1]))
    return Grid(_rows(file, text, _separator(text[:_CHARACTERS_SEARCHED], headings)))


def _separator(start: str, headings: Headings) -> str:
    """The one that makes the best header. Counting them would be misled by the cards' own text."""
    present = [separator for separator in _SEPARATORS if separator in start] or [_NO_SEPARATOR]
    if len(present) == 1 and present[0] in start.partition("\n")[0]:
        return present[0]
    weights = {}
    for separator in present:
        rows: list[Row] = []
        with suppress(Unreadable):
            rows.extend(islice(_rows("", start, separator), ROWS_SEARCHED))
        header = headings.find_header(rows)
        weights[separator] = headings.weight(header) if header else (0, start.count(separator))
    best = max(present, key=weights.__getitem__)
    names_alone = weights[best] == (1, 1) and all(best not in line for line in start.splitlines()[:1])
    return _NO_SEPARATOR if names_alone else best


def _rows(file: str, text: str, separator: str) -> Iterator[Row]:
    text += "\n"
    lines = io.StringIO(text, newline="")
    number = start = fields_read = 0
    try:
        for number, fields in enumerate(csv.reader(lines, delimiter=separator, skipinitialspace=True), 1):
            end = lines.tell()
            fields_read += len(fields)
            if number > _LAST_ROW + 1 or len(fields) > _LAST_COLUMN or fields_read > _MOST_FIELDS:
                raise too_large(Place(file), "a spreadsheet's rows and columns")
            if any(fields):
                if any("\n" in field or "\r" in field for field in fields):
                    _check_quotes(Place(file, row=number), text[start:end], separator)
                cells = ((at, typed_cell(field)) for at, field in enumerate(fields) if field)
                if (row := row_of(number, cells, len(fields))).cells:
                    yield row
            start = end
    except csv.Error:
        raise Unreadable(
            f"{Place(file, row=number + 1)}: A cell is past the limit of {csv.field_size_limit():,} "
            "characters. Is a quote left open?"
        ) from None


def _check_quotes(place: Place, record: str, separator: str) -> None:
    """A quote that is left open would swallow the cards below it."""
    lines = io.StringIO(record, newline="")
    try:
        next(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        raise Unreadable(
            f"{place}: A cell opens with a quote that is not closed at its end. "
            'Close it, and write any quote inside the cell twice ("").'
        ) from None
