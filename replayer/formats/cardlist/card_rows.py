"""One row as one card, with all that is wrong in it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from replayer.engine.columns import Column, blank_columns, card_types, with_columns
from replayer.formats.cardlist.cells import is_unlimited, read_cell
from replayer.formats.cardlist.flag_hints import settling
from replayer.formats.cardlist.furniture import is_bare, meant_name
from replayer.formats.cardlist.grid import Place, Row, Uncalculated
from replayer.formats.cardlist.layout import Layout
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, listed
from schemas.header import Card, Printed


class Entry(NamedTuple):
    """`faults` says what is wrong with each cell that could not be read, by its place."""

    card: Card
    row: Row
    layout: Layout
    faults: Mapping[int, str]

    @property
    def place(self) -> Place:
        return self.layout.place.at(self.row)


def read_entry(row: Row, layout: Layout) -> Entry:
    values: dict[str, Printed] = {}
    extra: dict[str, str] = {}
    faults: dict[int, str] = {}
    copies: int | None = 1
    for place, text in row.cells.items():
        column = layout.columns.get(place)
        if not column:
            if not isinstance(text, Uncalculated):
                extra[layout.label(place)] = text
        elif column.key == "count" and is_unlimited(text):
            copies = None
        else:
            try:
                if (value := read_cell(column, text)) is not None:
                    values[column.key] = value
            except Unreadable as error:
                faults[place] = f"{error}{_way_round(column)}"
    name = meant_name(str(values.pop("name", layout.name_of(row))))
    return Entry(with_columns(Card(name, copies=copies), values, extra), row, layout, faults)


def problems_of(entry: Entry, columns: Sequence[Column]) -> Iterator[str]:
    """A column that is missing altogether gives the same sentence for every card of a type."""
    card, row, layout, faults = entry
    for place, fault in faults.items():
        yield f"{entry.place}, {layout.cite(place)}: {fault}"
    types = card_types(columns)
    if types and not card.type:
        if "type" not in layout.places:
            yield _no_column(layout, "type", f"each card needs: {listed(types, 'or')}")
        elif layout.places["type"] not in faults:
            heading = " If it is a section heading, end it with a colon." if is_bare(row, layout) else ""
            yield _blank(entry, "type", f"Give it one: {listed(types, 'or')}.{heading}")
    for column in columns:
        if not blank_columns(card, [column]):
            continue
        if column.key not in layout.places:
            yield _no_column(layout, column.key, f"{listed(column.needed_by)} cards need")
        elif layout.places[column.key] not in faults:
            zero = ", with 0 for none" if column.kind in ("number", "count") else ""
            yield _blank(entry, column.key, f"Every {card.type} card needs one: fill it in{zero}.")


def _blank(entry: Entry, key: str, advice: str) -> str:
    place = entry.layout.places[key]
    cell = f"holds {cited(entry.row.cells[place])}" if place in entry.row.cells else "is blank"
    return (
        f"{entry.place}, {entry.layout.cite(place)}: "
        f"The cell {cell}, so {cited(entry.card.name)} has no {key}. {advice}"
    )


def _no_column(layout: Layout, key: str, need: str) -> str:
    return (
        f"{layout.place}: No column holds the {key}, which {need}. "
        f"Add one, or name yours: {settling('column', key, 'HEADING')}."
    )


def _way_round(column: Column) -> str:
    if column.key == "name" or column.needed_by or (column.key == "type" and column.choices):
        return ""
    return f" Or keep the whole column as text: {settling('column', column.key, 'none')}."
