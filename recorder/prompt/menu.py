"""The menu of completions under the line, and the keys that work it."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache

from prompt_toolkit.buffer import CompletionState
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import is_searching
from prompt_toolkit.key_binding import ConditionalKeyBindings, KeyBindings, KeyBindingsBase, KeyPressEvent
from prompt_toolkit.keys import Keys

from recorder.prompt.help_commands import OWN_WORDS, help_topics
from recorder.terminal.styling import plain
from replayer.entry.completion import complete
from replayer.entry.corrections import HELP
from replayer.record.match import Match

_MOST_SHOWN = 200


class Menu(Completer):
    def __init__(self, match: Callable[[], Match]) -> None:
        self._match = match
        # A burst of keys asks once for each key, and always about the same line.
        self._complete = lru_cache(maxsize=1)(lambda _head, typed: complete(match(), typed)[:_MOST_SHOWN])
        self._just_completed: Document | None = None

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        typed, match = document.current_line_before_cursor, self._match()
        if typed.casefold().startswith("help "):
            yield from _starting(typed[len("help ") :], dict.fromkeys(help_topics(match.game), ""))
            return
        for text, start, label, fits in self._complete(match.head, typed):
            # Brackets say it where there is no colour to say it with.
            shown = plain(label if fits else f"({label})")
            yield Completion(text, start - len(typed), shown, _usage(label, match), "" if fits else "italic")
        yield from _starting(typed, OWN_WORDS)

    def keys(self) -> KeyBindingsBase:
        keys = KeyBindings()
        keys.add("tab")(self._tab)
        keys.add(" ")(self._space)
        keys.add("backspace", save_before=lambda event: not event.is_repeat)(_rub_out)
        keys.add(Keys.BracketedPaste)(_paste)
        return ConditionalKeyBindings(keys, ~is_searching)

    def _tab(self, event: KeyPressEvent) -> None:
        take_next(event)
        self._just_completed = event.current_buffer.document

    def _space(self, event: KeyPressEvent) -> None:
        """A completion brings its own space, so one typed from habit only moves on to the next menu."""
        buffer = event.current_buffer
        if buffer.document == self._just_completed and buffer.document.text_before_cursor.endswith(" "):
            buffer.delete_before_cursor()
        self._just_completed = None
        buffer.insert_text(" ")


def take_next(event: KeyPressEvent) -> None:
    """The likeliest first, and the next on each further press. Computed here for keys typed ahead."""
    buffer = event.current_buffer
    if not (state := buffer.complete_state):
        found = buffer.completer.get_completions(buffer.document, CompleteEvent(completion_requested=True))
        state = buffer.complete_state = CompletionState(buffer.document, list(found))
    if len(state.completions) == 1:
        buffer.apply_completion(state.completions[0])
    elif state.completions:
        buffer.go_to_completion(
            ((-1 if state.complete_index is None else state.complete_index) + 1) % len(state.completions)
        )
    else:
        buffer.cancel_completion()


def _rub_out(event: KeyPressEvent) -> None:
    buffer = event.current_buffer
    buffer.delete_before_cursor()
    if buffer.text:
        buffer.start_completion()


def _paste(event: KeyPressEvent) -> None:
    """With no menu, which would hide the pasted lines. Enter stores them."""
    text = re.sub(r"\r\n?", "\n", event.data).replace("\t", " ").rstrip("\n")
    event.current_buffer.insert_text(text, fire_event=False)


def _starting(typed: str, words: dict[str, str]) -> Iterator[Completion]:
    for word, about in words.items():
        if word.startswith(typed.casefold()):
            yield Completion(word, -len(typed), display_meta=about)


def _usage(label: str, match: Match) -> str:
    verb = match.game.verbs_by_word.get(label) or HELP.get(label)
    return verb.usage if verb else ""
