"""From the keys that someone typed, in a sheet, a command or a form, to a header."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple, Protocol, TypeVar

from replayer.engine.catalog import Catalog
from replayer.engine.game import Game
from replayer.engine.options import Option, find_option, options_by_key, read_option
from replayer.games import EXAMPLE_GAME, GAMES, find_game, game_by_rules
from replayer.record.header import catalog_of, decode_header, encode_header, read_players, setup_of
from replayer.record.teams import check_team, read_team, team_in
from replayer.text.dates import read_date
from replayer.text.errors import Problem, Unreadable
from replayer.text.spelling import as_key, cited, did_you_mean, fold, listed, tidy, without_full_stop
from replayer.text.tokens import read_yes_no, split, unquote
from schemas.header import Card, Header, Team

R = TypeVar("R")

BASE_KEYS = (
    *("game", "rules", "players", "cards", "column", "sheet", "where"),
    *("name", "title", "date", "version", "simulated", "id"),
)
_REPEATABLE = ("column", "where")


class Key(NamedTuple):
    key: str
    value: str
    line: int | None = None
    quoted: bool = False
    """Its value is taken as it is, with any full stop at its end."""


class CardSource(NamedTuple):
    """A card list, and what settles how it is read: (key, heading) and (heading, value) pairs."""

    file: str
    columns: tuple[tuple[str, str], ...] = ()
    sheet: str | None = None
    where: tuple[tuple[str, str], ...] = ()


class Files(Protocol):
    """The caller's way to the files that a header names. Each method may raise Unreadable."""

    def cards(self, source: CardSource, game: Game[Any]) -> tuple[Card, ...]: ...

    def sample(self, game: Game[Any]) -> tuple[Card, ...]:
        """Empty where the game has none."""

    def text(self, name: str) -> str: ...

    def starter_names(self) -> Sequence[str]: ...

    def starter_text(self, name: str) -> str: ...


class ChosenGame(NamedTuple):
    """`rules` is the text of its rules file, if it has one."""

    game: Game[Any]
    rules: str = ""


def choose_game(name: str, rules_file: str, files: Files) -> ChosenGame:
    """By the keys `game` and `rules`, either of which may be empty."""
    name, rules_file = without_full_stop(name), without_full_stop(rules_file)
    if rules_file:
        text = files.text(rules_file)
        try:
            game = game_by_rules(text)
        except Unreadable as error:
            raise error.within(rules_file) from None
        if name and as_key(name) != as_key(game.name):
            raise Unreadable(f"These are the rules of {game.name}, not of {cited(name)}. Leave `game` out.")
        return ChosenGame(game, text)
    if as_key(name) in map(as_key, GAMES):
        return ChosenGame(find_game(name))
    for starter in files.starter_names():
        if as_key(name) == as_key(starter):
            text = files.starter_text(starter)
            return ChosenGame(game_by_rules(text), text)
    return ChosenGame(find_game(name, files.starter_names()))


class Draft(NamedTuple):
    """A header as far as it could be read. With problems there may still be one, to read the moves by."""

    header: Header | None
    name: str
    lines: Mapping[str, int]
    problems: tuple[Problem, ...]


def make_header(keys: Sequence[Key], files: Files) -> Header:
    draft = draft_header(keys, files)
    if draft.problems or not draft.header:
        raise Unreadable.of(draft.problems)
    return draft.header


def draft_header(keys: Sequence[Key], files: Files) -> Draft:
    reader = _KeyReader(keys, files)
    header = reader.read()
    return Draft(header, reader.value("name"), reader.lines, tuple(reader.problems))


class _KeyReader:
    """Reads on after a bad key, so that all of them are reported at once."""

    def __init__(self, keys: Sequence[Key], files: Files) -> None:
        keys = [_unstopped(key) for key in keys]
        self.files = files
        self.problems: list[Problem] = []
        self.lines: dict[str, int] = {}
        self.given: dict[str, Key] = {}
        self.repeated = [key for key in keys if as_key(key.key) in _REPEATABLE]
        self.team_keys = [key for key in keys if team_in(key.key) is not None]
        self.others = [key for key in keys if as_key(key.key) not in BASE_KEYS and key not in self.team_keys]
        for key in keys:
            if as_key(key.key) in BASE_KEYS and key not in self.repeated:
                self.take(as_key(key.key), key)

    def take(self, name: str, key: Key) -> None:
        if fold(self.given.setdefault(name, key).value) != fold(key.value):
            self.problems.append(
                Problem(key.line, f"`{name}` is given twice, with different values. Keep one.")
            )
        elif key.line:
            self.lines.setdefault(name, key.line)

    def value(self, name: str) -> str:
        return self.given[name].value if name in self.given else ""

    def attempt(self, line: int | None, read: Callable[[], R]) -> R | None:
        try:
            return read()
        except Unreadable as error:
            self.problems += error.at(line)
            return None

    def required(self, name: str, example: str, read: Callable[[str], R]) -> R | None:
        if not self.value(name):
            line = self.lines.get(name) or self.lines.get("game") or min(self.lines.values(), default=None)
            self.problems.append(Problem(line, f"`{name}` is missing. Give it, as in `{name}: {example}`."))
            return None
        return self.attempt(self.lines.get(name), lambda: read(self.value(name)))

    def read(self) -> Header | None:
        game, rules = self.game() or (None, "")
        players = self.required("players", "Ana, Ben", lambda text: read_players(text, game))
        date = self.value("date") and self.attempt(
            self.lines.get("date"), lambda: read_date(self.value("date"))
        )
        if not game or not players:
            return None
        cards = self.attempt(self.lines.get("cards"), lambda: self.cards(game))
        for key in self.others:
            if found := self.attempt(key.line, partial(_find_key, game, players, key.key)):
                self.take(found, key)
        if cards is None or (options := self.options(game, players, catalog_of(game, cards))) is None:
            return None
        sample = bool(cards) and cards == self.files.sample(game)
        cards = self.with_own_cards(cards, game, players, options)
        title, version = tidy(self.value("title")), tidy(self.value("version"))
        header = Header(
            game.name, players, self.value("id"), options, cards, sample, title, date or "", version
        )
        mark = self.value("simulated")
        simulated = bool(mark and self.attempt(self.lines.get("simulated"), lambda: read_yes_no(mark)))
        header = header._replace(rules=rules, teams=self.teams(players), simulated=simulated)
        last_team = self.team_keys[-1].line if self.team_keys else None
        if not self.attempt(last_team or self.lines.get("game"), lambda: setup_of(header)):
            return None
        return self.attempt(self.lines.get("cards"), lambda: decode_header(encode_header(header)))

    def game(self) -> ChosenGame | None:
        choose = partial(choose_game, rules_file=self.value("rules"), files=self.files)
        if not self.value("rules"):
            return self.required("game", EXAMPLE_GAME, choose)
        if "rules" in self.lines:
            self.lines.setdefault("game", self.lines["rules"])
        return self.attempt(self.lines.get("rules"), lambda: choose(self.value("game")))

    def teams(self, players: Sequence[str]) -> tuple[Team, ...]:
        teams: list[Team] = []

        def add(key: Key) -> None:
            team = read_team(team_in(key.key) or "", key.value, players)
            if team.players:
                check_team(team, teams, players)
                teams.append(team)

        for key in self.team_keys:
            self.attempt(key.line, partial(add, key))
        return tuple(teams)

    def cards(self, game: Game[Any]) -> tuple[Card, ...]:
        columns, where = (
            tuple(read_pair(key.value, name) for key in self.repeated if as_key(key.key) == name)
            for name in _REPEATABLE
        )
        source = CardSource(self.value("cards"), columns, self.value("sheet") or None, where)
        return read_cards_key(source, game, self.files)

    def with_own_cards(
        self, cards: tuple[Card, ...], game: Game[Any], players: Sequence[str], options: Mapping[str, str]
    ) -> tuple[Card, ...]:
        def brought(key: str, option: Option) -> tuple[Card, ...]:
            if not option.brings or fold(self.value(key)) in ("", option.default):
                return cards
            own = self.files.cards(CardSource(self.value(key)), game)
            return option.brings(cards, own, key.partition(" ")[2], options)

        for key, option in options_by_key(game, players).items():
            cards = self.attempt(self.lines.get(key), partial(brought, key, option)) or cards
        return cards

    def options(self, game: Game[Any], players: Sequence[str], cards: Catalog) -> dict[str, str] | None:
        written: dict[str, str | None] = {}
        for key, option in options_by_key(game, players).items():
            if option.brings:
                continue
            if self.value(key) or option.default is None:
                read = partial(self.option, key, option, cards)
                written[key] = self.required(key, "10" if key == "target" else "...", read) or option.default
            elif option.default_given:
                written[key] = option.default_given({key: text or "" for key, text in written.items()})
            else:
                written[key] = option.default
        return None if None in written.values() else {key: value or "" for key, value in written.items()}

    def option(self, key: str, option: Option, cards: Catalog, text: str) -> str:
        if option.from_file and fold(text) != option.default:
            text = self.files.text(text)
        return option.write(read_option(key, option, text, cards))


def _unstopped(key: Key) -> Key:
    is_text = key.quoted or as_key(key.key) in ("title", "sheet", *_REPEATABLE)
    return key if is_text else key._replace(value=without_full_stop(key.value.strip()))


def read_cards_key(source: CardSource, game: Game[Any], files: Files) -> tuple[Card, ...]:
    """The cards of a file, of `sample` or of `none`."""
    if fold(source.file) in ("", "none", "sample") and (source.columns or source.sheet or source.where):
        raise Unreadable(
            "`column`, `sheet` and `where` apply to a card list of your own. Name its file in `cards`."
        )
    if fold(source.file) in ("", "none"):
        return ()
    if not game.columns:
        raise Unreadable(f"{game.title} has no card list: the players make their own. Leave `cards` out.")
    if fold(source.file) != "sample":
        return files.cards(source, game)
    if sample := files.sample(game):
        return sample
    raise Unreadable(f"{game.name} has no sample list. Name a file of your own, or `none`.")


def _find_key(game: Game[Any], players: Sequence[str], typed: str) -> str:
    try:
        return find_option(game, players, typed)[0]
    except Unreadable:
        known = (*BASE_KEYS, *options_by_key(game, players))
        advice = did_you_mean(typed, (*known, *players)) or f" The keys are {listed(known, most=30)}."
        raise Unreadable(f"{cited(typed)} is no key of {game.name}, and no player.{advice}") from None


def keys_of_flags(
    given: Mapping[str, str | None], column: Sequence[str], where: Sequence[str], settings: Sequence[str]
) -> list[Key]:
    """`given` has the flags that are named like their keys. The others hold pairs such as `target=10`."""
    return [
        *(Key(key, value) for key, value in given.items() if value),
        *(Key("column", pair) for pair in column),
        *(Key("where", pair) for pair in where),
        *(Key(*read_pair(pair, "set")) for pair in settings),
    ]


def read_pair(text: str, what: str) -> tuple[str, str]:
    parts = split(tidy(text), "=", most=1)
    if len(parts) != 2 or not parts[0]:
        example = {"column": 'name="Card Title"', "where": "Set=Core", "set": "target=10"}[what]
        raise Unreadable(f"`{what}` takes two parts with = between them, as in {example}.")
    return unquote(parts[0]), unquote(parts[1])
