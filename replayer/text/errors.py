"""How input is refused."""

from collections.abc import Iterable

from schemas.frozen import Frozen

MOST_PROBLEMS = 1_000
"""A reader of a file gives up after this many."""


class Problem(Frozen):
    """`code` tells a program what kind of refusal this is, where it needs to know.

    `hint` is advice that holds only at a command line. A page shows `cause`, and its own advice for the code.
    """

    line: int | None
    cause: str
    code: str = ""
    hint: str = ""

    @property
    def message(self) -> str:
        return f"{self.cause} {self.hint}" if self.hint else self.cause


class Unreadable(Exception):
    """Input that can't be understood. The message gives the cause, and what would work."""

    def __init__(self, message: str, line: int | None = None, *, code: str = "", hint: str = "") -> None:
        self.problems: tuple[Problem, ...] = (Problem(line, message, code, hint),)
        super().__init__(self.problems[0].message)

    @classmethod
    def of(cls, problems: Iterable[Problem]) -> "Unreadable":
        """One refusal for everything that is wrong with a file."""
        ordered = tuple(sorted(problems, key=lambda problem: problem.line or 0))
        error = cls("\n".join(problem.message for problem in ordered))
        error.problems = ordered
        return error

    @property
    def code(self) -> str:
        return self.problems[0].code if self.problems else ""

    def at(self, line: int | None) -> list[Problem]:
        return [problem._replace(line=line) for problem in self.problems]

    def within(self, source: str) -> "Unreadable":
        """The same refusal, with the file and line at the start of each message."""

        def placed(problem: Problem) -> Problem:
            place = f"{source}:{problem.line}" if problem.line else source
            return problem._replace(line=None, cause=f"{place}  {problem.cause}")

        return Unreadable.of(map(placed, self.problems))


class Ambiguous(Unreadable):
    """A move that has no one meaning on the table as it stands."""
