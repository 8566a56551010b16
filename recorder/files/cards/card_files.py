"""Card lists as files. What a file is follows from its content, since names are often wrong."""

from typing import Any

from recorder.files.cards.csv_text import read_delimited
from recorder.files.reading import as_text, check_size
from recorder.files.safe_csv import write_csv
from replayer.engine.game import Game
from replayer.entry.new_header import CardSource
from replayer.formats.cardlist.grid import Grid
from replayer.formats.cardlist.headings import Headings
from replayer.formats.cardlist.reader import CardList, read_list
from replayer.formats.cardlist.writer import rows_for
from replayer.text.errors import Unreadable
from schemas.header import Card

_ZIP = b"PK\x03\x04"
_OTHER_KINDS = (
    (b"\xd0\xcf\x11\xe0", b"", "an old .xls workbook, or has a password"),
    (_ZIP, b"mimetypeapplication/vnd.oasis.opendocument", "an OpenDocument file"),
    (_ZIP, b"Index/Document.iwa", "a Numbers file"),
    (b"%PDF-", b"", "a PDF"),
)


def read_card_list(content: bytes, source: CardSource, game: Game[Any]) -> CardList:
    """The cards, and how the file was read."""
    headings = Headings(game.columns, source.columns)
    return read_list(_grids(source.file, check_size(source.file, content), headings), source, headings)


def write_cards(cards: tuple[Card, ...], game: Game[Any]) -> str:
    """CSV that `read_card_list` reads back as the same cards."""
    return write_csv(rows_for(cards, game.columns))


def _grids(file: str, content: bytes, headings: Headings) -> list[Grid]:
    for start, mark, kind in _OTHER_KINDS:
        if content.startswith(start) and mark in content:
            raise Unreadable(f"{file} is {kind}. Save the list as a plain .xlsx workbook or as CSV UTF-8.")
    if content.startswith(_ZIP):
        from recorder.files.cards.xlsx import read_workbook

        return read_workbook(file, content)
    try:
        text = as_text(file, content)
    except Unreadable as error:
        raise Unreadable(f'{error} In a spreadsheet, choose the file type "CSV UTF-8", or .xlsx.') from None
    return [read_delimited(file, text, headings)]
