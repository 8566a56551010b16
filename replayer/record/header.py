"""A match's header: storing it, mending it, and the setup that it stands for."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from marshmallow import ValidationError
from msgspec import Raw

from replayer.engine.call_syntax import callable_names
from replayer.engine.catalog import Catalog
from replayer.engine.columns import check_card, check_categories
from replayer.engine.game import Game
from replayer.engine.options import find_option, options_by_key, read_option
from replayer.engine.state import NOBODY, Setup
from replayer.games import game_of
from replayer.record.teams import read_team, seated_teams, team_in, with_team
from replayer.text.dates import read_date
from replayer.text.errors import Unreadable
from replayer.text.spelling import as_key, cited, fold, listed, plural, tidy
from replayer.text.tokens import check_name, find_player, items, read_player, split, unquote
from schemas import header as stored
from schemas.event import canonical, parsed
from schemas.fields import explain
from schemas.frozen import Frozen
from schemas.header import Card, Header
from schemas.moves import Setting

RESPELLING = "player "
"""A respelling is stored as the mend `player Jon: John`."""


def read_players(text: str, game: Game[Any] | None) -> tuple[str, ...]:
    names = split(tidy(text), ", ?(?:and |& )?")
    names = [name for name in names if name]
    if len(names) == 1 and (game is None or 1 not in game.player_counts or ";" in text):
        names = [name for name in split(names[0], r";| (?:and|&|vs\.?) ") if name]
    return _check_players(tuple(map(unquote, names)), game)


def _check_players(players: tuple[str, ...], game: Game[Any] | None) -> tuple[str, ...]:
    if game and len(players) not in game.player_counts:
        least, most = game.player_counts[0], game.player_counts[-1]
        wanted = f"exactly {least}" if least == most else f"{least} to {most}"
        raise Unreadable(
            f"{game.name} is for {wanted} players, not {len(players)}. Put commas between the names."
        )
    for seat, name in enumerate(players):
        check_name(name)
        if fold(name) in map(fold, players[:seat]):
            raise Unreadable(f"Two players are called {name}. Tell them apart, as in `{name} A, {name} B`.")
    return players


def encode_header(header: Header) -> str:
    return canonical(stored.HEADER.dump(header))


def decode_header(data: str) -> Header:
    """A first event's header, checked. A designer's matches share one card list, which is decoded once."""
    try:
        unparsed = parsed(data, dict[str, Raw])
        listed_cards = bytes(unparsed.pop("cards", b"[]"))
        header = stored.HEADER.load({key: parsed(value) for key, value in unparsed.items()})
        game = game_of(header)
        header = header._replace(game=game.name, cards=_decode_cards(game, listed_cards))
    except ValidationError as error:
        raise Unreadable(f"The header can't be read. {explain(error)}") from None
    _check_players(header.players, game)
    return header


@lru_cache(maxsize=16)
def _decode_cards(game: Game[Any], data: bytes) -> tuple[Card, ...]:
    try:
        cards: tuple[Card, ...] = stored.CARDS.deserialize(parsed(data))
    except ValidationError as error:
        raise ValidationError({"cards": error.messages}) from None
    for card in cards:
        check_card(card, game.columns)
    check_categories(cards, game.columns)
    if repeats := len(cards) - len({fold(card.name) for card in cards}):
        raise Unreadable(f"The card list repeats {plural(repeats, 'name')}.")
    return cards


def catalog_of(game: Game[Any], cards: tuple[Card, ...]) -> Catalog:
    """Matches that share a card list share its catalog, and with it all that was read from their cells."""
    return _catalog_of(game, _SameList(cards))


class _SameList(Frozen):
    cards: tuple[Card, ...]

    def __hash__(self) -> int:
        return id(self.cards)


@lru_cache(maxsize=16)
def _catalog_of(game: Game[Any], listed: _SameList) -> Catalog:
    return Catalog.of((*game.implied_cards(listed.cards), *listed.cards))


def setup_of(header: Header) -> Setup:
    """An option that the header leaves out has its default: so newer options leave older matches alone."""
    game = game_of(header)
    cards = catalog_of(game, header.cards)
    known = options_by_key(game, header.players)
    if unknown := sorted(header.options.keys() - known.keys()):
        raise Unreadable(
            f"{game.name} has no option {cited(unknown[0])}. If a newer recorder wrote it, upgrade."
        )
    options = {
        key: read_option(key, option, header.options.get(key, option.default or ""), cards)
        for key, option in known.items()
    }
    setup = Setup(game, header.players, options, cards, seated_teams(header.teams, header.players, game))
    if setup.teams and setup.wins == "together":
        raise Unreadable("Where all win or lose together there are no teams. Leave out one or the other.")
    game.check_setup(setup)
    return setup


def with_all_options(header: Header) -> Header:
    """But for those that only bring cards, which the header holds already."""
    setup = setup_of(header)
    known = options_by_key(setup.game, header.players)
    return header._replace(
        options={key: option.write(setup.options[key]) for key, option in known.items() if not option.brings}
    )


def read_mend(key: str, value: str, setup: Setup, joined: Sequence[str] = ()) -> Setting:
    """The change that `fix 1 KEY: VALUE` makes to a header. Those who `joined` can be respelled too."""
    everyone = setup._replace(players=(*setup.players, *joined))
    if (team := team_in(key)) is not None:
        return Setting(f"team {team}", ", ".join(read_team(team, value, setup.players).players) or NOBODY)
    if fold(key).startswith(RESPELLING):
        return _respelling(read_player(tidy(key)[len(RESPELLING) :], everyone.players), tidy(value), everyone)
    match as_key(key):
        case "date":
            return Setting("date", read_date(value))
        case "version" | "title":
            return Setting(as_key(key), value)
        case "players":
            return _read_players_mend(value, everyone, len(setup.players))
        case "game" | "rules" | "simulated" | "id" | "name" | "cards" | "column" | "sheet" | "where":
            raise Unreadable(
                f"`{key}` can't be mended. `fix 1` takes an option, date, version, title, players or a team."
            )
    key, option = find_option(setup.game, setup.players, key)
    return Setting(key, option.write(read_option(key, option, value, setup.cards)))


def _read_players_mend(value: str, setup: Setup, at_first: int) -> Setting:
    """Another order, or one new name in the place of an old one."""
    typed = read_players(value, None)
    changed = [(old, new) for old, new in zip(setup.players, typed, strict=False) if old != new]
    if len(typed) in (at_first, len(setup.players)) and len(changed) == 1:
        return _respelling(*changed[0], setup)
    order = [find_player(name, setup.players[:at_first]) for name in typed]
    if len(order) != at_first or None in order:
        raise Unreadable(
            f"Name {listed(setup.players[:at_first])} in another order, or respell one in their place. "
            "A new player comes in with `NAME joins`."
        )
    return Setting("players", ", ".join(filter(None, order)))


def _respelling(old: str, new: str, setup: Setup) -> Setting:
    check_name(new)
    others = [name for name in callable_names(setup) if name != old]
    if taken := find_player(new, others):
        raise Unreadable(f"{cited(taken)} already stands for someone else. Choose another name.")
    return Setting(f"{RESPELLING}{old}", new)


def mended(header: Header, mends: Iterable[Setting]) -> Header:
    for typed in mends:
        setup = setup_of(header)
        key, value = read_mend(*typed, setup)
        if key.startswith(RESPELLING):
            raise Unreadable("A player is respelled in the match itself, with `fix 1 players: ...`.")
        if key == "players":
            order = tuple(items(value))
            reseated = {
                option.key: option.write(tuple(by_seat[header.players.index(player)] for player in order))
                for option in setup.game.options
                if option.by_seat and (by_seat := setup.options[option.key])
            }
            header = header._replace(players=order, options={**header.options, **reseated})
        elif (team := team_in(key)) is not None:
            header = header._replace(teams=with_team(header.teams, read_team(team, value, header.players)))
        elif key in ("date", "version", "title"):
            label: dict[str, Any] = {key: value}
            header = header._replace(**label)
        else:
            header = header._replace(options={**header.options, key: value})
    return header
