"""The flag, and the header key, that would settle how a list is read. Both can be pasted as they are."""

import re

from replayer.text.tokens import quote

_BARE = re.compile(r"[\w.-]+")
_ACTS_IN_DOUBLE_QUOTES = re.compile(r'["$`\\!]')


def settling(key: str, *parts: str) -> str:
    flag, line = "=".join(map(_for_a_shell, parts)), "=".join(map(_for_a_sheet, parts))
    return f"`--{key} {flag}` (in a score sheet, `{key}: {line}`)"


def _for_a_shell(text: str) -> str:
    if _ACTS_IN_DOUBLE_QUOTES.search(text):
        return "'" + text.replace("'", "'\\''") + "'"
    return _for_a_sheet(text)


def _for_a_sheet(text: str) -> str:
    return text if _BARE.fullmatch(text) else quote(text)
