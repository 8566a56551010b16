"""What `--json` prints: one object a line, in ASCII, so that no name can steer the terminal."""

import codecs
import json
from collections.abc import Mapping
from json.encoder import encode_basestring_ascii
from typing import Any

import click
import msgspec


def _escaped(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return encode_basestring_ascii(error.object[error.start : error.end])[1:-1], error.end


codecs.register_error("json_escapes", _escaped)


def say_json(fields: Mapping[str, Any]) -> None:
    """`json.dumps` is several times slower, so it writes only what msgspec can't: a garbled file name."""
    try:
        line = msgspec.json.encode(fields)
    except UnicodeEncodeError:
        line = json.dumps(fields, separators=(",", ":")).encode()
    click.echo(line if line.isascii() else line.decode().encode("ascii", "json_escapes"))
