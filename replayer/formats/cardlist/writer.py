"""Cards as rows that read back as the same cards, and a list to start from."""

from collections.abc import Iterator, Sequence

from replayer.engine.columns import Column, card_types
from replayer.formats.cardlist.cells import UNLIMITED
from replayer.formats.cardlist.headings import AS_TEXT, Headings
from replayer.formats.cardlist.skipped_rows import written_name
from replayer.text.tokens import write_name, write_printed
from schemas.header import Card, Printed


def rows_for(
    cards: Sequence[Card], columns: Sequence[Column], pictures_at: str
) -> Iterator[list[str | None]]:
    """`pictures_at` is the folder in which each picture lies under its digest."""
    headings = Headings(columns)
    written = [_cells(card, pictures_at) for card in cards]
    keys = [key for key in headings.columns if key in headings.own_keys or any(key in c for c in written)]
    extras = list(dict.fromkeys(label for card in cards for label in card.extra))
    yield [
        *keys,
        *(label + AS_TEXT if headings.fit(label) or label.endswith(AS_TEXT) else label for label in extras),
    ]
    for card, cells in zip(cards, written, strict=True):
        yield [*map(cells.get, keys), *map(card.extra.get, extras)]


def _cells(card: Card, pictures_at: str) -> dict[str, str]:
    cells = {
        **{key: write_printed(value) for key, value in card.printed.items()},
        "name": written_name(card.name),
        "type": card.type,
        "count": UNLIMITED if card.copies is None else str(card.copies),
    }
    if card.picture:
        cells["picture"] = f"{pictures_at}/{card.picture}.jpg"
    if card.was:
        cells["was"] = "; ".join(map(write_name, card.was))
    return {**cells, **card.unsettled}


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
