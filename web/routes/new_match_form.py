"""From the fields of the new-match form to a header, and from a refusal back to the fields at fault."""

import ntpath
from collections import ChainMap, defaultdict
from collections.abc import Mapping
from datetime import date
from typing import Any, NamedTuple

from recorder.files.header_files import HeaderFiles
from replayer.engine.game import Game
from replayer.engine.options import Option
from replayer.engine.state import NOBODY
from replayer.entry.new_header import Key, make_header
from replayer.entry.rematch import rematch
from replayer.formats.cardlist.card_rows import PICTURE_FILE
from replayer.record.record import Record
from replayer.text.errors import Problem, Unreadable
from replayer.text.spelling import fold, tidy
from replayer.text.tokens import find_player, quote, unquote
from schemas.header import Header
from web.http.bundle import Bundle
from web.http.uploads import Upload, chosen
from web.state.current import held_uploads, stores

SAME_CARDS, TYPED_CARDS = "same", "typed"
_RULES_FILE, _CARDS_FILE = "your rules", "your card list"
_TEAM_NAMES = ("Us", "Them")


class Plan(NamedTuple):
    """What is settled before the form is filled in. `rules` and `cards` are texts from the rules editor."""

    game: Game[Any]
    earlier: Record | None = None
    rules: str = ""
    cards: str = ""

    @property
    def game_key(self) -> Key:
        return Key("rules", _RULES_FILE) if self.rules else Key("game", self.game.name)

    @property
    def typed_files(self) -> dict[str, bytes]:
        """The editor's list names the earlier match's pictures by their digests."""
        pictures = (
            {f"{digest}.jpg": it for digest, it in self.earlier_pictures().items()} if self.cards else {}
        )
        return {_RULES_FILE: self.rules.encode(), _CARDS_FILE: self.cards.encode(), **pictures}

    def earlier_pictures(self) -> dict[str, bytes]:
        """The earlier match may lie in another store: that of the examples, or of the scratch tables."""
        cards = self.earlier.match.state.setup.cards if self.earlier else ()
        return {card.picture: it for card in cards if card.picture and (it := stores().photo(card.picture))}

    def like(self) -> Header | None:
        """The earlier table as it was left, under the new rules if it fits them."""
        if not self.earlier:
            return None
        try:
            return rematch(self.earlier.match, [self.game_key], HeaderFiles.uploaded(self.typed_files))
        except Unreadable:
            return self.earlier.match.header._replace(options={})


def prefilled(plan: Plan) -> dict[str, str]:
    """The fields as the form first offers them."""
    game, like = plan.game, plan.like()
    options = [option for option in game.options if not (option.from_file or option.per_player)]
    fields = {f"option {it.key}": "" if it.default_given else it.default or "" for it in options}
    if len(partners := game.partners(game.player_counts[-1])) == len(_TEAM_NAMES):
        fields |= {
            f"team {seat}": name for name, seats in zip(_TEAM_NAMES, partners, strict=True) for seat in seats
        }
    if like:
        fields |= {f"option {it.key}": like.options[it.key] for it in options if it.key in like.options}
        fields |= {f"player {seat}": player for seat, player in enumerate(like.players)}
        teams = {player: team.name for team in like.teams for player in team.players}
        fields |= {f"team {seat}": teams[name] for seat, name in enumerate(like.players) if name in teams}
        fields["version"] = like.version
    kept = SAME_CARDS if like and like.cards else "none"
    return fields | {"cards": TYPED_CARDS if plan.cards else kept}


class HeaderForm:
    """A field is to a form what a line is to a sheet, so each key's `line` is the number of its field."""

    def __init__(self, plan: Plan, typed: Mapping[str, str]) -> None:
        self._plan, self._offered = plan, prefilled(plan)
        self._typed = defaultdict(str, {field: value.strip() for field, value in typed.items()})
        self._fields: list[str] = [""]
        self._keys: list[Key] = [plan.game_key]
        self._uploads: dict[str, list[Upload]] = {}
        self._files: list[Mapping[str, bytes]] = [plan.typed_files]
        self._problems: list[Problem] = []

    def header(self) -> tuple[Header, Mapping[str, bytes]]:
        """With the pictures that its card lists brought."""
        game, earlier = self._plan.game, self._plan.earlier
        seats = {seat: tidy(self._typed[f"player {seat}"]) for seat in range(game.player_counts[-1])}
        players = {seat: player for seat, player in seats.items() if player}
        self._add("players", "players", ", ".join(map(quote, players.values())))
        self._add_teams(players)
        for key in ("title", "version"):
            self._add(key, key, self._typed[key])
        self._add("date", "date", self._typed["date"] or date.today().isoformat())
        self._add_cards()
        known = earlier.match.players if earlier else ()
        newcomers = not all(find_player(player, known) for player in players.values())
        for option in game.options:
            if option.per_player:
                for seat, player in players.items():
                    self._add_option(option, f"option {option.key} {seat}", f"{option.key} {player}")
            else:
                self._add_option(option, f"option {option.key}", option.key, newcomers)
        if self._problems:
            raise Unreadable.of(self._problems)
        files = HeaderFiles.uploaded(ChainMap(*self._files))  # type: ignore[arg-type]
        header = rematch(earlier.match, self._keys, files) if earlier else make_header(self._keys, files)
        return header, files.pictures

    def placed(self, error: Unreadable) -> dict[str, list[str]]:
        """The causes by field. Those of no one field are under the empty name."""
        placed = defaultdict(list)
        for problem in error.problems:
            placed[self._fields[problem.line or 0]].append(problem.cause)
        return dict(placed)

    def held(self) -> dict[str, list[Upload]]:
        return {field: list(map(held_uploads().hold, uploads)) for field, uploads in self._uploads.items()}

    def _add_teams(self, players: Mapping[int, str]) -> None:
        teams: dict[str, tuple[str, list[str]]] = {}
        for seat, player in players.items():
            if name := tidy(self._typed[f"team {seat}"]):
                teams.setdefault(fold(name), (name, []))[1].append(quote(player))
        for name, members in teams.values():
            self._add("teams", f"team {name}", ", ".join(members))
        if not teams:
            self._add("teams", "team", NOBODY)

    def _add_cards(self) -> None:
        choice = self._typed["cards"]
        if file := self._file("card list") or (choice == TYPED_CARDS and _CARDS_FILE):
            self._add("card list", "cards", file)
            self._add("card list", "sheet", unquote(_settling("sheet", self._typed["sheet"])))
            for key in ("column", "where"):
                for line in filter(str.strip, self._typed[key].splitlines()):
                    self._add("card list", key, _settling(key, line))
        elif choice != SAME_CARDS:
            self._add("card list", "cards", choice)

    def _add_option(self, option: Option, field: str, key: str, newcomers: bool = False) -> None:
        value = self._file(field) if option.from_file else self._typed[field]
        # What a rematch leaves alone follows its player to any seat. A newcomer gets what is shown.
        is_carried = option.from_file or option.per_player or (option.by_seat and not newcomers)
        if not (self._plan.earlier and is_carried and value == self._offered.get(field, "")):
            self._add(field, key, value)

    def _file(self, field: str) -> str:
        """What a header calls the field's file, or the folder of its files. Each field has a folder."""
        try:
            uploads = chosen(field) or held_uploads().claimed(field)
            bundle = Bundle.of(uploads).inside(field.removeprefix("option "))
        except Unreadable as error:
            self._problems += error.at(self._number(field))
            return ""
        if not bundle:
            return ""
        self._uploads[field] = uploads
        self._files.append(bundle)
        topmost = min(bundle, key=lambda path: path.count("/"))
        return ntpath.dirname(topmost) if len(bundle) > 1 or PICTURE_FILE.fullmatch(topmost) else topmost

    def _add(self, field: str, key: str, value: str) -> None:
        self._keys.append(Key(key, value, self._number(field)))

    def _number(self, field: str) -> int:
        self._fields.append(field)
        return len(self._fields) - 1


def _settling(key: str, typed: str) -> str:
    """A refusal advises a whole header line, which people paste as it is."""
    return typed.strip().removeprefix(f"{key}:").strip()
