"""The day on which a match was played, as people write it."""

import re
from contextlib import suppress
from datetime import date, datetime

from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, fold

_WEEKDAY = r"\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*"
_TIME = r"[t ] ?[0-9]{1,2}:[0-9]{2}.*"
_YEAR_FIRST_OR_NAMED_MONTH = ("%Y %m %d", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y", "%Y %b %d")


def read_date(text: str) -> str:
    """ISO 8601, whichever way it was spelled. Where day and month could be swapped, it is refused."""
    plain = re.sub(rf"{_TIME}|{_WEEKDAY}|(?<=[0-9])(?:st|nd|rd|th)\b|\bof\b", " ", fold(text))
    plain = re.sub(r"^([0-9]{4})([0-9]{2})([0-9]{2})$", r"\1 \2 \3", plain.strip())
    words = " ".join(re.split(r"[ ,./-]+", plain.replace("sept ", "sep "))).strip()
    dotted = re.fullmatch(r"[0-9]+\. ?[0-9]+\. ?[0-9]{4}", plain)
    # Where dots are used, the day comes first.
    year_last = ("%d %m %Y",) if dotted else ("%d %m %Y", "%m %d %Y")
    days: set[date] = set()
    for pattern in (*_YEAR_FIRST_OR_NAMED_MONTH, *year_last):
        with suppress(ValueError):
            days.add(datetime.strptime(words, pattern).date())
    if len(days) > 1:
        raise Unreadable(
            f"The date {cited(text)} could be {min(days)} or {max(days)}. Write the one that you mean."
        )
    if not days:
        raise Unreadable(
            f"{cited(text)} is not a date with its day, month and whole year. Write it as 2026-03-14."
        )
    return days.pop().isoformat()
