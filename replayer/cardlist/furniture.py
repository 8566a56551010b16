"""The rows of a list that are no cards: totals, section headings and rows without a name."""

import re
from collections.abc import Iterable

from replayer.cardlist.cells import is_amount, is_dash, is_error
from replayer.cardlist.grid import Row, Uncalculated
from replayer.cardlist.layout import Layout
from replayer.notation import is_quoted, quote, unquote
from replayer.spelling import fold

SECTION_HEADING = "a section heading"

_TOTAL = re.compile(
    r"(?:(?:grand |sub ?-?|deck )?totals?(?: (?:cards|copies|count))?|sum|average|avg\.?|total .*:|.* total:):?"
)
_DECORATED = re.compile(r"[-–—=*#~_/`]{2}|# |\[.*\]$|.*:$")


def why_no_card(row: Row, layout: Layout) -> str | None:
    name = layout.name_of(row)
    if not name or is_dash(name):
        return "a row of totals" if any(map(_says_total, row.cells.values())) else "no name"
    if len(row.cells) == 1:
        return SECTION_HEADING if _DECORATED.match(name) or _names_a_type(name, layout) else None
    if _says_total(name) and all(_is_figure(text) for text in row.cells.values() if text is not name):
        return "a row of totals"
    return None


def is_bare(row: Row, layout: Layout) -> bool:
    """A name with nothing beside it, in a table whose cards have much more."""
    return len(row.cells) == 1 and len(layout.header.cells) > 2


def capitals_mark_sections(names: Iterable[str]) -> bool:
    """Whether a bare name in capitals stands out from these, the names of the full rows."""
    capitals = [name.isupper() for name in names]
    return sum(capitals) * 2 < len(capitals)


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
    return _TOTAL.fullmatch(fold(text)) is not None


def _is_figure(text: str) -> bool:
    return is_amount(text) or is_dash(text) or is_error(text) or isinstance(text, Uncalculated)


def _names_a_type(text: str, layout: Layout) -> bool:
    types = layout.columns[layout.places["type"]].choices if "type" in layout.places else ()
    return any(fold(text) in (f"{kind}s", f"{kind} cards") for kind in types)
