"""Fitting prose to the terminal's width."""

import re
import shutil
from collections.abc import Iterator

import click

from recorder.terminal.output import Styled, joined

_NARROWEST, _WIDEST = 40, 100
_STYLE = re.compile("\x1b\\[[0-9;]*m")
# A number stays with the word before it, and a short line to type stays whole.
_WORD = re.compile(r"(\s*)((?:`[^`\n]{1,30}`|\S)+(?: [0-9½]\S*)?)")
_RESET = "\x1b[0m"


def page_width() -> int:
    """80 in a pipe. The last column stays free, since some terminals break the line there."""
    return min(max(shutil.get_terminal_size().columns, _NARROWEST), _WIDEST) - 1


def wrapped(*parts: str, indent: int = 0, hang: int = 0, width: int = 0) -> Iterator[Styled]:
    """The parts as one paragraph. Later lines are indented by `hang` more; a word is never cut."""
    width = width or page_width()
    line, length, has_word = " " * indent, indent, False
    for space, word in _WORD.findall(joined(parts)):
        size = len(click.unstyle(word))
        if has_word and length + len(space) + size > width:
            # A style that is cut in two is closed and opened again, so that it can't run into a neighbour.
            style = "".join(_STYLE.findall(line.rpartition(_RESET)[2]))
            yield Styled(line + _RESET if style else line)
            line, length, space = " " * (indent + hang) + style, indent + hang, ""
        line, length, has_word = line + space + word, length + len(space) + size, True
    yield Styled(line)
