"""The options of a game: how each is read from a header or a `set`, and written back."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from replayer.engine.catalog import Catalog
from replayer.text.errors import Unreadable
from replayer.text.spelling import as_key, cited, did_you_mean, fold, listed
from replayer.text.tokens import items, read_count, read_points, read_whole, read_yes_no, write_points
from schemas.fields import Points
from schemas.header import Card


class Option(NamedTuple):
    """`default` is in written form, and None makes the option required. `read(write(x))` is x."""

    key: str
    default: str | None
    about: str
    read: Callable[[str, Catalog], Any]
    write: Callable[[Any], str] = str
    choices: tuple[str, ...] = ()
    per_player: bool = False
    """There is one for each player, under the key `deck Ana`."""
    from_file: bool = False
    """A header names a file (or the default), and `read` gets its contents."""
    by_seat: bool = False
    """The value is None, or a tuple in the order of `players` that follows a change of that order."""
    fixed: bool = False
    """It shapes the start of the match, so `fix 1` can change it and `set` can't."""
    brings: Callable[[Sequence[Card], Sequence[Card], str, Mapping[str, str]], tuple[Card, ...]] | None = None
    """Its file is a player's own cards: (the match's, those, the player, the options) -> the match's."""
    default_given: Callable[[Mapping[str, str]], str] | None = None
    """Where the default in a new header depends on the options before it, in their written form."""


class HasOptions(Protocol):
    """A game."""

    name: str
    options: tuple[Option, ...]


def options_by_key(game: HasOptions, players: Sequence[str]) -> dict[str, Option]:
    return {
        key: option
        for option in game.options
        for key in ([f"{option.key} {player}" for player in players] if option.per_player else [option.key])
    }


def find_option(game: HasOptions, players: Sequence[str], typed: str) -> tuple[str, Option]:
    options = options_by_key(game, players)
    if typed in options:
        return typed, options[typed]
    for key, option in options.items():
        if as_key(key) == as_key(typed):
            return key, option
    advice = did_you_mean(typed, options) or f" Its options are {listed(options)}."
    raise Unreadable(f"{game.name} has no option {cited(typed)}.{advice}")


def read_option(key: str, option: Option, text: str, cards: Catalog) -> Any:
    if not text.strip():
        raise Unreadable(f"`{key}` has no value: {option.about}.")
    try:
        return option.read(text, cards)
    except Unreadable as error:
        raise Unreadable(f"`{key}`: {error}") from None


def switch(key: str, default: str, about: str) -> Option:
    def write(on: bool) -> str:
        return "on" if on else "off"

    return Option(key, default, about, lambda text, _: read_yes_no(text), write, ("on", "off"))


def choice(key: str, about: str, *choices: str) -> Option:
    """The first choice is the default."""

    def read(text: str, _: Catalog) -> str:
        for each in choices:
            if as_key(each) == as_key(text):
                return each
        raise Unreadable(f"{cited(text)} is not one of {listed(choices, 'or')}.")

    return Option(key, choices[0], about, read, choices=choices)


def number(
    key: str, default: str | None, about: str, *, least: int | None = 1, halves: bool = False
) -> Option:
    """With the default `unknown` or `none`, that word is read as None."""
    absent = default if default in ("unknown", "none") else None

    def read(text: str, _: Catalog) -> Points | None:
        if absent and fold(text) in ("unknown", "none"):
            return None
        if not halves:
            return read_whole(text) if least is None else read_whole(text, least)
        if (points := read_points(text)) <= 0 and least:
            raise Unreadable(f"{cited(text)} is too small: it must be above 0.")
        return points

    return Option(
        key, default, about, read, lambda value: str(absent) if value is None else write_points(value)
    )


def deck_sizes(about: str, seats: int = 2) -> Option:
    def read(text: str, _: Catalog) -> tuple[int, ...] | None:
        if fold(text) == "unknown":
            return None
        sizes = tuple(read_count(size) for size in items(text))
        if len(sizes) not in (1, seats):
            raise Unreadable("Give one size for each player, as in `50, 52`.")
        return sizes if len(sizes) == seats else sizes * seats

    def write(sizes: Sequence[int] | None) -> str:
        return ", ".join(map(str, sizes)) if sizes else "unknown"

    return Option("decks", "unknown", about, read, write, by_seat=True)
