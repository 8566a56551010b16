"""What the form draws: the table as it stands, the last few moves, and the moves on offer."""

from typing import Any

from replayer.engine.facts import Rated
from replayer.engine.offers import Offer
from replayer.engine.shared_verbs import END
from replayer.record.match import Match
from replayer.record.record import Record
from web.payloads.appending import event_rows
from web.payloads.frames import about, standing_of
from web.payloads.more_moves import first_step, shared_offers, typed_moves
from web.payloads.move_rows import move_rows
from web.payloads.offers import written_offers
from web.payloads.table_patches import NO_TABLE, Parts, patch_between

_MOVES_SHOWN = 30


def form_of(record: Record, after: str | None = None) -> dict[str, Any]:
    """The two frames lie on either side of the last move. `after` is the last event that the phone saw."""
    match, parts = record.match, Parts()
    earlier = match.frames[-2].state if len(match.frames) > 1 else match.opening
    before, now = match.game.view(earlier), match.game.view(match.state)
    frames = [
        {**standing_of(earlier), "table": parts.written(patch_between(NO_TABLE, before))},
        {**standing_of(match.state), "table": parts.written(patch_between(before, now))},
    ]
    seen, turn = after and record.holds(after), match.state.turn
    return {
        **about(record),
        **parts.listed(),
        **written_offers(offers_in(match), match.state.setup.cards),
        "frames": frames,
        "progress": _progress(match),
        "turn": f"{turn.round} {turn.number} {turn.seat}",
        "is_over": match.state.standing.final,
        "takes_end": END.name in match.game.verbs_by_word,
        "moves": [row for row, _ in move_rows(record, _MOVES_SHOWN)],
        "missed": event_rows(match, [event for event in record.events if event.n > seen]) if seen else [],
        "typed_moves": [move._asdict() for move in typed_moves(match.state)],
        "first_step": first_step(match.state),
        "ratings": _ratings(match),
    }


def offers_in(match: Match) -> list[Offer]:
    return [*match.game.offers(match.state), *shared_offers(match.state)]


def _progress(match: Match) -> str:
    turn, standing = match.state.turn, match.state.standing
    if standing.status != "in_progress":
        opens_with_a_name = match.outcome.startswith((*match.players, *match.team_scores))
        return match.outcome if opens_with_a_name else match.outcome.capitalize()
    return f"Round {turn.round}" if turn.in_rounds else f"Turn {turn.number}"


def _ratings(match: Match) -> list[tuple[str, int]]:
    if match.state.standing.status == "in_progress":
        return []
    given = {fact.seat: fact.rating for frame in match.frames for fact in frame.facts if type(fact) is Rated}
    return [(match.players[seat], rating) for seat, rating in sorted(given.items())]
