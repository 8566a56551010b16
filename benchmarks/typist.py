"""A simulated typist, who presses Tab only when the top of the menu is what they mean to type."""

from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document

from recorder.prompt.menu import Menu
from replayer.record.match import Match


def keys_for(line: str, match: Match) -> str:
    """The keys that give exactly this line, Enter included. A word's first letter is always typed."""
    menu = Menu(lambda: match)
    keys = text = ""
    while text != line:
        keys, text = keys + line[len(text)], line[: len(text) + 1]
        top = next(menu.get_completions(Document(text), CompleteEvent()), None)
        completed = text[: len(text) + top.start_position] + top.text if top else ""
        if not text.endswith(" ") and line.startswith(completed) and len(completed) > len(text) + 1:
            keys, text = keys + "\t", completed
    return keys + "\r"
