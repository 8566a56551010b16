"""The files that a header names: beside a sheet, or in the same upload."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from recorder.files import starters
from recorder.files.disk import as_text
from recorder.files.folders import DiskFolder, Folder, Uploaded
from replayer.engine.game import Game
from replayer.entry.new_header import CardSource
from replayer.games import GAMES
from replayer.text.errors import Unreadable
from schemas.header import Card

if TYPE_CHECKING:
    from replayer.formats.cardlist.reader import CardList

_UNSETTLED = CardSource("")
_SAMPLE = CardSource("sample.csv")


class HeaderFiles:
    def __init__(self, folder: Folder, settled: CardSource = _UNSETTLED) -> None:
        self._folder = folder
        self.pictures: dict[str, bytes] = {}
        """Small copies of the pictures that the card lists named, by digest."""
        self._settled = settled
        self.lists_read: dict[CardSource, CardList] = {}
        """Each card list that came from a file, and how it was read."""

    @classmethod
    def in_folder(cls, folder: Path) -> "HeaderFiles":
        return cls(DiskFolder(folder))

    @classmethod
    def uploaded(cls, files: Mapping[str, bytes], folder: str = "") -> "HeaderFiles":
        return cls(Uploaded(files, folder))

    def settled_by(self, flags: CardSource) -> "HeaderFiles":
        """These columns, sheet and rows are used in the place of a header's own."""
        return HeaderFiles(self._folder, flags)

    def cards(self, source: CardSource, game: Game[Any]) -> tuple[Card, ...]:
        _, columns, sheet, where = self._settled
        columns = tuple({**dict(source.columns), **dict(columns)}.items())
        source = CardSource(source.file, columns, sheet or source.sheet, where or source.where)
        listing = _read_list(self._folder, source, game, self.pictures)
        self.lists_read[source] = listing
        return listing.cards

    def sample(self, game: Game[Any]) -> tuple[Card, ...]:
        return sample_cards(game)

    def text(self, name: str) -> str:
        return as_text(name, self._folder.read(name))

    def starter_names(self) -> Sequence[str]:
        return starters.starter_names()

    def starter_text(self, name: str) -> str:
        return starters.starter_text(name)


@cache
def sample_cards(game: Game[Any]) -> tuple[Card, ...]:
    """The invented list in the folder of the game of that name; empty where none fits."""
    if game.name in GAMES:
        folder = Path(import_module(GAMES[game.name]).__file__ or "").parent
        if (folder / _SAMPLE.file).exists():
            with suppress(Unreadable):
                return _read_list(DiskFolder(folder), _SAMPLE, game, {}).cards
    return ()


def _read_list(folder: Folder, source: CardSource, game: Game[Any], pictures: dict[str, bytes]) -> "CardList":
    from recorder.files.cards.card_files import read_cards_in

    return read_cards_in(folder, source, game, pictures)
