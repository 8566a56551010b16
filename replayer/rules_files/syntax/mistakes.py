"""What is wrong with a rules file, and where."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from replayer.text.errors import Problem, Unreadable

MOST_MISTAKES = 50


class Mistake(NamedTuple):
    line: int
    column: int
    message: str


class RulesError(Unreadable):
    """A file that can't be used."""

    def __init__(self, mistakes: Iterable[Mistake]) -> None:
        self.mistakes = tuple(sorted(set(mistakes)))
        super().__init__("\n".join(mistake.message for mistake in self.mistakes))
        self.problems = tuple(Problem(line, f"Column {at}: {text}") for line, at, text in self.mistakes)


def mistake(at: Any, message: str) -> RulesError:
    """`at` is a token, or a tree, which stands where its first token does."""
    while children := [child for child in getattr(at, "children", ()) if child is not None]:
        at = children[0]
    return RulesError([Mistake(at.line, at.column, message)])


class Mistakes(list[Mistake]):
    """Collects them, so that a designer sees all at once."""

    @contextmanager
    def noted(self) -> Iterator[None]:
        """Gives up once there are too many to read."""
        try:
            yield
        except RulesError as error:
            self.extend(each for each in error.mistakes if each not in self)
            if len(self) >= MOST_MISTAKES:
                raise RulesError(self) from None

    def refuse_any(self) -> None:
        if self:
            raise RulesError(self)
