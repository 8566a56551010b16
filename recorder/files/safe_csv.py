"""CSV for spreadsheets, in which no user's text runs as a formula."""

import csv
import io
import re
from collections.abc import Iterable

# Apostrophes that already stand before such a start get one more, so that `typed_cell` can undo it exactly.
_FORMULA_START = re.compile(r"'*(?:[\t\r]|\s*[=+\-@＝＋－＠])")
_NUMBER = re.compile(r"-[0-9]+(?:\.[0-9]+)?")


def safe_cell(value: object) -> str:
    """The value as text, with an apostrophe before all that a spreadsheet would run. None is blank."""
    text = "" if value is None else str(value)
    return f"'{text}" if _needs_apostrophe(text) else text


def typed_cell(text: str) -> str:
    """What `safe_cell` was given."""
    return text[1:] if text.startswith("'") and _needs_apostrophe(text[1:]) else text


def write_csv(rows: Iterable[Iterable[object]]) -> str:
    """Excel takes it for UTF-8 by its byte-order mark. Lines end in CR LF: don't translate them."""
    out = io.StringIO()
    csv.writer(out).writerows(map(safe_cell, row) for row in rows)
    return "\ufeff" + out.getvalue()


def _needs_apostrophe(text: str) -> bool:
    return _FORMULA_START.match(text) is not None and not _NUMBER.fullmatch(text)
