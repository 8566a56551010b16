"""Finding and reading one of a game's options by the key that someone typed."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from replayer.engine.catalog import Catalog
from replayer.engine.options import Option
from replayer.text.errors import Unreadable
from replayer.text.spelling import as_key, cited, did_you_mean, listed

if TYPE_CHECKING:
    from replayer.engine.game import Game


def options_by_key(game: "Game[Any]", players: Sequence[str]) -> dict[str, Option]:
    return {
        key: option
        for option in game.options
        for key in ([f"{option.key} {player}" for player in players] if option.per_player else [option.key])
    }


def find_option(game: "Game[Any]", players: Sequence[str], typed: str) -> tuple[str, Option]:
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
