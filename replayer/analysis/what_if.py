"""The logged moves under other options, cards or rules. The record itself stays as it is."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple, NoReturn

from replayer.engine.columns import all_columns
from replayer.engine.findings import Finding
from replayer.engine.moves import Move
from replayer.engine.options import find_option, options_by_key
from replayer.engine.state import Setup
from replayer.entry.corrections import read_one_move
from replayer.entry.rematch import under_columns
from replayer.games import game_by_rules, game_of
from replayer.record.comparison import compare
from replayer.record.corrections import CarriesMove, Entry, HeaderFix
from replayer.record.header import decode_header, encode_header, mended, setup_of
from replayer.record.match import Match, play
from replayer.record.respelling import name_brought_in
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
    header = _under_rules(match, rules) if rules else match.written
    game = game_of(header)
    keyed = [Setting(find_option(game, header.players, key)[0], value) for key, value in settings]
    suppositions = [f"{key}={value}" for key, value in keyed]
    if rules:
        suppositions.append("the same rules" if rules == match.header.rules else "other rules")
    if cards is not None:
        spelled = {fold(card.name): card.name for card in header.cards}
        as_logged = tuple(card._replace(name=spelled.get(fold(card.name), card.name)) for card in cards)
        suppositions += _card_differences(header.cards, as_logged) or ["the same cards"]
        header = header._replace(cards=as_logged, sample=header.sample and as_logged == header.cards)
    header = mended(decode_header(encode_header(header)), keyed)
    # The table's own mends must not overrule what is supposed, nor name an option that is gone.
    gone = options_by_key(match.game, header.players).keys() - options_by_key(game, header.players).keys()
    overruled = gone | {key for key, _ in keyed}
    kept = (None if isinstance(it, HeaderFix) and it.setting.key in overruled else it for it in match.entries)
    if game is not match.game:
        names = {*header.players, *filter(None, map(name_brought_in, match.entries))}
        setup = setup_of(header)._replace(players=tuple(sorted(names)))
        kept = (_entry_under(setup, entry) for entry in kept)
    return WhatIf(match, play(header, list(kept)), tuple(suppositions))


def _under_rules(match: Match, rules: str) -> Header:
    """An option that the table left alone has the new rules' default."""
    header, game = match.written, game_by_rules(rules)
    was, now = (options_by_key(each, header.players) for each in (match.game, game))
    chosen = {key: value for key, value in header.options.items() if key in now and value != was[key].default}
    cards = tuple(under_columns(card, game.columns) for card in header.cards)
    return header._replace(game=game.name, rules=rules, options=chosen, cards=cards)


def _entry_under(setup: Setup, entry: Entry) -> Entry:
    if isinstance(entry, Move):
        return _move_under(setup, entry)
    if isinstance(entry, CarriesMove) and entry.move:
        return entry._replace(move=_move_under(setup, entry.move))
    return entry


def _move_under(setup: Setup, move: Move) -> Move:
    """The move as other rules read its words. One that they can't read changes nothing, with a warning."""
    if move.verb in setup.game.all_verbs:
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
