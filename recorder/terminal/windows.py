"""What Windows does differently at a command line: its console, its shells' quotes, and wildcards."""

import os
import re
import shlex
import sys
from collections.abc import Iterable
from functools import cache
from typing import Any

_STANDARD_HANDLES = (-11, -12)
_VIRTUAL_TERMINAL = 0x4
_BARE = re.compile(r"[\w./\\:=+-]+")
_SPECIAL_IN_QUOTES = re.compile(r'[$`%"“”„]|\\$')


def on_windows() -> bool:
    return sys.platform == "win32"


@cache
def shows_styles() -> bool:
    """The classic console shows escapes raw, until it is told to obey them. An old one can't be."""
    if not on_windows():
        return True
    import ctypes

    kernel: Any = vars(ctypes)["windll"].kernel32
    obeyed = True
    for number in _STANDARD_HANDLES:
        handle, mode = kernel.GetStdHandle(number), ctypes.c_ulong()
        if kernel.GetConsoleMode(handle, ctypes.byref(mode)):
            obeyed &= bool(kernel.SetConsoleMode(handle, mode.value | _VIRTUAL_TERMINAL))
    return obeyed


def for_the_shell(words: Iterable[str]) -> str:
    """A command to paste into the shell that started us. Only Git Bash sets MSYSTEM, and only cmd PROMPT."""
    if not on_windows() or "MSYSTEM" in os.environ:
        return shlex.join(words)
    return " ".join(map(_windows_word, words))


def _windows_word(word: str) -> str:
    """Plain double quotes mean the same to cmd and PowerShell, so they are used wherever they are enough."""
    if _BARE.fullmatch(word):
        return word
    if not _SPECIAL_IN_QUOTES.search(word):
        return f'"{word}"'
    if "PROMPT" not in os.environ:
        return "'" + re.sub("['‘’‚‛]", r"\g<0>\g<0>", word) + "'"
    doubled = re.sub(r'\\+(?=["%]|$)', r"\g<0>\g<0>", word).replace('"', '""')
    return '"' + doubled.replace("%", '"^%"') + '"'


def with_wildcards_expanded(arguments: Iterable[str]) -> list[str]:
    """No Windows shell turns `*.txt` into files."""
    if not on_windows():
        return list(arguments)
    from glob import glob

    def expanded(word: str) -> list[str]:
        is_pattern = re.search("[*?]", word) and not word.startswith("-")
        return (is_pattern and sorted(glob(word.replace("[", "[[]")))) or [word]  # noqa: PTH207

    return [name for word in arguments for name in expanded(word)]
