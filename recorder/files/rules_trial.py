"""The random games that a rules file is tried with, and a sample sheet for each doubt that they raise."""

import random
import time
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple

from replayer.record.header import setup_of
from replayer.rules_files import trial
from replayer.rules_files.load import game_from
from replayer.rules_files.playout import Playout
from replayer.rules_files.trial import GAMES, Tried
from replayer.text.errors import Unreadable
from schemas.header import Card, Header

_NAMES = ("Ana", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal", "Ida", "Jo", "Kit", "Lou")
_FIRST_GAMES = 4
"""These are played one after another, so that the others need not search for what they have shown."""

Spread = Callable[[Callable[[int], Any], Sequence[int]], Iterable[Any]]


class Doubt(NamedTuple):
    """`kind` is `dead-end`, `endless`, `fault`, `impossible-move` or `idle-rule`. `line` is the file's."""

    kind: str
    message: str
    line: int | None
    sheet: str


class Trial(NamedTuple):
    games: tuple[Tried, ...] = ()
    doubts: tuple[Doubt, ...] = ()
    why_not: str = ""
    """Why no game was played."""

    @property
    def sentence(self) -> str:
        finished = [game.moves for game in self.games if game.ending == "finished"]
        length = f", after {round(sum(finished) / len(finished)):,} moves on average" if finished else ""
        fewer = " The others were left out to save time." * (len(self.games) < GAMES)
        return self.why_not or f"Of {len(self.games)} random games, {len(finished)} finished{length}.{fewer}"


def try_rules(
    text: str,
    cards: tuple[Card, ...] = (),
    *,
    keys: Sequence[str] = (),
    seconds: float = 30,
    spread: Spread = map,
) -> Trial:
    """`keys` name the files on a sample sheet. No game starts after `seconds`."""
    game = game_from(text)
    if all(move.is_effect for move in game.book.moves):
        return Trial(why_not="The file defines no moves, so there are no random games to try.")
    if not (cards or game.book.cards) and any(zone.holds for zone in game.book.zones.values()):
        return Trial(why_not="Random games need the cards. Give the card list too.")
    deadline, games = time.time() + seconds, list[Tried]()
    try:
        for number in range(_FIRST_GAMES):
            games += _tried(text, cards, games, deadline if number else None, number)
        if any(tried.ending != "endless" for tried in games):
            play = partial(_tried, text, cards, tuple(games), deadline)
            games += [tried for each in spread(play, range(_FIRST_GAMES, GAMES)) for tried in each]
    except Unreadable as error:
        return Trial(why_not=str(error))
    sheets: dict[int, str] = {}
    doubts = trial.doubts(game, games)
    for number in {doubt.game for doubt in doubts}:
        sheets[number] = _sheet(_played(text, cards, games, number)[0], keys)
    return Trial(tuple(games), tuple(Doubt(it.kind, it.message, it.line, sheets[it.game]) for it in doubts))


def _tried(
    text: str, cards: tuple[Card, ...], seen: Sequence[Tried], deadline: float | None, number: int
) -> list[Tried]:
    return [] if deadline and time.time() > deadline else [_played(text, cards, seen, number)[1]]


def _played(text: str, cards: tuple[Card, ...], seen: Sequence[Tried], number: int) -> tuple[Playout, Tried]:
    game = game_from(text)
    players = _NAMES[: game.player_counts[number % len(game.player_counts)]]
    if len(players) % (game.book.teams or 1):
        players = _NAMES[: next(count for count in game.player_counts if count % game.book.teams == 0)]
    setup = setup_of(Header(game.name, players, cards=cards, rules=text))
    return trial.play_at_random(setup, cards, random.Random(number), number, seen)


def _sheet(playout: Playout, keys: Sequence[str]) -> str:
    players = ", ".join(playout.state.setup.players)
    return "\n".join((*keys, f"players: {players}", "simulated: yes", "", *playout.lines, ""))
