"""The files that a header names: beside a sheet, or in the same upload."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib import import_module
from pathlib import Path, PureWindowsPath
from typing import TYPE_CHECKING, Any

from recorder.files.reading import as_text, check_size, read_bytes
from replayer.engine.game import Game
from replayer.entry.new_header import CardSource
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, fold
from schemas.header import Card

if TYPE_CHECKING:
    from replayer.formats.cardlist.reader import CardList

_UNSETTLED = CardSource("")


class HeaderFiles:
    def __init__(self, content_of: Callable[[str], bytes], settled: CardSource = _UNSETTLED) -> None:
        self._content_of = content_of
        self._settled = settled
        self.last_read: tuple[CardSource, CardList] | None = None
        """The latest card list that came from a file, and how it was read."""

    @classmethod
    def in_folder(cls, folder: Path) -> "HeaderFiles":
        return cls(lambda name: read_bytes(folder / name))

    @classmethod
    def uploaded(cls, files: Mapping[str, bytes]) -> "HeaderFiles":
        """An upload has no folders, so a file is found by its own name alone."""
        by_name = {_own_name(name): content for name, content in files.items()}

        def content_of(name: str) -> bytes:
            if _own_name(name) not in by_name:
                raise Unreadable(f"{cited(name)} is not among the uploaded files. Choose it too.")
            return check_size(name, by_name[_own_name(name)])

        return cls(content_of)

    def settled_by(self, flags: CardSource) -> "HeaderFiles":
        """These columns, sheet and rows are used in the place of a header's own."""
        return HeaderFiles(self._content_of, flags)

    def cards(self, source: CardSource, game: Game[Any]) -> tuple[Card, ...]:
        _, columns, sheet, where = self._settled
        columns = tuple({**dict(source.columns), **dict(columns)}.items())
        source = CardSource(source.file, columns, sheet or source.sheet, where or source.where)
        listing = _read_list(self._content_of(source.file), source, game)
        self.last_read = source, listing
        return listing.cards

    def sample(self, game: Game[Any]) -> tuple[Card, ...]:
        return sample_cards(game)

    def text(self, name: str) -> str:
        return as_text(name, self._content_of(name))

    def starter_names(self) -> Sequence[str]:
        try:
            return tuple(import_module("recorder.files.starters").starter_names())
        except ModuleNotFoundError:
            return ()

    def starter_text(self, name: str) -> str:
        return str(import_module("recorder.files.starters").starter_text(name))


def _own_name(name: str) -> str:
    return fold(PureWindowsPath(name).name)


@cache
def sample_cards(game: Game[Any]) -> tuple[Card, ...]:
    """The invented list in the game's folder; empty where it has none."""
    path = Path(import_module(type(game).__module__).__file__ or "").with_name("sample.csv")
    return _read_list(read_bytes(path), CardSource(path.name), game).cards if path.exists() else ()


def _read_list(content: bytes, source: CardSource, game: Game[Any]) -> "CardList":
    from recorder.files.cards.card_files import read_card_list

    return read_card_list(content, source, game)
