"""The rules files that come with the recorder."""

from pathlib import Path

from replayer import games
from replayer.text.errors import Unreadable
from replayer.text.spelling import as_key, cited, did_you_mean, listed

_FOLDER = Path(games.__file__).with_name("starters")

BLANK_PAGE = """\
rules 1
game My Game, for 2 to 4 players

zone board: each player
counter points: each player
"""


def starter_names() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.rules"))


def starter_text(name: str) -> str:
    names = starter_names()
    for starter in names:
        if as_key(name) == as_key(starter):
            return (_FOLDER / f"{starter}.rules").read_text(encoding="utf-8")
    advice = did_you_mean(name, names) or f" The starters are {listed(names)}."
    raise Unreadable(f"There is no starter {cited(name)}.{advice}")
