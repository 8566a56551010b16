"""Invented card lists, as text and as workbooks."""

import io
import re
import zipfile

import openpyxl
import pytest
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS

from recorder.files.cards.card_files import read_card_list
from replayer.entry.new_header import CardSource
from replayer.games import find_game
from replayer.text.errors import Unreadable

FIRST_SHEET = "xl/worksheets/sheet1.xml"


def read(content, game="freeform", sheet=None, where=(), **columns):
    source = CardSource("list", tuple(columns.items()), sheet, where)
    return read_card_list(content.encode() if isinstance(content, str) else content, source, find_game(game))


def counts(*arguments, **settings):
    return {card.name: card.copies for card in read(*arguments, **settings).cards}


def skipped(*arguments, **settings):
    return [(each.place.row, each.reason) for each in read(*arguments, **settings).skipped]


def refusal(*arguments, **settings):
    with pytest.raises(Unreadable) as caught:
        read(*arguments, **settings)
    return str(caught.value)


def workbook(merge=(), hide=(), **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hide else "visible"
        for row in rows:
            sheet.append(row)
        for cells in merge:
            sheet.merge_cells(cells)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def with_shared_texts(content, unused=b""):
    """As Excel saves it: a cell holds only its text's place in one table, which `unused` opens."""
    items, saved = [], io.BytesIO()

    def shared(cell):
        items.append(b"<si>%b</si>" % cell[1])
        return b't="s"><v>%d</v>' % (first + len(items) - 1)

    first = unused.count(b"<si>")
    entry = f'<Override PartName="/xl/sharedStrings.xml" ContentType="{SHARED_STRINGS}"/></Types>'.encode()
    with (
        zipfile.ZipFile(io.BytesIO(content)) as before,
        zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as after,
    ):
        for name in before.namelist():
            xml = re.sub(rb'(?s)t="inlineStr"><is>(.*?)</is>', shared, before.read(name))
            after.writestr(name, xml.replace(b"</Types>", entry))
        table = b'<sst xmlns="%b">%b%b</sst>' % (SHEET_MAIN_NS.encode(), unused, b"".join(items))
        after.writestr("xl/sharedStrings.xml", table)
    return saved.getvalue()


def edited(content, old, new, part=FIRST_SHEET):
    """The workbook with some of its XML replaced, as another program would have saved it."""
    saved = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(content)) as before,
        zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as after,
    ):
        assert old in before.read(part)
        for name in before.namelist():
            after.writestr(name, before.read(name).replace(old, new) if name == part else before.read(name))
    return saved.getvalue()
