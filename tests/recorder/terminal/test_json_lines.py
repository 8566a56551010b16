import json

import pytest

from recorder.terminal.output import say_json


@pytest.mark.parametrize("text", ["Ana", "Zoë ½ 🂡", "\x1b[2J\x9b\u202e\\", "bad\udcff.txt"])
def test_a_line_is_what_the_standard_library_writes(capsys, text):
    fields = {text: [text, 6.5, None, ("a", 1), {}]}
    say_json(fields)
    assert capsys.readouterr().out == json.dumps(fields, separators=(",", ":")) + "\n"
