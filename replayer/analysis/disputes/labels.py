"""A few words that tell each reading of a move from the rest: `as red`, `as blue`, `as multi`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from replayer.engine.moves import Move
from replayer.text.tokens import split

_TITLE = re.compile(r'^".*" ')


class Label(NamedTuple):
    """`heading` stands above a reading, and `phrase` in a sentence: `buy Grant`, and `with buy Grant`."""

    heading: str
    phrase: str


def label_as(words: str) -> Label:
    return Label(f"as {words}", f"as {words}")


def _with(words: str) -> Label:
    return Label(words, f"with {words}")


def labels(in_force: Move, others: Sequence[Move], how: str, original: Move) -> list[Label]:
    """`how` the move in force came to be there: `logged`, `corrected` or `ruled`."""
    moves, plain = (in_force, *others), label_as(how)
    changed = [changed_items(in_force, other) for other in others]
    if len({was for was, _ in changed}) > 1 and all(len(was) == len(now) == 1 for was, now in changed):
        return [plain, *(_with(f"{was[0]} as {_TITLE.sub('', now[0])}") for was, now in changed)]
    middles = _middles([split(move.words, " ") for move in moves])
    if not others or not all(middles) or len(set(middles)) < len(moves):
        return [plain, *(label_as("logged") if m == original else _with(m.text) for m in others)]
    label = label_as if all(move.verb is in_force.verb for move in others) else _with
    return [label(" ".join(middle).rstrip(",")) for middle in middles]


def changed_items(logged: Move, other: Move) -> tuple[tuple[str, ...], ...]:
    """The items of the move's list that differ: as logged, and in the other reading."""
    return _middles([split(move.words.removeprefix(f"{move.verb.name} "), ",") for move in (logged, other)])


def _middles(rows: Sequence[Sequence[str]]) -> tuple[tuple[str, ...], ...]:
    """Each row without the start and the end that all of them share."""
    start = _shared_length(rows)
    end = _shared_length([row[start:][::-1] for row in rows])
    return tuple(tuple(row[start : len(row) - end]) for row in rows)


def _shared_length(rows: Sequence[Sequence[str]]) -> int:
    columns = list(zip(*rows, strict=False))
    return next((place for place, column in enumerate(columns) if len(set(column)) > 1), len(columns))
