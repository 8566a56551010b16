"""One row as one card, with all that is unsettled or wrong in it."""

import re
from collections.abc import Callable, Iterator, Sequence

from replayer.engine.columns import DIGEST, WAS, Column, blank_columns, card_types, with_columns
from replayer.formats.cardlist.cells import Unsettled, is_unlimited, read_cell
from replayer.formats.cardlist.flag_hints import Setting, problem
from replayer.formats.cardlist.grid import Row, Uncalculated
from replayer.formats.cardlist.layout import Layout
from replayer.formats.cardlist.skipped_rows import meant_name
from replayer.text.errors import Problem, Unreadable
from replayer.text.spelling import cited, listed, tidy
from replayer.text.tokens import split, unquote
from schemas import limits
from schemas.header import Card, Printed

PictureStore = Callable[[str], str]
"""Keeps a small copy of the picture in this file, and gives its digest. May raise Unreadable."""
PICTURE_FILE = re.compile(r"(?!.*://).+\.(?:jpe?g|png|webp|gif|bmp|hei[cf]|avif|tiff?|svg)", re.IGNORECASE)


class CardRow:
    """`faults` refuse the list. `notes` tell of cells that hold up only this card, or nothing."""

    def __init__(self, row: Row, layout: Layout, columns: Sequence[Column], keep: PictureStore) -> None:
        self.row, self.layout, self.place = row, layout, layout.place.at(row)
        self.faults: list[Problem] = []
        self.notes: list[str] = []
        self._values: dict[str, Printed] = {}
        self._extra: dict[str, str] = {}
        self._unsettled: dict[str, str] = {}
        self.card = Card(meant_name(tidy(layout.name_of(row))), copies=1)
        for place, text in row.cells.items():
            self._take(place, text, keep)
        self._values.pop("name", None)
        self.card = with_columns(self.card, self._values, self._extra)
        for key, need in self._needed(columns):
            self._take_blank(key, need)
        if self._unsettled:
            self.card = self.card._replace(unsettled=self._unsettled)

    def _take(self, place: int, text: str, keep: PictureStore) -> None:
        column = self.layout.columns.get(place)
        if not column or (column.kind == "picture" and not PICTURE_FILE.fullmatch(text)):
            if not isinstance(text, Uncalculated):
                self._extra[self.layout.label(place)] = text
        elif column.kind == "picture":
            self._take_picture(place, text, keep)
        elif column.key == "count" and is_unlimited(text):
            self.card = self.card._replace(copies=None)
        else:
            self._take_value(place, text, column)

    def _take_value(self, place: int, text: str, column: Column) -> None:
        try:
            value = read_cell(column, text)
        except Unreadable as error:
            if not isinstance(error, Unsettled) or column.key in ("name", WAS.key):
                self.faults.append(_with_way_round(f"{self._cite(place)}: {error}", column))
            elif column.key == "count":
                self.card = self.card._replace(copies=None)
                self._leave_open(place, text, f"{error} Until it is, {self._name} has no limit of copies.")
            else:
                self._leave_open(place, text, f"{error} {self._name} can be played once that is settled.")
            return
        if value is not None and column is WAS:
            names = filter(None, map(unquote, split(str(value), ";")))
            self.card = self.card._replace(was=tuple(names)[: limits.CARDS_IN_A_MOVE])
        elif value is not None:
            self._values[column.key] = value

    def _take_picture(self, place: int, path: str, keep: PictureStore) -> None:
        file = re.split(r"[/\\]", path)[-1]
        try:
            self._values["picture"] = keep(path)
        except Unreadable as error:
            self._leave_open(place, file, f"{error} {self._name} plays without its picture.")
            if DIGEST.fullmatch(digest := file.removesuffix(".jpg")):  # An export, without its folder.
                self._values["picture"] = digest
                del self._unsettled["picture"]

    def _needed(self, columns: Sequence[Column]) -> Iterator[tuple[str, str]]:
        if (types := card_types(columns)) and not self.card.type:
            yield "type", f"each card needs: {listed(types, 'or')}"
        for key in blank_columns(self.card, columns):
            yield key, f"{self.card.type or 'all'} cards need"

    def _take_blank(self, key: str, need: str) -> None:
        if key not in self.layout.places:
            chosen = Setting("column", key, "HEADING")
            cause = f"No column holds the {key}, which {need}. Add one, or name yours: {chosen}."
            self.faults.append(problem(f"{self.layout.place}: {cause}", chosen))
        elif key not in self._unsettled:
            place = self.layout.places[key]
            note = f"{self._name} has no {key}, which {need}. It can be played once that is settled."
            self._leave_open(place, self.row.cells.get(place, ""), note)

    def _leave_open(self, place: int, text: str, note: str) -> None:
        self._unsettled[self.layout.columns[place].key] = text
        self.notes.append(f"{self._cite(place)}: {note}")

    def _cite(self, place: int) -> str:
        return f"{self.place}, {self.layout.cite(place)}"

    @property
    def _name(self) -> str:
        return cited(self.card.name)


def _with_way_round(cause: str, column: Column) -> Problem:
    if column.key == "name" or column.needed_by or (column.key == "type" and column.choices):
        return problem(cause)
    as_text = Setting("column", column.key, "none")
    return problem(f"{cause} Or keep the whole column as text: {as_text}.", as_text)
