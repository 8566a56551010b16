"""How a line names a card in play or a player: `Ben's Imp#2`, `Spark on Ana`."""

import re
from collections.abc import Callable
from typing import TypeVar

from replayer.engine.state import Setup
from replayer.games.aether.arguments import Named
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, did_you_mean, fold, listed
from replayer.text.tokens import find_player, masked, read_whole, write_name

L = TypeVar("L")
R = TypeVar("R")

ON = re.compile(r"(?:^| )on(?: |$)", re.IGNORECASE)
VS = re.compile(r"(?:^| )(?:vs\.?|v\.?|versus)(?: |$)", re.IGNORECASE)
_NUMBERED = re.compile(r"(.+?) ?#([0-9]+)")
_POSSESSIVE = re.compile(r"'s? ", re.IGNORECASE)


def read_card(text: str, setup: Setup) -> Named:
    """A card's whole name wins over an owner or a number that it seems to hold."""
    cards = setup.cards
    owner, text = ("", text) if cards.whole(text) else _split_owner(text, setup)
    copy = 0
    if (numbered := _NUMBERED.fullmatch(text)) and not cards.whole(text):
        text, copy = numbered[1], read_whole(numbered[2], least=1)
    if not owner and (mark := _POSSESSIVE.search(masked(text))) and not cards.candidates(text):
        raise Unreadable(
            f"No card is called {cited(text)}, and {cited(text[: mark.start()])} is not playing. "
            f"An owner is {listed(setup.players, 'or')}."
        )
    return Named(cards.find(text).name, copy, owner)


def _split_owner(text: str, setup: Setup) -> tuple[str, str]:
    for mark in _POSSESSIVE.finditer(text):
        if owner := find_player(text[: mark.start()], setup.players):
            return owner, text[mark.end() :]
    return "", text


def read_target(text: str, setup: Setup) -> Named:
    if player := find_player(text, setup.players):
        return Named(player=player)
    owner, owned = _split_owner(text, setup)
    if owner and fold(owned) == "life" and not setup.cards.whole(owned):
        return Named(player=owner)
    if not text:
        raise Unreadable("The target is missing. Name a player, or a card in play.")
    try:
        return read_card(text, setup)
    except Unreadable:
        if (near := did_you_mean(text, setup.players)) and "'" not in text:
            raise Unreadable(f"{cited(text)} is no player, and no one card.{near}") from None
        raise


def read_pair(
    text: str, joiner: re.Pattern[str], left: Callable[[str], L], right: Callable[[str], R], setup: Setup
) -> tuple[L, R | None]:
    """`LEFT`, or `LEFT joiner RIGHT`. A name may hold the joiner, so each place is tried, and then none."""
    if setup.cards.whole(text):
        return left(text), None
    refusals: list[Unreadable] = []
    for cut in list(joiner.finditer(masked(text)))[:4]:
        try:
            return left(text[: cut.start()]), right(text[cut.end() :])
        except Unreadable as error:
            refusals.append(error)
    try:
        return left(text), None
    except Unreadable as error:
        refusals.append(error)
    raise refusals[0]


def write_named(named: Named) -> str:
    if not named.card:
        return named.player
    owner = f"{named.player}'s " if named.player else ""
    number = f"#{named.copy}" if named.copy else ""
    return f"{owner}{write_name(named.card)}{number}"


def write_on(target: Named | None) -> str:
    return "" if target is None else f" on {write_named(target)}"
