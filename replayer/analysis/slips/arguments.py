"""Taking any game's move apart and putting it together again, without knowing what the parts mean.

A move's arguments are named tuples of words, numbers, lists and further named tuples.
"""

from collections.abc import Hashable, Iterator
from fractions import Fraction
from typing import Any, NamedTuple

from replayer.engine.game import Game
from replayer.engine.moves import Move
from replayer.engine.shared_verbs import SCORE, WINNER


class Part(NamedTuple):
    """Parts of one `sort` can stand in for each other: two colours, two targets, two cards."""

    path: tuple[int, ...]
    sort: Hashable
    value: Any

    @property
    def is_list(self) -> bool:
        return type(self.value) is tuple

    @property
    def is_number(self) -> bool:
        return isinstance(self.value, int | Fraction)


def parts(value: Any, path: tuple[int, ...] = (), field: str = "") -> Iterator[Part]:
    if type(value) is tuple:
        yield Part(path, field, value)
        for index, item in enumerate(value):
            yield from parts(item, (*path, index), field)
    elif isinstance(value, tuple):
        if path:
            yield Part(path, type(value), value)
        for index, name in enumerate(value._fields):  # type: ignore[attr-defined]
            yield from parts(value[index], (*path, index), name)
    elif isinstance(value, Hashable) and not isinstance(value, bool) and value not in (None, ""):
        yield Part(path, field, value)


def words_in(value: Any) -> list[str]:
    if isinstance(value, tuple):
        return [word for item in value for word in words_in(item)]
    return [value] if isinstance(value, str) and value else []


def with_part(value: Any, path: tuple[int, ...], new: Any) -> Any:
    if not path:
        return new
    index = path[0]
    items = (*value[:index], with_part(value[index], path[1:], new), *value[index + 1 :])
    return items if type(value) is tuple else type(value)(*items)


def is_call(move: Move, game: Game[Any]) -> bool:
    """It only says what the table made of the play. A game's own calls are numbers and nothing else."""
    if move.verb in game.shared_verbs:
        return move.verb in (SCORE, WINNER)
    found = list(parts(move.args))
    return not move.verb.of_play and bool(found) and all(part.is_number for part in found)
