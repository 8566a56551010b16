"""Which events a correction, dispute or ruling may be aimed at, as the record stands."""

from collections.abc import Mapping

from replayer.record.match import Match
from replayer.record.timeline import RULINGS, STRIKES, Correction, arrange
from replayer.text.errors import Unreadable
from replayer.text.spelling import listed


def check_target(kind: str, target: int, match: Match) -> None:
    entry, struck = match.entry(target), match.timeline.struck
    if target == 1:
        if kind != "fix":
            raise Unreadable(
                f"Event 1 is the header, and `{kind}` can't target it. Only `fix 1 KEY: VALUE` can."
            )
        return
    if entry is None:
        raise Unreadable(f"There is no event {target}: a target is an earlier event, from 2 to {match.head}.")
    if isinstance(entry, Correction) and kind not in STRIKES:
        advice = {
            "insert": "Void it, and insert the right move.",
            "void": f"It strikes event {entry.target}.",
        }.get(entry.kind, "" if entry.setting else f"Its move is {entry.target}.")
        raise Unreadable(f"Event {target} is `{entry.kind}`, which only `void` can target. {advice}".strip())
    if target in struck and kind == "void":
        raise Unreadable(f"Event {target} is already struck, by event {struck[target]}.")
    if target in struck and kind in ("fix", "dispute", "allow"):
        by = struck[target]
        raise Unreadable(f"Move {target} was struck by event {by}. `void {by}` restores it.")
    _check_disputes(kind, target, match)


def _check_disputes(kind: str, target: int, match: Match) -> None:
    open_on = {dispute.target: dispute.n for dispute in match.open_disputes}
    if kind == "dispute" and target in open_on:
        raise Unreadable(
            f"Move {target} already has an open dispute, event {open_on[target]}. Add to it with `reply`."
        )
    if kind in (*RULINGS, "reply") and target not in open_on:
        others = f" Open disputes are on {listed(map(str, open_on))}." if open_on else ""
        raise Unreadable(f"There is no open dispute on move {target}.{others}")
    ruled = next((d for d in match.timeline.disputes if d.n == target and d.ruling), None)
    if ruled:
        raise Unreadable(f"Dispute {target} has a ruling, event {ruled.ruling}. Void that first.")
    if target in open_on and kind in (*STRIKES, "fix", "allow"):
        raise _under_dispute(target, open_on[target])
    if kind in STRIKES and match.timeline.disputes and isinstance(match.entry(target), Correction):
        _check_restoring(Correction(kind, target), match, open_on)


def _check_restoring(strike: Correction, match: Match, open_on: Mapping[int, int]) -> None:
    """Striking a correction can reach a disputed move, or reopen a dispute, by way of other voids."""
    slots, timeline = arrange((*match.entries, strike))
    was = {frame.slot.n: frame.slot for frame in match.frames}
    now = {slot.n: slot for slot in slots}
    reopened: dict[int, int] = {}
    for n, move, _, ruling in timeline.disputes:
        if ruling is None and reopened.setdefault(move, n) != n:
            raise Unreadable(
                f"That would leave two open disputes on move {move}, events {reopened[move]} and {n}. "
                "Close the one that is open now first."
            )
    for move, n in open_on.items():
        if move in reopened and was.get(move) != now.get(move):
            raise _under_dispute(move, n)


def _under_dispute(move: int, dispute: int) -> Unreadable:
    return Unreadable(
        f"Move {move} is under an open dispute, event {dispute}. "
        f"Close it first, with `uphold {move}`, `overturn {move} MOVE` or `settle {move} MOVE`."
    )
