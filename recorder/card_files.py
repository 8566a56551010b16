"""Card lists as files."""

import csv
import io
from typing import Any

from recorder.reading import as_text
from replayer.cards import find_column, with_columns
from replayer.game import Game
from replayer.header_keys import CardSource
from schemas.header import Card


def read_cards(content: bytes, source: CardSource, game: Game[Any]) -> tuple[Card, ...]:
    cards = []
    for row in csv.DictReader(io.StringIO(as_text(source.file, content), newline="")):
        cells = ((find_column(heading, game.columns), text) for heading, text in row.items() if text)
        values = {column.key: column.read(text) for column, text in cells if column}
        cards.append(with_columns(Card(str(values.pop("name")), copies=1), values, {}))
    return tuple(cards)


def write_cards(cards: tuple[Card, ...], game: Game[Any]) -> str:
    """CSV that `read_cards` reads back as the same cards."""
    out = io.StringIO()
    writer = csv.DictWriter(out, [column.key for column in game.columns], extrasaction="ignore")
    writer.writeheader()
    writer.writerows({"name": c.name, "type": c.type, "count": c.copies, **c.printed} for c in cards)
    return out.getvalue()
