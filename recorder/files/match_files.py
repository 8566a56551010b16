"""Logs and score sheets as files, with the photos that travel beside them."""

import codecs
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path, PurePath
from typing import NamedTuple

from recorder.files.disk import as_text, check_size, not_utf8, read_bytes
from recorder.files.header_files import HeaderFiles
from replayer.entry.enter import closes
from replayer.formats.jsonl import read_log
from replayer.record.record import Record
from replayer.text.errors import Unreadable
from schemas import limits

LOG, SHEET = ".jsonl", ".txt"
PhotoSource = Callable[[str], bytes | None]


class Loaded(NamedTuple):
    """A match from a file or the store. `photo` gives a photo's bytes by their SHA-256, if they are there."""

    record: Record
    photo: PhotoSource
    source: Path | None = None
    """The file or the store. What is written from it is as private as that is."""
    stem: str = ""
    """Of its file's name."""


def is_match_file(name: str) -> bool:
    return name.lower().endswith((LOG, SHEET))


def photo_name(match_file: str, digest: str) -> str:
    """Where a photo lies, seen from its match's folder."""
    return f"{PurePath(match_file).stem}.photos/{digest}.jpg"


def open_file(path: Path, files: HeaderFiles | None = None) -> Loaded:
    def photo(digest: str) -> bytes | None:
        beside = path.parent / photo_name(path.name, digest)
        content = read_bytes(beside) if beside.is_file() else None
        return content if content and sha256(content).hexdigest() == digest else None

    content = read_bytes(path, limits.CLOSED_LOG_BYTES)
    loaded = read_file(path.name, content, files or HeaderFiles.in_folder(path.parent), photo)
    return loaded._replace(source=path)


def read_file(name: str, content: bytes, files: HeaderFiles, beside: PhotoSource) -> Loaded:
    def photo(digest: str) -> bytes | None:
        return files.pictures.get(digest) or beside(digest)

    record, stem = _read(name, content, files), PurePath(name).stem
    record = record._replace(name=record.name or stem)
    return Loaded(record.missing_photos_noted(lambda digest: photo(digest) is not None), photo, stem=stem)


def _read(name: str, content: bytes, files: HeaderFiles) -> Record:
    if name.lower().endswith(SHEET):
        from replayer.formats.score_sheet import read_sheet

        return read_sheet(as_text(name, check_size(name, content)), files)
    if not name.lower().endswith(LOG):
        raise Unreadable(f"{name} is no match file: a log ends in {LOG}, and a score sheet in {SHEET}.")
    closed = False
    try:
        record = read_log(log_text(name, content), files)
        closed = record.match.head > 1 and closes(record.match.entries[-1])
    finally:
        check_size(name, content, limits.CLOSED_LOG_BYTES if closed else limits.FILE_BYTES)
    return record


def log_text(name: str, content: bytes) -> str:
    """A log may be torn in the middle of a character. That is a torn line, and no fault of its encoding."""
    try:
        return codecs.getincrementaldecoder("utf-8-sig")().decode(content, final=False)
    except UnicodeDecodeError as error:
        raise not_utf8(name, error) from None
