"""The envelope around every event, and the hash that seals it."""

import json
import re
from datetime import datetime
from hashlib import sha256
from json.encoder import encode_basestring as _quoted
from typing import Any, NamedTuple

import msgspec
from marshmallow import ValidationError, fields

from schemas.fields import Shape, Text, whole
from schemas.frozen import Frozen

FORMAT_VERSION = 1
HEADER_TYPE = "header"
NO_PREVIOUS = "0" * 64
FINGERPRINT = re.compile(r"([0-9]{1,6})\s*[-: ]\s*([0-9a-f]{16})")

canonical = json.JSONEncoder(
    sort_keys=True, separators=(",", ":"), ensure_ascii=False, allow_nan=False
).encode


def parsed(data: str | bytes | msgspec.Raw, shape: Any = Any) -> Any:
    """An event's `data`, or a part of it."""
    try:
        return msgspec.json.decode(data, type=shape)
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValidationError(f"Its `data` is not as it should be. {error}.") from None


class Event(Frozen):
    """`data` is canonical JSON text. An event that is not sealed yet has no `at`, `prev` or `hash`."""

    n: int
    type: str
    data: str
    player: str | None
    text: str
    at: str = ""
    prev: str = ""
    hash: str = ""
    v: int = FORMAT_VERSION

    def digest(self) -> str:
        """The SHA-256 of the canonical JSON of everything but `hash`."""
        named = "" if self.player is None else f'"player":{_quoted(self.player)},'
        written = (
            f'{{"at":{_quoted(self.at)},"data":{self.data},"n":{self.n},{named}"prev":{_quoted(self.prev)},'
            f'"text":{_quoted(self.text)},"type":{_quoted(self.type)},"v":{self.v}}}'
        )
        return sha256(written.encode()).hexdigest()

    def sealed(self, at: str, prev: str) -> "Event":
        event = self._replace(at=self.at or at, prev=prev)
        return event._replace(hash=event.digest())

    def line(self, label: str = "") -> str:
        """As a line of a log, with the keys in the order that reads best. The hash covers no `label`."""
        labelled = f',"name":{_quoted(label)}' if label else ""
        named = "" if self.player is None else f'"player":{_quoted(self.player)},'
        return (
            f'{{"v":{self.v},"n":{self.n},"at":{_quoted(self.at)},"type":{_quoted(self.type)},'
            f'"data":{self.data},{named}"text":{_quoted(self.text)},'
            f'"prev":{_quoted(self.prev)},"hash":{_quoted(self.hash)}{labelled}}}'
        )

    @property
    def fingerprint(self) -> str:
        return f"{self.n}-{self.hash[:16]}"


def _utc_time(text: str) -> None:
    try:
        offset = datetime.fromisoformat(text).utcoffset()
    except ValueError:
        offset = None
    if offset is None or offset:
        raise ValidationError("Must be a UTC time such as 2026-03-14T19:30:00Z.")


class Envelope(NamedTuple):
    """A line of a log. Nothing is required here, since a hand-written event has only `text`."""

    v: int = FORMAT_VERSION
    n: int = 0
    at: str = ""
    type: str = ""
    data: str = ""
    """As canonical JSON text."""
    player: str | None = None
    text: str = ""
    prev: str = ""
    hash: str = ""
    name: str = ""
    """On the first line: what the match is called now, if it was renamed."""


ENVELOPE = Shape(
    Envelope,
    v=whole(),
    n=whole(),
    at=Text(validate=_utc_time),
    type=Text(),
    data=fields.Raw(),
    player=Text(),
    text=Text(blank=True),
    prev=Text(),
    hash=Text(),
    name=Text(),
)
