"""Targets in a game whose cards go by their names alone, with no numbers or counters on single copies."""

from collections.abc import Sequence
from dataclasses import replace

from replayer.engine.state import Setup
from replayer.engine.step import Step
from replayer.kit import targets
from replayer.kit.targets import NOBODY, Named, write_named
from replayer.kit.terms import UNSEEN
from replayer.kit.zones import Contents
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, listed
from replayer.text.tokens import items
from schemas.fields import Many


def _only_players(named: tuple[Named, ...], setup: Setup) -> None:
    if card := next((each for each in named if not each.is_player), None):
        raise Unreadable(f"{cited(write_named(card))} is no player. Name {listed(setup.players, 'or')}.")


def _read_aimed_at(text: str, setup: Setup) -> tuple[Named, ...]:
    if len(items(text)) > 1 and not setup.cards.whole(text):
        raise Unreadable(
            f"Is {cited(items(text)[1])} a second target, or a second card? "
            "Join targets with `and`, and give another card a move of its own."
        )
    return (NOBODY,) if text == "?" else targets.AIMED_AT.read(text, setup)


PLAYERS = replace(targets.TARGETS, choices=lambda setup: (*setup.players, "me"), likely=True)
PLAYERS = PLAYERS.checked(_only_players).called("NAME")
"""`Ben`, `me`, `Ana and Ben` or `all players`."""
AIMED_AT = replace(targets.AIMED_AT, read=_read_aimed_at, field=Many(targets.MOVED.field))
"""The targets of the last card of a list, or `?`."""


def seats_named(players: Sequence[Named], step: Step) -> Sequence[int]:
    """With none named, the mover's."""
    if any(named.every for named in players):
        return step.setup.seated
    return [step.seat_of(named.player) if named.player else step.seat for named in players] or (step.seat,)


def names_of(named: Named, source: Contents[str], this: str | None, step: Step) -> list[str]:
    """A name or UNSEEN for each card that is meant. `this` is the card whose text is being followed."""
    if named.this and not this:
        raise Unreadable(
            "No card with a text has been played this turn, so give the name in place of `this`."
        )
    if named.every == targets.CARDS:
        return [*source.cards(), *[UNSEEN] * (source.unseen or 0)]
    if named.every and source.unseen != 0:
        raise Unreadable(f"Some cards there are unseen, so name the {named.every} cards one by one.")
    if named.every:
        return [name for name in source.cards() if step.card(name).type == named.every]
    return [this if named.this and this else named.card]
