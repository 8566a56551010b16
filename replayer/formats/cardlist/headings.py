"""Which heading stands for which of a game's columns, and which row holds the headings."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from replayer.engine.columns import NAME, OF_EVERY_LIST, Column, card_types, find_column
from replayer.formats.cardlist.cells import is_amount
from replayer.formats.cardlist.flag_hints import Setting, problem
from replayer.formats.cardlist.grid import Place, Row, letters
from replayer.text.errors import Problem, Unreadable
from replayer.text.spelling import cited, did_you_mean, fold, listed

AS_TEXT = " (as text)"
"""At the end of a heading, this keeps it from being taken for one of the game's."""
ROWS_SEARCHED = 50

_DECORATION = re.compile(r"[\s_.:?#*@-]+")
_UNIT = re.compile(r"[(\[][^()\[\]]*[)\]]$")
_LONGEST_HEADING = 80
_ROWS_OF_DETAILS = 10


class Fit(NamedTuple):
    """The lower the `rank`, the surer: the user's choice, the key, `Card` and the key, then synonyms."""

    rank: int
    key: str


class Headings:
    def __init__(self, columns: Sequence[Column], chosen: Sequence[tuple[str, str]] = ()) -> None:
        """`chosen` pairs a key with a heading or a column's letter, or with `none`."""
        self.columns = {column.key: column for column in (NAME, *columns)}
        self.own_keys = frozenset(self.columns)
        for column in OF_EVERY_LIST:
            self.columns.setdefault(column.key, column)
        self.typed = bool(card_types(columns))
        """Whether the game has rules that rest on the cards' types and numbers."""
        self.chosen = {self._key(key): heading for key, heading in chosen}
        self._spellings: dict[str, Fit] = {}
        for rank, spell in enumerate(("{}", "card {}"), 1):
            for key in self.columns:
                self._spellings.setdefault(_squashed(spell.format(key)), Fit(rank, key))
        for key, column in self.columns.items():
            for synonym in (*column.synonyms, *(f"card {each}" for each in column.synonyms)):
                self._spellings.setdefault(_squashed(synonym), Fit(3, key))

    def _key(self, typed: str) -> str:
        if column := find_column(typed, self.columns.values()):
            return column.key
        advice = did_you_mean(typed, self.columns) or f" The keys are {listed(self.columns, most=30)}."
        raise Unreadable(f'`column` starts with a key, as in name="Card Title", not {cited(typed)}.{advice}')

    def fit(self, heading: str) -> Fit | None:
        """What the heading stands for unaided. With a unit after it, as in `Cost ($)`, it is less sure."""
        if len(heading) > _LONGEST_HEADING or heading.endswith(AS_TEXT):
            return None
        if fit := self._spellings.get(_squashed(heading)):
            return None if fit.key == "name" and heading.endswith("#") else fit  # `Card #` is a number.
        fit = self._spellings.get(_squashed(_UNIT.sub("", heading)))
        return Fit(fit.rank + 3, fit.key) if fit else None

    def fits(self, row: Row) -> dict[int, Fit]:
        """What each cell would stand for, if this row were the header."""
        unaided = ((place, self.fit(text)) for place, text in row.cells.items())
        fits = {place: fit for place, fit in unaided if fit and fit.key not in self.chosen}
        for key, heading in self.chosen.items():
            fits |= dict.fromkeys(places_called(heading, row), Fit(0, key))
        return fits

    def declined(self, key: str) -> bool:
        return key in self.chosen and fold(self.chosen[key]) in ("", "none")

    def weight(self, row: Row) -> tuple[int, int]:
        """How like a header a row is: the keys that it names, then its width. Nothing without a name."""
        keys = {fit.key for fit in self.fits(row).values()}
        return (len(keys), len(row.cells)) if "name" in keys else (0, 0)

    def find_header(self, rows: Sequence[Row]) -> Row | None:
        """The first row that names the name column, unless a better one shows it to be part of the title."""
        if not (naming := [at for at, row in enumerate(rows) if self.weight(row)[0]]):
            return None
        first = rows[naming[0]]
        if _is_letter(self.chosen.get("name", ""), first):
            return max((rows[at] for at in naming if _wordy(rows[at])), key=self.weight, default=None)
        # `Card, , Stats` may span the headings below it, and `Title, My game` may open a block of details.
        below = filter(_wordy, (rows[at] for at in naming[1:] if at <= naming[0] + _ROWS_OF_DETAILS))
        rivals = [first, *(row for row in below if row is rows[naming[0] + 1] or self._details(first, row))]
        if _opens_with_title(first) and self.weight(first)[0] == 1:
            rivals.sort(key=self.weight, reverse=True)
            return min(rivals, key=self._name_rank)
        return max(rivals, key=lambda row: (self.weight(row), -self._name_rank(row)))

    def _details(self, row: Row, header: Row) -> bool:
        """Whether a row could be a detail of the game, and not the header of an earlier table."""
        keys, width = self.weight(row)
        shared = {fold(text) for text in row.cells.values() if not self.fit(text)}
        shared &= set(map(fold, header.cells.values()))
        return keys == 1 and not shared and (width <= 2 or _opens_with_title(row))

    def completes(self, header: Row, row: Row) -> bool:
        """Whether a row holds the lower half of the header, as `ATK, DEF` below `Stats`."""
        upper = self.fits(header)
        below = (self.columns[fit.key] for place, fit in upper.items() if place in row.cells)
        if row.number != header.number + 1 or not _wordy(row) or any(it.kind != "text" for it in below):
            return False
        return bool({fit.key for fit in self.fits(row).values()} - {fit.key for fit in upper.values()})

    def _name_rank(self, row: Row) -> int:
        return min(fit.rank for fit in self.fits(row).values() if fit.key == "name")

    def opens_a_table(self, row: Row, header: Row, above: Row) -> bool:
        """Whether a row below the header is the header again, or that of the next table."""
        if row.cells == header.cells:
            return True
        if not _wordy(row) or not (keys := self.weight(row)[0]):
            return False
        known = {fold(text) for text in header.cells.values()}
        repeated = {place for place, text in row.cells.items() if fold(text) in known}
        named = {place for place, fit in self.fits(row).items() if fit.key == "name"}
        if keys == 1 == len(repeated) and _continues(row, above):
            return False  # A card that is called Name.
        return bool(named & repeated) or (keys > 1 and bool(repeated) and "name" not in self.chosen)

    def no_header(self, place: Place, rows: Sequence[Row]) -> Problem:
        """Why none of these rows is the header, and what would work."""
        if not rows:
            hint = "`recorder cards --template --game GAME` writes a list to start from."
            return Problem(None, f"{place}: It is empty.", hint=hint)
        likeliest = max(rows, key=lambda row: (len(self.fits(row)), _wordy(row), len(row.cells)))
        heading = " ".join(_likeliest_name(likeliest, rows)[:_LONGEST_HEADING].split())
        cause = (
            f"{place}: No column is headed {cited(self.chosen.get('name', 'Name'))}. "
            f"Row {likeliest.number} holds {listed(map(cited, likeliest.cells.values()))}. "
            "If that is a card, add a header above the cards, with Name over their names."
        )
        if not _wordy(likeliest) and len(self.fits(likeliest)) <= len(self.chosen):
            return problem(cause)
        chosen = Setting("column", "name", heading)
        return problem(f"{cause} If it is the header, say which heading is theirs: {chosen}.", chosen)


def places_called(heading: str, header: Row) -> list[int]:
    """The columns under this heading, or else the one with this letter."""
    wanted = fold(heading)
    headed = [place for place, text in header.cells.items() if fold(text) == wanted]
    return headed or [place for place in header.cells if len(heading) <= 2 and letters(place) == heading]


def _likeliest_name(header: Row, rows: Sequence[Row]) -> str:
    """Only to suggest: a heading that says so, or else the first above different words."""

    def promise(place: int) -> tuple[bool, int]:
        below = {row.cells.get(place, "") for row in rows if row.number > header.number}
        says_so = re.search("name|title", fold(header.cells[place])) is not None
        return says_so, sum(0 < len(text) < 40 and not re.search(r"[0-9._]", text) for text in below)

    return header.cells[max(header.cells, key=promise)]


def _continues(row: Row, above: Row) -> bool:
    """Whether a row follows straight on a card, and has no words where that has numbers."""
    figures = (place for place, text in above.cells.items() if is_amount(text))
    follows = row.number == above.number + 1 and len(above.cells) > 1
    return follows and not any(place in row.cells for place in figures)


def _opens_with_title(row: Row) -> bool:
    return _squashed(row.cells[min(row.cells)]) == "title"


def _is_letter(heading: str, row: Row) -> bool:
    return bool(heading) and fold(heading) not in map(fold, row.cells.values())


def _wordy(row: Row) -> bool:
    return not any(map(is_amount, row.cells.values()))


@lru_cache(maxsize=1024)
def _squashed(heading: str) -> str:
    return _DECORATION.sub("", fold(heading))
