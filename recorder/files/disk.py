"""Files on disk: read within the limit on their size, and written whole or not at all."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from replayer.text.errors import Unreadable
from schemas import limits


def read_bytes(path: Path, most: int = limits.FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(most + 1)
    except (OSError, ValueError) as error:
        raise Unreadable(f"{path} can't be read: {getattr(error, 'strerror', None) or error}.") from None
    return check_size(path.name, content, most)


def check_size(name: str, content: bytes, most: int = limits.FILE_BYTES) -> bytes:
    if len(content) > most:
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


def write_whole(path: Path, content: bytes, source: Path | None = None) -> None:
    with drafting(path, source) as draft:
        draft.write(content)


@contextmanager
def drafting(path: Path, source: Path | None = None) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` once it is whole and on the disk.

    It is as private as the file that it replaces, and as the `source` of its content. On Linux it has no
    name until then, so a kill leaves nothing. Elsewhere the next write to `path` clears what a kill left.
    """
    part, mode = path.with_name(f".{path.name[-50:]}.part"), shared_mode(path, source)
    try:
        part.unlink(missing_ok=True)
        nameless = _nameless_file(path.parent, mode)
        with nameless or open(part, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as draft:
            yield draft
            _flush(draft)
            if nameless:
                # With a directory given, Python calls linkat, which alone follows the link in /proc.
                os.link(f"/proc/self/fd/{draft.fileno()}", part, src_dir_fd=draft.fileno())
        part.replace(path)
    except OSError as error:
        raise Unreadable(f"{path} can't be written: {error.strerror}. It was left as it was.") from None
    finally:
        with suppress(OSError):
            part.unlink()


def shared_mode(*paths: Path | None) -> int:
    """The permissions for a new file: others get no more than each of these files gives them."""
    mode = 0o666
    for path in filter(None, paths):
        with suppress(OSError):
            mode &= path.stat().st_mode | 0o600
    return mode


def _nameless_file(folder: Path, mode: int) -> BinaryIO | None:
    """None where the system or the file system has no such thing."""
    if sys.platform == "linux" and Path("/proc/self/fd").is_dir():
        with suppress(OSError):
            return os.fdopen(os.open(folder, os.O_TMPFILE | os.O_WRONLY, mode), "wb")
    return None


def _flush(file: BinaryIO) -> None:
    file.flush()
    os.fsync(file.fileno())
    if sys.platform == "darwin":
        import fcntl

        # There a plain fsync leaves the data in the drive's cache. Some network drives refuse this.
        with suppress(OSError):
            fcntl.fcntl(file, fcntl.F_FULLFSYNC)
