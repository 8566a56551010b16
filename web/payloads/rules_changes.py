"""What differs between two texts of a rules file."""

from difflib import SequenceMatcher
from typing import NamedTuple


class ChangedLine(NamedTuple):
    """`number` is in the old text for a line that was removed, and in the new one for one that was added."""

    number: int
    text: str
    added: bool


def changed_lines(old: str, new: str) -> list[ChangedLine]:
    before, after = ([line.rstrip() for line in text.rstrip().splitlines()] for text in (old, new))
    changed: list[ChangedLine] = []
    for kind, start, end, new_start, new_end in SequenceMatcher(None, before, after).get_opcodes():
        if kind != "equal":
            changed += (ChangedLine(at + 1, before[at], False) for at in range(start, end))
            changed += (ChangedLine(at + 1, after[at], True) for at in range(new_start, new_end))
    return [line for line in changed if line.text]
