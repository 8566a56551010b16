from pathlib import Path

import pytest
from click.testing import CliRunner

from recorder.cli import cli
from recorder.files.examples import examples_folder

CLEAR = "\x1b]0;owned\x07\x9b2J"
SHEET = f"""Title {CLEAR}
game: freeform
design: {CLEAR}
players: A{CLEAR.replace(";", "")}, Ben
version: {CLEAR}
card "Ace{CLEAR}"
play Ace to board
note {CLEAR}
dispute 3 {CLEAR}
"""


@pytest.mark.parametrize(
    "command",
    [
        "replay m",
        "replay m --at 3",
        "replay m --json",
        "list",
        "history m",
        "review m 3",
        "stats",
        "stats --full",
        "stats --json",
        "stats --csv",
        "review m 3 --json",
        "verify m",
        "log m end",
    ],
)
def test_escapes_in_names_and_notes_stay_text(recorder, command):
    Path("m.txt").write_text(SHEET, encoding="utf-8")
    assert recorder("import", "m.txt").status == 0
    ran = recorder(*command.split())
    assert (ran.status, ran.err) == (0, "")
    assert ran.out
    assert not set("\x1b\x07\x9b") & set(ran.out)


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_escapes_in_a_card_list_stay_text(recorder, flags):
    Path("cards.csv").write_text(f"{CLEAR}\nname,Lore{CLEAR}\nAce{CLEAR},{CLEAR}\n", encoding="utf-8")
    ran = recorder("cards", "cards.csv", "--game", "freeform", *flags)
    assert "Ace" in ran.out
    assert not set("\x1b\x07\x9b") & set(ran.out)


def test_escapes_in_a_refusal_stay_text(recorder):
    assert "\\x1b" in recorder("replay", CLEAR).err


def test_a_terminal_gets_colour_unless_it_is_declined():
    def on_a_terminal(no_colour):
        arguments = ["replay", str(examples_folder() / "game3.jsonl")]
        return CliRunner().invoke(cli, arguments, color=True, env={"NO_COLOR": no_colour}).stdout

    assert "\x1b[" in on_a_terminal(None)
    assert "\x1b[" not in on_a_terminal("1")
