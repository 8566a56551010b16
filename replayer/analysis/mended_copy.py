"""The corrections that would make a match say what a mended copy of it says."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from itertools import zip_longest

from replayer.engine.moves import Move
from replayer.engine.reducer import Slot
from replayer.entry.enter import enter
from replayer.record.corrections import Fix, HeaderFix, Insert, Strike, Void
from replayer.record.header import with_all_options
from replayer.record.match import Match
from replayer.text.errors import Unreadable
from schemas.header import Header
from schemas.moves import Setting

# Comparing takes time by the square of the stretch between the first difference and the last.
_LONGEST_STRETCH = 1_500


def as_played(header: Header) -> Header:
    """Without what may differ between copies of one match."""
    return with_all_options(header)._replace(id="", name="", sample=False)


def corrections_toward(match: Match, copy: Match) -> list[str] | None:
    """Lines to enter, in order. None where the copy is too unlike it, or says what they could not."""
    said = {entry.text for entry in match.entries if entry}
    expressible = Move | Fix | HeaderFix | Insert | Strike
    if not all(isinstance(entry, expressible) or not entry or entry.text in said for entry in copy.entries):
        return None
    if (settings := _header_fixes(as_played(match.header), as_played(copy.header))) is None:
        return None
    ours, theirs = ([frame.slot for frame in each.frames] for each in (_respelt(match, settings), copy))
    if (changes := _changes(ours, theirs)) is None:
        return None
    mends = [*(HeaderFix(setting, target=1) for setting in settings), *changes]
    if sum(not isinstance(mend, Move) for mend in mends) > 1 + len(ours) // 2:
        return None
    return [mend.text for mend in mends]


def _respelt(match: Match, settings: Sequence[Setting]) -> Match:
    """A fix of the players' names mends every move that has one."""
    for players in (setting for setting in settings if setting.key == "players"):
        with suppress(Unreadable):
            return enter(match, HeaderFix(players, target=1).text).match
    return match


def mendable_keys(header: Header) -> dict[str, str]:
    """What `fix 1` can change, in the written form."""
    teams = {f"team {team.name}": ", ".join(team.players) for team in header.teams}
    labels = {"title": header.title, "date": header.date, "version": header.version}
    return {"players": ", ".join(header.players), **teams, **labels, **header.options}


def _header_fixes(ours: Header, theirs: Header) -> list[Setting] | None:
    was, now = mendable_keys(ours), mendable_keys(theirs)
    if (ours.game, ours.rules, ours.cards) != (
        theirs.game,
        theirs.rules,
        theirs.cards,
    ) or was.keys() - now.keys():
        return None
    changed = [Setting(key, value) for key, value in now.items() if value != was.get(key)]
    return changed if all(value and "\n" not in value for _, value in changed) else None


def _changes(ours: Sequence[Slot], theirs: Sequence[Slot]) -> list[Move | Fix | Insert | Void] | None:
    """Moves that the match has after the copy's last are kept: the copy may only be older."""
    was, now = ([slot.move.text for slot in slots] for slots in (ours, theirs))
    start = _alike(was, now)
    end = 0 if start == len(now) else _alike(was[start:][::-1], now[start:][::-1])
    was, now = was[start : len(was) - end], now[start : len(now) - end]
    if min(len(was), len(now)) > _LONGEST_STRETCH:
        return None
    changes: list[Move | Fix | Insert | Void] = []
    for tag, *bounds in SequenceMatcher(None, was, now, autojunk=False).get_opcodes():
        old_from, old_to, new_from, new_to = (start + bound for bound in bounds)
        old, new = ours[old_from:old_to], [slot.move for slot in theirs[new_from:new_to]]
        if tag != "equal":
            following = ours[old_to] if old_to < len(ours) else None
            changes += _replacing(old if following else old[: len(new)], new, following)
    return changes


def _alike(one: Sequence[str], other: Sequence[str]) -> int:
    """How many they share at the start."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(one), len(other)))


def _replacing(
    old: Sequence[Slot], new: Sequence[Move], following: Slot | None
) -> Iterator[Move | Fix | Insert | Void]:
    for slot, move in zip_longest(old, new):
        if not slot:
            yield Insert(move, target=following.n) if following else move
        elif not move:
            yield Void(target=slot.n)
        elif slot.move.player and not move.player:  # A fix would keep the name.
            yield from (Insert(move, target=slot.n), Void(target=slot.n))
        else:
            yield Fix(move, target=slot.n)
