"""The header of a match that is set up like an earlier one."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

from replayer.engine.columns import Column, find_column, with_columns
from replayer.engine.game import Game
from replayer.engine.options import options_by_key
from replayer.engine.shared_verbs import LEAVE
from replayer.entry.new_header import CardSource, Files, Key, choose_game, make_header
from replayer.record.header import read_players
from replayer.record.match import Match
from replayer.record.teams import team_in
from replayer.text.errors import Unreadable
from replayer.text.spelling import as_key, fold, without_full_stop
from replayer.text.tokens import find_player, write_printed
from schemas import limits
from schemas.header import Card, Header, Printed

# No file's name holds a NUL, so this can stand for what the earlier match froze.
_FROZEN = "\0"


def rematch(earlier: Match, keys: Sequence[Key], files: Files) -> Header:
    """The same game, players and version, with the options and cards as the table left them.

    `keys` change any of that, the rules file too, as in `make_header`. The title, date and id are not kept.
    """
    given = {as_key(key.key): key.value for key in keys}
    if as_key(given.get("game", earlier.game.name)) != as_key(earlier.game.name) and "rules" not in given:
        raise Unreadable(f"The earlier match is of {earlier.game.name}, and a rematch is of the same game.")
    game = choose_game("", given["rules"], files).game if "rules" in given else earlier.game
    seated = tuple(earlier.state.setup.players[seat] for seat in _still_there(earlier))
    players = read_players(without_full_stop(given["players"]), game) if "players" in given else seated
    cards = _cards_left(earlier) if game.columns else ()
    if game is not earlier.game:
        cards = tuple(under_columns(card, game.columns) for card in cards)
    carried = {
        "game": game.name,
        "rules": earlier.header.rules and _FROZEN + earlier.header.rules,
        "players": ", ".join(players),
        "version": earlier.header.version,
        "cards": _FROZEN if cards else "none",
        **({} if any(team_in(key.key) is not None for key in keys) else _teams_left(earlier, players)),
        **_options_left(earlier, game, players),
    }
    kept = [Key(key, value, quoted=True) for key, value in carried.items() if as_key(key) not in given]
    return make_header([*kept, *keys], _WithFrozen(files, cards))


def _still_there(earlier: Match) -> Sequence[int]:
    """Those who conceded play again, and those who left don't."""
    setup = earlier.state.setup
    gone = {frame.slot.move.args.player for frame in earlier.frames if frame.slot.move.verb is LEAVE}
    return [seat for seat, name in enumerate(setup.players) if seat not in setup.left or name not in gone]


def _cards_left(earlier: Match) -> tuple[Card, ...]:
    """What was pencilled onto a card is still on it. Cards that the game implies are implied again."""
    listed = {card.name for card in earlier.header.cards}
    at_first = earlier.opening.setup.cards
    kept = (
        card for card in earlier.state.setup.cards if card.name in listed or card != at_first.get(card.name)
    )
    by_name = {fold(card.name): card for card in (*kept, *earlier.game.cards_left(earlier.state))}
    return tuple(by_name.values())[: limits.CARD_DEFINITIONS]


def under_columns(card: Card, columns: Sequence[Column]) -> Card:
    """As other rules read its cells. One that they can't read holds up only this card."""
    cells = {**({"type": card.type} if card.type else {}), **card.printed, **card.unsettled, **card.extra}
    values: dict[str, Printed] = {}
    extra, unsettled = {}, {}
    for heading, cell in cells.items():
        text = write_printed(cell)
        if not (column := find_column(heading, columns)):
            extra[heading] = text
            continue
        try:
            values[column.key] = column.read(text)
        except Unreadable:
            unsettled[column.key] = text
    return with_columns(card._replace(type="", printed={}, extra={}, unsettled=unsettled), values, extra)


def _teams_left(earlier: Match, players: Sequence[str]) -> dict[str, str]:
    """A new player takes the place, in a team, of the one whose seat they have."""
    setup = earlier.state.setup
    before = setup.players
    successors = {
        old: find_player(old, players) or (new if new and not find_player(new, before) else None)
        for old, new in zip_longest(before, players[: len(before)])
    }
    named = {team.name for team in earlier.header.teams}
    teams = {
        team.name: [*filter(None, (successors[before[seat]] for seat in team.seats))]
        for team in setup.teams
        if team.name in named
    }
    return {f"team {name}": ", ".join(members) for name, members in teams.items() if members}


def _options_left(earlier: Match, game: Game[Any], players: Sequence[str]) -> dict[str, str]:
    """What belongs to a player, such as a deck, follows that player and goes to nobody else.

    An option that stood at its default is left out, so that changed rules can give it another.
    """
    setup = earlier.state.setup
    wanted = set(map(as_key, options_by_key(game, players)))
    names = [find_player(player, setup.players) for player in players]
    seats = [setup.players.index(name) for name in names if name]
    written = {}
    for key, option in options_by_key(setup.game, setup.players).items():
        value = setup.options[key]
        if as_key(key) not in wanted or (option.by_seat and len(seats) < len(players)):
            continue
        text = option.write(tuple(value[seat] for seat in seats) if option.by_seat and value else value)
        if not option.brings and (game is setup.game or text != option.default):
            written[key] = _FROZEN + text if option.from_file and fold(text) != option.default else text
    return written


class _WithFrozen(NamedTuple):
    files: Files
    frozen_cards: tuple[Card, ...]

    def cards(self, source: CardSource, game: Game[Any]) -> tuple[Card, ...]:
        return self.frozen_cards if source.file == _FROZEN else self.files.cards(source, game)

    def sample(self, game: Game[Any]) -> tuple[Card, ...]:
        return self.files.sample(game)

    def text(self, name: str) -> str:
        return name.removeprefix(_FROZEN) if name.startswith(_FROZEN) else self.files.text(name)

    def starter_names(self) -> Sequence[str]:
        return self.files.starter_names()

    def starter_text(self, name: str) -> str:
        return self.files.starter_text(name)
