"""What `recorder new` asks when a match can't start with what it was given."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from prompt_toolkit import prompt
from prompt_toolkit.completion import Completer, PathCompleter, WordCompleter, merge_completers
from prompt_toolkit.key_binding import KeyBindings

from recorder.files.games import game_names
from recorder.prompt.menu import take_next
from recorder.prompt.screen import on_the_terminal
from recorder.terminal.output import say
from recorder.terminal.styling import plain
from recorder.terminal.wrapping import wrapped
from replayer.engine.catalog import Catalog
from replayer.engine.game import Game
from replayer.engine.options import options_by_key, read_option
from replayer.entry.new_header import (
    CardSource,
    Files,
    Key,
    choose_game,
    make_header,
    read_cards_key,
    read_pair,
)
from replayer.record.header import read_players
from replayer.record.teams import team_in
from replayer.text.errors import Unreadable
from replayer.text.spelling import as_key, without_full_stop


def ask(
    question: str, check: Callable[[str], object], default: str = "", menu: Completer | None = None
) -> str:
    """Enter alone takes the default. A refused answer comes back for editing."""
    label, typed = plain(f"{question} [{default}]: " if default else f"{question}: "), ""
    keys = KeyBindings()
    keys.add("tab")(take_next)
    while True:
        with on_the_terminal():
            typed = prompt(
                [("bold", label)], default=typed, completer=menu, key_bindings=keys, reserve_space_for_menu=5
            ).strip()
        try:
            check(typed or default)
        except Unreadable as error:
            say(*(line for problem in error.problems for line in wrapped(problem.message)), err=True)
        else:
            return typed or default


def ask_for_keys(given: Sequence[Key], source: CardSource, files: Files) -> list[Key]:
    """The given keys, and the answers. `source` holds the flags that settle how a card list is read."""
    keys = list(given)

    def settled(key: str, asked: Callable[[], str]) -> str:
        if not any(as_key(each.key) == as_key(key) for each in keys):
            keys.append(Key(key, asked()))
        return next(each.value for each in keys if as_key(each.key) == as_key(key))

    if not any(as_key(key.key) in ("game", "rules") for key in keys):
        keys.append(_ask_game(files))
    game = _game_by(keys, files)
    read = partial(read_players, game=game)
    players = read(
        without_full_stop(settled("players", partial(ask, "Players, in turn order (as in Ana, Ben)", read)))
    )
    for key, option in options_by_key(game, players).items():
        if option.default is None:
            check = partial(read_option, key, option, cards=Catalog({}))
            settled(key, partial(ask, f"{key.capitalize()} ({option.about})", check))
    if game.columns:
        settled("cards", partial(_ask_cards, game, source, files))
    make_header(keys, files)  # A flag at fault must not pass for a fault of the next answer.
    return keys + _ask_options(game, players, keys, files)


def _game_by(keys: Sequence[Key], files: Files) -> Game[Any]:
    given = {as_key(key.key): key.value for key in keys}
    return choose_game(given.get("game", ""), given.get("rules", ""), files).game


def _ask_game(files: Files) -> Key:
    def key(answer: str) -> Key:
        return Key("rules" if Path(answer).suffix else "game", answer)

    say(*wrapped("Games: ", ", ".join(game_names()), hang=2))
    menu = merge_completers([_words(game_names()), PathCompleter()])
    return key(ask("Game, or a rules file", lambda answer: _game_by([key(answer)], files), menu=menu))


def _ask_cards(game: Game[Any], source: CardSource, files: Files) -> str:
    def check(file: str) -> None:
        read_cards_key(source._replace(file=file), game, files)

    words = ("sample", "none") if files.sample(game) else ("none",)
    menu = merge_completers([_words(words), PathCompleter()])
    return ask(f"Cards ({', '.join(('a file', *words[:-1]))} or none)", check, "none", menu)


def _ask_options(game: Game[Any], players: Sequence[str], keys: Sequence[Key], files: Files) -> list[Key]:
    taken = {as_key(key.key) for key in keys}
    defaults = {k: o.default for k, o in options_by_key(game, players).items() if as_key(k) not in taken}
    say(*wrapped("Options: ", " · ".join(f"{key}={value}" for key, value in defaults.items()), hang=2))
    if len(players) > 2 and not any(team_in(key.key) for key in keys):
        say(*wrapped(f"For teams: `team Us={players[0]}, {players[2]}`, one at a time."))
    changes: dict[str, Key] = {}

    def check(pair: str) -> None:
        if pair:
            key = Key(*read_pair(pair, "set"))
            make_header([*keys, *{**changes, as_key(key.key): key}.values()], files)
            changes[as_key(key.key)] = key

    menu = _words(f"{key}=" for key in (*defaults, "version", "title", "date"))
    while ask("Change one (KEY=VALUE), or Enter to start", check, menu=menu):
        pass
    return list(changes.values())


def _words(words: Iterable[str]) -> Completer:
    return WordCompleter(list(words), ignore_case=True, sentence=True)
