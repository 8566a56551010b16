"""Where the files that a header names are looked for: in a folder on disk, or within one upload."""

import ntpath
from collections.abc import Mapping
from itertools import takewhile
from pathlib import Path, PureWindowsPath
from typing import NamedTuple, Protocol

from recorder.files.disk import check_size, read_bytes
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, fold


class Folder(Protocol):
    def read(self, name: str) -> bytes:
        """Raises Unreadable."""

    def files_in(self, name: str) -> list[str] | None:
        """The sorted names of the visible files in this folder. None if it is no folder."""


class DiskFolder(NamedTuple):
    path: Path

    def read(self, name: str) -> bytes:
        return read_bytes(self.path / name)

    def files_in(self, name: str) -> list[str] | None:
        try:
            files = [each.name for each in (self.path / name).iterdir() if each.is_file()]
        except (OSError, ValueError):
            return None  # Reading it as a file says what is wrong.
        return sorted(file for file in files if not file.startswith("."))


class Uploaded:
    """A browser may drop or add leading folders, so a path means the file whose own ends most like it."""

    def __init__(self, files: Mapping[str, bytes], folder: str = "") -> None:
        """Names are seen from `folder`. Only the files that they mean are taken from `files`."""
        self._files, self._folder = files, PureWindowsPath(folder)
        self._paths: dict[str, list[str]] = {}
        for path in files:
            self._paths.setdefault(_own_name(path), []).append(path)

    def read(self, name: str) -> bytes:
        wanted = str(self._folder / name)
        likeness = {path: _shared_end(path, wanted) for path in self._paths.get(_own_name(name), ())}
        best = [path for path, shared in likeness.items() if shared == max(likeness.values())]
        if not best:
            raise Unreadable(f"{cited(name)} is not among the uploaded files. Choose it too.")
        path = min(best, key=len)
        exact = len(_parts(path)) == likeness[path]
        if not exact and len({self._files[each] for each in best}) > 1:
            raise Unreadable(f"Several uploaded files could be {cited(name)}. Give its folder too.")
        return check_size(name, self._files[path])

    def files_in(self, name: str) -> list[str] | None:
        wanted = _parts(name)
        inside = [path for path in self._files if wanted and _parts(path)[-len(wanted) - 1 : -1] == wanted]
        names = sorted({PureWindowsPath(path).name for path in inside})
        return [name for name in names if not name.startswith(".")] or None


def _parts(path: str) -> list[str]:
    return [fold(part) for part in PureWindowsPath(ntpath.normpath(path)).parts]


def _own_name(path: str) -> str:
    return fold(PureWindowsPath(path).name)


def _shared_end(one: str, other: str) -> int:
    pairs = zip(reversed(_parts(one)), reversed(_parts(other)), strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
