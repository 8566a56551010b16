"""Bytes from disk, held to the limit on a file's size, and the text in them."""

from pathlib import Path

from replayer.text.errors import Unreadable
from schemas import limits


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limits.FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        raise Unreadable(f"{path} can't be read: {getattr(error, 'strerror', None) or error}.") from None
    return check_size(path.name, content)


def check_size(name: str, content: bytes) -> bytes:
    if len(content) > limits.FILE_BYTES:
        raise Unreadable(f"{name} is past the limit of {limits.FILE_MEGABYTES} MB for a file.")
    return content


def as_text(name: str, content: bytes) -> str:
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise not_utf8(name, error) from None


def not_utf8(name: str, error: UnicodeDecodeError) -> Unreadable:
    line = error.object.count(b"\n", 0, error.start) + 1
    return Unreadable(f"{name} is not UTF-8 text (see its line {line}). Save it again as UTF-8.", line)
