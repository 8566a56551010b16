"""How the cards of a disputed move were declared before, and what was ruled: here, and in other matches."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from replayer.analysis.slips.arguments import words_in
from replayer.engine.facts import Declared
from replayer.engine.reducer import Frame
from replayer.record.match import Match
from replayer.record.record import Record
from replayer.text.spelling import fold


class Earlier(NamedTuple):
    """`match_name` and `address` are empty for the match under review."""

    title: str
    match_name: str
    address: str
    n: int
    declaration: str
    rulings: tuple[str, ...]


def earlier(match: Match, n: int, others: Iterable[Record]) -> list[Earlier]:
    """A card is known by its owner and its title. `others` are read only if the move names such a card."""
    frame, slot = match.frame_of(n), match.slot(n)
    named = set(map(fold, words_in(slot.move.args))) if slot else set()
    cards = {_card(each, fact) for each, fact in _declarations(match) if fold(fact.name) in named}
    if frame and frame.player:
        cards = {card for card in cards if card[0] == fold(frame.player)} or cards
    if not cards:
        return []
    matches = [*((other.name, other.address, other.match) for other in others), ("", "", match)]
    return [
        Earlier(fact.name, name, address, each.slot.n, fact.declaration, _rulings(played, each.slot.n))
        for name, address, played in matches
        for each, fact in _declarations(played)
        if _card(each, fact) in cards and not (played is match and each.slot.n == n)
    ]


def _declarations(match: Match) -> Iterator[tuple[Frame, Declared]]:
    facts = ((frame, fact) for frame in match.frames for fact in frame.facts)
    return ((frame, fact) for frame, fact in facts if isinstance(fact, Declared) and fact.declaration)


def _card(frame: Frame, fact: Declared) -> tuple[str, str]:
    return "" if fact.seat is None else fold(frame.state.setup.players[fact.seat]), fold(fact.name)


def _rulings(match: Match, n: int) -> tuple[str, ...]:
    ruled = (dispute.ruling for dispute in match.timeline.disputes if dispute.target == n)
    return tuple(match.correction(ruling).text for ruling in ruled if ruling)
