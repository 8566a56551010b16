"""What the form draws: the table as it stands, the last few moves, and the moves on offer."""

from collections.abc import Iterator, Sequence
from typing import Any

from replayer.engine.offers import Offer
from replayer.engine.view import View
from replayer.record.match import Match
from replayer.record.record import Record
from web.payloads.appending import event_rows
from web.payloads.frames import about, standing_of
from web.payloads.move_rows import move_rows
from web.payloads.starters import first_step, starters
from web.payloads.table_patches import NO_TABLE, Parts, patch_between

_MOVES_SHOWN = 30


def offers_of(record: Record, after: int | None = None) -> dict[str, Any]:
    """The two frames lie on either side of the last move. `after` is the last event that the phone saw."""
    match, parts = record.match, Parts()
    earlier = match.frames[-2].state if len(match.frames) > 1 else match.opening
    before, now = match.game.view(earlier), match.game.view(match.state)
    frames = [
        {**standing_of(earlier), "table": parts.written(patch_between(NO_TABLE, before))},
        {**standing_of(match.state), "table": parts.written(patch_between(before, now))},
    ]
    offers = match.game.offers(match.state)
    steppers = list(_steppers(offers, match.header.players, now))
    stepped = {stepper[way]["label"] for stepper in steppers for way in ("down", "up")}
    groups = {offer.label.partition(": ")[0] for offer in offers if ": " in offer.label}
    return {
        **about(record),
        **parts.listed(),
        "frames": frames,
        "status_line": _status_line(match),
        "moves": [row for row, _ in move_rows(record, _MOVES_SHOWN)],
        "missed": event_rows(match, [e for e in record.events if e.n > after]) if after else [],
        "offers": [_written(offer, groups) for offer in offers if offer.label not in stepped],
        "steppers": steppers,
        "starters": [starter._asdict() for starter in starters(match)],
        "first_step": first_step(match),
    }


def _status_line(match: Match) -> str:
    turn = match.state.turn
    if match.state.standing.status != "in_progress":
        return match.outcome if match.winner else match.outcome.capitalize()
    return f"Turn {turn.number} · {match.header.players[turn.seat]} to move"


def _written(offer: Offer, groups: set[str]) -> dict[str, Any]:
    group = offer.label.partition(": ")[0]
    picks = [pick._asdict() | {"choices": [each._asdict() for each in pick.choices]} for pick in offer.picks]
    return {
        "label": offer.label,
        "group": group if group in groups else "",
        "template": offer.template,
        "picks": picks,
    }


def _steppers(offers: Sequence[Offer], players: Sequence[str], view: View) -> Iterator[dict[str, Any]]:
    """The pairs of offers that move a counter by one. A counter that the table doesn't list is the score."""
    lines = {offer.label: offer.template for offer in offers if not offer.picks}
    counters = {(counter.seat, counter.label) for counter in view.counters}
    for up in lines:
        subject = up.removesuffix(" +1")
        down = f"{subject} -1"
        owners = [player for player in players if subject.startswith(f"{player} ")]
        if subject == up or down not in lines or not owners:
            continue
        owner = max(owners, key=len)
        seat, name = players.index(owner), subject.removeprefix(f"{owner} ")
        yield {
            "seat": seat,
            "counter": name if (seat, name) in counters else None,
            "down": {"label": down, "line": lines[down]},
            "up": {"label": up, "line": lines[up]},
        }
