"""Fitting a line, which may have columns, to the window."""

import re
from collections.abc import Iterator

import click

from recorder.terminal.output import Styled, joined
from recorder.terminal.wrapping import wrapped

_GAP = re.compile("  +")
_COMMAND = re.compile("(?<=:) (?=recorder )")
_HANG = 2


def folded(line: str, width: int) -> Iterator[str]:
    """The last column wraps under itself or, where it starts too far right for that, moves down whole."""
    text = joined([line])
    if len(click.unstyle(text)) <= width:
        yield text
        return
    if command := _COMMAND.search(text):
        # A line break in it would run half the command when it is pasted.
        yield from folded(Styled(text[: command.start()]), width)
        yield Styled(" " * _HANG + text[command.end() :])
        return
    starts = {gap: len(click.unstyle(text[: gap.end()])) for gap in _GAP.finditer(text)}
    hang = max((start + _HANG for start in starts.values() if start <= width // 2), default=0)
    last = next(reversed(starts), None)
    if last and hang and starts[last] > width // 2:
        yield from wrapped(Styled(text[: last.start()]), hang=hang, width=width)
        yield from wrapped(Styled(text[last.end() :]), indent=hang, width=width)
    else:
        yield from wrapped(text, hang=hang, width=width)
