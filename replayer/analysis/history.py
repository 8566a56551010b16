"""The record event by event: what each one said, what it changed, and what became of it."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from replayer.engine.moves import Move
from replayer.record.comparison import compare
from replayer.record.match import Match, play
from replayer.record.timeline import CHANGE_NO_MOVE, STRIKES, Correction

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
_WORDS_ONLY = (*CHANGE_NO_MOVE, "uphold")
_MOST_RECOUNTS = 200
"""Each recount replays the match, so a record that is full of corrections gets them only for the latest."""


class Line(NamedTuple):
    n: int
    text: str
    struck: bool
    remarks: tuple[str, ...]


def history_of(match: Match, about: int | None = None) -> Iterator[Line]:
    """In the order of logging. With `about`, only the events that bear on the same move as that one."""
    corrections = {n: entry for n, entry in enumerate(match.entries, 2) if isinstance(entry, Correction)}
    roots: dict[int, int] = {}
    fates: dict[int, list[str]] = defaultdict(list)
    for n, correction in corrections.items():
        roots[n] = roots.get(correction.target, correction.target)
        if correction.kind in _DONE:
            fates[correction.target].append(_fate(n, correction, match))
    shown = [
        n for n in range(1, match.head + 1) if about is None or roots.get(n, n) == roots.get(about, about)
    ]
    recounted = set([n for n in shown if n in corrections][-_MOST_RECOUNTS:])
    movers = {frame.slot.n: frame.player for frame in match.frames}
    then = match
    for n in shown:
        effects: list[str] = []
        if n in recounted and corrections[n].kind not in _WORDS_ONLY:
            before = play(match.written, match.entries[: n - 2], then)
            then = before.with_entry(corrections[n])
            effects = [*_replaced(corrections[n], before), *compare(before, then).sentences()]
        yield Line(n, _text(n, match, movers.get(n)), n in match.timeline.struck, (*effects, *fates[n]))


def _text(n: int, match: Match, mover: str | None) -> str:
    entry = match.entry(n)
    if isinstance(entry, Move):
        return entry._replace(player=entry.player or mover).text
    if entry:
        return entry._replace(sha256=entry.sha256 and f"photo {entry.sha256[:12]}").text
    header = match.written
    return f"{header.game}: {', '.join(header.players)}" if n == 1 else "(not in the log)"


def _fate(n: int, correction: Correction, match: Match) -> str:
    by = f" by {correction.player}" if correction.player else ""
    voided = f", which event {match.timeline.struck[n]} struck" if n in match.timeline.struck else ""
    return f"{_DONE[correction.kind].capitalize()}{by} at event {n}{voided}."


def _replaced(correction: Correction, before: Match) -> Iterator[str]:
    frame = before.frame_of(correction.target)
    entry = before.entry(correction.target)
    was = frame.slot.move if frame and isinstance(entry, Move) else entry
    if correction.setting:
        header, key = before.header, correction.setting.key
        labels = {"players": ", ".join(header.players), "date": header.date, "version": header.version}
        value = {**header.options, **labels}.get(key)
        yield f"`{key}` was {value or 'not given'}."
    elif was and (correction.kind in STRIKES or (correction.kind == "overturn" and not correction.move)):
        yield f"Strikes event {correction.target}: {was.text}"
    elif was and correction.kind in ("fix", "overturn"):
        yield f"Replaces move {correction.target}: {was.text}"
