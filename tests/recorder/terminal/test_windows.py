"""Windows is simulated: its platform's name, its shells' variables and its console's calls."""

import ctypes
import sys
from types import SimpleNamespace

import click
import pytest

from recorder import cli
from recorder.terminal import windows


@pytest.fixture
def on_windows(monkeypatch):
    monkeypatch.setattr(windows, "on_windows", lambda: True)
    for variable in ("MSYSTEM", "PROMPT"):
        monkeypatch.delenv(variable, raising=False)
    windows.shows_styles.cache_clear()
    yield
    windows.shows_styles.cache_clear()


@pytest.mark.parametrize(
    ("variable", "word", "quoted"),
    [
        (None, "kitchen 1", '"kitchen 1"'),
        (None, "R&D", '"R&D"'),
        (None, "Ana's $5", "'Ana''s $5'"),
        ("PROMPT", "R&D", '"R&D"'),
        ("PROMPT", "%PATH% $5", '""^%"PATH"^%" $5"'),
        ("PROMPT", "C:\\my games\\", '"C:\\my games\\\\"'),
        ("MSYSTEM", "$5 a", "'$5 a'"),
    ],
)
def test_a_command_is_quoted_for_powershell_cmd_or_git_bash(on_windows, monkeypatch, variable, word, quoted):
    if variable:
        monkeypatch.setenv(variable, "set")
    assert windows.for_the_shell(["recorder", "log", word]) == f"recorder log {quoted}"


@pytest.mark.parametrize("obeys", [True, False])
def test_the_classic_console_is_told_to_obey_escapes_or_gets_none(on_windows, monkeypatch, obeys):
    modes = []
    kernel = SimpleNamespace(
        GetStdHandle=abs,
        GetConsoleMode=lambda *_: 1,
        SetConsoleMode=lambda _, mode: modes.append(mode) or obeys,
    )
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    assert (windows.shows_styles(), modes) == (obeys, [4, 4])


def test_wildcards_are_expanded_only_for_commands_that_take_files(on_windows, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.txt").touch()

    def arguments(*words):
        return cli.cli.resolve_command(click.Context(cli.cli), list(words))[2]

    assert arguments("replay", "*.txt", "what?") == ["a.txt", "what?"]
    assert arguments("log", "m", "*") == ["m", "*"]


def test_click_rewrites_no_argument(monkeypatch):
    given = {}
    monkeypatch.setattr(cli, "cli", lambda **settings: given.update(settings))
    for name in ("gc", "atexit"):
        monkeypatch.setattr(cli, name, SimpleNamespace(set_threshold=id, register=id, freeze=None))
    for stream in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, stream, None)
    cli.main()
    assert given["windows_expand_args"] is False
