"""The rows that only their neighbours show to be no cards: section headings, a glossary and bare sums."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from replayer.formats.cardlist.cells import is_amount
from replayer.formats.cardlist.furniture import SECTION_HEADING, TOTALS, is_bare, may_be_a_card, why_no_card
from replayer.formats.cardlist.grid import Row
from replayer.formats.cardlist.layout import Layout
from replayer.text.spelling import fold

_GLOSSARY = re.compile(
    r"(?:\w+ )?(?:glossary|keywords?|abbreviations|definitions|change ?log)|terms?|(?:design )?notes"
)
_GLOSSARY_OR_CARD = ("key", "legend", "icons", "symbols")
_GROUP = re.compile(r"(.+) (?:cards|deck)")
_FIGURE = re.compile(r"-?[0-9]{1,9}")


def no_cards_among(rows: Sequence[Row], layout: Layout) -> dict[int, str]:
    """Why each is skipped, by row number. `rows` are all that stand below the header."""
    reasons = dict.fromkeys(_glossary(rows, layout), "a glossary or notes")
    named = [row for row in rows if row.number not in reasons and not why_no_card(row, layout)]
    reasons |= dict.fromkeys(_section_headings(named, _after_a_gap(rows), layout), SECTION_HEADING)
    named = [row for row in named if row.number not in reasons]
    return reasons | dict.fromkeys(_sums(named, layout), TOTALS)


def _after_a_gap(rows: Sequence[Row]) -> set[int]:
    return {row.number for above, row in pairwise(rows) if row.number > above.number + 1}


def _glossary(rows: Sequence[Row], layout: Layout) -> Iterator[int]:
    """A title such as `Keywords`, set off from the cards, and the terms and sentences below it."""

    def explains(row: Row) -> bool:
        wordy = len(row.cells) <= 2 and not any(map(is_amount, row.cells.values()))
        return wordy and why_no_card(row, layout) != SECTION_HEADING

    width, gaps, end = len(layout.header.cells), _after_a_gap(rows), 0
    for at, row in enumerate(rows):
        title = fold(row.cells[min(row.cells)][:80]).strip(" :-=*#[]")
        if (
            at < end
            or width < 2
            or not (_GLOSSARY.fullmatch(title) or (width > 2 and title in _GLOSSARY_OR_CARD))
        ):
            continue
        if (row.number in gaps and explains(row)) or why_no_card(row, layout) == SECTION_HEADING:
            terms = list(takewhile(explains, (rows[below] for below in range(at + 1, len(rows)))))
            end = at + 1 + len(terms)
            yield from (each.number for each in (row, *terms) if terms)


def _section_headings(rows: Sequence[Row], gaps: set[int], layout: Layout) -> set[int]:
    """A name alone above a fuller row, if it names that row's kind, or is styled like the table's first."""
    lone = [(row, below) for row, below in pairwise(rows) if len(row.cells) == 1 < len(below.cells)]
    bare = [row for row, _ in lone if is_bare(row, layout)]
    found = {row.number for row, below in lone if _names_the_kind(layout.name_of(row), below, layout)}
    set_off = {row.number for row, _ in lone if row.number in gaps or row is rows[0]}
    plurals = {row.number for row in bare if layout.name_of(row).endswith("s")}
    capitals = {row.number for row in bare if layout.name_of(row).isupper()}
    shouted = [layout.name_of(row).isupper() for row in rows if len(row.cells) > 1]
    for alike, least in (
        (set_off, 2),
        (plurals, 2),
        (capitals if sum(shouted) * 2 < len(shouted) else (), 1),
    ):
        if len(alike) >= least and rows[0].number in alike:
            found.update(alike)
    return found


def _names_the_kind(name: str, below: Row, layout: Layout) -> bool:
    """`Allies`, `Ally cards` or `Ally deck` above an Ally."""
    name = fold(name)
    group = _GROUP.fullmatch(name)
    kinds = (fold(text[:80]) for place, text in below.cells.items() if place != layout.places["name"])
    return any(
        name in (f"{kind}s", f"{kind}es", f"{kind.removesuffix('y')}ies") or (group and group[1] == kind)
        for kind in kinds
    )


def _sums(rows: Sequence[Row], layout: Layout) -> Iterator[int]:
    """`Sum, 2` is a card if it stands among the others, or has far too few copies to be their sum."""
    run: list[Row] = []
    last = -1
    for at, row in enumerate(rows):
        if not may_be_a_card(row, layout):
            run = run if row.number == last + 1 else []
            run.append(row)
            last = row.number
            continue
        below = rows[at + 1] if at + 1 < len(rows) else row
        among_cards = run and below.number == row.number + 1 and not may_be_a_card(below, layout)
        if _adds_up(row, run) if among_cards else not _too_few(row, run if at else rows[1:], layout):
            run = []
            yield row.number


def _adds_up(row: Row, cards: Sequence[Row]) -> bool:
    return len(cards) > 1 and any(0 < _sum_of([row], at) == _sum_of(cards, at) for at in row.cells)


def _too_few(row: Row, cards: Sequence[Row], layout: Layout) -> bool:
    """A total that was typed may be out of date, but hardly by half."""
    place = layout.places.get("count", -1)
    averages = fold(layout.name_of(row)) == "average"
    return not averages and 0 < 2 * _sum_of([row], place) <= _sum_of(cards, place)


def _sum_of(rows: Sequence[Row], place: int) -> int:
    return sum(int(cell) for row in rows if _FIGURE.fullmatch(cell := row.cells.get(place, "")))
