"""Card lists as files. What a file is follows from its content, since names are often wrong."""

from functools import cache
from hashlib import sha256
from pathlib import PurePath
from typing import Any

from recorder.files.cards.csv_text import read_delimited
from recorder.files.disk import as_text, check_size
from recorder.files.folders import Folder
from recorder.files.safe_csv import write_csv
from replayer.engine.game import Game
from replayer.entry.new_header import CardSource
from replayer.formats.cardlist.card_rows import PICTURE_FILE, PictureStore
from replayer.formats.cardlist.grid import Grid
from replayer.formats.cardlist.headings import Headings
from replayer.formats.cardlist.reader import CardList, read_list
from replayer.formats.cardlist.writer import rows_for
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, listed
from schemas.header import Card

_LISTS = (".csv", ".tsv", ".txt", ".xlsx")
_ZIP = b"PK\x03\x04"
_OTHER_KINDS = (
    (b"\xd0\xcf\x11\xe0", b"", "an old .xls workbook, or has a password"),
    (_ZIP, b"mimetypeapplication/vnd.oasis.opendocument", "an OpenDocument file"),
    (_ZIP, b"Index/Document.iwa", "a Numbers file"),
    (b"%PDF-", b"", "a PDF"),
)


def _no_pictures(path: str) -> str:
    raise Unreadable(f"{cited(path)} did not come with the list.")


def read_card_list(
    content: bytes, source: CardSource, game: Game[Any], keep: PictureStore = _no_pictures
) -> CardList:
    """The cards, and how the file was read."""
    headings = Headings(game.columns, source.columns)
    return read_list(_grids(source.file, check_size(source.file, content), headings), source, headings, keep)


def read_cards_in(
    folder: Folder, source: CardSource, game: Game[Any], pictures: dict[str, bytes]
) -> CardList:
    """A list, or a folder of pictures. Their small copies are added to `pictures`, by digest."""
    names = folder.files_in(source.file)
    if names is None:
        return read_card_list(folder.read(source.file), source, game, _keeper(folder, source.file, pictures))
    if lists := [name for name in names if name.lower().endswith(_LISTS)]:
        if len(lists) > 1:
            raise Unreadable(f"{source.file} holds {listed(lists)}. Name the one that is the list.")
        return read_cards_in(folder, source._replace(file=f"{source.file}/{lists[0]}"), game, pictures)
    photos = [name for name in names if PICTURE_FILE.fullmatch(name)]
    if not photos:
        raise Unreadable(f"{source.file} holds no card list and no pictures.")
    rows = [("name", "picture"), *((PurePath(name).stem.replace("_", " "), name) for name in photos)]
    keep = _keeper(folder, f"{source.file}/{photos[0]}", pictures)
    return read_card_list(write_csv(rows).encode(), source, game, keep)


def write_cards(cards: tuple[Card, ...], game: Game[Any], pictures_at: str = "pictures") -> str:
    """CSV that reads back as the same cards, with their pictures in the folder `pictures_at`."""
    return write_csv(rows_for(cards, game.columns, pictures_at))


def _keeper(folder: Folder, list_file: str, pictures: dict[str, bytes]) -> PictureStore:
    @cache
    def keep(path: str) -> str:
        from recorder.files.photos import small_copy  # Most lists have no pictures, and Pillow loads slowly.

        beside = PurePath(list_file.replace("\\", "/")).parent / path.replace("\\", "/")
        copy = small_copy(path, folder.read(str(beside)))
        pictures[digest := sha256(copy).hexdigest()] = copy
        return digest

    return keep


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
