"""What a designer should know about rows that were read as cards."""

from collections.abc import Iterator, Sequence

from replayer.formats.cardlist.card_rows import Entry
from replayer.formats.cardlist.furniture import is_bare, may_be_totals
from replayer.formats.cardlist.grid import Place, Uncalculated
from replayer.formats.cardlist.layout import Layout
from replayer.formats.cardlist.repeats import rows_of
from replayer.text.spelling import cited, listed


def remarks(groups: Sequence[Sequence[Entry]]) -> Iterator[str]:
    entries = [group[0] for group in groups]
    for group in groups:
        if len(group) > 1:
            name = cited(group[0].card.name)
            yield f"{name} stands alike in {rows_of(group)}, so their copies are added up."
    yield from _perhaps_no_cards(entries)
    yield from _unsaved_formulas(entries)
    if uncounted := [cited(entry.card.name) for entry in entries if _has_blank_count(entry)]:
        yield f"A blank count is one copy: {listed(uncounted, most=6)}."


def _perhaps_no_cards(entries: Sequence[Entry]) -> Iterator[str]:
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


def _unsaved_formulas(entries: Sequence[Entry]) -> Iterator[str]:
    starts: dict[tuple[Layout, int], Place] = {}
    for entry in entries:
        for place, text in entry.row.cells.items():
            if isinstance(text, Uncalculated):
                starts.setdefault((entry.layout, place), entry.place)
    for (layout, place), start in starts.items():
        yield f"{start}, {layout.cite(place)}: Formulas that were saved without their values are left blank."


def _has_blank_count(entry: Entry) -> bool:
    return "count" in entry.layout.places and entry.layout.places["count"] not in entry.row.cells
