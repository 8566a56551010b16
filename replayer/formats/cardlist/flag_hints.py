"""The header line, and the flag, that would settle how a list is read. Both can be pasted as they are."""

import re

from replayer.text.errors import Problem
from replayer.text.spelling import listed
from replayer.text.tokens import quote

_BARE = re.compile(r"[\w.-]+")
_ACTS_IN_DOUBLE_QUOTES = re.compile(r'["$`\\!]')


class Setting:
    """In a sentence it is the header line, `column: name=Unit`."""

    def __init__(self, key: str, *parts: str) -> None:
        self.line = f"`{key}: {'='.join(map(_for_a_sheet, parts))}`"
        self.flag = f"`--{key} {'='.join(map(_for_a_shell, parts))}`"

    def __str__(self) -> str:
        return self.line


def problem(cause: str, *settings: Setting) -> Problem:
    """With the flags for the settings that `cause` advises."""
    flags = listed((setting.flag for setting in settings), "or")
    return Problem(None, cause, hint=flags and f"In a command, that is {flags}.")


def _for_a_shell(text: str) -> str:
    if _ACTS_IN_DOUBLE_QUOTES.search(text):
        return "'" + text.replace("'", "'\\''") + "'"
    return _for_a_sheet(text)


def _for_a_sheet(text: str) -> str:
    return text if _BARE.fullmatch(text) else quote(text)
