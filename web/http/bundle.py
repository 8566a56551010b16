"""The files of one upload, with its zips opened: all that an uploaded header can name."""

import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property, partial
from hashlib import sha256
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from replayer.text.errors import Unreadable
from replayer.text.spelling import fold
from schemas import limits
from web.http.uploads import Upload, own_name

MOST_FILES = 15_000
_MOST_GROWTH = 3 * limits.FILE_BYTES
"""What the zips may gain by being unpacked. Photos gain nothing, so any number of them pass."""
_START_OF_AN_ENTRY = b"PK\x01\x02"

Reader = Callable[[], bytes]


class Bundle(Mapping[str, bytes]):
    """Each file's contents by its path. A file is read only when it is asked for."""

    def __init__(self, readers: Mapping[str, Reader]) -> None:
        self._readers = readers

    @classmethod
    def of(cls, fresh: Iterable[Upload], held: Iterable[Upload] = ()) -> "Bundle":
        """A fresh file replaces a held one of its name."""
        unpacker = _Unpacker()
        return cls(dict((unpacker.gathered(held) | unpacker.gathered(fresh)).values()))

    def __getitem__(self, path: str) -> bytes:
        return self._readers[path]()

    def __iter__(self) -> Iterator[str]:
        return iter(self._readers)

    def __len__(self) -> int:
        return len(self._readers)

    def noting(self, asked: set[str]) -> "Bundle":
        """The same files. The path of each one that is read is added to `asked`."""

        def read(path: str) -> bytes:
            asked.add(path)
            return self[path]

        return Bundle({path: partial(read, path) for path in self})

    def inside(self, folder: str) -> "Bundle":
        return Bundle({f"{folder}/{path}": read for path, read in self._readers.items()})

    def with_digest(self, digest: str) -> bytes | None:
        """A photo is known by its SHA-256, whatever it is called."""
        return self[self._paths[digest]] if digest in self._paths else None

    @cached_property
    def _paths(self) -> dict[str, str]:
        return {sha256(content).hexdigest(): path for path, content in self.items()}


class _Unpacker:
    def __init__(self) -> None:
        self._room = _MOST_GROWTH

    def gathered(self, uploads: Iterable[Upload]) -> dict[str, tuple[str, Reader]]:
        files: dict[str, tuple[str, Reader]] = {}
        for path, read in (file for upload in uploads for file in self._unpacked(upload)):
            _, first = files.setdefault(fold(path), (path, read))
            if first is not read and first() != read():
                raise Unreadable(f"Two different files are called {path}. Send them one after the other.")
        return files

    def _unpacked(self, upload: Upload) -> list[tuple[str, Reader]]:
        """Any other file stands for itself. Sizes are checked before anything is expanded."""
        if not upload.name.lower().endswith(".zip"):
            return [(upload.path, lambda: upload.content)]
        upload.file.seek(0)
        pieces = iter(partial(upload.file.read, 1 << 20), b"")
        if sum(piece.count(_START_OF_AN_ENTRY) for piece in pieces) > MOST_FILES:
            raise Unreadable(f"{upload.name} is past the limit of {MOST_FILES:,} files in a zip.")
        self._room += upload.file.tell()
        with _as_a_zip(upload):
            archive = ZipFile(upload.file)
            # macOS adds a hidden twin of each file.
            entries = [e for e in archive.infolist() if e.file_size and own_name(e.filename)[:1] != "."]
            # Only these two methods can be unpacked a bounded piece at a time.
            if any(entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for entry in entries):
                raise NotImplementedError
        self._room -= sum(entry.file_size for entry in entries)
        if self._room < 0 or any(entry.file_size > limits.FILE_BYTES for entry in entries):
            raise Unreadable(
                f"Unpacked, {upload.name} is past the limit of {limits.FILE_MEGABYTES} MB a file, "
                f"or of {_MOST_GROWTH >> 20} MB more than the zip itself."
            )

        def read(entry: ZipInfo) -> bytes:
            with _as_a_zip(upload), archive.open(entry) as file:
                return file.read(entry.file_size)

        return [(entry.filename, partial(read, entry)) for entry in entries]


@contextmanager
def _as_a_zip(upload: Upload) -> Iterator[None]:
    try:
        yield
    except (BadZipFile, EOFError, OSError, OverflowError, RuntimeError, ValueError, zlib.error):
        raise Unreadable(
            f"{upload.name} can't be opened as a zip. Unpack it, and choose its files."
        ) from None
