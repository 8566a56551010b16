"""The logged moves under other options, cards or rules. The record itself stays as it is."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple, NoReturn

from replayer.engine.columns import all_columns
from replayer.engine.findings import Finding
from replayer.engine.game import Game
from replayer.engine.moves import Move
from replayer.engine.options import find_option, options_by_key
from replayer.engine.reducer import Slot
from replayer.engine.state import Setup
from replayer.entry.corrections import read_one_move
from replayer.games import game_by_rules, game_of
from replayer.record.comparison import compare
from replayer.record.corrections import CarriesMove, Entry, HeaderFix
from replayer.record.header import decode_header, encode_header, mended, setup_of
from replayer.record.match import Match, play
from replayer.text.errors import Unreadable
from replayer.text.spelling import fold
from replayer.text.tokens import as_json
from schemas.header import Card, Header
from schemas.moves import Setting


class WhatIf(NamedTuple):
    played: Match
    supposed: Match
    suppositions: tuple[str, ...]

    @property
    def first_misfit(self) -> Finding | None:
        """Where the log stops making sense: the first move that could not have been played like this."""
        return next(iter(compare(self.played, self.supposed).misfits), None)

    def sentences(self) -> list[str]:
        misfit = self.first_misfit
        sense = (
            f"The log stops making sense at event {misfit.event}: {misfit.message}"
            if misfit
            else "Every logged move still fits."
        )
        changes = compare(self.played, self.supposed).sentences()
        return [*changes, sense, "The players might have played differently under these rules."]

    def as_json(self) -> dict[str, Any]:
        played, misfit = self.played, self.first_misfit
        return {
            "supposed": list(self.suppositions),
            "as_played": {
                "status": played.state.standing.status,
                "winner": played.winner,
                "winners": list(played.winners),
                "scores": {player: as_json(points) for player, points in played.scores.items()},
            },
            "changes": compare(played, self.supposed).sentences(),
            "stops_making_sense_at": misfit.event if misfit else None,
        }


def suppose(
    match: Match, settings: Sequence[Setting], cards: tuple[Card, ...] | None = None, rules: str = ""
) -> WhatIf:
    """A setting holds from the start; a `set` that the table made still counts from its place on.

    `rules` is the text of a rules file.
    """
    header = _under_rules(match, rules) if rules else match.header
    keyed = [Setting(find_option(game_of(header), header.players, key)[0], value) for key, value in settings]
    suppositions = [f"{key}={value}" for key, value in keyed]
    if rules:
        suppositions.append("the same rules" if rules == match.header.rules else "other rules")
    if cards is not None:
        spelled = {fold(card.name): card.name for card in header.cards}
        as_logged = tuple(card._replace(name=spelled.get(fold(card.name), card.name)) for card in cards)
        suppositions += _card_differences(header.cards, as_logged) or ["the same cards"]
        header = header._replace(cards=as_logged, sample=header.sample and as_logged == header.cards)
    header = mended(decode_header(encode_header(header)), keyed)
    return WhatIf(match, play(header, _entries_for(header, match)), tuple(suppositions))


def _under_rules(match: Match, rules: str) -> Header:
    """An option that the table left alone has the new rules' default."""
    header, game = match.header, game_by_rules(rules)
    was, now = (options_by_key(each, header.players) for each in (match.game, game))
    chosen = {key: value for key, value in header.options.items() if key in now and value != was[key].default}
    return header._replace(game=game.name, rules=rules, options=chosen)


def _entries_for(header: Header, match: Match) -> list[Entry]:
    """Each move in its present words, since the header has its mends already."""
    setup = setup_of(header)._replace(players=match.players)
    entries: list[Entry] = []
    for n, entry in enumerate(match.entries, 2):
        if isinstance(entry, Move):
            entry = _moved_to(setup, match.respelling.applied(Slot(n, entry, n)).move, match.game)
        elif isinstance(entry, CarriesMove) and entry.move:
            move = match.respelling.applied(Slot(n, entry.move, n)).move
            entry = entry._replace(move=_moved_to(setup, move, match.game))
        entries.append(None if isinstance(entry, HeaderFix) else entry)
    return entries


def _moved_to(setup: Setup, move: Move, played: Game[Any]) -> Move:
    """The move as other rules read its words. One that they can't read changes nothing, with a warning."""
    if move.verb in setup.game.all_verbs or setup.game is played:
        return move
    try:
        return read_one_move(move.text, setup)
    except Unreadable as error:
        cause = str(error)

    def refuse(*_: Any) -> NoReturn:
        raise Unreadable(cause)

    return move._replace(verb=replace(move.verb, rule=refuse, own_turn=False))


def _card_differences(before: Sequence[Card], after: Sequence[Card]) -> list[str]:
    """One phrase for each card that was added, dropped or changed: `Grant cost 4 → 3`."""
    was, now = ({card.name: all_columns(card) for card in cards} for cards in (before, after))
    phrases = [f"no {name}" for name in was if name not in now]
    for name, columns in now.items():
        if name not in was:
            phrases.append(f"{name} is new")
        elif changed := [key for key in {**was[name], **columns} if was[name].get(key) != columns.get(key)]:
            steps = (f"{key} {was[name].get(key, 'blank')} → {columns.get(key, 'blank')}" for key in changed)
            phrases.append(f"{name} {', '.join(steps)}")
    return phrases
