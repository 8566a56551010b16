"""A card list that has no columns, only lines such as `3 x Plum Tree`."""

import re
from collections.abc import Iterator, Sequence

from replayer.formats.cardlist.grid import MOST_ROWS, Grid, Row
from replayer.formats.cardlist.headings import ROWS_SEARCHED, Headings
from replayer.kit.plain_lines import Copies, Line, all_counted, card_lines, copies_in
from replayer.text.tokens import masked, split, unquote
from schemas import limits

_SEPARATOR = re.compile(r"[,;|\t]")


def as_plain_lines(text: str, headings: Headings) -> Grid | None:
    """None for a table, with a header or without."""
    if text.count("\n") > MOST_ROWS or "\t" in text.strip() or _has_header(text, headings):
        return None
    lines = list(card_lines(text))
    if any(len(line.text) > limits.LINE_LENGTH for line in lines):
        return None
    if heading := next((line for line in lines if _heads_names(line.text, headings)), None):
        lines = [line for line in lines if line.number > heading.number]
        if not any(copies_in(line.text).times for line in lines):
            return None
    elif _has_title(lines):
        del lines[0]
    separated = [line.text for line in lines if _SEPARATOR.search(masked(line.text))]
    if not lines or (2 * len(separated) > len(lines) and not all_counted(separated)):
        return None
    return Grid(_rows(lines), plain=True)


def _has_header(text: str, headings: Headings) -> bool:
    top = [line for line in text[:32_768].splitlines() if line.strip()][:ROWS_SEARCHED]
    rows = (_SEPARATOR.split(line) for line in top)
    return any(len(cells) > 1 and any(_heads_names(cell, headings) for cell in cells) for cells in rows)


def _heads_names(text: str, headings: Headings) -> bool:
    fit = headings.fit(unquote(text.strip()))
    return fit is not None and fit.key == "name"


def _has_title(lines: Sequence[Line]) -> bool:
    """A first line with no count, set off from a list that has counts."""
    texts = [line.text for line in lines]
    set_off = len(lines) > 1 and lines[1].number > lines[0].number + 1
    return set_off and not copies_in(texts[0]).number and all_counted(texts[1:])


def _rows(lines: Sequence[Line]) -> Iterator[Row]:
    """Among names without counts, `7 Wonders` is a name. So is `2 of Hearts`, anywhere."""
    typed = [(line.number, item, copies_in(item)) for line in lines for item in _items(line.text)]
    counts = sum(bool(copies.number) for *_, copies in typed)
    has_counts = 2 * counts >= len(typed) or any(copies.times for *_, copies in typed)
    yield Row(0, {0: "Name", 1: "Count"})
    for number, item, copies in typed:
        if not copies.times and (not has_counts or copies.name.startswith("of ")):
            copies = Copies(item)
        yield Row(number, {0: unquote(copies.name), 1: copies.number or "1"})


def _items(line: str) -> list[str]:
    """`2 Imp, 1 Ogre` is two cards, and `2 Fire, Ice` one."""
    parts = [part for part in split(line, "[,;]") if part]
    return parts if all_counted(parts) else [line]
