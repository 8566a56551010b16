"""The record event by event: what each one said, what it changed, and what became of it."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from replayer.analysis.mended_copy import mendable_keys
from replayer.engine.moves import Move
from replayer.record.comparison import compare
from replayer.record.corrections import Correction, Evidence, Fix, HeaderFix, Overturn, Photo, Strike, Uphold
from replayer.record.header import RESPELLING
from replayer.record.match import Match, play

_DONE = {
    "undo": "undone",
    "takeback": "taken back",
    "void": "voided",
    "fix": "fixed",
    "allow": "allowed",
    "dispute": "disputed",
    "uphold": "upheld",
    "overturn": "overturned",
    "settle": "settled",
    "attach": "given a photo",
}
_MOST_RECOUNTS = 200
_MOST_MOVES_RECOUNTED = 200_000
"""Each recount replays the match, so a long record full of corrections gets them only for the latest."""


class Line(NamedTuple):
    n: int
    text: str
    struck: bool
    remarks: tuple[str, ...]


def history_of(match: Match, about: int | None = None) -> Iterator[Line]:
    """In the order of logging. With `about`, only the events that bear on the same move as that one."""
    corrections = {n: entry for n, entry in enumerate(match.entries, 2) if isinstance(entry, Correction)}
    fates: dict[int, list[str]] = defaultdict(list)
    for n, correction in corrections.items():
        if correction.kind in _DONE:
            fates[correction.target].append(_fate(n, correction, match))
    shown = [n for n in range(1, match.head + 1) if about is None or _bears_on(n, about, match)]
    most = min(_MOST_RECOUNTS, _MOST_MOVES_RECOUNTED // match.head)
    changing = [n for n in shown if n in corrections and not isinstance(corrections[n], Evidence | Uphold)]
    recounted = set(changing[-most:])
    movers = {frame.slot.n: frame.player for frame in match.frames}
    then = play(match.written, ())
    for n in shown:
        effects: list[str] = []
        if n in recounted:
            before = then.with_entries(match.entries[then.head - 1 : n - 2])
            then = before.with_entry(corrections[n])
            effects = [*_replaced(corrections[n], before), *compare(before, then).sentences()]
        yield Line(n, _text(n, match, movers.get(n)), n in match.timeline.struck, (*effects, *fates[n]))


def _bears_on(n: int, about: int, match: Match) -> bool:
    """An insert also bears on the move that it stands before."""
    home, entry = match.timeline.home, match.entry(match.timeline.home(n))
    return home(n) == home(about) or (isinstance(entry, Correction) and home(entry.target) == home(about))


def _text(n: int, match: Match, mover: str | None) -> str:
    entry = match.entry(n)
    if isinstance(entry, Move):
        return entry._replace(player=entry.player or mover).text
    if isinstance(entry, Photo):
        return entry._replace(sha256=f"photo {entry.sha256[:12]}").text
    if entry:
        return entry.text
    header = match.written
    return f"{header.game}: {', '.join(header.players)}" if n == 1 else "(not in the log)"


def _fate(n: int, correction: Correction, match: Match) -> str:
    by = f" by {correction.player}" if correction.player else ""
    since = ""
    if n in match.timeline.struck:
        since = f", which event {match.timeline.struck[n]} struck"
    elif n in match.timeline.lapsed:
        since = ", in words that it no longer has"
    return f"{_DONE[correction.kind].capitalize()}{by} at event {n}{since}."


def _replaced(correction: Correction, before: Match) -> Iterator[str]:
    slot = before.slot(correction.target)
    was = slot.move if slot else before.entry(correction.target)
    if isinstance(correction, HeaderFix):
        header, key = before.header, correction.setting.key
        if not key.startswith(RESPELLING):
            yield f"`{key}` was {mendable_keys(header).get(key) or 'not given'}."
    elif was and (
        isinstance(correction, Strike) or (isinstance(correction, Overturn) and not correction.move)
    ):
        yield f"Strikes event {correction.target}: {was.text}"
    elif was and isinstance(correction, Fix | Overturn):
        yield f"Replaces move {correction.target}: {was.text}"
