"""One cell as the value of one column, in the spellings that spreadsheets and their users have."""

import re

from replayer.engine.columns import Column
from replayer.formats.cardlist.grid import Uncalculated
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, fold, tidy
from schemas import limits
from schemas.header import Printed

UNLIMITED = "unlimited"

_NO_LIMIT = (UNLIMITED, "no limit", "infinite", "∞")
_DASHES = re.compile(r":?[-–—−]+:?")
_AMOUNT = re.compile(r"[-+−]?\d[\d.,]*(?:[eE][-+]?\d+)?")
_WHOLE = re.compile(r"[-+]?[0-9]+")
_EXPONENT = re.compile(r"[-+]?[0-9]{1,9}(?:\.[0-9]{1,17})?[eE][-+]?[0-9]{1,2}")
_TIMES = re.compile(r"^[x×] ?(?=[0-9]+$)|(?<=[0-9]) ?[x×]$", re.IGNORECASE)
_FULL_WIDTH = str.maketrans("０１２３４５６７８９＋－", "0123456789+-")
_TICKS = ("x", "✓", "✔", "☑", "✅", "✔\ufe0f")
_ERROR = re.compile(r"#(?:N/A|NAME\?|(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|ERROR)!)")


class Unsettled(Unreadable):
    """A cell that holds no value of its column yet, as in a list in progress."""


def is_amount(text: str) -> bool:
    return _AMOUNT.fullmatch(text) is not None or is_unlimited(text)


def is_unlimited(text: str) -> bool:
    return text.lower() in _NO_LIMIT


def is_dash(text: str) -> bool:
    return _DASHES.fullmatch(text) is not None


def is_error(text: str) -> bool:
    return _ERROR.fullmatch(text) is not None


def read_cell(column: Column, text: str) -> Printed | None:
    """None for a cell that says there is nothing. A dash for a count could be none or one."""
    if isinstance(text, Uncalculated):
        raise Unreadable(
            f"The formula {cited(text)} was saved without its value. "
            "Open the workbook in a spreadsheet program, and save it again."
        )
    if column.kind == "text":
        return text
    if len(text) > limits.LINE_LENGTH:
        raise Unreadable(f"{cited(text)} is past the limit of {limits.LINE_LENGTH:,} characters.")
    if is_error(text):
        raise Unsettled(f"{cited(text)} is a formula's error. Mend the formula, or type the value.")
    if column.key != "count" and (is_dash(text) or (column.kind != "word" and fold(text) == "n/a")):
        return None
    if column.key == "count":
        text = _TIMES.sub("", text)
    if column.kind in ("number", "count"):
        return _read_number(column, tidy(text).translate(_FULL_WIDTH))
    if column.kind == "flag" and fold(text) in _TICKS:
        return True
    try:
        return column.read(text.removesuffix(".") if column.choices else text)
    except Unreadable as error:
        raise Unsettled(str(error)) from None


def is_readable(column: Column, text: str) -> bool:
    try:
        return read_cell(column, text) is not None
    except Unreadable:
        return False


def _read_number(column: Column, text: str) -> Printed:
    try:
        return column.read(f"{float(text):.15g}" if _EXPONENT.fullmatch(text) else text)
    except Unreadable as error:
        if _WHOLE.fullmatch(text) or _EXPONENT.fullmatch(text):
            raise  # It is past a limit.
        raise Unsettled(str(error)) from None
