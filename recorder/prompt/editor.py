"""The line editor: a status bar, the line under it, its menu and its history."""

import asyncio
import sys
from collections.abc import Iterable
from contextlib import AbstractContextManager
from functools import partial

from prompt_toolkit import PromptSession
from prompt_toolkit.application import get_app_session, run_in_terminal
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.input.typeahead import get_typeahead, store_typeahead
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from recorder.prompt.menu import Menu
from recorder.prompt.shown_match import ShownMatch
from recorder.prompt.status_bar import status_lines, status_parts
from recorder.terminal.output import say
from recorder.terminal.wrapping import fitted

_POLL_SECONDS = 0.4
_MENU_ROWS = 6
_HINTS = ["Tab completes", "help", "table", "quit"]
_ENTER = (Keys.ControlM, Keys.ControlJ)


class Editor:
    """`begun_at` is the last event that was on the screen when the line's first character was typed."""

    def __init__(self, shown_match: ShownMatch, history: Iterable[str]) -> None:
        self.begun_at = shown_match.match.head
        self._shown_match = shown_match
        self._status: list[str] = []
        terminal = get_app_session()
        self._input, self._output = terminal.input, terminal.output
        menu = Menu(lambda: shown_match.match)
        self._line: PromptSession[str] = PromptSession(
            self._bar_and_prompt,
            history=InMemoryHistory(list(history)),
            completer=menu,
            key_bindings=menu.keys(),
            placeholder=lambda: (
                []
                if self._line.app.is_done
                else [("fg:ansibrightblack italic", status_lines(_HINTS, self.width - 2)[0])]
            ),
            prompt_continuation="  ",
            enable_suspend=True,
            output=self._output,
        )
        self._question: PromptSession[str] = PromptSession(output=self._output)
        self._line.default_buffer.on_text_changed += lambda _: self._keep_up()
        self._line.app.before_render += lambda _: self._make_room()

    @property
    def width(self) -> int:
        """The last column stays free, since some terminals break the line there."""
        return self._output.get_size().columns - 1

    @property
    def _height(self) -> int:
        return self._output.get_size().rows

    @property
    def text(self) -> str:
        """What is, or was last, in the line."""
        return self._line.default_buffer.text

    def holding_keys(self) -> AbstractContextManager[None]:
        """Between prompts too, so that Ctrl-C is a key which waits its turn and never cuts a write short."""
        return self._input.raw_mode()

    def read(self, draft: str, lines_waiting: int) -> str:
        """Raises KeyboardInterrupt for Ctrl-C, and EOFError for Ctrl-D or a closed terminal."""
        self.begun_at = self._shown_match.match.head
        self._status = status_parts(self._shown_match.match, lines_waiting)

        def start_watching() -> None:
            self._line.app.create_background_task(self._watch(lines_waiting))

        return self._line.prompt(default=draft, pre_run=start_watching)

    def ask(self, question: str) -> str:
        return self._question.prompt([("bold", question)])

    def show(self, lines: Iterable[str]) -> None:
        if fitting := [part for line in lines for part in fitted(line, self.width)]:
            say(*fitting, err=sys.stderr.isatty() and not sys.stdout.isatty())

    def remember(self, line: str) -> None:
        if line.strip() and self._line.history.get_strings()[-1:] != [line]:
            self._line.history.append_string(line)

    def lines_typed_ahead(self) -> list[str]:
        """A terminal may send a paste as plain keys, which must not run on into a line that came back."""
        keys = [*get_typeahead(self._input), *self._input.read_keys()]
        lines: list[str] = []
        start = 0
        for at, press in enumerate(keys):
            if press.key in _ENTER:
                lines.append("".join(each.data for each in keys[start:at]))
                start = at + 1
            elif not _is_text(press):
                break
        store_typeahead(self._input, keys[start:])
        return [line for line in lines if line.strip()]

    def _make_room(self) -> None:
        """For the menu, under the line. Asking for more rows than the window has would blank it."""
        rows = sum(1 + (len(line) + len("> ")) // max(self.width, 1) for line in self.text.split("\n"))
        self._line.reserve_space_for_menu = min(rows + _MENU_ROWS, self._height - len(self._bar()))

    def _keep_up(self) -> None:
        if not self.text:
            self.begun_at = self._shown_match.match.head

    async def _watch(self, lines_waiting: int) -> None:
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            if not self._line.app.is_done and (news := self._shown_match.news()):
                self._status = status_parts(self._shown_match.match, lines_waiting)
                self._keep_up()
                await run_in_terminal(partial(self.show, news))

    def _bar(self) -> list[str]:
        return (
            [] if self._line.app.is_done else status_lines(self._status, self.width - 2)[: self._height // 2]
        )

    def _bar_and_prompt(self) -> StyleAndTextTuples:
        lines = self._bar()
        longest = max(map(len, lines), default=0)
        bar = [part for line in lines for part in (("reverse", f" {line:{longest}} "), ("", "\n"))]
        return [*bar, ("bold", "> ")]


def _is_text(press: KeyPress) -> bool:
    return not isinstance(press.key, Keys)
