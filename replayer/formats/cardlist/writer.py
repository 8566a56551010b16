"""Cards as rows that read back as the same cards, and a list to start from."""

from collections.abc import Iterator, Sequence

from replayer.engine.columns import Column, card_types
from replayer.formats.cardlist.cells import UNLIMITED
from replayer.formats.cardlist.furniture import written_name
from replayer.formats.cardlist.headings import AS_TEXT, Headings
from replayer.text.tokens import write_printed
from schemas.header import Card, Printed


def rows_for(cards: Sequence[Card], columns: Sequence[Column]) -> Iterator[list[str | None]]:
    headings = Headings(columns)
    extras = list(dict.fromkeys(label for card in cards for label in card.extra))
    yield [
        *headings.columns,
        *(label + AS_TEXT if headings.fit(label) or label.endswith(AS_TEXT) else label for label in extras),
    ]
    for card in cards:
        count = UNLIMITED if card.copies is None else card.copies
        values = {**card.printed, "name": written_name(card.name), "type": card.type, "count": count}
        yield [*(_cell(values.get(key)) for key in headings.columns), *map(card.extra.get, extras)]


def _cell(value: Printed | None) -> str | None:
    return None if value is None else write_printed(value)


def example_cards(columns: Sequence[Column]) -> list[Card]:
    """An invented card of each type, with just the cells that it needs."""
    types = card_types(columns) or ("",)
    return [
        Card(
            f"Example {kind or 'card'}", kind, 1, {c.key: _example(c) for c in columns if kind in c.needed_by}
        )
        for kind in types
    ]


def _example(column: Column) -> Printed:
    if column.kind in ("number", "count"):
        return 1
    return column.kind == "flag" or next(iter(column.choices), "Example")
