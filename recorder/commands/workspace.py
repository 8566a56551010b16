"""What a command works with: files, and the store once it is asked for."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from recorder.files.header_files import HeaderFiles
from recorder.files.match_files import Loaded, is_match_file, open_file
from recorder.store.errors import NEAR_NAMES, NoSuchMatch
from replayer.text.errors import Unreadable
from replayer.text.spelling import did_you_mean

if TYPE_CHECKING:
    from recorder.store.service import Service


class Workspace:
    def __init__(self, db: Path | None) -> None:
        self._db = db

    @cached_property
    def service(self) -> "Service":
        """Imported here, so that replaying a file loads no database code."""
        from platformdirs import user_data_path

        from recorder.store.service import Service

        return Service(self._db or user_data_path("recorder", appauthor=False) / "matches.db")

    def open(self, match: str, files: HeaderFiles | None = None) -> Loaded:
        """A MATCH is a log, a score sheet, or the name of a stored match."""
        if is_match_file(match):
            return open_file(existing(match), files)
        try:
            return self.service.load(match)
        except NoSuchMatch as error:
            if error.code == NEAR_NAMES:
                raise
            raise NoSuchMatch(f"{error}{_near_files(Path(match))}") from None

    def require(self, match: str) -> Loaded:
        """`open`, for a command that works on one match: a refusal names the file and the line."""
        try:
            return self.open(match)
        except Unreadable as error:
            raise error.within(match) if is_match_file(match) else error from None


def existing(file: str) -> Path:
    path = Path(file)
    try:
        path.stat()
    except FileNotFoundError:
        raise NoSuchMatch(f"There is no such file.{_near_files(path)}") from None
    except (OSError, ValueError):
        pass  # Reading it says what else is wrong.
    return path


def _near_files(path: Path) -> str:
    """Only the names are compared, since a long folder would make them all look alike."""
    near = did_you_mean(path.name, _match_files_in(path.parent))
    return f"{near.removesuffix('?')} in {path.parent}?" if near and path.parent != Path() else near


def _match_files_in(folder: Path) -> list[str]:
    try:
        return [path.name for path in folder.iterdir() if is_match_file(path.name)]
    except (OSError, ValueError):
        return []
