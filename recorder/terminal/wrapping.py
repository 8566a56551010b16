"""Fitting prose and columns to the terminal's width. rich is loaded only for a line that is too long."""

import re
import shutil
from collections.abc import Iterator

from recorder.terminal.styling import Styled, cells, joined

_NARROWEST, _WIDEST = 40, 100
_HANG = 2
_GAP = re.compile("  +")
_COMMAND = re.compile("(?<=:) (?=recorder )")
# A number stays with the word before it, and a short line to type stays whole.
_UNBROKEN = re.compile(r"`[^`\n]{1,30}`|(?<=\S) (?=[0-9½])")
_TIE = "\ue000"
"""A private character, one column wide, for a space at which no line is broken."""


def page_width() -> int:
    """80 in a pipe. The last column stays free, since some terminals break the line there."""
    return min(max(shutil.get_terminal_size().columns, _NARROWEST), _WIDEST) - 1


def wrapped(*parts: str, indent: int = 0, hang: int = 0, width: int = 0) -> Iterator[Styled]:
    """The parts as one paragraph. Later lines are indented by `hang` more."""
    text, room = joined(parts), (width or page_width()) - indent
    lines = [text.rstrip()] if cells(text) <= room and "\n" not in text else _broken(text, room, room - hang)
    for place, line in enumerate(lines):
        yield Styled(" " * (indent + hang * bool(place)) + line)


def _broken(paragraph: str, first_width: int, later_width: int) -> Iterator[str]:
    from rich.console import Console
    from rich.text import Text

    console = Console(force_terminal=True, color_system="standard", no_color=False, legacy_windows=False)
    text = Text.from_ansi(_UNBROKEN.sub(lambda found: found[0].replace(" ", _TIE), paragraph))
    first = text.wrap(console, max(first_width, 1))[0]
    rest = text[len(first) :]
    rest = rest[len(rest) - len(rest.plain.lstrip()) :]
    for line in (first, *(rest.wrap(console, max(later_width, 1)) if rest else ())):
        line.rstrip()
        segments = line.render(console)
        yield "".join(style.render(words) if style else words for words, style, _ in segments).replace(
            _TIE, " "
        )


def fitted(line: str, width: int) -> Iterator[str]:
    """The last column wraps under itself or, where it starts too far right for that, moves down whole."""
    text = joined([line])
    if cells(text) <= width:
        yield text
        return
    if command := _COMMAND.search(text):
        # A line break in it would run half the command when it is pasted.
        yield from fitted(Styled(text[: command.start()]), width)
        yield Styled(" " * _HANG + text[command.end() :])
        return
    starts = {gap: cells(text[: gap.end()]) for gap in _GAP.finditer(text)}
    hang = max((start + _HANG for start in starts.values() if start <= width // 2), default=0)
    last = next(reversed(starts), None)
    if last and hang and starts[last] > width // 2:
        yield from wrapped(Styled(text[: last.start()]), hang=hang, width=width)
        yield from wrapped(Styled(text[last.end() :]), indent=hang, width=width)
    else:
        yield from wrapped(text, hang=hang, width=width)
