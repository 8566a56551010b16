"""What the rules editor says of a text: its mistakes, or else its summary and the trial's findings."""

from collections.abc import Sequence
from typing import Any, NamedTuple


class Report(NamedTuple):
    mistakes: Sequence[Any] = ()
    card_problems: Sequence[str] = ()
    summary: Sequence[str] = ()
    trial: Any = None


def report_on(rules: str, cards: str, with_trial: bool) -> Report:
    return Report()
