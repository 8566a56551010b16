"""From the fields of the new-match form to a header, and from a refusal back to the fields at fault."""

from datetime import date
from typing import Any

from flask import request

from recorder.files.header_files import HeaderFiles
from replayer.engine.game import Game
from replayer.engine.options import Option
from replayer.entry.new_header import Key, make_header
from replayer.entry.rematch import rematch
from replayer.record.match import Match
from replayer.text.errors import Unreadable
from replayer.text.spelling import fold, tidy
from replayer.text.tokens import quote, unquote
from schemas.header import Header
from web.http.uploads import Upload, chosen
from web.state.current import held_uploads

_SAME_CARDS = "same"


def prefilled(game: Game[Any], like: Header | None) -> dict[str, str]:
    """The fields as the form first offers them. A rematch offers what the earlier table left."""
    options = (option for option in game.options if not (option.from_file or option.per_player))
    if like is None:
        return {f"option {option.key}": option.default or "" for option in options}
    return {
        **{f"option {option.key}": like.options[option.key] for option in options},
        **{f"player {seat}": player for seat, player in enumerate(like.players)},
        "version": like.version,
        "cards": _SAME_CARDS if like.cards else "none",
    }


class HeaderForm:
    """A field is to a form what a line is to a sheet, so each key's `line` is the number of its field."""

    def __init__(self, game: Game[Any], offered: dict[str, str]) -> None:
        self._game, self._offered = game, offered
        self._fields: list[str] = [""]
        self._keys: list[Key] = [Key("game", game.name)]
        self._uploads: dict[str, Upload] = {}
        self._problems: list[tuple[str, str]] = []

    def header(self, earlier: Match | None) -> Header:
        seats = {seat: tidy(_typed(f"player {seat}")) for seat in range(self._game.player_counts[-1])}
        players = {seat: player for seat, player in seats.items() if player}
        self._add("players", "players", ", ".join(map(quote, players.values())))
        for key in ("title", "version"):
            self._add(key, key, _typed(key))
        self._add("date", "date", _typed("date") or date.today().isoformat())
        self._add_cards()
        for option in self._game.options:
            if option.per_player:
                for seat, player in players.items():
                    self._add_option(option, f"option {option.key} {seat}", f"{option.key} {player}", earlier)
            else:
                self._add_option(option, f"option {option.key}", option.key, earlier)
        if self._problems:
            raise Unreadable("A file was refused.")
        files = HeaderFiles.uploaded({upload.name: upload.content for upload in self._uploads.values()})
        return rematch(earlier, self._keys, files) if earlier else make_header(self._keys, files)

    def placed(self, error: Unreadable) -> dict[str, list[str]]:
        """The messages by field. Those of no one field are under the empty name."""
        found = self._problems or [(self._fields[line or 0], message) for line, message in error.problems]
        placed: dict[str, list[str]] = {}
        for field, message in found:
            placed.setdefault(field, []).append(message)
        return placed

    def held(self) -> dict[str, Upload]:
        return {field: held_uploads().hold(upload) for field, upload in self._uploads.items()}

    def _add_cards(self) -> None:
        if file := self._file("card list"):
            self._add("card list", "cards", file)
            self._add("card list", "sheet", unquote(_settling("sheet", _typed("sheet"))))
            for key in ("column", "where"):
                for line in filter(str.strip, _typed(key).splitlines()):
                    self._add("card list", key, _settling(key, line))
        elif _typed("cards") != _SAME_CARDS:
            self._add("card list", "cards", _typed("cards"))

    def _add_option(self, option: Option, field: str, key: str, earlier: Match | None) -> None:
        value = self._file(field) if option.from_file else _typed(field)
        # What a rematch leaves as it was follows its player, even to another seat.
        if not earlier or value != self._offered.get(field, ""):
            self._add(field, key, value)

    def _file(self, field: str) -> str:
        """The name of the field's file, told apart from any other's and from the words for no file."""
        try:
            upload = next(iter(chosen(field) or held_uploads().claimed(field)), None)
        except Unreadable as error:
            self._problems.append((field, str(error)))
            return ""
        if upload is None:
            return ""
        taken = {"", "sample", "none", *(fold(each.name) for each in self._uploads.values())}
        while fold(upload.name) in taken:
            upload = upload._replace(path=f"another {upload.name}".strip())
        self._uploads[field] = upload
        return upload.name

    def _add(self, field: str, key: str, value: str) -> None:
        self._keys.append(Key(key, value, len(self._fields)))
        self._fields.append(field)


def _typed(field: str) -> str:
    return request.form.get(field, "").strip()


def _settling(key: str, typed: str) -> str:
    """A refusal advises a whole header line, which people paste as it is."""
    return typed.strip().removeprefix(f"{key}:").strip()
