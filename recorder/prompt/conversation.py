"""The prompt of `recorder log`: each line is stored, answered, or handed back."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence

from recorder.prompt.editor import Editor
from recorder.prompt.help_commands import is_leaving, look_up, meant_for_the_shell
from recorder.prompt.shown_match import ShownMatch
from recorder.store.errors import BreaksARule, Stale
from recorder.terminal.narration import echo, finding_lines, heading, move_line
from recorder.terminal.styling import joined, styled
from replayer.analysis.slips import Suggestion, suggest
from replayer.entry.enter import Entered
from replayer.text.errors import Unreadable
from replayer.text.spelling import fold, plural

_MOVES_RECALLED = 5
_OVERTAKEN = "The match went on meanwhile. Enter stores your line if it is still right; Ctrl-C drops it."
_STANDS = ("s", "stand", "stands", "let it stand", "y", "yes")
_EDIT = ("", "e", "edit", "n", "no")


class Conversation:
    """`_draft` is a line that came back. `_waiting` are those that were pasted or typed after it."""

    def __init__(self, shown_match: ShownMatch, stands: bool = False) -> None:
        self._shown_match = shown_match
        self._stands = stands
        self._editor = Editor(
            shown_match, (e.text for e in shown_match.record.events[1:] if e.type != "attach")
        )
        self._draft = ""
        self._waiting: deque[str] = deque()
        self._leaving = False

    def run(self) -> None:
        self._editor.show(self._opening())
        with self._editor.holding_keys():
            while not self._leaving:
                self._take_turn()
        self._give_up_unstored()

    def _opening(self) -> Iterator[str]:
        match = self._shown_match.match
        yield from heading(self._shown_match.record)
        for frame in match.frames[-_MOVES_RECALLED:]:
            yield move_line(frame)
            yield from (line for finding in frame.findings for line in finding_lines(finding))

    def _take_turn(self) -> None:
        """After a line came back, the waiting ones go on only once the first of them has been confirmed."""
        goes_on = not self._draft
        if goes_on and self._waiting:
            self._draft = self._waiting.popleft()
        offered = self._draft
        try:
            typed = self._editor.read(offered, len(self._waiting))
        except KeyboardInterrupt:
            self._leaving = not (self._editor.text or self._waiting)
            self._editor.remember(self._editor.text)
            self._draft = self._editor.text if self._waiting else ""
            self._give_up_unstored()
            return
        except EOFError:
            self._leaving = True
            return
        self._draft = ""
        lines = deque(_lines_of(typed))
        if goes_on and typed == offered:
            lines, self._waiting = lines + self._waiting, deque()
        self._work_through(lines)

    def _work_through(self, lines: deque[str]) -> None:
        head, held = self._editor.begun_at, self._waiting
        self._waiting = deque()
        while lines and self._handle(lines.popleft(), head):
            head = self._shown_match.match.head
        typed_ahead = (
            self._editor.lines_typed_ahead() if self._draft or lines or held or self._waiting else []
        )
        self._waiting = deque((*lines, *held, *self._waiting, *typed_ahead))

    def _handle(self, line: str, head: int) -> bool:
        """Whether the next line can follow without anyone looking."""
        if is_leaving(line):
            self._leaving = True
            return False
        if answer := look_up(line, self._shown_match.match):
            self._editor.show(answer)
            return True
        try:
            return self._store(line, head, self._stands)
        except BreaksARule as refused:
            self._ask_about(line, head, refused.entered)
            return False

    def _store(self, line: str, head: int, stands: bool, told: str = "") -> bool:
        """`told` takes the place of the echo, where that has been shown already."""
        try:
            echoed = self._shown_match.append(line, head, stands)
            self._editor.show([told] if told else echoed)
        except Stale:
            self._editor.show(self._shown_match.news())
            self._hand_back(line, _OVERTAKEN)
        except Unreadable as error:
            causes = [problem.message for problem in error.problems]
            self._hand_back(line, *(meant_for_the_shell(line) or causes))
        return not self._draft

    def _hand_back(self, line: str, *why: str) -> None:
        self._draft = line
        self._editor.show(joined((styled("Not stored.", fg="red", bold=True), text), " ") for text in why)

    def _ask_about(self, line: str, head: int, entered: Entered) -> None:
        self._editor.show(echo(self._shown_match.match, entered.match, entered.events))
        found = suggest(entered.match, entered.violations[0])
        mends = {str(number): suggestion for number, suggestion in enumerate(found, 1)}
        self._editor.show(_offered(mends))
        question = "[e]dit it, or let it [s]tand?"
        if mends:
            question = f"[e]dit, let it [s]tand, or mend with [{'/'.join(mends)}]?"
        answer = self._answer(f"Not stored yet. {question} ", (*_STANDS, *_EDIT, *mends))
        if answer in _EDIT:
            self._draft = line
        elif self._store(line, head, stands=True, told="Stored.") and answer in mends:
            self._store(mends[answer].line, self._shown_match.match.head, stands=True)

    def _answer(self, question: str, answers: Sequence[str]) -> str:
        """Whoever types on without looking up loses nothing: a line that is no answer waits its turn."""
        while True:
            try:
                typed = self._editor.ask(question)
            except (KeyboardInterrupt, EOFError):
                return ""
            if fold(typed) in answers:
                return fold(typed)
            if looked_up := look_up(typed, self._shown_match.match):
                self._editor.show(looked_up)
            else:
                self._waiting.extend(_lines_of(typed))
                self._editor.show(["That is no answer, so it waits until this line is settled."])

    def _give_up_unstored(self) -> None:
        if lines := [*filter(None, [self._draft]), *self._waiting]:
            self._editor.show([f"{plural(len(lines), 'line')} not stored:", *(f"  {line}" for line in lines)])
        for line in lines:
            self._editor.remember(line)
        self._draft, self._waiting = "", deque()


def _offered(mends: Mapping[str, Suggestion]) -> Iterator[str]:
    if mends:
        yield "A slip in the log? It would fit with:"
    for number, (line, why) in mends.items():
        mend = ("", styled(number, bold=True), styled(line, fg="cyan"))
        yield joined((*mend, styled(f"# {why}", dim=True)), "  ")


def _lines_of(typed: str) -> list[str]:
    return [line for line in typed.split("\n") if line.strip()]
