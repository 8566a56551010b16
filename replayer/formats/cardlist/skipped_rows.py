"""The rows of a list that are no cards: totals, marked section headings, a glossary and rows with no name."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from replayer.formats.cardlist.cells import is_amount, is_dash, is_error
from replayer.formats.cardlist.grid import Row, Uncalculated
from replayer.formats.cardlist.layout import Layout
from replayer.text.spelling import fold
from replayer.text.tokens import is_quoted, quote, unquote

_SECTION_HEADING = "a section heading"
_TOTALS = "a row of totals"

_COUNTED = r"(?:cards?|copies|count|deck|size|number|no\.?|#|of|in|the|all|unique|qty|quantity|grand|\(.*\))"
_TOTAL = re.compile(
    rf"(?:{_COUNTED} ){{0,3}}(?:sub ?-?)?totals?(?: {_COUNTED}){{0,5}}:?"
    r"|(?:sum|average|avg\.?|deck size):?|total .*:|.* total:"
)
_REMARK = re.compile(r"(?:notes?|todo|n\.?b\.?|totals?(?: \w+)?|(?:last )?updated): ", re.IGNORECASE)
_DECORATED = re.compile(r"[-–—=*#~_/`]{2}|# |\[.*\]$|.*:$")
_GLOSSARY = re.compile(
    r"(?:\w+ )?(?:glossary|keywords?|abbreviations|definitions|change ?log)|terms?|(?:design )?notes"
)
_GLOSSARY_OR_CARD = ("key", "legend", "icons", "symbols")
_FIGURE = re.compile(r"-?[0-9]{1,9}")


def skipped_among(rows: Sequence[Row], layout: Layout) -> dict[int, str]:
    """Why each is skipped, by row number. `rows` are all that stand below the header."""
    reasons = {row.number: reason for row in rows if (reason := _why_no_card(row, layout))}
    reasons |= dict.fromkeys(_glossary(rows, layout), "a glossary or notes")
    named = [row for row in rows if row.number not in reasons]
    return reasons | dict.fromkeys(_sums(named, layout), _TOTALS)


def _why_no_card(row: Row, layout: Layout) -> str | None:
    name = layout.name_of(row)
    if not name or is_dash(name):
        return _TOTALS if any(map(_says_total, row.cells.values())) else "no name"
    if len(row.cells) == 1:
        if len(layout.header.cells) > 1 and _REMARK.match(name):
            return "a remark"
        return _SECTION_HEADING if _DECORATED.match(name) or _names_a_type(name, layout) else None
    if _says_total(name) and _has_only_figures(row, layout) and not _may_be_a_card(row, layout):
        return _TOTALS
    others = _beside_the_name(row, layout)
    return (
        "the header again" if len(others) > 1 and others == _beside_the_name(layout.header, layout) else None
    )


def _may_be_a_card(row: Row, layout: Layout) -> bool:
    """A row that reads as totals, under a word that a designer could also give a card."""
    plain_word = fold(layout.name_of(row)) in ("sum", "total", "average")
    return plain_word and len(row.cells) > 1 and not _types(layout) and _has_only_figures(row, layout)


def may_be_totals(row: Row, layout: Layout) -> bool:
    """`Total Monsters` may be a sum, but then `Total Eclipse` is a card."""
    says_total = "total" in fold(layout.name_of(row)).split()
    return _may_be_a_card(row, layout) or (says_total and _has_only_figures(row, layout))


def is_bare(row: Row, layout: Layout) -> bool:
    """A name with nothing beside it, in a table whose cards have much more."""
    return len(row.cells) == 1 and len(layout.header.cells) > 2


def written_name(name: str) -> str:
    """In quotes where it would be taken for something else than a card's name."""
    return quote(name) if _misleads(name) else name


def meant_name(text: str) -> str:
    """Undoes `written_name`. Other quotes belong to the name."""
    return unquote(text) if is_quoted(text) and _misleads(text) else text


def _misleads(name: str) -> bool:
    while is_quoted(name):
        name = unquote(name)
    return _says_total(name) or is_dash(name) or is_error(name)


def _says_total(text: str) -> bool:
    return len(text) < 80 and _TOTAL.fullmatch(fold(text)) is not None


def _beside_the_name(row: Row, layout: Layout) -> dict[int, str]:
    return {place: text for place, text in row.cells.items() if place != layout.places["name"]}


def _has_only_figures(row: Row, layout: Layout) -> bool:
    return all(map(_is_figure, _beside_the_name(row, layout).values()))


def _is_figure(text: str) -> bool:
    return is_amount(text) or is_dash(text) or is_error(text) or isinstance(text, Uncalculated)


def _names_a_type(text: str, layout: Layout) -> bool:
    return any(fold(text) in (f"{kind}s", f"{kind} cards") for kind in _types(layout))


def _types(layout: Layout) -> tuple[str, ...]:
    return layout.columns[layout.places["type"]].choices if "type" in layout.places else ()


def _glossary(rows: Sequence[Row], layout: Layout) -> Iterator[int]:
    """A title such as `Keywords`, set off from the cards, and the terms and sentences below it."""

    def explains(row: Row) -> bool:
        wordy = len(row.cells) <= 2 and not any(map(is_amount, row.cells.values()))
        return wordy and _why_no_card(row, layout) != _SECTION_HEADING

    gaps = {row.number for above, row in pairwise(rows) if row.number > above.number + 1}
    width, end = len(layout.header.cells), 0
    for at, row in enumerate(rows):
        title = fold(row.cells[min(row.cells)][:80]).strip(" :-=*#[]")
        opens = _GLOSSARY.fullmatch(title) or (width > 2 and title in _GLOSSARY_OR_CARD)
        if at < end or width < 2 or not opens:
            continue
        if (row.number in gaps and explains(row)) or _why_no_card(row, layout) == _SECTION_HEADING:
            terms = list(takewhile(explains, (rows[below] for below in range(at + 1, len(rows)))))
            # A term has its meaning beside it, where a card has its text under that heading.
            if title in _GLOSSARY_OR_CARD and any(max(it.cells) > min(it.cells) + 1 for it in terms):
                continue
            end = at + 1 + len(terms)
            yield from (each.number for each in (row, *terms) if terms)


def _sums(rows: Sequence[Row], layout: Layout) -> Iterator[int]:
    """`Sum, 2` is a card if it stands among the others, or has far too few copies to be their sum."""
    run: list[Row] = []
    last = -1
    for at, row in enumerate(rows):
        if not _may_be_a_card(row, layout):
            run = run if row.number == last + 1 else []
            run.append(row)
            last = row.number
            continue
        below = rows[at + 1] if at + 1 < len(rows) else row
        among_cards = run and below.number == row.number + 1 and not _may_be_a_card(below, layout)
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
