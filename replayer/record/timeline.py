"""Which moves are in force, and in what order, once corrections and rulings are applied."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from replayer.engine.moves import Move
from replayer.engine.reducer import Slot
from replayer.engine.shared_verbs import write_value
from schemas.moves import Setting

STRIKES = ("undo", "takeback", "void")
RULINGS = ("uphold", "overturn", "settle")
STATEMENTS = ("dispute", "reply")
CHANGE_NO_MOVE = (*STATEMENTS, "attach")


class Correction(NamedTuple):
    """A correction, dispute, ruling or photo. `player` is who speaks; `reason` is also a dispute's text."""

    kind: str
    target: int
    player: str | None = None
    move: Move | None = None
    setting: Setting | None = None
    reason: str = ""
    sha256: str = ""

    @property
    def words(self) -> str:
        return " ".join(
            part
            for part in (
                self.kind,
                "" if self.kind in ("undo", "takeback") else str(self.target),
                self.move.text if self.move else self.sha256,
                f"{self.setting.key}: {write_value(self.setting.value)}" if self.setting else "",
                f"because {self.reason}" if self.reason and self.kind not in STATEMENTS else self.reason,
            )
            if part
        )

    @property
    def text(self) -> str:
        return f"{self.player}: {self.words}" if self.player else self.words


Entry = Move | Correction | None
"""What an event after the header says; None where a damaged log lacks that event."""


class Dispute(NamedTuple):
    """All are event numbers: the dispute's own, the move's, its replies' and its ruling's."""

    n: int
    target: int
    replies: tuple[int, ...] = ()
    ruling: int | None = None


class Timeline(NamedTuple):
    struck: Mapping[int, int]
    """Each struck event, and the event that struck it."""
    disputes: tuple[Dispute, ...]
    mends: Mapping[int, Setting]
    """The changes to the header that are in force, by event."""
    photos: Mapping[int, Correction]
    order: tuple[Slot, ...]
    """Struck moves in their places among the others, up to the last correction. For showing only."""


def arrange(entries: Sequence[Entry]) -> tuple[list[Slot], Timeline]:
    """The moves in play order. `entries[0]` is event 2."""
    logged = [Slot(n, entry, n) for n, entry in enumerate(entries, 2) if type(entry) is Move]
    if len(logged) == len(entries):
        return logged, Timeline({}, (), {}, {}, ())
    slots = {slot.n: slot for slot in logged}
    corrections = {n: entry for n, entry in enumerate(entries, 2) if isinstance(entry, Correction)}
    struck = _struck(corrections)
    disputes = _disputes(corrections, struck)
    rulings = {dispute.ruling for dispute in disputes}
    inserts: dict[int, list[int]] = {}
    inserted: dict[int, int] = {}
    mends: dict[int, Setting] = {}
    photos: dict[int, Correction] = {}
    for n, correction in corrections.items():
        kind, target, _, move, setting, _, _ = correction
        if move and kind in ("insert", "settle"):
            slots[n] = Slot(n, move, n)
            if kind == "insert":
                # Only a log that another program wrote can aim at an insert. The move is kept even so.
                inserted[n] = inserted.get(target, target)
                inserts.setdefault(inserted[n], []).append(n)
            elif n not in rulings:
                struck.setdefault(n, n)
        elif n in struck or (kind in RULINGS and n not in rulings):
            continue
        elif setting:
            mends[n] = setting
        elif kind == "attach":
            photos[n] = correction
        elif target in slots and kind == "allow":
            slots[target] = slots[target]._replace(allowed=True)
        elif target in slots and move:
            slots[target] = refilled(slots[target], move, n)
        elif kind == "overturn":
            struck.setdefault(target, n)
    numbers = (m for n in range(2, len(entries) + 2) if n not in inserted for m in (*inserts.get(n, ()), n))
    order = tuple(slots[n] for n in numbers if n in slots)
    return [slot for slot in order if slot.n not in struck], Timeline(struck, disputes, mends, photos, order)


def _struck(corrections: Mapping[int, Correction]) -> dict[int, int]:
    """Latest first, since a strike that is itself struck strikes nothing."""
    struck: dict[int, int] = {}
    for n in reversed(list(corrections)):
        if corrections[n].kind in STRIKES and n not in struck:
            struck[corrections[n].target] = n
    return struck


def _disputes(corrections: Mapping[int, Correction], struck: Mapping[int, int]) -> tuple[Dispute, ...]:
    """A reply or ruling belongs to the latest dispute that is open on its move."""
    disputes: dict[int, Dispute] = {}
    waiting: dict[int, list[int]] = {}
    for n, (kind, target, *_) in corrections.items():
        if n in struck:
            continue
        if kind == "dispute":
            disputes[n] = Dispute(n, target)
            waiting.setdefault(target, []).append(n)
        elif kind == "reply" and waiting.get(target):
            dispute = disputes[waiting[target][-1]]
            disputes[dispute.n] = dispute._replace(replies=(*dispute.replies, n))
        elif kind in RULINGS and waiting.get(target):
            dispute = disputes[waiting[target].pop()]
            disputes[dispute.n] = dispute._replace(ruling=n)
    return tuple(disputes.values())


def refilled(slot: Slot, move: Move, source: int) -> Slot:
    """A move with no name keeps the slot's stated player."""
    if move.player is None:
        move = move._replace(player=slot.move.player, reaction=slot.move.reaction)
    return slot._replace(move=move, source=source)
