"""The rows of a list that are no cards: totals, section headings and rows without a name."""

import re

from replayer.formats.cardlist.cells import is_amount, is_dash, is_error
from replayer.formats.cardlist.grid import Row, Uncalculated
from replayer.formats.cardlist.layout import Layout
from replayer.text.spelling import fold
from replayer.text.tokens import is_quoted, quote, unquote

SECTION_HEADING = "a section heading"
TOTALS = "a row of totals"

_COUNTED = r"(?:cards?|copies|count|deck|size|number|no\.?|#|of|in|the|all|unique|qty|quantity|grand|\(.*\))"
_TOTAL = re.compile(
    rf"(?:{_COUNTED} ){{0,3}}(?:sub ?-?)?totals?(?: {_COUNTED}){{0,5}}:?"
    r"|(?:sum|average|avg\.?|deck size):?|total .*:|.* total:"
)
_REMARK = re.compile(r"(?:notes?|todo|n\.?b\.?|totals?(?: \w+)?|(?:last )?updated): ", re.IGNORECASE)
_DECORATED = re.compile(r"[-–—=*#~_/`]{2}|# |\[.*\]$|.*:$")


def why_no_card(row: Row, layout: Layout) -> str | None:
    name = layout.name_of(row)
    if not name or is_dash(name):
        return TOTALS if any(map(_says_total, row.cells.values())) else "no name"
    if len(row.cells) == 1:
        if len(layout.header.cells) > 1 and _REMARK.match(name):
            return "a remark"
        return SECTION_HEADING if _DECORATED.match(name) or _names_a_type(name, layout) else None
    if _says_total(name) and _has_only_figures(row, layout) and not may_be_a_card(row, layout):
        return TOTALS
    others = _beside_the_name(row, layout)
    return (
        "the header again" if len(others) > 1 and others == _beside_the_name(layout.header, layout) else None
    )


def may_be_a_card(row: Row, layout: Layout) -> bool:
    """A row that reads as totals, under a word that a designer could also give a card."""
    plain_word = fold(layout.name_of(row)) in ("sum", "total", "average")
    return plain_word and len(row.cells) > 1 and not _types(layout) and _has_only_figures(row, layout)


def may_be_totals(row: Row, layout: Layout) -> bool:
    """`Total Monsters` may be a sum, but then `Total Eclipse` is a card."""
    says_total = "total" in fold(layout.name_of(row)).split()
    return may_be_a_card(row, layout) or (says_total and _has_only_figures(row, layout))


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
