"""What a stored match may be called."""

import re
from collections.abc import Iterator
from itertools import count

from recorder.files.match_files import is_match_file
from recorder.store.database import Stored
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, tidy

_LONGEST = 200
ADDRESS = re.compile("@[0-9a-f]{16}")
"""What leads to one match for good. A name is only a label."""


def check_name(typed: str) -> str:
    name = tidy(typed)
    if not name.strip("."):
        raise Unreadable("A match needs a name, such as `playtest 4`.")
    if len(name) > _LONGEST or not name.isprintable():
        raise Unreadable(f"A match's name is at most {_LONGEST} printable characters; {cited(name)} is not.")
    if ADDRESS.fullmatch(name):
        raise Unreadable(f"{cited(name)} would be taken for a match's address. Leave out the @.")
    if is_match_file(name):
        raise Unreadable(
            f"{cited(name)} would be taken for a file. Leave the ending out of the match's name."
        )
    return name


def called(stored: Stored) -> str:
    """Its name, for a message. No list shows an archived match, so that is said."""
    return cited(stored.name) + (" (it is archived)" if stored.archived else "")


def names_after(name: str) -> Iterator[str]:
    """`playtest 4`, `playtest 5` and so on, after `playtest 3`. A name with no number counts as the first."""
    numbered = re.fullmatch(r"(.*?)([0-9]{1,6})", name)
    stem, last = (numbered[1], int(numbered[2])) if numbered else (f"{name} ", 1)
    return (f"{stem}{number}" for number in count(last + 1))
