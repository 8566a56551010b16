"""All that the statistics keep of a match, so that its frames can be dropped."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from replayer.analysis.statistics.counting import tally_of
from replayer.analysis.statistics.tally import Counts
from replayer.engine.game import Game
from replayer.engine.measures import Measure
from replayer.engine.settings import options_by_key
from replayer.engine.shared_verbs import NOTE
from replayer.engine.state import Status
from replayer.record.match import Match
from replayer.record.record import Record
from replayer.text.spelling import fold
from schemas.header import Card, Header


class Note(NamedTuple):
    event: int
    turn: int
    player: str | None
    text: str


class Digest(NamedTuple):
    name: str
    game: Game[Any]
    design: str
    header: Header
    status: Status
    winner: str | None
    options: Mapping[str, str]
    pencilled: tuple[Card, ...]
    """The cards that were changed or defined during the match, as they stood at its end."""
    notes: tuple[Note, ...]
    counts: Counts
    courses: Mapping[str, Mapping[str, tuple[float, ...]]]
    left_out: Mapping[str, str]
    """The measures that it can't count toward, and why."""
    moments: Mapping[tuple[str, str], int]
    chain_broken: bool

    @property
    def subject(self) -> str:
        """What is being tested, as a filter names it."""
        return self.design or self.game.name

    def moment(self, measure: Measure, label: str) -> int | None:
        """The event at which to see for oneself what it gave to a figure."""
        return self.moments.get((measure.key, fold(label)))


def digest_of(record: Record) -> Digest:
    match, tally = record.match, tally_of(record)
    opening, last = match.opening.setup, match.state.setup
    changed = () if last.cards is opening.cards else last.cards
    notes = (frame for frame in match.frames if frame.slot.move.verb is NOTE)
    return Digest(
        record.name,
        match.game,
        match.game.design(opening.options),
        match.header,
        match.state.standing.status,
        match.winner,
        _options(match),
        tuple(card for card in changed if card is not opening.cards.get(card.name)),
        tuple(Note(note.slot.n, note.turn.number, note.player, note.slot.move.args.text) for note in notes),
        tally.counts,
        tally.courses,
        tally.left_out,
        tally.moments,
        record.broken is not None,
    )


def _options(match: Match) -> dict[str, str]:
    first, last = match.opening.setup.options, match.state.setup.options
    return {
        key: option.write(first[key])
        + (f" then {option.write(last[key])}" if last[key] != first[key] else "")
        for key, option in options_by_key(match.game, match.header.players).items()
    }
