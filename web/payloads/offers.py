"""The moves on offer as JSON. A pick is listed once, however many offers share it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from replayer.engine.catalog import Catalog
from replayer.engine.offers import Choice, Offer, Pick
from replayer.text.tokens import write_printed
from schemas.header import Card

_MOST_GROUPS = 20
_LONGEST_HEADING = 30


def written_offers(offers: Sequence[Offer], cards: Catalog) -> dict[str, Any]:
    picks = {id(pick): pick for offer in offers for pick in offer.picks}
    places = {key: place for place, key in enumerate(picks)}
    named = {choice.card for pick in picks.values() for choice in pick.choices}
    rows = {card.name: row for row, card in enumerate(cards, 1)}
    return {
        "offers": [_offer(offer, [places[id(pick)] for pick in offer.picks]) for offer in offers],
        "picks": [_pick(pick, cards, rows) for pick in picks.values()],
        "columns": grouping_columns(card for card in cards if card.name in named),
    }


def grouping_columns(cards: Iterable[Card]) -> list[tuple[str, dict[str, str]]]:
    """The columns that sort cards into a few heaps, each with its cells by card. Numbers come last."""
    columns: dict[str, dict[str, str]] = defaultdict(dict)
    for card in cards:
        printed = {key: write_printed(value) for key, value in card.printed.items()}
        for heading, cell in {"type": card.type, **printed, **card.extra}.items():
            if cell:
                columns[heading][card.name] = cell
    grouping = [(heading, cells) for heading, cells in columns.items() if _makes_heaps(list(cells.values()))]
    return sorted(grouping, key=lambda column: any(cell.lstrip("-").isdigit() for cell in column[1].values()))


def _makes_heaps(cells: Sequence[str]) -> bool:
    return (
        1 < len(set(cells)) <= min(_MOST_GROUPS, len(cells) / 2) and max(map(len, cells)) <= _LONGEST_HEADING
    )


def _offer(offer: Offer, picks: list[int]) -> dict[str, Any]:
    return offer._asdict() | {"picks": picks, "button": offer.button and offer.button._asdict()}


def _pick(pick: Pick, cards: Catalog, rows: Mapping[str, int]) -> dict[str, Any]:
    return pick._asdict() | {
        "choices": [_choice(choice, cards, rows.get(choice.card)) for choice in pick.choices]
    }


def _choice(choice: Choice, cards: Catalog, row: int | None) -> dict[str, Any]:
    """`row` is its card's place in the list."""
    written = choice._asdict() | {
        "picture": choice.picture or cards.or_blank(choice.card).picture,
        "row": row,
    }
    return {key: value for key, value in written.items() if value or key in ("text", "fits")}
