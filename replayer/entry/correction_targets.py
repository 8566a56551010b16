"""Which events a correction, dispute or ruling may be aimed at, as the record stands."""

from collections.abc import Mapping

from replayer.record.corrections import Allow, Correction, Fix, HeaderFix, Objection, OfDispute, Strike, Void
from replayer.record.match import Match
from replayer.text.errors import Unreadable
from replayer.text.spelling import listed


def check_target(made: type[Correction], target: int, match: Match) -> None:
    entry, struck = match.entry(target), match.timeline.struck
    if target == 1:
        if made is not Fix:
            raise Unreadable(
                f"Event 1 is the header, and `{made.kind}` can't target it. Only `fix 1 KEY: VALUE` can."
            )
        return
    if entry is None:
        raise Unreadable(f"There is no event {target}: a target is an earlier event, from 2 to {match.head}.")
    if isinstance(entry, Correction) and not match.slot(target) and not issubclass(made, Strike):
        about = "It strikes event" if isinstance(entry, Void) else "Its move is"
        advice = "" if isinstance(entry, HeaderFix) else f" {about} {entry.target}."
        raise Unreadable(f"Event {target} is `{entry.kind}`, which only `void` can target.{advice}")
    if target in struck and made is Void:
        raise Unreadable(f"Event {target} is already struck, by event {struck[target]}.")
    if target in struck and made in (Fix, Objection, Allow):
        by = struck[target]
        raise Unreadable(f"Move {target} was struck by event {by}. `void {by}` restores it.")
    _check_disputes(made, target, match)


def _check_disputes(made: type[Correction], target: int, match: Match) -> None:
    open_on = {dispute.target: dispute.n for dispute in match.open_disputes}
    if made is Objection and target in open_on:
        raise Unreadable(
            f"Move {target} already has an open dispute, event {open_on[target]}. Add to it with `reply`."
        )
    if issubclass(made, OfDispute) and target not in open_on:
        others = f" Open disputes are on {listed(map(str, open_on))}." if open_on else ""
        raise Unreadable(f"There is no open dispute on move {target}.{others}")
    ruled = next((d for d in match.timeline.disputes if d.n == target and d.ruling), None)
    if ruled:
        raise Unreadable(f"Dispute {target} has a ruling, event {ruled.ruling}. Void that first.")
    if target in open_on and issubclass(made, Strike | Fix | Allow):
        raise _under_dispute(target, open_on[target])
    if issubclass(made, Strike) and match.timeline.disputes and isinstance(match.entry(target), Correction):
        _check_restoring(match, match.with_entry(Void(target=target)), open_on)


def _check_restoring(before: Match, after: Match, open_on: Mapping[int, int]) -> None:
    """Striking a correction can reach a disputed move, or reopen a dispute, by way of other voids."""
    reopened: dict[int, int] = {}
    for n, move, *_ in after.open_disputes:
        if reopened.setdefault(move, n) != n:
            raise Unreadable(
                f"That would leave two open disputes on move {move}, events {reopened[move]} and {n}. "
                "Close the one that is open now first."
            )
    for move, n in open_on.items():
        was, now = (None if move in it.timeline.struck else it.slot(move) for it in (before, after))
        if move in reopened and was != now:
            raise _under_dispute(move, n)


def _under_dispute(move: int, dispute: int) -> Unreadable:
    return Unreadable(
        f"Move {move} is under an open dispute, event {dispute}. "
        f"Close it first, with `uphold {move}`, `overturn {move} MOVE` or `settle {move} MOVE`."
    )
