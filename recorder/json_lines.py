"""What `--json` prints: one object a line, in ASCII, so that no name can steer the terminal."""

import codecs
import json
from collections.abc import Mapping
from typing import Any

import click
import msgspec


def _escaped(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return json.dumps(error.object[error.start : error.end])[1:-1], error.end


codecs.register_error("json_escapes", _escaped)


def say_json(fields: Mapping[str, Any]) -> None:
    """The same as `json.dumps`, which takes three times as long, but can also write a garbled file name."""
    try:
        line = msgspec.json.format(msgspec.json.encode(fields), indent=0)
    except UnicodeEncodeError:
        line = json.dumps(fields).encode()
    click.echo(line if line.isascii() else line.decode().encode("ascii", "json_escapes"))
