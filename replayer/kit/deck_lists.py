"""A deck list as people type or save it: `4 Stone Golem` a line, with commas between, or as a table."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product

from replayer.engine.catalog import Catalog
from replayer.engine.columns import COUNT, NAME, find_column
from replayer.engine.options import Option
from replayer.kit.plain_lines import card_lines, copies_in, is_total, opens_main_deck, opens_sideboard
from replayer.text.errors import Unreadable
from replayer.text.spelling import fold, nearest, tidy
from replayer.text.tokens import quote, read_count, split, unquote, write_name
from schemas import limits

_Entries = list[tuple[int, str]]
_Reading = tuple[list[tuple[int, str]], Callable[[str], _Entries]]
"""The numbered lines that hold cards, and how to read the copies and names in one."""

_TYPE_HEADING = re.compile(r"(\w+?)s?(?: cards)?(?: \([0-9]+\))?")
_COUNT_CELL = re.compile(r"x?([0-9]+)(?:\.0+)?x?", re.IGNORECASE)
_COUNT_LAST = re.compile(r"(.+?):? \(?([0-9]+)\)?")


def _read(text: str, cards: Catalog) -> dict[str, int] | None:
    if fold(text) == "none":
        return None
    lines, entries_of = _as_table(text, cards) or _as_typed(text, cards)
    deck: dict[str, int] = {}
    for number, line in lines:
        try:
            for copies, typed in entries_of(line):
                name = cards.find(typed).name
                deck[name] = deck.get(name, 0) + copies
        except Unreadable as error:
            raise Unreadable(f"line {number} of the deck list: {error}") from None
        if sum(deck.values()) > limits.COUNT:
            raise Unreadable(f"The deck list is past the limit of {limits.COUNT:,} cards.")
    if not any(deck.values()):
        raise Unreadable("The deck list holds no cards. Write one name a line, as in `4 Stone Golem`.")
    return {name: copies for name, copies in deck.items() if copies}


def _as_table(text: str, cards: Catalog) -> _Reading | None:
    """The rows under a heading that has a name and a count among its columns."""
    lines = list(enumerate(text.splitlines(), 1))
    for (number, heading), delimiter in product(lines[:-1], (",", ";", "\t", r"\|")):
        columns = [find_column(unquote(cell), (NAME, COUNT)) for cell in split(heading, delimiter)]
        if NAME in columns and COUNT in columns:
            rows = [(n, line) for n, line in lines[number:] if line != heading]
            read = partial(_row, delimiter, columns.index(NAME), columns.index(COUNT))
            return list(_rows_of_the_deck(rows, delimiter, cards)), read
    return None


def _rows_of_the_deck(
    rows: list[tuple[int, str]], delimiter: str, cards: Catalog
) -> Iterator[tuple[int, str]]:
    """A sideboard has a heading in a row of its own, or is named in a cell of each of its rows."""
    sideboard = False
    for number, row in rows:
        cells = [cell for cell in split(row, delimiter) if cell.strip('"-: ')]
        marked = any(opens_sideboard(cell) and not cards.whole(cell) for cell in cells)
        if not any(map(cards.whole, cells)) and (opens_sideboard(row) or opens_main_deck(row)):
            sideboard = marked
        elif cells and not (sideboard or marked or is_total(row) or tidy(row).startswith("# ")):
            yield number, row


def _row(delimiter: str, name_at: int, count_at: int, line: str) -> _Entries:
    cells = dict(enumerate(map(tidy, split(line, delimiter))))
    return [(read_count(unquote(cells.get(count_at, ""))), cells.get(name_at, ""))]


def _as_typed(text: str, cards: Catalog) -> _Reading:
    typed = card_lines(text, lambda line: cards.whole(_entry(line, cards)[1]))
    lines = [(line.number, line.text) for line in typed if not line.sideboard]
    if len(lines) > 1 and _is_title(lines[0][1], cards):
        del lines[0]
    return lines, partial(_entries, cards=cards)


def _is_title(line: str, cards: Catalog) -> bool:
    """A line that starts with a count, or is near a card's name, is a card, even if a mistyped one."""
    entries = _entries(line, cards)
    names = [card.name for card in cards]
    counted = line[0].isdigit() or any(copies > 1 for copies, _ in entries)
    return not counted and not any(cards.candidates(typed) or nearest(typed, names) for _, typed in entries)


def _entries(line: str, cards: Catalog) -> _Entries:
    whole_line = _entry(line, cards)
    if cards.whole(whole_line[1]):
        return [whole_line]
    cells = [cell for cell in split(line, "[,;|]") if cell]
    headings = cells if len(cells) > 1 else line.split(" ")
    if _names_a_type(line, cards) or all(find_column(unquote(it), (NAME, COUNT)) for it in headings):
        return []
    if len(cells) == 2:
        for count, name in (cells, reversed(cells)):
            if found := _COUNT_CELL.fullmatch(unquote(count)):
                return [(read_count(found[1]), name)]
    return [_entry(cell, cards) for cell in cells]


def _names_a_type(line: str, cards: Catalog) -> bool:
    found = _TYPE_HEADING.fullmatch(fold(line))
    return found is not None and any(fold(card.type) == found[1] for card in cards)


def _entry(item: str, cards: Catalog) -> tuple[int, str]:
    if cards.whole(item):
        return 1, item
    if (found := _COUNT_LAST.fullmatch(item)) and cards.whole(found[1]):
        return read_count(found[2]), found[1]
    name, count, _ = copies_in(item)
    return read_count(count or "1"), name


def _write(deck: dict[str, int] | None) -> str:
    def written(name: str) -> str:
        return quote(name) if "|" in name else write_name(name)

    return "none" if deck is None else ", ".join(f"{copies} {written(name)}" for name, copies in deck.items())


DECK_LIST = Option(
    "deck",
    "none",
    "a deck list file, `4 Stone Golem` a line",
    _read,
    _write,
    per_player=True,
    from_file=True,
)
