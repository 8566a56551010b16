"""What a designer should know about a list that was read, or was probably not read as it was meant."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from replayer.engine.catalog import Catalog
from replayer.engine.columns import PICTURE, WAS, Column
from replayer.formats.cardlist.card_rows import CardRow
from replayer.formats.cardlist.cells import is_amount, is_readable
from replayer.formats.cardlist.flag_hints import Setting, problem
from replayer.formats.cardlist.grid import Place, Uncalculated, letters
from replayer.formats.cardlist.headings import AS_TEXT, Headings
from replayer.formats.cardlist.layout import Layout
from replayer.formats.cardlist.repeats import rows_of
from replayer.formats.cardlist.skipped_rows import is_bare, may_be_totals
from replayer.text.errors import Problem
from replayer.text.spelling import cited, fold, listed
from schemas.header import Card

_NUMBER_HEADINGS = ("#", "no", "no.", "nr", "nr.", "num", "number", "total", "x", "# in deck")
_USUAL_HEADINGS = ("cost", "type", "text", "effect", "attack", "qty", "quantity", "copies", "count")
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")


class Doubt(NamedTuple):
    """A `grave` one refuses the list. The others are notes, since no rule rests on what they doubt."""

    problem: Problem
    grave: bool


def doubts(layout: Layout, entries: Sequence[CardRow], headings: Headings) -> Iterator[Doubt]:
    if entries:
        yield from _odd_names(layout, entries, headings)
        yield from _lookalikes(layout, entries, headings)
        yield from _overlong_rows(layout, entries, headings)


def _odd_names(layout: Layout, entries: Sequence[CardRow], headings: Headings) -> Iterator[Doubt]:
    if "name" in headings.chosen or len(layout.header.cells) == 1:
        return
    place, names = layout.places["name"], [entry.card.name for entry in entries]
    same, other = Setting("column", "name", layout.choice(place)), Setting("column", "name", "HEADING")
    confirm = f"If the names are right, say so: {same}."
    usual = [name for name in names if fold(name) in _USUAL_HEADINGS]
    if len(layout.places) == 1 and len(usual) > 1 and len(usual) * 4 > len(names):
        cause = (
            f"{layout.place}: {listed(map(cited, usual))} look like headings, as if each card were a column. "
            f"Give each card a row (Paste Special, Transpose). {confirm}"
        )
        yield Doubt(problem(cause, same), grave=True)
    elif all(map(is_amount, names)) and "name" not in fold(layout.heading(place)):
        cause = (
            f"{layout.place}, {layout.cite(place)}: It holds only numbers, such as {cited(names[0])}. "
            f"Name the column of the cards' names: {other}. {confirm}"
        )
        yield Doubt(problem(cause, other, same), grave=True)


def _lookalikes(layout: Layout, entries: Sequence[CardRow], headings: Headings) -> Iterator[Doubt]:
    """`Damage Dealt`, kept as text, would leave every card's damage at zero."""
    for key, column in headings.columns.items():
        if (
            key in layout.places
            or key in headings.chosen
            or column.kind == "text"
            or column in (PICTURE, WAS)
        ):
            continue
        for place, heading in layout.header.cells.items():
            if place in layout.columns or heading.endswith(AS_TEXT):
                continue
            unsure = key == "count" and fold(heading) in _NUMBER_HEADINGS
            if not unsure and not _resembles(heading, column):
                continue
            cells = [entry.row.cells[place] for entry in entries if place in entry.row.cells]
            serial_numbers = unsure and len(set(cells)) == len(cells)
            if not serial_numbers and 2 * sum(is_readable(column, cell) for cell in cells) > len(cells):
                yes, no = Setting("column", key, layout.choice(place)), Setting("column", key, "none")
                cause = f"This may be the column `{key}`. If so, say {yes}. If not, say {no}."
                found = problem(f"{layout.place}, {layout.cite(place)}: {cause}", yes, no)
                yield Doubt(found, grave=headings.typed and key in headings.own_keys)
                break


def _resembles(heading: str, column: Column) -> bool:
    from difflib import get_close_matches  # Most lists never get here.

    words = [word.lower() for word in _WORD.findall(heading[:80])]
    return any(get_close_matches(word, (column.key, *column.synonyms), 1, 0.9) for word in words)


def _overlong_rows(layout: Layout, entries: Sequence[CardRow], headings: Headings) -> Iterator[Doubt]:
    """A separator typed into a cell moves all the cells after it one column on."""
    width = layout.header.width
    last = layout.columns.get(max(layout.header.cells))
    for entry in entries if width else ():
        if (place := max(entry.row.cells)) >= width:
            cause = (
                f"{entry.place}, column {letters(place)}: {cited(entry.row.cells[place])} stands beyond the "
                "last heading. If a cell holds the separator, put it in quotes. If not, add a heading."
            )
            yield Doubt(problem(cause), grave=headings.typed and last is not None and last.kind != "text")


def remarks(groups: Sequence[Sequence[CardRow]]) -> Iterator[str]:
    entries = [group[0] for group in groups]
    for group in groups:
        if len(group) > 1:
            name = cited(group[0].card.name)
            yield f"{name} stands alike in {rows_of(group)}, so their copies are added up."
    yield from (note for entry in entries for note in entry.notes)
    yield from _perhaps_no_cards(entries)
    yield from _unsaved_formulas(entries)
    if uncounted := [cited(entry.card.name) for entry in entries if _has_blank_count(entry)]:
        yield f"A blank count is one copy: {listed(uncounted, most=6)}."


def _perhaps_no_cards(entries: Sequence[CardRow]) -> Iterator[str]:
    for entry in entries:
        if is_bare(entry.row, entry.layout):
            yield (
                f"{entry.place}: {cited(entry.card.name)} has only a name, and is read as a card. "
                "If it is a section heading, end it with a colon."
            )
        elif not entry.card.type and may_be_totals(entry.row, entry.layout):
            yield (
                f"{entry.place}: {cited(entry.card.name)} is read as a card. "
                "If it is a row of totals, end the name with a colon."
            )


def _unsaved_formulas(entries: Sequence[CardRow]) -> Iterator[str]:
    starts: dict[tuple[Layout, int], Place] = {}
    for entry in entries:
        for place, text in entry.row.cells.items():
            if isinstance(text, Uncalculated):
                starts.setdefault((entry.layout, place), entry.place)
    for (layout, place), start in starts.items():
        yield f"{start}, {layout.cite(place)}: Formulas that were saved without their values are left blank."


def _has_blank_count(entry: CardRow) -> bool:
    return "count" in entry.layout.places and entry.layout.places["count"] not in entry.row.cells


def only_text(cards: Sequence[Card], columns: Iterable[Column]) -> Iterator[str]:
    """The cells of effects that the referee won't apply."""
    catalog = Catalog.of(cards)
    for column, card in product(columns, cards):
        if column.only_text and (cell := card.word(column.key)) and (why := column.only_text(cell, catalog)):
            yield f"The {column.key} of {cited(card.name)} is only text, and is shown but not applied. {why}"
