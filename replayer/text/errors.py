"""How input is refused."""

from collections.abc import Iterable
from typing import NamedTuple

MOST_PROBLEMS = 1_000
"""A reader of a file gives up after this many."""


class Problem(NamedTuple):
    line: int | None
    message: str


class Unreadable(Exception):
    """Input that can't be understood. The message gives the cause, and what would work."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.problems: tuple[Problem, ...] = (Problem(line, message),)

    @classmethod
    def of(cls, problems: Iterable[Problem]) -> "Unreadable":
        """One refusal for everything that is wrong with a file."""
        ordered = tuple(sorted(problems, key=lambda problem: problem.line or 0))
        error = cls("\n".join(problem.message for problem in ordered))
        error.problems = ordered
        return error

    def at(self, line: int | None) -> list[Problem]:
        return [Problem(line, problem.message) for problem in self.problems]

    def within(self, source: str) -> "Unreadable":
        """The same refusal, with the file and line at the start of each message."""
        places = ((f"{source}:{line}" if line else source, message) for line, message in self.problems)
        return Unreadable.of(Problem(None, f"{place}  {message}") for place, message in places)


class Ambiguous(Unreadable):
    """A move that has no one meaning on the table as it stands."""
