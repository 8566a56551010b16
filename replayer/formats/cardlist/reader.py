"""From grids to cards, with an account of every column and row."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from replayer.engine.columns import check_categories
from replayer.entry.new_header import CardSource
from replayer.formats.cardlist.card_rows import CardRow, PictureStore
from replayer.formats.cardlist.flag_hints import Setting, problem
from replayer.formats.cardlist.grid import Grid, Place, Row
from replayer.formats.cardlist.headings import Headings
from replayer.formats.cardlist.layout import Layout
from replayer.formats.cardlist.repeats import by_card, merged, told_apart
from replayer.formats.cardlist.skipped_rows import skipped_among
from replayer.formats.cardlist.warnings import Doubt, doubts, only_text, remarks
from replayer.formats.cardlist.worksheets import Sheet, choose_sheets
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, fold, listed, plural
from schemas import limits
from schemas.header import Card

_PROBLEMS_SHOWN = 200


class Skipped(NamedTuple):
    place: Place
    reason: str
    row: Row


class CardList(NamedTuple):
    """`notes` are what the designer should know about rows that were read, and sheets that were not."""

    cards: tuple[Card, ...]
    layouts: Sequence[Layout]
    skipped: Sequence[Skipped]
    notes: Sequence[str]


def read_list(grids: Sequence[Grid], source: CardSource, headings: Headings, keep: PictureStore) -> CardList:
    reader = _Reader(source, headings, keep)
    sheets = choose_sheets(source.file, grids, source.sheet, headings)
    for sheet in sheets:
        reader.take_sheet(sheet)
    groups = by_card(reader.entries)
    cards, namesakes = told_apart(reader.checked(groups))
    read = {sheet.place.sheet for sheet in sheets}
    others = [_sheet_name(grid) for grid in grids if grid.sheet not in read]
    notes = [f"Sheets not read: {listed(others, most=30)}."] if others else []
    notes += ["The list has no columns, so each line is read as a card." for grid in grids if grid.plain]
    notes += [doubt.problem.message for doubt in reader.doubts]
    notes += [*namesakes, *remarks(groups), *only_text(cards, reader.columns)]
    skipped = sorted(reader.skipped, key=lambda row: row.place)
    return CardList(cards, reader.layouts, skipped, notes)


def _sheet_name(grid: Grid) -> str:
    return f"{cited(grid.sheet)} (hidden)" if grid.hidden else cited(grid.sheet)


def _too_many(entry: CardRow) -> Unreadable:
    some = Setting("where", "HEADING", "VALUE")
    cause = f"{cited(entry.card.name)} is past the limit of {limits.CARD_DEFINITIONS:,} card definitions."
    return Unreadable.of([problem(f"{entry.place}: {cause} Read only some of the rows: {some}.", some)])


class _Reader:
    def __init__(self, source: CardSource, headings: Headings, keep: PictureStore) -> None:
        self.source, self.headings, self.keep = source, headings, keep
        self.columns = list(headings.columns.values())
        self.layouts: list[Layout] = []
        self.entries: list[CardRow] = []
        self.skipped: list[Skipped] = []
        self.doubts: list[Doubt] = []
        self.names: set[str] = set()
        self.left_out: dict[str, None] = {}

    def take_sheet(self, sheet: Sheet) -> None:
        if not sheet.header:
            raise Unreadable.of([self.headings.no_header(sheet.place, sheet.top)])
        layout, above = None, sheet.header
        rows: list[Row] = []
        for row in sheet.rows():
            if layout and not self.headings.opens_a_table(row, layout.header, above):
                rows.append(row)
            elif layout and row.cells == layout.header.cells:
                self.skipped.append(Skipped(sheet.place.at(row), "the header again", row))
            elif layout or row is sheet.header:
                if layout:
                    self.take_table(layout, rows)
                layout, rows = Layout(sheet.place, row, self.headings, self.source.where), []
            else:
                self.skipped.append(Skipped(sheet.place.at(row), "above the header", row))
            above = row
        assert layout, "the header is among the rows"
        self.take_table(layout, rows)

    def take_table(self, layout: Layout, rows: Sequence[Row]) -> None:
        self.layouts.append(layout)
        first, no_cards = len(self.entries), skipped_among(rows, layout)
        for row in rows:
            if reason := no_cards.get(row.number) or self.take_row(row, layout):
                self.skipped.append(Skipped(layout.place.at(row), reason, row))
        self.doubts += doubts(layout, self.entries[first:], self.headings)

    def take_row(self, row: Row, layout: Layout) -> str | None:
        """Why the row is skipped, if it is."""
        row = row.with_merged_cells()
        if not layout.lets_through(row):
            self.left_out |= dict.fromkeys(layout.filtered_values(row))
            return "left out by `where`"
        entry = CardRow(row, layout, self.columns, self.keep)
        self.entries.append(entry)
        self.names.add(fold(entry.card.name))
        if len(self.names) > limits.CARD_DEFINITIONS:
            raise _too_many(entry)
        return None

    def checked(self, groups: Sequence[Sequence[CardRow]]) -> list[Card]:
        if not groups:
            raise self.no_cards()
        if len(groups) > limits.CARD_DEFINITIONS:
            raise _too_many(groups[limits.CARD_DEFINITIONS][0])
        grave = (doubt.problem for doubt in self.doubts if doubt.grave)
        problems = list(dict.fromkeys(chain(grave, *(entry.faults for entry in self.entries))))
        if (more := len(problems) - _PROBLEMS_SHOWN) > 0:
            problems[_PROBLEMS_SHOWN:] = [problem(f"{self.source.file} has {plural(more, 'more problem')}.")]
        if problems:
            raise Unreadable.of(problems)
        cards = list(map(merged, groups))
        try:
            check_categories(cards, self.columns)
        except Unreadable as error:
            raise error.within(self.source.file) from None
        return cards

    def no_cards(self) -> Unreadable:
        if not self.left_out:
            layout = self.layouts[0]
            return Unreadable(
                f"{layout.place}: No card's name stands below this header, in "
                f"{layout.cite(layout.places['name'])}. Add a row with a name for each card."
            )
        wanted = listed(f"{heading} {cited(value)}" for heading, value in self.source.where)
        found = listed(map(cited, self.left_out), most=50)
        return Unreadable(f"{self.source.file}: No card has {wanted}. The rows have {found}.")
