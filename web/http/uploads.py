"""Uploaded files. A browser empties a file field when a form comes back refused, so we hold on to them."""

import secrets
import threading
from pathlib import PureWindowsPath
from typing import NamedTuple

from flask import request

from recorder.files.reading import check_size
from replayer.text.errors import Unreadable
from replayer.text.spelling import tidy
from schemas import limits
from web.http.security import UPLOAD_BYTES

_MOST_HELD = 1_000


class Upload(NamedTuple):
    """A refused form carries the `ticket` in the file's place, in a field named `held FIELD`."""

    name: str
    content: bytes
    ticket: str = ""


def chosen(field: str) -> list[Upload]:
    """The files just sent in a field. One past the limit is cut off, just enough to be refused."""
    return [
        Upload(own_name(file.filename), file.read(limits.FILE_BYTES + 1))
        for file in request.files.getlist(field)
        if file.filename
    ]


def own_name(path: str) -> str:
    return tidy(PureWindowsPath(path).name)[-200:]


class HeldUploads:
    """In memory only. The oldest make way for new ones."""

    def __init__(self) -> None:
        self._held: dict[str, Upload] = {}
        self._lock = threading.Lock()

    def hold(self, upload: Upload) -> Upload:
        upload = upload._replace(ticket=upload.ticket or secrets.token_hex(16))
        with self._lock:
            self._held[upload.ticket] = upload
            while len(self._held) > _MOST_HELD or self._size() > UPLOAD_BYTES:
                del self._held[next(iter(self._held))]
        return upload

    def claimed(self, field: str) -> list[Upload]:
        """The files that this request's tickets stand for. Passing over a lost one would be a guess."""
        uploads = [self._held.get(ticket) for ticket in request.form.getlist(f"held {field}")]
        if None in uploads:
            raise Unreadable("The file that you chose before is no longer held. Choose it again.")
        return [upload for upload in uploads if upload]

    def one(self, field: str) -> Upload | None:
        """A new choice replaces the held one."""
        for upload in chosen(field) or self.claimed(field):
            check_size(upload.name, upload.content)
            return upload
        return None

    def _size(self) -> int:
        return sum(len(upload.content) for upload in self._held.values())
