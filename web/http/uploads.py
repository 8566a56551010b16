"""Uploaded files. They stay on the disk until they are read, since a match's photos can outgrow memory."""

import secrets
import shutil
import threading
from contextlib import suppress
from functools import cached_property
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory
from typing import IO, NamedTuple

from flask import Response, after_this_request, request

from recorder.files.disk import check_size
from replayer.text.errors import Unreadable
from replayer.text.spelling import tidy
from schemas import limits
from web.http.security import UPLOAD_BYTES

_MOST_HELD = 2_000


class Upload(NamedTuple):
    """`path` has folders where a whole folder was chosen. One that was held has its `ticket`."""

    path: str
    file: IO[bytes]
    ticket: str = ""

    @property
    def name(self) -> str:
        return own_name(self.path)

    @property
    def content(self) -> bytes:
        self.file.seek(0)
        return check_size(self.name, self.file.read(limits.FILE_BYTES + 1))


def chosen(field: str) -> list[Upload]:
    """The files just sent in a field."""
    return [Upload(file.filename, file.stream) for file in request.files.getlist(field) if file.filename]


def own_name(path: str) -> str:
    return tidy(PureWindowsPath(path).name)[-200:]


class HeldUploads:
    """A browser empties a file field when a form comes back refused, so we hold on to the files.

    The form then carries each one's ticket in a field named `held FIELD`. The oldest make way for new ones.
    """

    def __init__(self) -> None:
        self._held: dict[str, tuple[str, int]] = {}
        self._lock = threading.Lock()

    def hold(self, upload: Upload) -> Upload:
        if upload.ticket:
            return upload
        ticket = secrets.token_hex(16)
        with self._lock, self._place(ticket).open("wb") as copy:
            upload.file.seek(0)
            shutil.copyfileobj(upload.file, copy)
            self._held[ticket] = upload.path, copy.tell()
            while len(self._held) > _MOST_HELD or sum(size for _, size in self._held.values()) > UPLOAD_BYTES:
                self._drop(next(iter(self._held)))
        return upload._replace(ticket=ticket)

    def claimed(self, field: str) -> list[Upload]:
        """The files that this request's tickets stand for. Passing over a lost one would be a guess."""
        tickets = " ".join(request.form.getlist(f"held {field}")).split()
        with self._lock:
            if not self._held.keys() >= set(tickets):
                raise Unreadable("The file that you chose before is no longer held. Choose it again.")
            uploads = [Upload(self._held[t][0], self._place(t).open("rb"), t) for t in tickets]

        @after_this_request
        def close(response: Response) -> Response:
            for upload in uploads:
                upload.file.close()
            return response

        return uploads

    @cached_property
    def _folder(self) -> TemporaryDirectory[str]:
        return TemporaryDirectory(prefix="recorder-uploads-", ignore_cleanup_errors=True)

    def _place(self, ticket: str) -> Path:
        return Path(self._folder.name, ticket)

    def _drop(self, ticket: str) -> None:
        del self._held[ticket]
        with suppress(OSError):  # Windows keeps a file that a request is still reading.
            self._place(ticket).unlink()
