"""How a card list was read, for people and as JSON."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from recorder.terminal.styling import columns, styled
from replayer.formats.cardlist.cells import UNLIMITED
from replayer.formats.cardlist.grid import letters
from replayer.formats.cardlist.layout import Layout
from replayer.formats.cardlist.reader import CardList, Skipped
from replayer.text.spelling import as_key, cited, fold, plural, tidy
from replayer.text.tokens import write_printed
from schemas.header import Card

_WIDEST_DETAIL = 40


def report_json(listing: CardList) -> dict[str, Any]:
    return {
        "cards": list(map(_card_json, listing.cards)),
        "columns": [
            {"sheet": layout.place.sheet or None, "column": letter, "heading": heading, "key": key}
            for layout in listing.layouts
            for letter, heading, key in _columns(layout)
        ],
        "skipped": [
            {"sheet": place.sheet or None, "row": place.row, "reason": reason}
            for place, reason, _ in listing.skipped
        ],
        "notes": listing.notes,
    }


def _card_json(card: Card) -> dict[str, Any]:
    stated = {"unsettled": card.unsettled, "picture": card.picture, "was": card.was}
    own = {"name": card.name, "count": card.copies, "type": card.type, **card.printed, "extra": card.extra}
    return {**own, **{key: value for key, value in stated.items() if value}}


def report_lines(listing: CardList) -> Iterator[str]:
    """The cards come first, so that what needs checking is still on the screen at the end."""
    yield styled("Cards", bold=True)
    yield from columns(map(_card_row, listing.cards), "  ")
    for layout in listing.layouts:
        yield from ("", styled(f"Columns of {layout.place}", bold=True))
        rows = ((letter, _short(text), key or "kept as text") for letter, text, key in _columns(layout))
        yield from columns(rows, "  ")
        if "count" not in layout.places:
            yield "  No column is read as the count, so each row is one copy."
    if listing.skipped:
        yield from ("", styled("Skipped", bold=True), *columns(_skipped_rows(listing.skipped), "  "))
    if listing.notes:
        yield from ("", styled("Notes", bold=True), *(f"  {note}" for note in listing.notes))
    yield from ("", styled("Totals", bold=True), *columns(_totals(listing.cards), "  "))


def _columns(layout: Layout) -> Iterator[tuple[str, str, str | None]]:
    for place in sorted({*layout.header.cells, *layout.unheaded}):
        yield (
            letters(place),
            layout.heading(place),
            layout.columns[place].key if place in layout.columns else None,
        )


def _card_row(card: Card) -> tuple[str, ...]:
    cells = {
        **card.printed,
        **{key: f"{cell} (?)".lstrip() for key, cell in card.unsettled.items()},
        **card.extra,
    }
    cells |= {"picture": True} if card.picture else {}
    cells |= {"was": ", ".join(card.was)} if card.was else {}
    shown = {key: _short(write_printed(value)) for key, value in cells.items()}
    details = filter(None, (card.type, *(f"{key}: {text}" for key, text in shown.items())))
    return UNLIMITED if card.copies is None else f"{card.copies} ×", card.name, " · ".join(details)


def _short(text: str) -> str:
    text = tidy(text)
    return text if len(text) <= _WIDEST_DETAIL else f"{text[: _WIDEST_DETAIL - 3]}..."


def _skipped_rows(skipped: Sequence[Skipped]) -> Iterator[tuple[str, str, str]]:
    """Neighbours with one reason share a line."""
    several_sheets = len({each.place.sheet for each in skipped}) > 1
    runs = groupby(enumerate(skipped), lambda at: (at[1].place.sheet, at[1].reason, at[1].place.row - at[0]))
    for (sheet, reason, _), run in runs:
        first, *rest = (each for _, each in run)
        rows = f"rows {first.place.row} to {rest[-1].place.row}" if rest else f"row {first.place.row}"
        sample = cited(tidy(", ".join(first.row.cells.values()))) + (" ..." if rest else "")
        yield f"{sheet}, {rows}" if several_sheets else rows, reason, sample


def _totals(cards: Sequence[Card]) -> Iterator[tuple[str, str, str]]:
    by_kind: defaultdict[str, list[Card]] = defaultdict(list)
    for card in cards:
        by_kind[fold(_kind(card))].append(card)
    if any(by_kind):
        yield from (_total(_kind(alike[0]) or "no type", alike) for alike in by_kind.values())
    yield _total("all", cards)


def _kind(card: Card) -> str:
    """A game with no types of its own is totalled by the designer's."""
    own = (text for label, text in card.extra.items() if as_key(label) in ("type", "card_type"))
    return card.type or _short(next(own, ""))


def _total(label: str, cards: Sequence[Card]) -> tuple[str, str, str]:
    copies = plural(sum(card.copies or 0 for card in cards), "copy", "copies")
    unlimited = sum(card.copies is None for card in cards)
    return (
        label,
        plural(len(cards), "name"),
        f"{copies}, and {unlimited} {UNLIMITED}" if unlimited else copies,
    )
