import errno
import json
import sys

import click
import pytest

from recorder.terminal.output import say, say_json


@pytest.mark.parametrize("text", ["Ana", "Zoë ½ 🂡", "\x1b[2J\x9b\u202e\\", "bad\udcff.txt"])
def test_a_line_is_what_the_standard_library_writes(capsys, text):
    fields = {text: [text, 6.5, None, ("a", 1), {}]}
    say_json(fields)
    assert capsys.readouterr().out == json.dumps(fields, separators=(",", ":")) + "\n"


@pytest.mark.parametrize("code", [errno.EPIPE, errno.EINVAL], ids=["posix", "windows"])
def test_a_closed_pipe_stops_no_work(code, monkeypatch, tmp_path):
    def closed(*_, **__):
        raise OSError(code, "closed")

    with (tmp_path / "out").open("w") as pipe:
        monkeypatch.setattr(sys, "stdout", pipe)
        monkeypatch.setattr(click, "echo", closed)
        say("one")
        print("the rest is thrown away", flush=True)
    assert (tmp_path / "out").read_text() == ""


def test_a_full_disk_is_no_closed_pipe(monkeypatch):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, "full")

    monkeypatch.setattr(click, "echo", full)
    with pytest.raises(OSError, match="full"):
        say("one")
