"""The logged moves under other options or other cards. The record itself stays as it is."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from replayer.engine.columns import all_columns
from replayer.engine.findings import Finding
from replayer.engine.settings import find_option
from replayer.record.comparison import compare
from replayer.record.corrections import HeaderFix
from replayer.record.header import decode_header, encode_header, mended
from replayer.record.match import Match, play
from replayer.text.spelling import fold
from replayer.text.tokens import as_json
from schemas.header import Card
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
                "scores": {player: as_json(points) for player, points in played.scores.items()},
            },
            "changes": compare(played, self.supposed).sentences(),
            "stops_making_sense_at": misfit.event if misfit else None,
        }


def suppose(match: Match, settings: Sequence[Setting], cards: tuple[Card, ...] | None = None) -> WhatIf:
    """A setting holds from the start; a `set` that the table made still counts from its place on."""
    header = match.header
    keyed = [Setting(find_option(match.game, header.players, key)[0], value) for key, value in settings]
    suppositions = [f"{key}={value}" for key, value in keyed]
    if cards is not None:
        spelled = {fold(card.name): card.name for card in header.cards}
        as_logged = tuple(card._replace(name=spelled.get(fold(card.name), card.name)) for card in cards)
        suppositions += _card_differences(header.cards, as_logged) or ["the same cards"]
        changed = header._replace(cards=as_logged, sample=header.sample and as_logged == header.cards)
        header = decode_header(encode_header(changed))
    # The header has its mends already, and they must not overrule what is supposed.
    entries = [None if isinstance(entry, HeaderFix) else entry for entry in match.entries]
    return WhatIf(match, play(mended(header, keyed), entries), tuple(suppositions))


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
